#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "app/cli/text_table.h"
#include "core/api/snapshot_json.h"
#include "core/doctor/algorithm_fit.h"
#include "core/doctor/computer.h"
#include "core/engine/device_plans.h"
#include "core/engine/workloads.h"
#include "core/types/utilities/units.h"

#include <QJsonArray>

namespace headframe::cli {
namespace {

Settings settingsToTune(const Invocation& invocation) {
    const Settings settings = ownerSettings(invocation);
    if (!invocation.arguments.isSet("algo") && !invocation.arguments.isSet("height"))
        return settings;
    const AlgorithmPtr algorithm = invocation.algorithm();
    require(algorithm->check(algorithm->pointAt(invocation.wholeNumber("height").value_or(0))), kBadUsage);
    return withOnlyProfile(settings, {.algorithm = algorithm->traits().name});
}

/// Why a device could not mine what it would be tuned for, or empty. The engine sees to a height that the owner gave.
Text vramRefusal(const Invocation& invocation, const Settings& settings, const DeviceSnapshot& device) {
    DevicePlan plan = placeDevices(settings, {device.facts}, invocation.registry).front();
    plan.enabled = device.enabled;
    // The engine's first reading may still be on its way.
    const auto freeBytes = openSystemSensors()->read(device.facts).freeMemoryBytes;
    const std::optional<Workload> work = expectedWorkload(plan, settings, freeBytes);
    if (!work || invocation.arguments.isSet("height"))
        return {};
    const Result<> fits =
        checkVram(*work->algorithm, work->point, device.facts, work->idleFreeBytes, invocation.registry);
    return fits ? Text() : fits.error().message;
}

int tuneDevices(const Invocation& invocation) {
    EngineOptions options = engineOptions(invocation);
    options.tuningTime = Seconds(invocation.seconds("seconds").value_or(options.tuningTime.count()));
    const Settings settings = settingsToTune(invocation);
    CommandMiner mining(invocation, options, settings, LogLevel::Warning, logToStderr);
    const auto runUntil = [&](const std::function<bool(const Snapshot&)>& done) {
        if (!mining.runUntil(done))
            throw CommandError(kFailure, Text::tr("Tuning was interrupted; earlier results are kept."));
    };
    runUntil([](const Snapshot& snapshot) { return snapshot.devicesKnown; });
    if (std::ranges::none_of(mining.snapshot().devices, &DeviceSnapshot::enabled))
        throw CommandError(kFailure, explainNoDevice(mining.snapshot().computer->devices(),
                                                     runtimesOf(settings, invocation.registry)));

    QMap<QString, Text> refusals;
    if (!invocation.arguments.isSet("show")) {
        for (const DeviceSnapshot& device : mining.snapshot().devices) {
            if (const Text refusal = vramRefusal(invocation, settings, device); !refusal.isEmpty())
                refusals[device.facts.id] = refusal;
            else if (device.enabled)
                mining.miner().command(request::Retune{{device.facts.id}});
        }
        const auto isDone = [&](const DeviceSnapshot& device) {
            return !device.enabled || refusals.contains(device.facts.id) || device.kernel.tuningRuns > 0;
        };
        runUntil([&](const Snapshot& snapshot) { return std::ranges::all_of(snapshot.devices, isDone); });
    }

    bool failed = false;
    QJsonArray devices;
    for (const DeviceSnapshot& device : mining.snapshot().devices) {
        if (!device.enabled)
            continue;
        KernelChoice kernel = device.kernel;
        kernel.tuningError = refusals.value(device.facts.id, kernel.tuningError);
        const QString algorithm =
            std::ranges::find(mining.snapshot().profiles, device.profile, &ProfileSnapshot::name)->algorithm;
        failed = failed || !kernel.tuningError.isEmpty();
        devices << QJsonObject{{"index", device.facts.index},
                               {"name", device.facts.name},
                               {"algorithm", algorithm},
                               {"kernel", toJson(kernel)},
                               {"error", jsonOrNull(kernel.tuningError)}};
        if (!invocation.json) {
            printLine(
                QString("%1: %2, %3").arg(labelOf(device.facts), printable(device.facts.name), printable(algorithm)));
            //: Stands before the kernel parameters in use.
            printFacts({{Text::tr("chosen"), Text::verbatim(describe(kernel.values))},
                        //: Stands before all the values that they were chosen from.
                        {Text::tr("from"), Text::verbatim(describe(kernel.space))}});
            printLine("  " + (kernel.tuningError.isEmpty() ? kernel.explanation : kernel.tuningError).translated());
        }
    }
    if (invocation.json)
        printJson({{"devices", devices}});
    return failed ? kFailure : kSuccess;
}

} // namespace

Command tuneCommand() {
    const QList<Option> own{
        {{"a", "algo"}, Text::tr("The algorithm. The default is what each device is set to mine."), "NAME"},
        {"height", Text::tr("The block height. The default is a recent one of the main net."), "N"},
        {"seconds", Text::tr("The most time to spend, up to 600. The default is 20."), "N"},
        {"show", Text::tr("Only show what is chosen now, and why.")}};
    return {"tune", Text::tr("Measure each device's kernel variants and remember the fastest."),
            own + commandMinerOptions(), tuneDevices};
}

} // namespace headframe::cli
