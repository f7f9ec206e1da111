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
                   patient.device.name + " cannot be used",
                   patient.device.unusableBecause,
                   "It does not mine.",
                   "Close programs that hold it for themselves, and install its maker's full OpenCL driver."};
}

Verdict amdAppSdk(const Patient& patient) {
    if (!patient.device.slowSha256Compiler)
        return std::nullopt;
    return Finding{"amd-app-sdk",
                   Warning,
                   "AMD APP SDK 2.6 or later slows " + patient.device.name,
                   "The platform is " + patient.device.platformVersion + '.',
                   "This compiler makes slow SHA-256 code for Radeon HD 5000 and 6000 GPUs. Headframe starts from a "
                   "plainer kernel, and uses no binary from another driver.",
                   "Install APP SDK 2.4 or 2.5 for the best speed."};
}

Verdict computeModeOff(const Patient& patient) {
    const QStringList polarisChips{"Ellesmere", "Baffin", "Lexa", "gfx803", "gfx804"};
    if (!polarisChips.contains(patient.device.architecture) ||
        std::ranges::none_of(patient.system.gpus,
                             [](const PciGpu& gpu) { return gpu.computeModeOff && isPolaris(gpu); }))
        return std::nullopt;
    return Finding{"amd-compute-mode-off",
                   Warning,
                   patient.device.name + " is set up for graphics, not compute",
                   "KMD_EnableInternalLargePage is not 2 for a Polaris GPU.",
                   "Algorithms with a DAG run at about a third of their speed.",
                   "In AMD Software, set each GPU's GPU Workload to Compute."};
}

Verdict clover(const Patient& patient) {
    if (patient.device.platformName != "Clover")
        return std::nullopt;
    return Finding{"clover",
                   Warning,
                   patient.device.name + " runs on Mesa's retired Clover",
                   "The platform is Clover, " + patient.device.platformVersion + '.',
                   "Kernels may not build, or may compute wrongly. Wrong results are never sent.",
                   "Use the maker's runtime, or Mesa's rusticl from version 23.1 on.",
                   installCommand(patient.system, Software::AmdOpenCl)};
}

Verdict beignet(const Patient& patient) {
    if (!patient.device.deviceVersion.contains("beignet", Qt::CaseInsensitive))
        return std::nullopt;
    return Finding{"beignet",
                   Warning,
                   patient.device.name + " runs on the abandoned Beignet driver",
                   "Its version is " + patient.device.deviceVersion + '.',
                   "Kernels may not build, or may miss results.",
                   "Remove Beignet and install Intel's current runtime.",
                   installCommand(patient.system, Software::IntelOpenCl)};
}

Verdict openClOn12(const Patient& patient) {
    if (patient.device.platformName != "OpenCLOn12")
        return std::nullopt;
    return Finding{"opencl-on-12",
                   Warning,
                   patient.device.name + " runs through Microsoft's Direct3D layer",
                   "The platform is OpenCLOn12.",
                   "It is slow, and its compiler can crash.",
                   "Install the driver from the GPU's maker, and remove the OpenCL and OpenGL Compatibility Pack."};
}

Verdict apple(const Patient& patient) {
    if (patient.device.platformName != "Apple")
        return std::nullopt;
    return Finding{"apple-opencl",
                   Note,
                   patient.device.name + " runs on Apple's unmaintained OpenCL",
                   "Its largest buffer is " + formatBytes(patient.device.largestBufferBytes) + '.',
                   "DAGs are split into many buffers, and may not fit.",
                   "Choose an algorithm that fits."};
}

Verdict embeddedProfile(const Patient& patient) {
    if (patient.device.hasInt64)
        return std::nullopt;
    return Finding{
        "no-64-bit-integers",
        Note,
        patient.device.name + " has no 64-bit integers",
        QString("It has an embedded profile, with work-groups of %1 at most.").arg(patient.device.largestWorkGroup),
        "Algorithms with a DAG cannot run on it.",
        "Mine sha256d on it."};
}

Verdict noThermometer(const Patient& patient) {
    const std::optional<SensorReading>& sensors = patient.condition.sensors;
    if (patient.device.type != DeviceType::Gpu || !sensors || sensors->coreCelsius)
        return std::nullopt;
    const bool remote = patient.system.remoteSession && patient.device.vendor == Vendor::Amd;
    const bool needsNvml = patient.device.vendor == Vendor::Nvidia;
    return Finding{remote ? "remote-session" : "no-temperature",
                   needsNvml ? Warning : Note,
                   patient.device.name + " reports no temperature",
                   remote ? "This is a Remote Desktop session, which hides AMD's sensors."
                   : patient.device.pciAddress.isEmpty()
                       ? "Its driver gives no PCI address to match sensors by."
                       : "Neither its driver nor the system has one for " + patient.device.pciAddress + '.',
                   "Headframe's heat limits cannot act. Only the GPU's own protection does.",
                   needsNvml ? "Install NVIDIA's management library, which comes with nvidia-smi."
                   : remote  ? "Watch the GPU with AMD's own tool at the computer's console."
                             : "Watch the GPU with its maker's tool, and lower its intensity if it runs hot."};
}

Verdict hotMemory(const Patient& patient) {
    const SensorReading sensors = patient.condition.sensors.value_or(SensorReading{});
    if (!sensors.memoryCelsius || *sensors.memoryCelsius < std::min(100.0, sensors.memoryLimitCelsius.value_or(100)))
        return std::nullopt;
    const double watts = sensors.powerLimitWatts.value_or(0) * 0.8;
    return Finding{"hot-memory",
                   Warning,
                   "The memory of " + patient.device.name + " is hot",
                   QString("It reads %1 °C.").arg(qRound(*sensors.memoryCelsius)),
                   "The GPU slows down even when its core is cool, and its memory ages faster.",
                   "Improve the airflow, undo any memory overclock, or lower the power limit.",
                   watts > 0 ? powerLimitCommand(patient.system, patient.device, sensors, qRound(watts)) : QString()};
}

Verdict powerLimitAdvice(const Patient& patient) {
    const std::optional<int> target = patient.condition.targetWatts;
    const std::optional<double> limit = patient.condition.sensors.value_or(SensorReading{}).powerLimitWatts;
    if (!target || !limit || *limit <= *target)
        return std::nullopt;
    return Finding{"power-limit",
                   Note,
                   "A power limit would suit " + patient.device.name + " better",
                   QString("Your target is %1 W, and the GPU's own limit is %2 W.").arg(*target).arg(qRound(*limit)),
                   "Headframe meets the target by pausing. A GPU that lowers its voltage instead hashes more per watt.",
                   "Set a power limit on the Devices page or in the settings, or by hand until the computer restarts.",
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
