#pragma once

#include "core/doctor/computer.h"
#include "core/engine/device/sensor_poller.h"
#include "core/engine/device_plans.h"
#include "core/engine/power/power_keeper.h"
#include "core/engine/profile_runner.h"
#include "core/engine/rule_keeper.h"
#include "core/engine/workloads.h"
#include "core/system/sleep_watcher.h"

#include <QTimer>

#include <future>

namespace headframe {

class BlockJournal;

/// The engine's own thread: it matches devices to profiles, passes jobs one way and shares the other, and takes the
/// snapshots. Its commands are those of `Engine`.
class Coordinator {
public:
    struct Outputs {
        std::function<void(const Snapshot&)> snapshot;
        std::function<void(const LogEntry&)> log;
    };

    Coordinator(EngineOptions options, Outputs outputs);
    ~Coordinator();
    Q_DISABLE_COPY_MOVE(Coordinator)

    void applySettings(const Settings& settings);
    void start();
    void stop();
    void pause(std::optional<std::chrono::seconds> duration);
    void retune(const QString& deviceId);
    void rescan();
    PowerKeeper& power() { return m_power; }

private:
    void adopt(const std::shared_ptr<const Computer>& computer);
    std::unique_ptr<DeviceController> makeController(const DeviceFacts& facts);
    void failCrashedDevices();
    /// Brings devices and profiles in line with the settings.
    void reconcile();
    void applyRules();
    /// Hands the running profiles their new settings. Those that are not wanted, or cannot take them, leave.
    void keepProfiles(const std::vector<ProfileSettings>& wanted);
    std::vector<ProfileRunner*> allRunners() const;
    void runProfile(const ProfileSettings& profile, const std::vector<DevicePlan>& plans);
    void nameUnsentBlocks();
    void route(const Share& share, bool correct);
    void tick();
    void finishStopping();
    void publishSoon();
    void publish();
    std::optional<Workload> workloadOf(const DevicePlan& plan, const DeviceSnapshot& device);
    void updateFindings(const Snapshot& snapshot);
    DeviceController* device(const QString& id) const;
    void log(LogLevel level, const QString& source, const Text& text) const;

    const EngineOptions m_options;
    const Outputs m_outputs;
    TuningStore m_tunings;
    NonceBook m_nonceBook;
    /// Held here, so that a block which cannot be saved yet outlives a stop or a change of pools.
    const std::shared_ptr<BlockJournal> m_foundBlocks;
    /// What the log has said of them since the start.
    Texts m_namedBlocks;
    Settings m_settings;
    int m_settingsApplied = 0;
    int m_starts = 0;
    std::shared_ptr<const Computer> m_computer;
    std::vector<std::unique_ptr<DeviceController>> m_devices;
    std::map<QString, std::unique_ptr<ProfileRunner>> m_profiles;
    /// No longer mined for, but waiting for their last verdicts.
    std::vector<std::unique_ptr<ProfileRunner>> m_leaving;
    std::map<QString, Text> m_profileProblems;
    /// Each profile's pools as they were at Stop, until something changes.
    std::map<QString, std::vector<PoolSnapshot>> m_finalCounts;
    std::optional<SensorPoller> m_sensors;
    RuleKeeper m_rules{m_options, [this] { applyRules(); }};
    PowerKeeper m_power{m_options, {m_outputs.log, [this] { publishSoon(); }, [this] { reconcile(); }}};
    std::vector<DeviceFault> m_unattributedFaults;
    std::vector<DeviceFault> m_diagnosedFaults;
    Instant m_diagnoseAgainAt;
    /// By `DeviceFacts::id`.
    std::map<QString, SteadyRate> m_steadyRates;
    std::vector<Finding> m_findings;
    QStringList m_loggedFindings;

    bool m_scanning = false;
    std::future<void> m_scanEnded;
    std::optional<Instant> m_startedAt;
    /// Set while the last shares are seen off.
    std::optional<Instant> m_stopBy;
    QTimer m_ticker;
    QTimer m_publisher;
    SleepWatcher m_sleepWatcher;
    Mailbox m_mailbox;
};

} // namespace headframe
