#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "core/algorithms/spot_check.h"
#include "core/api/snapshot_json.h"
#include "core/doctor/bug_report.h"
#include "core/doctor/doctor.h"
#include "core/engine/device_plans.h"
#include "core/engine/workloads.h"
#include "core/opencl/driver_child.h"
#include "core/sensors/sensors.h"
#include "core/settings/settings_file.h"

#include <QJsonArray>

#include <future>

namespace headframe::cli {
namespace {

/// Runs the algorithms of a device that needs no driver, without their DAGs.
std::optional<DeviceFault> tryAlgorithms(const DeviceFacts& device, const Registry& registry) try {
    for (const AlgorithmPtr& algorithm : registry.all()) {
        if (!algorithm->traits().runsOn(device))
            continue;
        const auto searcher = algorithm->createSearcher({.device = device, .storeDag = false});
        const StagePtr stage = searcher->prepare(algorithm->pointAt(0), {}, {});
        SpotCheck::draw(*stage->facts().reference, algorithm->traits(), 1).require(*stage);
    }
    return std::nullopt;
} catch (const DeviceFailure& failure) {
    return DeviceFault{device.id, failure.kind, failure.code, failure.message};
}

/// Reads the sensors, and then tries the usable devices, all at once. A test takes VRAM of its own.
Symptoms examine(const std::vector<DeviceFacts>& devices, const Settings& settings, const Registry& registry) {
    Symptoms symptoms{.registry = registry};
    const std::unique_ptr<Sensors> sensors = openSystemSensors();
    const std::vector<DevicePlan> plans = placeDevices(settings, devices, registry);
    for (size_t i = 0; i < devices.size(); ++i) {
        const SensorReading reading = sensors->read(devices[i]);
        symptoms.conditions[devices[i].id] = {reading, plans[i].settings.targetWatts,
                                              expectedWorkload(plans[i], settings, reading.freeMemoryBytes)};
    }
    std::vector<std::future<std::optional<DeviceFault>>> checks;
    for (const DeviceFacts& device : devices) {
        if (device.runtime == Runtime::Native)
            checks.push_back(std::async(std::launch::async, tryAlgorithms, device, registry));
        else if (device.unusableBecause.isEmpty())
            checks.push_back(std::async(std::launch::async, checkDeviceInChild, device));
    }
    for (auto& check : checks) {
        if (const std::optional<DeviceFault> fault = check.get())
            symptoms.faults.push_back(*fault);
    }
    return symptoms;
}

int doctor(const Invocation& invocation) {
    const Computer computer{gatherSystemFacts(), discoverDevices()};
    // A settings file that is missing or broken must not stop the doctor, unless the owner named it.
    Settings settings = invocation.arguments.isSet("config")
                            ? ownerSettings(invocation)
                            : loadSettings(invocation.paths.settingsFile).value_or(Settings());
    if (invocation.arguments.isSet("algo"))
        settings = withOnlyProfile(settings, {.algorithm = invocation.algorithm()->traits().name});
    const std::set<Runtime> runtimes = runtimesOf(settings, invocation.registry);
    const Runtime decisive = runtimes == std::set{Runtime::Native} ? Runtime::Native : Runtime::OpenCl;
    std::vector<DeviceFacts> devices = computer.devices();
    std::erase_if(devices, [&](const DeviceFacts& device) {
        return device.runtime == Runtime::Native && !runtimes.contains(device.runtime);
    });
    Symptoms symptoms = examine(devices, settings, invocation.registry);
    symptoms.runtimes = runtimes;
    const std::vector<Finding> findings = diagnose(computer, symptoms);

    QJsonArray results;
    Texts lines;
    bool anyWorks = false;
    for (const DeviceFacts& device : devices) {
        const bool works = device.unusableBecause.isEmpty() &&
                           std::ranges::count(symptoms.faults, device.id, &DeviceFault::deviceId) == 0;
        anyWorks = anyWorks || (works && device.runtime == decisive);
        results << QJsonObject{{"index", device.index}, {"id", device.id}, {"name", device.name}, {"works", works}};
        const Text outcome = !works                              ? Text::tr("%1: %2 does not work.")
                             : device.runtime == Runtime::OpenCl ? Text::tr("%1: %2 ran a test kernel.")
                                                                 : Text::tr("%1: %2 computed test hashes.");
        lines.push_back(outcome.arg(labelOf(device), device.name));
    }

    const bool report = invocation.arguments.isSet("report");
    if (invocation.json) {
        printJson(report ? QJsonObject{{"report", bugReport(computer, findings)}}
                         : QJsonObject{{"devices", results}, {"findings", toJson(findings)}});
    } else if (report) {
        printLine(bugReport(computer, findings).trimmed());
    } else {
        for (const Finding& finding : findings)
            printLine(toText(finding));
        if (findings.empty())
            lines.push_back(Text::tr("The doctor found nothing wrong."));
        printLine(lines.empty() ? Text::tr("No device works.") : Text::join(lines, "\n"));
    }
    return anyWorks ? kSuccess : kFailure;
}

} // namespace

Command doctorCommand() {
    return {"doctor",
            Text::tr("Check the drivers and devices, and say how to fix what is wrong."),
            {{"report", Text::tr("Print a bug report, which holds no wallet, password or user name.")},
             {{"a", "algo"}, Text::tr("Check for this algorithm, in place of those in the settings."), "NAME"},
             configOption()},
            doctor};
}

} // namespace headframe::cli
