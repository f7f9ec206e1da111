#include "ui/background/background_form.h"

#include "ui/background/schedule_editor.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/switch.h"
#include "ui/wording.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QRegularExpression>

namespace headframe {
namespace {

QComboBox* makeChoice(const QStringList& items) {
    QComboBox* box = makeComboBox();
    box->addItems(items);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(std::max(22 * box->fontMetrics().horizontalAdvance(u'x'), box->sizeHint().width() + 4));
    return box;
}

} // namespace

BackgroundForm::BackgroundForm(Extent extent) {
    addStarting(extent);
    if (extent == Extent::Everything)
        addSchedule();
    const QList<QWidget*> first = std::exchange(m_panels, {});
    addRules(extent);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeColumns(first, m_panels, extent == Extent::Everything ? 64 : 48));
}

Form* BackgroundForm::addPanel(const QString& title) {
    auto* panel = new Panel(title);
    auto* form = new Form;
    panel->column()->addWidget(form);
    m_panels.append(panel);
    return form;
}

QWidget* BackgroundForm::firstField() const {
    return m_away;
}

void BackgroundForm::chooseAway(bool on) {
    m_settings.mineWhenOpened = on;
    m_settings.rules.whileInUse = on ? Reaction::Pause : Reaction::Mine;
    emit edited(m_settings);
    emit loginClicked(on);
}

void BackgroundForm::showAway() {
    m_away->setChecked(m_login->isChecked() && m_settings.mineWhenOpened &&
                       m_settings.rules.whileInUse == Reaction::Pause);
}

Field* BackgroundForm::addReaction(Form* form, const QString& label, const char* name, Reaction RuleSettings::* member,
                                   const QString& hint) {
    QComboBox* box = makeChoice({tr("Keep mining"), tr("Slow down"), tr("Pause")});
    connect(box, &QComboBox::activated, this, [this, member](int index) {
        m_settings.rules.*member = static_cast<Reaction>(index);
        emit edited(m_settings);
    });
    m_updates << [this, box, member] { box->setCurrentIndex(static_cast<int>(m_settings.rules.*member)); };
    return form->add(label, box, name, hint);
}

Field* BackgroundForm::addNumber(Form* form, const QString& label, const char* name, int RuleSettings::* member,
                                 Range range, const QString& hint) {
    auto* number = new NumberEdit(range, NumberEdit::Kind::Whole);
    connect(number, &NumberEdit::valueEntered, this, [this, member](std::optional<double> value) {
        m_settings.rules.*member = value ? static_cast<int>(*value) : RuleSettings().*member;
        emit edited(m_settings);
    });
    m_updates << [this, number, member] { number->showValue(m_settings.rules.*member); };
    return form->add(label, number, name, hint);
}

Field* BackgroundForm::addSwitch(Form* form, const QString& label, const char* name, bool BackgroundSettings::* member,
                                 const QString& hint) {
    auto* toggle = new Switch;
    connect(toggle, &Switch::clicked, this, [this, member](bool on) {
        m_settings.*member = on;
        emit edited(m_settings);
    });
    m_updates << [this, toggle, member] { toggle->setChecked(m_settings.*member); };
    return form->add(label, toggle, name, hint);
}

void BackgroundForm::addStarting(Extent extent) {
    Form* form = addPanel(tr("Running by itself"));
    m_away = new Switch;
    connect(m_away, &Switch::clicked, this, &BackgroundForm::chooseAway);
    form->add(tr("Mine only when I am away"), m_away, "onlyWhenAway",
              tr("Starts at login, and pauses while you use the computer."));
    m_login = new Switch;
    connect(m_login, &Switch::clicked, this, &BackgroundForm::loginClicked);
    m_loginField =
        form->add(tr("Open at login"), m_login, "openAtLogin", tr("In the tray, or as a window where there is none."));
    addSwitch(form, tr("Mine when opened"), "mineWhenOpened", &BackgroundSettings::mineWhenOpened,
              tr("Otherwise nothing is mined until you press Start."));
    if (extent == Extent::Essentials)
        return;
    m_awake = addSwitch(form, tr("Keep awake"), "keepAwake", &BackgroundSettings::keepAwake,
                        tr("No suspend while mining is started. The screen still turns off."));
    addSwitch(form, tr("Notifications"), "notifications", &BackgroundSettings::notifications,
              tr("For overheating, a failed GPU, a lost pool and a found block."));
}

void BackgroundForm::addRules(Extent extent) {
    const bool everything = extent == Extent::Everything;
    Form* form = addPanel(tr("Auto-pause"));
    addReaction(form, tr("On battery"), "onBattery", &RuleSettings::onBattery, {});
    m_inUse = addReaction(form, tr("Computer in use"), "whileInUse", &RuleSettings::whileInUse, {});
    Field* idle = addNumber(form, tr("Idle after"), "idleMinutes", &RuleSettings::idleMinutes, limits::idleMinutes,
                            tr("Minutes without keyboard or mouse."));
    m_updates << [this, form, idle] { form->setFieldVisible(idle, m_settings.rules.whileInUse != Reaction::Mine); };
    m_fullScreen = addReaction(form, tr("Full-screen program"), "whileFullScreen", &RuleSettings::whileFullScreen,
                               everything && QGuiApplication::platformName() != "windows"
                                   ? tr("Under Wayland, only with Xwayland, as most games are.")
                                   : QString());
    m_gpuLoad = addReaction(form, tr("GPU in use"), "whileCardLoaded", &RuleSettings::whileGpuLoaded,
                            tr("By another program, such as a game played by controller."));
    addGpuChoice(form);
    if (everything)
        addPrograms(form);
    Field* slow = addNumber(form, tr("Slow down to"), "slowPercent", &RuleSettings::slowPercent, limits::slowPercent,
                            tr("Percent of full speed. A slowed GPU keeps its VRAM."));
    m_updates << [this, form, slow] {
        const RuleSettings& rules = m_settings.rules;
        const QList reactions{rules.onBattery,      rules.whileInUse,       rules.whileFullScreen,
                              rules.whileGpuLoaded, rules.whileProgramRuns, rules.outsideSchedule};
        form->setFieldVisible(slow, reactions.contains(Reaction::Slow));
    };
}

void BackgroundForm::addGpuChoice(Form* form) {
    QComboBox* box = makeChoice({tr("Display GPUs"), tr("Every GPU")});
    connect(box, &QComboBox::activated, this, [this](int index) {
        m_settings.rules.everyGpu = index == 1;
        emit edited(m_settings);
    });
    m_updates << [this, box] { box->setCurrentIndex(m_settings.rules.everyGpu ? 1 : 0); };
    m_gpus = form->add(tr("Both apply to"), box, "everyCard");
}

void BackgroundForm::addPrograms(Form* form) {
    auto* names = new QLineEdit;
    names->setPlaceholderText("blender, obs, Game.exe");
    connect(names, &QLineEdit::editingFinished, this, [this, names] {
        static const QRegularExpression separators(R"((\s*[,;\n]\s*)+)");
        names->setModified(false);
        m_settings.rules.programs = names->text().trimmed().split(separators, Qt::SkipEmptyParts);
        emit edited(m_settings);
    });
    m_updates << [this, names] {
        if (const QString text = m_settings.rules.programs.join(", "); !names->isModified() && text != names->text())
            names->setText(text);
    };
    form->add(tr("Programs"), names, "programs", tr("The names of their program files, with commas between."));
    addReaction(form, tr("While one runs"), "whileProgramRuns", &RuleSettings::whileProgramRuns, {});
}

void BackgroundForm::addSchedule() {
    Form* form = addPanel(tr("Weekly schedule"));
    auto* editor = new ScheduleEditor;
    connect(editor, &ScheduleEditor::edited, this, [this](const std::vector<MiningHours>& schedule) {
        m_settings.rules.schedule = schedule;
        emit edited(m_settings);
    });
    Field* hours = form->add(tr("Mining hours"), editor, "schedule");
    Field* outside = addReaction(form, tr("At other times"), "outsideSchedule", &RuleSettings::outsideSchedule, {});
    m_updates << [=, this] {
        const bool hasHours = !m_settings.rules.schedule.empty();
        editor->showSchedule(m_settings.rules.schedule);
        form->setFieldVisible(outside, hasHours);
        hours->setHint(hasHours ? tr("Hours that pass midnight belong to the day on which they begin. The same time "
                                     "twice means 24 hours.")
                                : tr("With none, any hour will do."));
    };
}

void BackgroundForm::showSettings(const BackgroundSettings& settings, const Snapshot& snapshot) {
    m_settings = settings;
    for (const auto& update : std::as_const(m_updates))
        update();
    showAway();
    if (snapshot.circumstances)
        showWhatIsSeen(snapshot);
}

void BackgroundForm::showLogin(bool on, const QString& problem) {
    m_login->setChecked(on);
    m_loginField->setError(problem);
    showAway();
}

void BackgroundForm::showWhatIsSeen(const Snapshot& snapshot) {
    const Circumstances& seen = *snapshot.circumstances;
    const Questions& asked = seen.asked;
    QStringList displayGpus;
    QStringList loadProblems;
    for (const DeviceSnapshot& device : snapshot.devices) {
        const auto gpu = seen.gpus.find(device.facts.id);
        if (gpu != seen.gpus.end() && gpu->second.drivesDisplay)
            displayGpus << Wording::shortName(device.facts);
        if (gpu != seen.gpus.end() && !gpu->second.problem.isEmpty())
            loadProblems << tr("%1: %2").arg(Wording::shortName(device.facts), gpu->second.problem.translated());
    }
    m_inUse->setNote(Tone::Warning,
                     asked.idleTime && !seen.idleFor
                         ? tr("The computer counts as in use. %1").arg(seen.idleFor.error().message.translated())
                         : QString());
    m_fullScreen->setNote(Tone::Warning,
                          seen.fullScreenProgram ? QString() : seen.fullScreenProgram.error().message.translated());
    m_gpuLoad->setNote(Tone::Warning, loadProblems.join(u'\n'));
    if (m_settings.rules.everyGpu || seen.gpus.empty())
        m_gpus->setHint({});
    else if (displayGpus.isEmpty())
        m_gpus->setHint(tr("No GPU that mines drives a display. On a laptop, choose every GPU."));
    else
        m_gpus->setHint(tr("Driving a display: %1.").arg(displayGpus.join(", ")));
    if (m_awake)
        m_awake->setNote(Tone::Warning, seen.awakeProblem.translated());
}

} // namespace headframe
