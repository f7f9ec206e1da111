// What only Windows can get wrong. The codes are Device Manager's, and the Tdr values those of Microsoft's page
// "Testing and debugging TDR".

#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/opencl/device_description.h"

namespace headframe::rules {
namespace {

struct DeviceProblem {
    quint32 code;
    const char* title;
    const char* remedy;
};

constexpr DeviceProblem deviceProblems[] = {
    {12, "was given no address space",
     "Switch on Above 4G Decoding in the computer's firmware settings. Rigs of many GPUs need it."},
    {14, "waits for a restart", "Restart the computer."},
    {22, "is disabled", "Enable it in Device Manager."},
    {43, "was stopped by its driver",
     "Check its power cables and riser, undo any overclock or changed firmware, and restart the computer."},
};
constexpr quint32 driverNotInstalled = 28;

Finding cannotMine(const char* rule, const QString& title, const QString& evidence, const QString& remedy,
                   const QString& command = {}) {
    return {rule, Severity::Problem, title, evidence, "The GPU cannot mine.", remedy, command};
}

} // namespace

Verdict explainWindowsGpu(const PciGpu& gpu) {
    const QString install = QString("Install the driver from %1's own site, and restart the computer.")
                                .arg(vendorName(vendorOfPciId(gpu.vendorId)));
    if (gpu.problemCode != 0 && gpu.problemCode != driverNotInstalled) {
        const auto* known = std::ranges::find(deviceProblems, gpu.problemCode, &DeviceProblem::code);
        const bool isKnown = known != std::end(deviceProblems);
        return cannotMine("device-manager-problem", isKnown ? known->title : "is not started by Windows",
                          QString("Device Manager shows code %1.").arg(gpu.problemCode),
                          isKnown ? known->remedy : install, "devmgmt.msc");
    }
    if (gpu.problemCode == driverNotInstalled || gpu.kernelDriver.compare("BasicDisplay", Qt::CaseInsensitive) == 0) {
        return cannotMine("basic-display-driver", "lacks its maker's driver",
                          gpu.problemCode != 0 ? "No driver has taken it."
                                               : "It runs as a Microsoft Basic Display Adapter, which has no OpenCL.",
                          install);
    }
    return std::nullopt;
}

Verdict changedGpuTimeout(const Computer& computer) {
    constexpr quint64 recover = 3;
    constexpr quint64 usualDelaySeconds = 2;
    const quint64 level = computer.system.tdrLevel.value_or(recover);
    const quint64 delay = computer.system.tdrDelaySeconds.value_or(usualDelaySeconds);
    if (level == recover && delay >= usualDelaySeconds)
        return std::nullopt;
    const QString name = level == recover ? "TdrDelay" : "TdrLevel";
    return Finding{"gpu-timeout-changed",
                   Severity::Warning,
                   level == recover ? "Windows is set to reset a busy GPU early"
                                    : "Windows is set not to recover a GPU that hangs",
                   QString("%1 is %2 in the registry.").arg(name).arg(level == recover ? delay : level),
                   level == recover ? "A healthy GPU may be reset while it mines."
                                    : "One hang freezes or crashes the computer, where it would cost a few seconds.",
                   "Headframe's launches are short and need no such setting. Unless another program does, remove it as "
                   "an administrator and restart the computer.",
                   R"(reg delete HKLM\SYSTEM\CurrentControlSet\Control\GraphicsDrivers /v )" + name};
}

} // namespace headframe::rules
