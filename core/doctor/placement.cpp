#include "core/doctor/placement.h"

#include "core/types/utilities/units.h"

namespace headframe {
namespace {

Text explainIntegrated(const DeviceFacts& device) {
    return Text::tr(
               "An integrated GPU mines only if you choose it, since it shares the system's memory and earns next to "
               "nothing. Switch it on in the settings, or with --device %1.")
        .arg(device.index);
}

Text explainNoProfile(const DeviceFacts& device, const Registry& registry) {
    QStringList titles;
    for (const AlgorithmPtr& algorithm : registry.all()) {
        if (algorithm->traits().runsOn(device))
            titles << algorithm->traits().title;
    }
    return Text::tr("It has nothing to mine; give it a profile for %1.").arg(titles.join(", "));
}

} // namespace

bool isLeftOffAsIntegrated(const DeviceFacts& device, const Settings& settings) {
    return device.integrated && device.isUsableGpu() && !settings.device(device.id).enabled.value_or(false);
}

Text nameIntegrated(const DeviceFacts& device) {
    return Text::sentences(
        {Text::tr("%1 (%2) is left off.").arg(labelOf(device), device.name), explainIntegrated(device)});
}

std::vector<DevicePlan> placeDevices(const Settings& settings, const std::vector<DeviceFacts>& devices,
                                     const Registry& registry) {
    // A CPU runtime practises only where it is all that there is, and not at the cost of real work on the processor.
    const auto isGpuToMineOn = [&](const DeviceFacts& device) {
        return device.isUsableGpu() && !isLeftOffAsIntegrated(device, settings);
    };
    const bool needsStandIn =
        std::ranges::none_of(devices, isGpuToMineOn) && !runtimesOf(settings, registry).contains(Runtime::Native);
    std::vector<DevicePlan> plans;
    for (const DeviceFacts& device : devices) {
        DevicePlan& plan = plans.emplace_back();
        plan.settings = settings.device(device.id);
        // A profile with no algorithm keeps its GPUs, which then say what is wrong with it.
        const auto suits = [&](const ProfileSettings& profile) {
            const Result<AlgorithmPtr> algorithm = registry.find(profile.algorithm);
            return (algorithm ? (*algorithm)->traits() : AlgorithmTraits()).runsOn(device);
        };
        const auto profile = plan.settings.profile.isEmpty()
                                 ? std::ranges::find_if(settings.profiles, suits)
                                 : std::ranges::find(settings.profiles, plan.settings.profile, &ProfileSettings::name);
        if (profile == settings.profiles.end() || !suits(*profile)) {
            if (plan.settings.enabled.value_or(device.isDiscreteGpu()))
                plan.idleBecause = explainNoProfile(device, registry);
            continue;
        }
        plan.profile = profile->name;
        // A profile that was added later, perhaps from someone else's file, takes no device unasked.
        const bool isMeant = profile == settings.profiles.begin() || !plan.settings.profile.isEmpty();
        const bool byDefault =
            isMeant && !device.integrated && (!device.isCpuRuntime() || (profile->practice && needsStandIn));
        plan.enabled = device.unusableBecause.isEmpty() && plan.settings.enabled.value_or(byDefault);
        if (!isMeant && !plan.settings.enabled && !device.isCpuRuntime())
            plan.idleBecause =
                Text::tr("Switch it on to mine for the profile \"%1\".").arg(printable(profile->name, 40));
        if (isLeftOffAsIntegrated(device, settings))
            plan.idleBecause = explainIntegrated(device);
        plan.algorithm = registry.find(profile->algorithm).value_or(nullptr);
        // Kernels on a processor would take many minutes over a DAG, only to practise.
        plan.storeDag = !device.isCpuRuntime() || !profile->practice;
    }
    return plans;
}

std::set<Runtime> runtimesOf(const Settings& settings, const Registry& registry) {
    std::set<Runtime> runtimes;
    for (const ProfileSettings& profile : settings.profiles) {
        const Result<AlgorithmPtr> algorithm = registry.find(profile.algorithm);
        runtimes.insert(algorithm ? (*algorithm)->traits().runtime : Runtime::OpenCl);
    }
    return runtimes;
}

} // namespace headframe
