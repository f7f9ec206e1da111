#include "core/engine/device_plans.h"

#include "core/algorithms/vram.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

/// Anyone must be able to practise, so a GPU that today's DAG and a desktop might fill gets the first one.
quint64 practiceHeight(const DevicePlan& plan, const DeviceFacts& device, const EngineOptions& options) {
    const quint64 typical = plan.algorithm->traits().typicalHeight;
    const VramFit fit = vramFit(*plan.algorithm, plan.algorithm->pointAt(typical), device);
    const bool roomy = fit.dagBytes == 0 || leavesRoom(fit.neededBytes, fit.availableBytes, device);
    return options.practiceHeight.value_or(roomy && plan.storeDataset ? typical : 0);
}

QString explainIntegrated(const DeviceFacts& device) {
    return QString(
               "An integrated GPU mines only if you choose it, since it shares the system's memory and earns next to "
               "nothing. Switch it on in the settings, or with --device %1.")
        .arg(device.index);
}

QString explainNoGroup(const DeviceFacts& device, const Registry& registry) {
    QStringList titles;
    for (const AlgorithmPtr& algorithm : registry.all()) {
        if (algorithm->traits().runsOn(device))
            titles << algorithm->traits().title;
    }
    return QString("It has nothing to mine; give it a group for %1.").arg(titles.join(", "));
}

} // namespace

bool isLeftOffAsIntegrated(const DeviceFacts& device, const Settings& settings) {
    return device.integrated && device.isUsableCard() && !settings.device(device.id).enabled.value_or(false);
}

QString nameIntegrated(const DeviceFacts& device) {
    return QString("%1 (%2) is left off. %3").arg(labelOf(device), device.name, explainIntegrated(device));
}

std::vector<DevicePlan> placeDevices(const Settings& settings, const std::vector<DeviceFacts>& devices,
                                     const Registry& registry) {
    // A CPU runtime practises only where it is all that there is, and not at the cost of real work on the processor.
    const auto isGpuToMineOn = [&](const DeviceFacts& device) {
        return device.isUsableCard() && !isLeftOffAsIntegrated(device, settings);
    };
    const bool needsStandIn =
        std::ranges::none_of(devices, isGpuToMineOn) && !runtimesOf(settings, registry).contains(Runtime::Native);
    std::vector<DevicePlan> plans;
    for (const DeviceFacts& device : devices) {
        DevicePlan& plan = plans.emplace_back();
        plan.settings = settings.device(device.id);
        // A group with no algorithm keeps its cards, which then say what is wrong with it.
        const auto suits = [&](const GroupSettings& group) {
            const Result<AlgorithmPtr> algorithm = registry.find(group.algorithm);
            return (algorithm ? (*algorithm)->traits() : AlgorithmTraits()).runsOn(device);
        };
        const auto group = plan.settings.group.isEmpty()
                               ? std::ranges::find_if(settings.groups, suits)
                               : std::ranges::find(settings.groups, plan.settings.group, &GroupSettings::name);
        if (group == settings.groups.end() || !suits(*group)) {
            if (plan.settings.enabled.value_or(device.isDiscreteGpu()))
                plan.idleBecause = explainNoGroup(device, registry);
            continue;
        }
        plan.group = group->name;
        // A group that was added later, perhaps from someone else's file, takes no device unasked.
        const bool isMeant = group == settings.groups.begin() || !plan.settings.group.isEmpty();
        const bool byDefault =
            isMeant && !device.integrated && (!device.isCpuRuntime() || (group->practice && needsStandIn));
        plan.enabled = device.unusableBecause.isEmpty() && plan.settings.enabled.value_or(byDefault);
        if (!isMeant && !plan.settings.enabled && !device.isCpuRuntime())
            plan.idleBecause = QString("Switch it on to mine for the group \"%1\".").arg(printable(group->name, 40));
        if (isLeftOffAsIntegrated(device, settings))
            plan.idleBecause = explainIntegrated(device);
        plan.algorithm = registry.find(group->algorithm).value_or(nullptr);
        // Kernels on a processor would take many minutes over a dataset, only to practise.
        plan.storeDataset = !device.isCpuRuntime() || !group->practice;
    }
    return plans;
}

std::vector<DevicePlan> planDevices(const Settings& settings, const std::vector<DeviceFacts>& devices,
                                    const EngineOptions& options) {
    std::vector<DevicePlan> plans = placeDevices(settings, devices, options.registry);
    for (size_t i = 0; i < plans.size(); ++i) {
        if (plans[i].algorithm)
            plans[i].sparePoint = plans[i].algorithm->pointAt(practiceHeight(plans[i], devices[i], options));
    }
    return plans;
}

PracticeOptions planPractice(const QString& group, const std::vector<DeviceFacts>& devices,
                             const std::vector<DevicePlan>& plans, const EngineOptions& options) {
    PracticeOptions practice{std::numeric_limits<quint64>::max(), options.practiceBlockTime, options.practiceShareTime,
                             0};
    for (size_t i = 0; i < devices.size(); ++i) {
        if (!plans[i].enabled || plans[i].group != group)
            continue;
        practice.height = std::min(practice.height, plans[i].sparePoint.height.value_or(0));
        // Low guesses, so that the first share comes soon. The pool corrects them within seconds.
        const bool hasDataset = plans[i].algorithm->datasetBytes(plans[i].sparePoint) > 0;
        const double units = devices[i].computeUnits;
        if (devices[i].type != DeviceType::Cpu)
            practice.expectedHashrate += 2e4 * units;
        else
            practice.expectedHashrate += !hasDataset ? 2000 : plans[i].storeDataset ? 30 * units : 20;
    }
    return practice;
}

std::set<Runtime> runtimesOf(const Settings& settings, const Registry& registry) {
    std::set<Runtime> runtimes;
    for (const GroupSettings& group : settings.groups) {
        const Result<AlgorithmPtr> algorithm = registry.find(group.algorithm);
        runtimes.insert(algorithm ? (*algorithm)->traits().runtime : Runtime::OpenCl);
    }
    return runtimes;
}

QString explainNoDevice(const std::vector<DeviceFacts>& devices, const std::set<Runtime>& runtimes) {
    const auto couldMine = [&](const DeviceFacts& device) {
        return runtimes.contains(device.runtime) && !device.isCpuRuntime() && device.unusableBecause.isEmpty();
    };
    QStringList integrated;
    for (const DeviceFacts& device : devices) {
        if (couldMine(device) && device.integrated)
            integrated << nameIntegrated(device);
    }
    if (!integrated.isEmpty() && integrated.size() == std::ranges::count_if(devices, couldMine))
        return integrated.join(u' ');
    if (std::ranges::any_of(devices, couldMine))
        return "No device that can mine this is switched on; switch one on in the device settings.";
    if (std::ranges::count(devices, Runtime::OpenCl, &DeviceFacts::runtime) == 0)
        return "No OpenCL device was found; the doctor (headframe-cli doctor) says which driver to install, and the "
               "processor can mine Monero (randomx) without one.";
    return "No usable GPU was found, and kernels run on the processor for a real pool only if you choose it (--device "
           "cpu); see the doctor (headframe-cli doctor), or mine Monero (randomx).";
}

} // namespace headframe
