#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "app/cli/status_text.h"
#include "app/cli/text_table.h"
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

Text sharesRateText(const Measurement& measured) {
    if (measured.shares() == 0)
        return {};
    return Text::tr("%1 ± %2% from %n shares", "%1 ± %2% from %n share", static_cast<qint64>(measured.shares()))
        .arg(formatHashrate(measured.shareHashrate()))
        .arg(qRound(200 / std::sqrt(static_cast<double>(measured.shares()))));
}

Text powerText(const Measurement& measured) {
    if (!measured.watts.value())
        return Text::tr("not reported");
    return Text::join(
        {withUnit(formatNumber(*measured.watts.value(), 0), "W"), formatEfficiency(*measured.hashesPerJoule())}, ", ");
}

Text clockText(const Measurement& measured) {
    const auto clock = measured.coreMegahertz.value();
    if (!clock)
        return {};
    return Text::join({Text::verbatim(QString("%1 MHz").arg(qRound(*clock))),
                       Text::join(measured.last.sensors.throttleReasons, ", ")},
                      ", ");
}

void printMeasurement(const Measurement& measured, DagKind kind, bool hasDag) {
    const DeviceSnapshot& device = measured.last;
    const WorkTotals& totals = device.totals;
    const auto coarse = [](Seconds time) { return withUnit(formatNumber(time.count(), 2), "s"); };
    const auto fine = [](Seconds time) { return withUnit(formatNumber(time.count() * 1000, 1), "ms"); };
    const ByDagKind build{Text::tr("DAG build"), Text::tr("table build"), Text::tr("dataset build")};
    Text buildTime = totals.dagBuildTime ? coarse(*totals.dagBuildTime) : Text();
    if (hasDag && device.facts.isCpuRuntime())
        buildTime = Text::tr("not built: a CPU runtime practises on items computed as they are read");
    const Text stop =
        Text::tr("%1 in %n changes of program or epoch", "%1 in %n change of program or epoch", totals.stageChanges);

    printLine(labelled(labelOf(device.facts), describe(device.facts)));
    printFacts({
        {Text::tr("hashrate"), Text::join({formatHashrate(measured.hashrate()), device.reason}, ". ")},
        {Text::tr("by accepted shares"), sharesRateText(measured)},
        {Text::tr("rejected shares"), Text::verbatim(QString::number(device.shares.rejected))},
        {Text::tr("hardware errors"), Text::verbatim(QString::number(device.shares.hardwareErrors))},
        {Text::tr("power"), powerText(measured)},
        {Text::tr("core clock"), clockText(measured)},
        {build.of(kind), buildTime},
        {Text::tr("start to first hash"), coarse(totals.startTime.value_or(Seconds()))},
        {Text::tr("new job to first hash"),
         totals.jobLatency ? Text::tr("%1 (99th percentile)").arg(fine(*totals.jobLatency)) : Text()},
        {Text::tr("longest stop"), totals.stageChanges > 0 ? stop.arg(fine(totals.longestStageGap)) : Text()},
        {Text::tr("kernel"), Text::verbatim(describe(device.kernel.values))},
    });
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
            throw CommandError(kFailure, labelled(labelOf(device.facts), device.reason));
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

    CommandMiner mining(invocation, options, settings, LogLevel::Warning, logToStderr);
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
        throw CommandError(kFailure, Text::tr("The benchmark was interrupted before it had a result."));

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
    const Text heading = dagBytes > 0 ? Text::tr("%1 at height %3 (%4), %2 s on the practice pool, which earns nothing")
                                      : Text::tr("%1, %2 s on the practice pool, which earns nothing");
    printLine(heading.arg(algorithm->traits().title, QString::number(duration.count()), QString::number(height),
                          formatBytes(dagBytes)));
    for (const auto& [index, measured] : measurements)
        printMeasurement(measured, algorithm->traits().dagKind, dagBytes > 0);
    printLine(Text::tr("Total %1, with the whole process at %2% of one core")
                  .arg(formatHashrate(total), formatNumber(processorPercent, 2)));
    return kSuccess;
}

} // namespace

Command benchmarkCommand() {
    const QList<Option> own{
        {{"a", "algo"}, Text::tr("The algorithm, such as kawpow."), "NAME"},
        {"height", Text::tr("The block height. The default is a recent one of the main net."), "N"},
        {"seconds", Text::tr("How long to measure, after a warm-up. The default is 20."), "N"},
        {"block-seconds", Text::tr("Add a block this often, to time changes of job, program and DAG."), "N"},
        {"share-seconds", Text::tr("Aim at a share this often. More shares confirm the hashrate more tightly."), "N"}};
    return {"benchmark", Text::tr("Measure sustained hashrate, power and host load through the real engine."),
            own + commandMinerOptions(), benchmark};
}

} // namespace headframe::cli
