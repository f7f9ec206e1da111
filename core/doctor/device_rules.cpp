#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/types/utilities/units.h"

#include <algorithm>

namespace headframe::rules {
namespace {

using enum Severity;

struct Patient {
    const SystemFacts& system;
    const DeviceFacts& device;
    const DeviceCondition& condition;
};

Verdict unusable(const Patient& patient) {
    if (patient.device.unusableBecause.isEmpty())
        return std::nullopt;
    return Finding{"device-unusable",
                   Problem,
                   Text::tr("%1 cannot be used").arg(patient.device.name),
                   patient.device.unusableBecause,
                   Text::tr("It does not mine."),
                   Text::tr("Close programs that hold it for themselves, and install its maker's full OpenCL driver.")};
}

Verdict amdAppSdk(const Patient& patient) {
    if (!patient.device.slowSha256Compiler)
        return std::nullopt;
    return Finding{
        "amd-app-sdk",
        Warning,
        Text::tr("AMD APP SDK 2.6 or later slows %1").arg(patient.device.name),
        Text::tr("The platform is %1.").arg(patient.device.platformVersion),
        Text::tr("This compiler makes slow SHA-256 code for Radeon HD 5000 and 6000 GPUs. Headframe starts from a "
                 "plainer kernel, and uses no binary from another driver."),
        Text::tr("Install APP SDK 2.4 or 2.5 for the best speed.")};
}

Verdict computeModeOff(const Patient& patient) {
    const QStringList polarisChips{"Ellesmere", "Baffin", "Lexa", "gfx803", "gfx804"};
    if (!polarisChips.contains(patient.device.architecture) ||
        std::ranges::none_of(patient.system.gpus,
                             [](const PciGpu& gpu) { return gpu.computeModeOff && isPolaris(gpu); }))
        return std::nullopt;
    return Finding{"amd-compute-mode-off",
                   Warning,
                   Text::tr("%1 is set up for graphics, not compute").arg(patient.device.name),
                   Text::tr("KMD_EnableInternalLargePage is not 2 for a Polaris GPU."),
                   Text::tr("Algorithms with a DAG run at about a third of their speed."),
                   Text::tr("In AMD Software, set GPU Workload to Compute for each GPU.")};
}

Verdict clover(const Patient& patient) {
    if (patient.device.platformName != "Clover")
        return std::nullopt;
    return Finding{"clover",
                   Warning,
                   Text::tr("%1 runs on Mesa's retired Clover").arg(patient.device.name),
                   Text::tr("The platform is Clover, %1.").arg(patient.device.platformVersion),
                   Text::tr("Kernels may not build, or may compute wrongly. Wrong results are never sent."),
                   Text::tr("Use the maker's runtime, or Mesa's rusticl from version 23.1 on."),
                   installCommand(patient.system, Software::AmdOpenCl)};
}

Verdict beignet(const Patient& patient) {
    if (!patient.device.deviceVersion.contains("beignet", Qt::CaseInsensitive))
        return std::nullopt;
    return Finding{"beignet",
                   Warning,
                   Text::tr("%1 runs on the abandoned Beignet driver").arg(patient.device.name),
                   Text::tr("Its version is %1.").arg(patient.device.deviceVersion),
                   Text::tr("Kernels may not build, or may miss results."),
                   Text::tr("Remove Beignet and install Intel's current runtime."),
                   installCommand(patient.system, Software::IntelOpenCl)};
}

Verdict openClOn12(const Patient& patient) {
    if (patient.device.platformName != "OpenCLOn12")
        return std::nullopt;
    return Finding{
        "opencl-on-12",
        Warning,
        Text::tr("%1 runs through Microsoft's Direct3D layer").arg(patient.device.name),
        Text::tr("The platform is OpenCLOn12."),
        Text::tr("It is slow, and its compiler can crash."),
        Text::tr("Install the driver from the GPU's maker, and remove the OpenCL and OpenGL Compatibility Pack.")};
}

Verdict apple(const Patient& patient) {
    if (patient.device.platformName != "Apple")
        return std::nullopt;
    return Finding{"apple-opencl",
                   Note,
                   Text::tr("%1 runs on Apple's unmaintained OpenCL").arg(patient.device.name),
                   Text::tr("Its largest buffer is %1.").arg(formatBytes(patient.device.largestBufferBytes)),
                   Text::tr("DAGs are split into many buffers, and may not fit."),
                   Text::tr("Choose an algorithm that fits.")};
}

Verdict embeddedProfile(const Patient& patient) {
    if (patient.device.hasInt64)
        return std::nullopt;
    return Finding{
        "no-64-bit-integers",
        Note,
        Text::tr("%1 has no 64-bit integers").arg(patient.device.name),
        Text::tr("It has an embedded profile, with work-groups of %1 at most.").arg(patient.device.largestWorkGroup),
        Text::tr("Algorithms with a DAG cannot run on it."),
        Text::tr("Mine sha256d on it.")};
}

Verdict noThermometer(const Patient& patient) {
    const std::optional<SensorReading>& sensors = patient.condition.sensors;
    if (patient.device.type != DeviceType::Gpu || !sensors || sensors->coreCelsius)
        return std::nullopt;
    const bool remote = patient.system.remoteSession && patient.device.vendor == Vendor::Amd;
    const bool needsNvml = patient.device.vendor == Vendor::Nvidia;
    return Finding{
        remote ? "remote-session" : "no-temperature",
        needsNvml ? Warning : Note,
        Text::tr("%1 reports no temperature").arg(patient.device.name),
        remote ? Text::tr("This is a Remote Desktop session, which hides AMD's sensors.")
        : patient.device.pciAddress.isEmpty()
            ? Text::tr("Its driver gives no PCI address to match sensors by.")
            : Text::tr("Neither its driver nor the system has a sensor for %1.").arg(patient.device.pciAddress),
        Text::tr("Headframe's heat limits cannot act. Only the GPU's own protection does."),
        needsNvml ? Text::tr("Install NVIDIA's management library, which comes with nvidia-smi.")
        : remote  ? Text::tr("Watch the GPU with AMD's own tool at the computer's console.")
                  : Text::tr("Watch the GPU with its maker's tool, and lower its intensity if it runs hot.")};
}

Verdict hotMemory(const Patient& patient) {
    const SensorReading sensors = patient.condition.sensors.value_or(SensorReading{});
    if (!sensors.memoryCelsius || *sensors.memoryCelsius < std::min(100.0, sensors.memoryLimitCelsius.value_or(100)))
        return std::nullopt;
    const double watts = sensors.powerLimitWatts.value_or(0) * 0.8;
    return Finding{"hot-memory",
                   Warning,
                   Text::tr("The VRAM of %1 is hot").arg(patient.device.name),
                   Text::tr("It reads %1 °C.").arg(qRound(*sensors.memoryCelsius)),
                   Text::tr("The GPU slows down even when its core is cool, and its VRAM ages faster."),
                   Text::tr("Improve the airflow, undo any VRAM overclock, or lower the power limit."),
                   watts > 0 ? powerLimitCommand(patient.system, patient.device, sensors, qRound(watts)) : QString()};
}

Verdict powerLimitAdvice(const Patient& patient) {
    const std::optional<int> target = patient.condition.targetWatts;
    const std::optional<double> limit = patient.condition.sensors.value_or(SensorReading{}).powerLimitWatts;
    if (!target || !limit || *limit <= *target)
        return std::nullopt;
    return Finding{
        "power-limit",
        Note,
        Text::tr("A power limit would suit %1 better").arg(patient.device.name),
        Text::tr("Your target is %1 W, and the GPU's own limit is %2 W.").arg(*target).arg(qRound(*limit)),
        Text::tr(
            "Headframe meets the target by throttling. A GPU that lowers its voltage instead hashes more per watt."),
        Text::tr("Set a power limit on the Devices page or in the settings, or by hand until the computer restarts."),
        powerLimitCommand(patient.system, patient.device, *patient.condition.sensors, *target)};
}

constexpr Verdict (*deviceRules[])(const Patient&) = {unusable,      amdAppSdk,  computeModeOff,  clover,
                                                      beignet,       openClOn12, apple,           embeddedProfile,
                                                      noThermometer, hotMemory,  powerLimitAdvice};

} // namespace

std::vector<Finding> examineDevice(const Computer& computer, const DeviceFacts& device,
                                   const DeviceCondition& condition) {
    return applyAll(deviceRules, Patient{computer.system, device, condition});
}

} // namespace headframe::rules
