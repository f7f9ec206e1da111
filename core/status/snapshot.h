#pragma once

#include "core/rules/circumstances.h"
#include "core/rules/throttle.h"
#include "core/status/power_status.h"
#include "core/types/devices/device_facts.h"
#include "core/types/devices/finding.h"
#include "core/types/devices/progress.h"
#include "core/types/devices/sensor_reading.h"
#include "core/types/devices/tuning.h"
#include "core/types/utilities/timing.h"
#include "core/types/work/job.h"
#include "core/types/work/pool_status.h"

#include <QDateTime>

#include <chrono>
#include <memory>
#include <vector>

namespace headframe {

struct Computer;

struct ShareCounts {
    quint64 accepted = 0;
    quint64 rejected = 0;
    quint64 stale = 0;
    /// The device's answer differed from the CPU's. These are never sent.
    quint64 hardwareErrors = 0;
    /// The number of hashes that the accepted shares stand for, on average.
    double acceptedHashes = 0;
    /// Of a device: accepted shares that were also good enough for a block.
    quint64 blocks = 0;

    /// `hashes` is what the share stands for.
    void count(Verdict verdict, double hashes);
    ShareCounts& operator+=(const ShareCounts& other);
};

enum class DeviceState {
    /// Not chosen to mine, or mining is stopped.
    Off,
    /// Has no job.
    Waiting,
    /// Testing itself, compiling or building a DAG.
    Preparing,
    Mining,
    BeingTuned,
    /// Held back by heat, a rule or the owner.
    Paused,
    /// Failed, and about to start afresh.
    Recovering,
    /// Failed repeatedly or cannot do this work. It is tried again hourly, and when its settings change.
    AwaitingRetry,
};

/// The kernel parameters in use on a device for its profile's algorithm.
struct KernelChoice {
    std::vector<TuningParameter> space;
    Tuning values;
    /// Why these: defaults, the tuner's measurements, or the owner's choice.
    Text explanation;
    /// Tuning runs that have ended since the engine began, and why the last one failed, if it did.
    int tuningRuns = 0;
    Text tuningError;
};

/// Running totals of a device since Start.
struct WorkTotals {
    /// Only hashes whose launch has finished.
    quint64 hashes = 0;
    /// When the last of them was counted, since Start.
    Seconds countedAt{};
    /// From Start to the first launch.
    std::optional<Seconds> startTime;
    /// The last DAG that was built at full speed.
    std::optional<Seconds> dagBuildTime;
    /// Changes of program or DAG while mining, and the longest that hashing stood still at one.
    int stageChanges = 0;
    Seconds longestStageGap{};
    /// 99th percentile, from a job's arrival to the first hash on it.
    std::optional<Seconds> jobLatency;
};

struct DeviceSnapshot {
    DeviceFacts facts;
    /// Whether it mines when mining is started, after defaults have been applied.
    bool enabled = false;
    QString profile;
    DeviceState state = DeviceState::Off;
    /// Why it is in this state, or why it is throttling. May be empty.
    Text reason;
    /// When a device that has failed is tried again.
    std::optional<QDateTime> retryAt;
    /// It is paused by heat, or for want of a temperature.
    bool pausedByHeat = false;
    /// Also set while mining, when the next program or DAG is being built ahead.
    std::optional<Progress> progress;
    /// Hashes a second over the last few seconds. Unset while it does not hash.
    std::optional<double> hashrate;
    SensorReading sensors;
    /// A worker has the device, or has yet to let go of it.
    bool holdsMemory = false;
    /// As last read while Headframe held none of it.
    std::optional<quint64> idleFreeMemoryBytes;
    /// Its work was refused because it does not fit in its VRAM. `reason` has the amounts.
    bool lacksVram = false;
    /// It waits, because another Headframe has it. `reason` says which.
    bool usedElsewhere = false;
    /// The temperatures in force, and what is unprotected for want of a reading.
    std::optional<int> targetCelsius;
    std::optional<int> cutoffCelsius;
    std::optional<int> memoryTargetCelsius;
    std::optional<int> memoryCutoffCelsius;
    std::optional<int> hotspotTargetCelsius;
    std::optional<int> hotspotCutoffCelsius;
    Text protection;
    ShareCounts shares;
    KernelChoice kernel;
    WorkTotals totals;
    PowerStatus power;
};

struct PoolSnapshot {
    PoolStatus status;
    ShareCounts shares;
};

/// The hashrate that accepted shares stand for, beside what the devices counted in the same time.
struct ImpliedRate {
    double hashrate = 0;
    /// The true rate lies in this range 95 times in 100.
    double lowest = 0;
    double highest = 0;
    double counted = 0;
    /// Luck alone falls this far short about one time in 1,000. The range's own 2.5% would raise an alarm most days.
    bool suggestsFault = false;
};

struct ProfileSnapshot {
    QString name;
    QString algorithm;
    /// It earns nothing, which every display must say.
    bool practice = false;
    /// Why the profile cannot mine, or empty.
    Text problem;
    std::vector<PoolSnapshot> pools;
    /// Of the current job.
    std::optional<quint64> height;
    std::optional<double> difficulty;
    std::optional<double> hashesPerBlock;
    std::optional<double> hashesPerShare;
    /// Accepted shares that were also good enough for a block. Practice finds none.
    int blocksFound = 0;
    /// The luck check, which the miner adds to the engine's snapshot.
    std::optional<ImpliedRate> implied;
};

/// Everything that the engine shows, at one moment.
struct Snapshot {
    QDateTime time;
    /// False until the drivers have been asked for their devices.
    bool devicesKnown = false;
    /// How many calls of `Engine::applySettings` it reflects.
    int settingsApplied = 0;
    /// The owner has started mining.
    bool running = false;
    /// How often it was started. The devices' counts begin anew each time, after a snapshot with the last ones.
    int starts = 0;
    Seconds runningFor{};
    std::optional<OwnerPause> ownerPause;
    /// What the rules last saw. Unset until their present questions are answered.
    std::optional<Circumstances> circumstances;
    /// Why nothing can be mined although mining is started, with the remedy. Empty when all is well or may fix itself.
    Text problem;
    std::vector<DeviceSnapshot> devices;
    std::vector<ProfileSnapshot> profiles;
    std::vector<Finding> findings;
    /// For `inspectDevice()` and `bugReport()`. Null until the devices are known, and in another process.
    std::shared_ptr<const Computer> computer;

    /// Unset while no device hashes.
    std::optional<double> hashrate() const;
    ShareCounts shares() const;
};

/// One fixed lower-case word, for JSON and metrics.
QString toString(DeviceState state);
QString toString(PoolState state);
/// The same for people, in lower case.
Text nameOf(DeviceState state);
Text nameOf(PoolState state);

} // namespace headframe
