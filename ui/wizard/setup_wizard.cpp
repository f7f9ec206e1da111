#include "ui/wizard/setup_wizard.h"

#include "core/service/settings_changes.h"
#include "core/settings/settings_json.h"
#include "ui/earnings/stranding_question.h"
#include "ui/language_choice.h"
#include "ui/look/flat_style.h"
#include "ui/look/icons.h"
#include "ui/widgets/question.h"
#include "ui/wizard/coin_step.h"
#include "ui/wizard/devices_step.h"
#include "ui/wizard/former_profile.h"
#include "ui/wizard/pool_step.h"
#include "ui/wizard/summary_step.h"

#include <QKeyEvent>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace headframe {

SetupWizard::SetupWizard(AppModel& model, Settings draft, const QList<StepFactory>& moreSteps, QWidget* parent)
    : QDialog(parent), m_model(model), m_base(model.settings()), m_draft(std::move(draft)),
      m_stack(new QStackedWidget) {
    setObjectName("wizard");
    setWindowTitle(tr("Set up Headframe"));
    m_steps = {new DevicesStep(model, m_draft), new CoinStep(model, m_draft), new PoolStep(model, m_draft)};
    for (const StepFactory& create : moreSteps)
        m_steps.append(create(model, m_draft));
    m_steps.append(new SummaryStep(model, m_draft));
    for (WizardStep* step : std::as_const(m_steps))
        m_stack->addWidget(step);

    m_back = makeButton(tr("&Back"), "back", this, [this] { go(-1); });
    m_saveOnly = makeButton(tr("Save &without starting"), "saveOnly", this, [this] { finish(false); });
    m_next = makeButton({}, "next", this, [this] {
        if (m_stack->currentWidget() == m_steps.last())
            finish(true);
        else if (m_steps[m_stack->currentIndex()]->confirm())
            go(1);
    });
    m_next->setDefault(true);
    FlatStyle::setPrimary(m_next);
    QPushButton* cancel = makeButton(tr("Cancel"), "cancel", this, [this] { reject(); });

    QPushButton* help = makeButton(tr("Help"), "help", this,
                                   [this] { emit helpWanted(m_steps[m_stack->currentIndex()]->manualPage()); });
    new QShortcut(Qt::Key_F1, this, help, &QPushButton::click);

    QHBoxLayout* body = makeRow({makeStepList(), m_stack}, 0);
    body->setStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(body, 1);
    column->addWidget(makeFooter(makeRow({cancel, help, nullptr, m_back, m_saveOnly, m_next})));
    resize(usualSize.boundedTo(screen()->availableSize() - QSize(20, 50)));
    // Mining can stop or start from the tray meanwhile, and the last button must say what it will do.
    connect(&model, &AppModel::snapshotChanged, this, &SetupWizard::showButtons);
    showStep(0);
}

void SetupWizard::keyPressEvent(QKeyEvent* event) {
    // A key that is held down would run through the steps and start mining.
    if (!isEnter(*event) || !event->isAutoRepeat())
        QDialog::keyPressEvent(event);
}

QWidget* SetupWizard::makeStepList() {
    auto* list = new QWidget;
    list->setAutoFillBackground(true);
    list->setBackgroundRole(QPalette::Base);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    int width = 20 * fontMetrics().horizontalAdvance(u'x');
    for (const WizardStep* step : std::as_const(m_steps))
        width = std::max(width, QFontMetrics(bold).horizontalAdvance("8   " + step->name()));
    m_language = makeLanguageChoice();
    list->setFixedWidth(std::max(width, m_language->minimumSizeHint().width()) + 32);
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(56));
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(20, 22, 12, 20);
    column->setSpacing(16);
    column->addWidget(logo);
    for (qsizetype count = m_steps.size(); count > 0; --count) {
        m_stepNames.append(new Label);
        column->addWidget(m_stepNames.last());
    }
    column->addStretch(1);
    column->addWidget(m_language);
    return list;
}

QWidget* SetupWizard::makeLanguageChoice() {
    auto* choice = new LanguageChoice(m_model);
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->addWidget(new Label(choice->accessibleName()));
    column->addWidget(choice);
    column->addWidget(Label::paragraph(LanguageChoice::note(), Tone::Muted, TextSize::Small));
    return box;
}

void SetupWizard::go(int direction) {
    int index = m_stack->currentIndex() + direction;
    while (!m_steps[index]->isNeeded())
        index += direction;
    showStep(index);
}

void SetupWizard::showStep(int index) {
    m_steps[index]->enter();
    m_stack->setCurrentIndex(index);
    m_language->setVisible(index == 0 && !m_model.isRemote());
    for (int step = 0; step < m_steps.size(); ++step) {
        const QString mark = step >= index ? QString::number(step + 1) : m_steps[step]->isNeeded() ? "✓" : "–";
        m_stepNames[step]->setText(mark + "   " + m_steps[step]->name());
        m_stepNames[step]->setTone(step == index ? Tone::Accent : Tone::Muted);
        QFont weighted = font();
        weighted.setWeight(step == index ? QFont::DemiBold : QFont::Normal);
        m_stepNames[step]->setFont(weighted);
    }
    showButtons();
    QWidget* first = m_steps[index]->firstField();
    (first ? first : m_next)->setFocus(Qt::TabFocusReason);
}

void SetupWizard::showButtons() {
    const int index = m_stack->currentIndex();
    const bool isLast = index == m_steps.size() - 1;
    const bool isRunning = m_model.snapshot().running;
    const QString apply = m_model.snapshot().ownerPause ? tr("&Apply") : tr("&Apply and keep mining");
    m_back->setEnabled(index > 0);
    m_saveOnly->setVisible(isLast && !isRunning);
    m_next->setText(!isLast ? tr("&Next") : isRunning ? apply : tr("&Start mining"));
}

Result<Settings> SetupWizard::choices() const {
    // The settings file, or another computer, can change the settings while the set-up is open.
    const Settings& current = m_model.settings();
    return current == m_base ? m_draft : mergeSettings(toJson(m_base), toJson(m_draft), current);
}

bool SetupWizard::canBeReopened() const {
    return m_stack->currentIndex() == 0 && !m_model.isRemote() && choices();
}

void SetupWizard::finish(bool startsMining) {
    if (const Result<Settings> merged = choices())
        return save(*merged, startsMining);
    askOwner(this, "changesQuestion", tr("The settings were changed from another place meanwhile."),
             tr("Saving your choices undoes the changes to these settings: %1.")
                 .arg(namesOfChanges(m_base, m_model.settings())),
             {{tr("&Save my choices"), "replaceChanges", QMessageBox::AcceptRole,
               [this, startsMining] { save(m_draft, startsMining); }},
              {tr("Cancel"), "keepChanges"}});
}

void SetupWizard::save(const Settings& wanted, bool startsMining) {
    const auto change = [wanted](Settings& settings) { settings = withFormerProfile(settings, wanted); };
    unlessStranding(this, m_model, change, [this, change, startsMining] {
        m_model.edit(change);
        // Starting again would end the owner's pause.
        if (startsMining && !m_model.snapshot().ownerPause)
            m_model.start();
        accept();
    });
}

} // namespace headframe
