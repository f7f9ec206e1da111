#pragma once

#include "core/engine/engine.h"
#include "core/service/local_miner.h"
#include "core/status/history.h"
#include "tests/soak/device_watch.h"
#include "tests/soak/equipment.h"
#include "tests/soak/judging_pool.h"

namespace headframe::soak {

/// Enough for a loaded computer to compile a kernel.
constexpr Seconds kPatience{150};

struct SoakOptions {
    Seconds duration{};
    quint32 seed = 0;
    int intensityPercent = 100;
    /// Sanitizers keep freed memory.
    bool judgesMemory = true;
    bool printsLog = false;
    QString stateFolder;
};

/// The real engine between watched devices and judging pools, with the history recorder behind it.
class SoakRig {
public:
    SoakRig(Equipment chosen, SoakOptions given);
    Q_DISABLE_COPY_MOVE(SoakRig)

    /// Runs the event loop. False if `done` has not come true within `patience`.
    bool waitUntil(const std::function<bool()>& done, Seconds patience);
    void wait(Seconds time);
    /// Both note the complaint in `broken` unless it holds, the second after waiting for it.
    bool require(bool holds, const QString& complaint);
    bool await(const std::function<bool()>& holds, const QString& complaint);

    /// From now on, settings and snapshots pass through the miner.
    void mineThrough(LocalMiner& miner);

    /// Once the devices are known.
    void chooseDevices();
    /// Every device at work, with the profiles on the algorithms from `firstAlgorithm` on.
    void resetSettings(size_t firstAlgorithm);
    void pointAt(ProfileSettings& profile, const JudgingPool& pool) const;
    void applySettings();
    /// Whether the latest snapshot reflects every command so far.
    bool isUpToDate() const { return snapshot.settingsApplied >= m_settingsAwaited; }
    JudgingPool& poolOf(const ProfileSettings& profile);
    /// Sets the pool's difficulty to suit the devices that mine there.
    void suitDifficulty(JudgingPool& pool);

    /// Over all Starts.
    ShareCounts engineShares() const;
    /// The devices' samples must hold each of those shares once.
    void auditSamples(const History& samples, const QString& where);

    const Equipment equipment;
    const SoakOptions options;
    Dice dice;
    PoolTally tally;
    std::vector<std::unique_ptr<JudgingPool>> pools;
    const std::shared_ptr<DeviceWatch> watch;
    /// The index of the device whose sensor reads far too hot, or -1.
    const std::shared_ptr<std::atomic<int>> hotDevice = std::make_shared<std::atomic<int>>(-1);
    std::vector<DeviceFacts> devices;
    Settings settings;
    Snapshot snapshot;
    History history;
    /// No disturbance may end a connection or a worker now.
    bool isHauling = false;
    /// What did not hold.
    QStringList broken;
    std::optional<Engine> engine;

private:
    EngineOptions engineOptions() const;
    void take(Snapshot latest);
    void take(const LogEntry& entry);
    void passOnSnapshot();
    void fillHistory(const QString& key);

    const QDateTime m_began = QDateTime::currentDateTime();
    ShareCounts m_earlierShares;
    QPointer<LocalMiner> m_miner;
    bool m_minerIsBehind = false;
    int m_settingsApplied = 0;
    int m_settingsAwaited = 0;
};

} // namespace headframe::soak
