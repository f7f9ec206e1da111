#pragma once

#include "core/algorithms/registry.h"
#include "core/api/monitor.h"
#include "core/earnings/estimates.h"
#include "core/status/share_luck.h"
#include "core/status/snapshot.h"
#include "ui/log/log_model.h"
#include "ui/stored_state.h"

namespace headframe {

class Engine;

/// What the window, the set-up and the tray share: the settings, the engine's latest word, the history and the log.
/// They read it and give it the owner's commands; it alone talks to the engine.
class AppModel : public QObject {
    Q_OBJECT

public:
    /// Reads the settings and the history. Without `connectTo`, it shows whatever `setSnapshot` is given.
    AppModel(const Paths& paths, Registry registry);
    ~AppModel() override;
    void connectTo(Engine& engine);

    const Registry& registry() const { return m_registry; }
    const Settings& settings() const { return m_settings; }
    const Snapshot& snapshot() const { return m_snapshot; }
    const History& history() const { return m_history; }
    std::optional<ImpliedRate> impliedRate(const QString& group) const;
    LogModel& log() { return m_log; }
    const api::Monitor& monitor() const { return m_monitor; }
    StoredState& files() { return m_files; }
    /// There was no settings file.
    bool isFirstStart() const { return m_firstStart; }
    /// Why the settings file could not be read or written, or empty.
    const QString& settingsProblem() const { return m_settingsProblem; }

    /// Applies the change at once, also while mining, and saves it.
    void edit(const std::function<void(Settings&)>& change);
    void editDevice(const QString& id, const std::function<void(DeviceSettings&)>& change);
    void start();
    /// Also ends a trial.
    void stop();
    /// Until `start`, or for `duration`.
    void pause(std::optional<std::chrono::seconds> duration);
    void retune(const QString& deviceId) { emit retuneRequested(deviceId); }
    void findBestPower(const QString& deviceId) { emit powerSearchRequested(deviceId); }
    void cancelPowerSearch(const QString& deviceId) { emit powerSearchCancelled(deviceId); }
    /// Looks for devices and faults again.
    void rescan();
    bool isLookingForDevices() const { return m_rescanning || !m_snapshot.devicesKnown; }

    /// Mines with settings that are neither saved nor shown in the plots, and under no rules, until it is stopped.
    void startTrial(Settings settings);
    /// Stops a trial, or the owner's mining to make way for one.
    void interrupt();
    /// Goes back to what the owner last asked for: stopped, mining or paused.
    void endInterruption();
    bool isInTrial() const { return m_inTrial; }

    void setSnapshot(const Snapshot& snapshot);
    void setHistory(const History& history) { m_history = history; }

signals:
    void settingsChanged();
    void snapshotChanged();
    void settingsProblemChanged();

    void engineSettingsChanged(const headframe::Settings& settings);
    void startRequested();
    void stopRequested();
    void pauseRequested(std::optional<std::chrono::seconds> duration);
    void retuneRequested(const QString& deviceId);
    void powerSearchRequested(const QString& deviceId);
    void powerSearchCancelled(const QString& deviceId);
    void rescanRequested();

private:
    void useSettings(const Settings& settings);
    void warn(const QString& text);

    Registry m_registry;
    Settings m_settings;
    QString m_settingsProblem;
    bool m_firstStart = false;
    /// What the owner last asked for.
    bool m_started = false;
    std::optional<OwnerPause> m_pause;
    bool m_inTrial = false;
    /// Outlasts `m_inTrial` until the engine has stopped.
    bool m_seesTrial = false;
    bool m_rescanning = false;
    Snapshot m_snapshot;
    History m_history;
    std::map<QString, ShareLuck> m_luck;
    LogModel m_log;
    StoredState m_files;
    api::Monitor m_monitor;
};

} // namespace headframe
