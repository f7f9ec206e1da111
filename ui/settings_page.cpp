#include "ui/settings_page.h"

#include "ui/earnings/cost_fields.h"
#include "ui/monitoring_panel.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace headframe {

SettingsPage::SettingsPage(AppModel& model)
    : Page(model), m_costs(new CostFields(model, nullptr, this)), m_theme(makeComboBox()),
      m_monitoring(new MonitoringPanel(model)) {
    QVBoxLayout* column = makeScrollingColumn(this);
    const auto addForm = [column](const QString& title) {
        auto* panel = new Panel(title);
        auto* form = new Form;
        panel->column()->addWidget(form);
        column->addWidget(panel);
        return form;
    };

    Form* electricity = addForm(tr("Electricity"));
    electricity->add(tr("Currency"), m_costs->currency(), "currency");
    electricity->add(tr("Price of a kWh"), m_costs->price(), "tariff", tr("From your electricity bill."));

    m_theme->addItems({tr("Follow the system"), tr("Light"), tr("Dark")});
    m_theme->setMaximumWidth(m_costs->price()->maximumWidth());
    addForm(tr("Appearance"))->add(tr("Theme"), m_theme, "theme");
    connect(m_theme, &QComboBox::activated, this, [&model](int index) {
        model.edit([index](Settings& settings) { settings.theme = static_cast<Theme>(index); });
    });

    column->addWidget(m_monitoring);

    Form* files = addForm(tr("Files"));
    const auto addPath = [&](const QString& label, const QString& path, const QString& folder, const QString& hint) {
        auto* edit = new QLineEdit(QDir::toNativeSeparators(path));
        edit->setReadOnly(true);
        files->add(label, edit, "path", hint)->addBeside(makeButton(tr("Open folder"), "openFolder", this, [folder] {
            QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
        }));
    };
    const Paths& paths = model.state().paths;
    addPath(tr("Settings"), paths.settingsFile, QFileInfo(paths.settingsFile).path(),
            tr("Shared with the command line. It holds your pool passwords, so only you can read it."));
    addPath(tr("Records"), paths.stateFolder, paths.stateFolder, tr("History, tuning results and found blocks."));
    addPath(tr("Cache"), paths.cacheFolder, paths.cacheFolder, tr("Safe to delete. The next start is slower."));
    column->addStretch(1);
}

void SettingsPage::refresh() {
    const Settings& settings = model().settings();
    m_costs->refresh();
    m_theme->setCurrentIndex(static_cast<int>(settings.theme));
    m_monitoring->refresh();
}

} // namespace headframe
