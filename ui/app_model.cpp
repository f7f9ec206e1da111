#include "ui/app_model.h"

#include "core/engine/engine.h"
#include "core/service/settings_in_force.h"
#include "core/status/recorder.h"

#include <QTimer>

namespace headframe {
namespace {

constexpr std::chrono::minutes historySaveInterval{10};

} // namespace

AppModel::AppModel(const Paths& paths, Registry registry) : m_registry(std::move(registry)), m_files(paths) {
    if (const auto settings = m_files.readSettings()) {
        m_firstStart = !settings->has_value();
        m_settings = settings->value_or(Settings());
    } else if (const std::optional<SettingsInForce> kept = keptForRestart()) {
        m_settings = kept->settings;
        m_settingsProblem = tr("%1 The earlier settings hold until it is fixed.").arg(settings.error().message);
    } else {
        m_settingsProblem = tr("%1 The defaults are in use until it is mended.").arg(settings.error().message);
    }
    keepForRestart({m_settings});
    if (const auto history = m_files.readHistory())
        m_history = *history;
    else
        warn(history.error().message);

    connect(&m_monitor, &api::Monitor::logged, &m_log, &LogModel::add);
    m_monitor.apply(m_settings.monitoring);
    connect(&m_files, &StoredState::settingsReloaded, this, &AppModel::useSettings);
    connect(&m_files, &StoredState::writeFailed, this, &AppModel::warn);
    connect(&m_files, &StoredState::settingsProblemChanged, this, [this](const QString& problem) {
        if (std::exchange(m_settingsProblem, problem) != problem)
            emit settingsProblemChanged();
    });
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, [this] { m_files.saveHistory(m_history); });
    timer->start(historySaveInterval);
}

AppModel::~AppModel() {
    m_files.saveHistory(m_history);
}

void AppModel::connectTo(Engine& engine) {
    connect(&engine, &Engine::snapshotReady, this, &AppModel::setSnapshot);
    connect(&engine, &Engine::logged, &m_log, &LogModel::add);
    connect(this, &AppModel::engineSettingsChanged, &engine, &Engine::applySettings);
    connect(this, &AppModel::startRequested, &engine, &Engine::start);
    connect(this, &AppModel::stopRequested, &engine, &Engine::stop);
    connect(this, &AppModel::pauseRequested, &engine, &Engine::pause);
    connect(this, &AppModel::retuneRequested, &engine, &Engine::retune);
    connect(this, &AppModel::powerSearchRequested, &engine, &Engine::findBestPower);
    connect(this, &AppModel::powerSearchCancelled, &engine, &Engine::cancelPowerSearch);
    connect(this, &AppModel::rescanRequested, &engine, &Engine::rescan);
    engine.applySettings(m_settings);
}

std::optional<ImpliedRate> AppModel::impliedRate(const QString& group) const {
    const auto found = m_luck.find(group);
    return found == m_luck.end() ? std::nullopt : found->second.rate();
}

void AppModel::edit(const std::function<void(Settings&)>& change) {
    Settings changed = m_settings;
    change(changed);
    m_files.saveSettings(changed);
    useSettings(changed);
}

void AppModel::editDevice(const QString& id, const std::function<void(DeviceSettings&)>& change) {
    edit([&](Settings& settings) { change(settings.devices[id]); });
}

void AppModel::useSettings(const Settings& settings) {
    if (settings == m_settings)
        return;
    if (settings.monitoring != m_settings.monitoring)
        m_monitor.apply(settings.monitoring);
    m_settings = settings;
    keepForRestart({m_settings});
    if (!m_inTrial)
        emit engineSettingsChanged(m_settings);
    emit settingsChanged();
}

void AppModel::start() {
    if (m_inTrial)
        interrupt();
    m_started = true;
    m_pause.reset();
    emit startRequested();
}

void AppModel::stop() {
    m_started = false;
    interrupt();
}

void AppModel::pause(std::optional<std::chrono::seconds> duration) {
    m_pause = {duration ? std::optional(QDateTime::currentDateTime().addSecs(duration->count())) : std::nullopt};
    emit pauseRequested(duration);
}

void AppModel::endInterruption() {
    if (m_inTrial)
        interrupt();
    // From the event loop, so that a trial which Quit ends starts nothing.
    QTimer::singleShot(0, this, [this] {
        if (!m_started || m_inTrial)
            return;
        emit startRequested();
        if (m_pause && !m_pause->until)
            emit pauseRequested(std::nullopt);
        else if (const qint64 left = m_pause ? QDateTime::currentDateTime().secsTo(*m_pause->until) : 0; left > 0)
            emit pauseRequested(std::chrono::seconds(left));
    });
}

void AppModel::interrupt() {
    // Stopping comes first, or the owner's real pools would be contacted for a moment.
    emit stopRequested();
    if (std::exchange(m_inTrial, false))
        emit engineSettingsChanged(m_settings);
}

void AppModel::rescan() {
    m_rescanning = true;
    emit rescanRequested();
    emit snapshotChanged();
}

void AppModel::startTrial(Settings settings) {
    settings.background.rules = RuleSettings::none();
    m_inTrial = true;
    m_seesTrial = true;
    emit engineSettingsChanged(settings);
    emit startRequested();
}

void AppModel::setSnapshot(const Snapshot& snapshot) {
    if (!m_seesTrial)
        record(m_history, m_snapshot, snapshot);
    m_seesTrial = m_inTrial || (m_seesTrial && snapshot.running);
    for (const GroupSnapshot& group : snapshot.groups)
        m_luck[group.name].update(snapshot, group);
    m_rescanning = m_rescanning && snapshot.computer == m_snapshot.computer;
    m_snapshot = snapshot;
    m_monitor.publish(snapshot);
    emit snapshotChanged();
}

void AppModel::warn(const QString& text) {
    m_log.add({QDateTime::currentDateTime(), LogLevel::Warning, {}, text});
}

} // namespace headframe
