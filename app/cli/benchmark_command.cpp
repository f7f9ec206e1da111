#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "core/api/snapshot_json.h"
#include "core/doctor/algorithm_fit.h"
#include "core/types/utilities/units.h"

#include <QJsonArray>

#define BOOST_CHRONO_HEADER_ONLY
#include <boost/chrono/process_cpu_clocks.hpp>

#include <cmath>

namespace headframe::cli {
namespace {

using std::chrono::duration_cast;
using std::chrono::milliseconds;

/// A GPU runs above its sustained clocks until its power limit takes hold.
constexpr Seconds kWarmUp{3};

/// Of all this process's threads. `std::clock` would be wall time on Windows.
Seconds processorTime() {
    const auto times = boost::chrono::process_cpu_clock::now().time_since_epoch().count();
    return std::chrono::nanoseconds(times.user + times.system);
}

struct Mean {
    double sum = 0;
    int count = 0;

    void add(std::optional<double> value) {
        sum += value.value_or(0);
        count += value ? 1 : 0;
    }
    std::optional<double> value() const { return count > 0 ? std::optional(sum / count) : std::nullopt; }
};

/// One device between the first and the last snapshot of the measurement.
struct Measurement {
    DeviceSnapshot first;
    DeviceSnapshot last;
    Mean watts;
    Mean coreMegahertz;

    Seconds duration() const { return last.totals.countedAt - first.totals.countedAt; }
    double hashrate() const {
        return static_cast<double>(last.totals.hashes - first.totals.hashes) / duration().count();
    }
    quint64 shares() const { return last.shares.accepted - first.shares.accepted; }
    double shareHashrate() const {
        return (last.shares.acceptedHashes - first.shares.acceptedHashes) / duration().count();
    }
    std::optional<double> hashesPerJoule() const {
        return watts.value() ? std::optional(hashrate() / *watts.value()) : std::nullopt;
    }
};

QJsonValue secondsJson(const std::optional<Seconds>& time) {
    return time ? QJsonValue(time->count()) : QJsonValue();
}

QJsonObject measurementJson(const Measurement& measured) {
    const DeviceSnapshot& device = measured.last;
    return {{"index", device.facts.index},
            {"name", device.facts.name},
            {"type", toString(device.facts.type)},
            {"driver", device.facts.driverVersion},
            {"hashrate", measured.hashrate()},
            {"shareHashrate", measured.shareHashrate()},
            {"shares", toJson(device.shares)},
            {"watts", jsonOf(measured.watts.value())},
            {"hashesPerJoule", jsonOf(measured.hashesPerJoule())},
            {"coreMegahertz", jsonOf(measured.coreMegahertz.value())},
            {"coreCelsius", jsonOf(device.sensors.coreCelsius)},
            {"throttleReasons", QJsonArray::fromStringList(english(device.sensors.throttleReasons))},
            {"datasetBuildSeconds", secondsJson(device.totals.dagBuildTime)},
            {"startSeconds", secondsJson(device.totals.startTime)},
            {"jobLatencySeconds", secondsJson(device.totals.jobLatency)},
            {"stageChanges", device.totals.stageChanges},
            {"longestStageGapSeconds", device.totals.longestStageGap.count()},
            {"kernel", toJson(device.kernel)}};
}

void printRow(const QString& name, const QString& value) {
    printLine("  " + name.leftJustified(22) + value);
}

void printMeasurement(const Measurement& measured) {
    const DeviceSnapshot& device = measured.last;
    const WorkTotals& totals = device.totals;
    const auto inUnits = [](Seconds time, bool fine) {
        return fine ? QString::number(time.count() * 1000, 'f', 1) + " ms"
                    : QString::number(time.count(), 'f', 2) + " s";
    };
    printLine(labelOf(device.facts) + ": " + describe(device.facts));
    printRow("hashrate", formatHashrate(measured.hashrate()) + (device.reason.isEmpty() ? "" : ". " + device.reason));
    if (measured.shares() > 0) {
        printRow("by accepted shares", QString("%1 ± %2% from %3 shares")
                                           .arg(formatHashrate(measured.shareHashrate()))
                                           .arg(200 / std::sqrt(static_cast<double>(measured.shares())), 0, 'f', 0)
                                           .arg(measured.shares()));
    }
    printRow("bad shares",
             QString("%1 rejected, %2 miscomputed").arg(device.shares.rejected).arg(device.shares.hardwareErrors));
    printRow("power", measured.watts.value() ? QString("%1 W, %2")
                                                   .arg(qRound(*measured.watts.value()))
                                                   .arg(formatHashrate(*measured.hashesPerJoule()).replace("/s", "/J"))
                                             : "not reported");
    if (const auto clock = measured.coreMegahertz.value())
        printRow(
            "core clock",
            (QStringList(QString("%1 MHz").arg(qRound(*clock))) + english(device.sensors.throttleReasons)).join(", "));
    if (totals.dagBuildTime)
        printRow("DAG build", inUnits(*totals.dagBuildTime, false));
    printRow("start to first hash", inUnits(totals.startTime.value_or(Seconds()), false));
    if (totals.jobLatency)
        printRow("new job to first hash", inUnits(*totals.jobLatency, true) + " (99th percentile)");
    if (totals.stageChanges > 0)
        printRow("longest stop", QString("%1 in %2 changes of program or DAG")
                                     .arg(inUnits(totals.longestStageGap, true))
                                     .arg(totals.stageChanges));
    printRow("kernel", describe(device.kernel.values));
}

/// Whether `holds` for every device that takes part. A device that fails ends the benchmark, but one that
/// lacks the VRAM is only left out.
bool forAllDevices(const Snapshot& snapshot, const std::function<bool(const DeviceSnapshot&)>& holds) {
    if (!snapshot.problem.isEmpty())
        throw CommandError(kFailure, snapshot.problem);
    bool all = snapshot.running;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.lacksVram)
            continue;
        if (device.state == DeviceState::Recovering || device.state == DeviceState::AwaitingRetry)
            throw CommandError(kFailure, labelOf(device.facts) + ": " + device.reason);
        all = all && (!device.enabled || holds(device));
    }
    return all;
}

int benchmark(const Invocation& invocation) {
    const Instant invokedAt = steadyNow();
    const AlgorithmPtr algorithm = invocation.algorithm();
    const Seconds duration(invocation.seconds("seconds").value_or(20));
    EngineOptions options = engineOptions(invocation);
    const quint64 height =
        *(options.practiceHeight = options.practiceHeight.value_or(algorithm->traits().typicalHeight));
    const ChainPoint point = algorithm->pointAt(height);
    require(algorithm->check(point), kBadUsage);
    const Seconds blockTime(invocation.seconds("block-seconds").value_or(0));
    options.practiceBlockTime = duration_cast<milliseconds>(blockTime);
    if (const auto shareTime = invocation.seconds("share-seconds"))
        options.practiceShareTime = std::max(duration_cast<milliseconds>(Seconds(*shareTime)), milliseconds(10));
    options.tuneAfter.reset();
    Settings settings = withOnlyProfile(ownerSettings(invocation), {.algorithm = algorithm->traits().name});
    for (auto& [id, device] : settings.devices)
        device.intensityPercent = 100;

    CommandMiner mining(invocation, options, settings, LogLevel::Warning,
                        [](const LogEntry& entry) { printToStderr(toLine(entry)); });
    // A CPU runtime practises without its DAG, so the engine would let it measure work that it could never mine.
    for (const DeviceSnapshot& device : mining.snapshot().devices) {
        if (device.enabled && device.facts.isCpuRuntime())
            require(checkVram(*algorithm, point, device.facts, {}, invocation.registry), kFailure);
    }
    const Seconds findingDevices = steadyNow() - invokedAt;
    mining.miner().command(request::Start());

    // On a chain that stands still, what is built ahead is built once, and belongs to the warm-up.
    const auto isWarm = [&](const DeviceSnapshot& device) {
        return device.totals.startTime &&
               device.totals.countedAt - *device.totals.startTime > std::min(kWarmUp, duration) &&
               (!device.progress || blockTime > Seconds::zero());
    };
    bool finished = mining.runUntil([&](const Snapshot& snapshot) { return forAllDevices(snapshot, isWarm); });
    std::map<int, Measurement> measurements;
    const Instant began = steadyNow();
    const Seconds processorBefore = processorTime();
    finished = finished && mining.runUntil([&](const Snapshot& snapshot) {
        return forAllDevices(snapshot, [](const DeviceSnapshot&) { return true; }) &&
               std::ranges::count_if(snapshot.devices, [&](const DeviceSnapshot& device) {
                   if (!device.enabled || device.lacksVram)
                       return false;
                   Measurement& measured =
                       measurements.try_emplace(device.facts.index, Measurement{device}).first->second;
                   measured.last = device;
                   measured.watts.add(device.sensors.powerWatts);
                   measured.coreMegahertz.add(device.sensors.coreMegahertz);
                   return measured.duration() < duration;
               }) == 0;
    });
    const double processorPercent = 100 * ((processorTime() - processorBefore) / (steadyNow() - began));
    mining.stop();
    if (!finished)
        throw CommandError(kFailure, "The benchmark was interrupted before it had a result.");

    double total = 0;
    QJsonArray devices;
    for (auto& [index, measured] : measurements) {
        *measured.last.totals.startTime += findingDevices;
        total += measured.hashrate();
        devices << measurementJson(measured);
    }
    const quint64 dagBytes = algorithm->dagBytes(point);
    if (invocation.json) {
        printJson({{"algorithm", algorithm->traits().name},
                   {"height", static_cast<qint64>(height)},
                   {"datasetBytes", static_cast<qint64>(dagBytes)},
                   {"seconds", duration.count()},
                   {"hashrate", total},
                   {"hostCpuPercent", processorPercent},
                   {"devices", devices}});
        return kSuccess;
    }
    printLine(QString("%1%2, %3 s on the practice pool, which earns nothing")
                  .arg(algorithm->traits().title,
                       dagBytes > 0 ? QString(" at height %1 (%2)").arg(height).arg(formatBytes(dagBytes)) : "")
                  .arg(duration.count()));
    for (const auto& [index, measured] : measurements) {
        printMeasurement(measured);
        if (dagBytes > 0 && measured.last.facts.isCpuRuntime())
            printRow("dataset", "not built: a CPU runtime practises on items computed as they are read");
    }
    printLine(QString("Total %1, with the whole process at %2% of one core")
                  .arg(formatHashrate(total))
                  .arg(processorPercent, 0, 'f', 2));
    return kSuccess;
}

} // namespace

Command benchmarkCommand() {
    const QList<QCommandLineOption> own{
        {{"a", "algo"}, "The algorithm, such as kawpow.", "NAME"},
        {"height", "The block height. The default is a recent one of the main net.", "N"},
        {"seconds", "How long to measure, after a warm-up. The default is 20.", "N"},
        {"block-seconds", "Add a block this often, to time changes of job, program and DAG.", "N"},
        {"share-seconds", "Aim at a share this often. More shares confirm the hashrate more tightly.", "N"}};
    return {"benchmark", "Measure sustained hashrate, power and host load through the real engine.",
            own + commandMinerOptions(), benchmark};
}

} // namespace headframe::cli
