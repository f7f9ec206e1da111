#pragma once

#include "core/algorithms/algorithm.h"
#include "core/types/devices/device_failure.h"
#include "core/types/devices/progress.h"
#include "core/types/utilities/log_entry.h"
#include "core/types/utilities/timing.h"

// How the engine sees a device that searches. Every call here can throw `DeviceFailure`.

namespace headframe {

/// The most results that one launch can return.
constexpr quint32 kResultCapacity = 32;

/// A run of nonces, each tried on every input.
struct Batch {
    /// One input, or up to `StageFacts::versions` headers that differ only in their version.
    std::vector<QByteArray> inputs;
    Target target;
    quint64 firstNonce = 0;
    quint32 count = 0;

    quint64 hashes() const { return quint64{count} * inputs.size(); }
};

/// A device's claim that a hash meets the target.
struct Candidate {
    QByteArray input;
    quint64 nonce = 0;
    Digest digest;

    bool operator==(const Candidate&) const = default;
};

struct BatchResult {
    /// By nonce, then input.
    std::vector<Candidate> candidates;
    /// There were more than `kResultCapacity`, so none are given. Search the batch again in parts.
    bool overflowed = false;
    /// Nonces that were left out because the launch was cancelled.
    quint32 skipped = 0;
    /// Wrong hashes that were put down to the kernel's dropped carries, and corrected or left out.
    quint32 droppedCarries = 0;
    /// Whether the device timed the launch. If not, these are when it was given and when it was seen to be finished.
    bool timed = false;
    Instant started;
    Instant finished;
};

class Launch {
public:
    virtual ~Launch() = default;
    /// Never blocks. Gives the result once.
    virtual std::optional<BatchResult> poll() = 0;
    /// Asks it to skip what it has not begun. Only for a `cancellable` stage.
    virtual void cancel() {}
};

struct StageFacts {
    /// Keeps the light cache alive.
    ReferencePtr reference;
    /// What is in use, which is not what was asked for if a vendor's primitives failed.
    Tuning tuning;
    quint32 versions = 1;
    /// Batches are best a multiple of `countStep`, of `smallestFullCount` or more. They cannot pass `largestCount`.
    quint32 countStep = 1;
    quint32 smallestFullCount = 1;
    quint32 largestCount = 1;
    /// Its launches can be cut short, and no desktop waits behind them, so they may be long.
    bool cancellable = false;
    /// Its kernel misses a few shares in a million (confirming_stage.h).
    bool dropsCarries = false;
    /// It holds much memory of its own, so a second such stage may not fit.
    bool hasScratch = false;
    /// Set if a DAG was built for this stage at full speed.
    std::optional<Seconds> dagBuildTime;
};

/// A device that is ready, and checked, to search at one chain point. One thread at a time.
class Stage {
public:
    virtual ~Stage() = default;
    virtual const StageFacts& facts() const = 0;
    /// Returns at once. The stage must outlive the launch.
    virtual std::unique_ptr<Launch> launch(const Batch& batch) = 0;
};
using StagePtr = std::shared_ptr<Stage>;

/// How a preparation is steered while it runs.
struct PrepareControl {
    std::stop_token stop;
    /// False while the device mines on another stage, which must keep its speed and memory. It can turn true.
    std::function<bool()> isUrgent = [] { return true; };
    std::function<void(const Progress&)> progress = [](const Progress&) {};
    std::function<std::optional<quint64>()> freeMemoryBytes = [] { return std::nullopt; };
};

struct SearcherSetup {
    DeviceFacts device;
    QString cacheFolder;
    /// False computes DAG items as they are read: ready at once, with next to no memory, and very slow.
    bool storeDag = true;
    bool trace = false;
    std::function<void(LogLevel, const Text&)> log = [](LogLevel, const Text&) {};
};

/// One algorithm on one device. Creating it touches no driver. Its algorithm must outlive it, and it its stages.
class Searcher {
public:
    virtual ~Searcher() = default;

    /// Checked points with the same key can share a stage. Any thread.
    virtual QString stageKey(const ChainPoint& point) const = 0;
    /// Checked points with the same key, unless it is empty, have stages that share a DAG. Any thread.
    virtual QString dagKey(const ChainPoint& /*point*/) const { return {}; }
    /// The point whose stage is worth building ahead now, if any. Any thread.
    virtual std::optional<ChainPoint> nextPoint(const ChainPoint& point) const = 0;
    /// Other points that the chain may jump to, the likeliest first. Their stages share the DAG of `point`, so holding
    /// them takes no memory to speak of. Any thread.
    virtual std::vector<ChainPoint> sparePoints(const ChainPoint& /*point*/) const { return {}; }

    /// Blocks, on one thread at a time, while another may launch earlier stages. Parameters that `tuning` leaves out
    /// get their defaults. DAGs that no stage holds any more are reused or freed here.
    /// Gives null when stopped, and when it is not urgent and a second DAG would leave too little memory.
    virtual StagePtr prepare(const ChainPoint& point, const Tuning& tuning, const PrepareControl& control) = 0;
};

/// Launches `batch` and sleeps until it is finished.
BatchResult searchNow(Stage& stage, const Batch& batch);

/// `header` and up to `most - 1` others that differ from it in the version bits of `mask`.
std::vector<QByteArray> rollVersions(const QByteArray& header, quint32 mask, quint32 most);

/// Such as `Building the DAG`. What is not urgent is the next one.
Text buildActivity(DagKind kind, bool urgent);

/// Unset unless the DAG at `point` is larger than the device's memory.
std::optional<DeviceFailure> dagMisfit(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device);
/// The same, with what to do.
Result<> checkDagFits(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device);

} // namespace headframe
