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
    return options.practiceHeight.value_or(roomy && plan.storeDag ? typical : 0);
}

} // namespace

std::vector<DevicePlan> planDevices(const Settings& settings, const std::vector<DeviceFacts>& devices,
                                    const EngineOptions& options) {
    std::vector<DevicePlan> plans = placeDevices(settings, devices, options.registry);
    for (size_t i = 0; i < plans.size(); ++i) {
        if (plans[i].algorithm)
            plans[i].sparePoint = plans[i].algorithm->pointAt(practiceHeight(plans[i], devices[i], options));
    }
    return plans;
}

PracticeOptions planPractice(const QString& profile, const std::vector<DeviceFacts>& devices,
                             const std::vector<DevicePlan>& plans, const EngineOptions& options) {
    PracticeOptions practice{std::numeric_limits<quint64>::max(), options.practiceBlockTime, options.practiceShareTime,
                             0};
    for (size_t i = 0; i < devices.size(); ++i) {
        if (!plans[i].enabled || plans[i].profile != profile)
            continue;
        practice.height = std::min(practice.height, plans[i].sparePoint.height.value_or(0));
        // Low guesses, so that the first share comes soon. The pool corrects them within seconds.
        const bool hasDag = plans[i].algorithm->dagBytes(plans[i].sparePoint) > 0;
        const double units = devices[i].computeUnits;
        if (devices[i].type != DeviceType::Cpu)
            practice.expectedHashrate += 2e4 * units;
        else
            practice.expectedHashrate += !hasDag ? 2000 : plans[i].storeDag ? 30 * units : 20;
    }
    return practice;
}

Text explainNoDevice(const std::vector<DeviceFacts>& devices, const std::set<Runtime>& runtimes) {
    const auto couldMine = [&](const DeviceFacts& device) {
        return runtimes.contains(device.runtime) && !device.isCpuRuntime() && device.unusableBecause.isEmpty();
    };
    Texts integrated;
    for (const DeviceFacts& device : devices) {
        if (couldMine(device) && device.integrated)
            integrated.push_back(nameIntegrated(device));
    }
    if (!integrated.empty() && std::ssize(integrated) == std::ranges::count_if(devices, couldMine))
        return Text::sentences(integrated);
    if (std::ranges::any_of(devices, couldMine))
        return Text::tr("No device that can mine this is switched on; switch one on in the device settings.");
    if (std::ranges::count(devices, Runtime::OpenCl, &DeviceFacts::runtime) == 0)
        return Text::tr(
            "No OpenCL device was found; the doctor (headframe-cli doctor) says which driver to install, and the "
            "processor can mine Monero (randomx) without one.");
    return Text::tr(
        "No usable GPU was found, and kernels run on the processor for a real pool only if you choose it (--device "
        "cpu); see the doctor (headframe-cli doctor), or mine Monero (randomx).");
}

} // namespace headframe
