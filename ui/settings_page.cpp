#include "ui/settings_page.h"

#include "ui/earnings/cost_fields.h"
#include "ui/files_panel.h"
#include "ui/language_choice.h"
#include "ui/monitoring_panel.h"
#include "ui/widgets/columns.h"

#include <QComboBox>

namespace headframe {

SettingsPage::SettingsPage(AppModel& model)
    : Page(model), m_costs(new CostFields(model, nullptr, this)), m_theme(makeComboBox()),
      m_monitoring(new MonitoringPanel(model)) {
    QVBoxLayout* column = makeScrollingColumn(this);
    QList<QWidget*> panels;
    const auto addForm = [&panels](const QString& title) {
        auto* panel = new Panel(title);
        auto* form = new Form;
        panel->column()->addWidget(form);
        panels.append(panel);
        return form;
    };

    Form* electricity = addForm(tr("Electricity"));
    electricity->add(tr("Currency"), m_costs->currency(), "currency");
    electricity->add(tr("Price of a kWh"), m_costs->price(), "electricityPrice", tr("From your electricity bill."));

    m_theme->addItems({tr("Follow the system"),
                       //: A colour theme.
                       tr("Light"), tr("Dark")});
    auto* language = new LanguageChoice(model);
    for (QComboBox* choice : std::initializer_list<QComboBox*>{m_theme, language})
        choice->setMaximumWidth(std::max(m_costs->price()->maximumWidth(), language->sizeHint().width() + 8));
    Form* appearance = addForm(model.isRemote() ? tr("Appearance of this window") : tr("Appearance"));
    appearance->add(tr("Theme"), m_theme, "theme");
    Field* field = appearance->add(tr("Language"), language, "language", LanguageChoice::note());
    // The window is built anew at once, so this stays only while that has to wait.
    connect(language, &QComboBox::currentIndexChanged, field, [field, first = language->currentIndex()](int index) {
        field->setNote(Tone::Warning,
                       index == first ? QString() : tr("It changes once your pool edits are applied or reverted."));
    });
    connect(m_theme, &QComboBox::activated, this, [&model](int index) {
        model.home().edit([index](Settings& settings) { settings.theme = static_cast<Theme>(index); });
    });

    column->addWidget(makeColumns(panels, {m_monitoring}, 60));
    column->addWidget(new FilesPanel(model));
    column->addStretch(1);
}

void SettingsPage::refresh() {
    m_costs->refresh();
    m_theme->setCurrentIndex(static_cast<int>(model().home().settings().theme));
    m_monitoring->refresh();
}

} // namespace headframe
