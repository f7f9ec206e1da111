// What only Windows can get wrong. The codes are Device Manager's, and the Tdr values those of Microsoft's page
// "Testing and debugging TDR".

#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/opencl/device_description.h"

namespace headframe::rules {
namespace {

constexpr quint32 driverNotInstalled = 28;

Text installMakersDriver(const PciGpu& gpu) {
    return Text::tr("Install the driver from %1's own site, and restart the computer.")
        .arg(vendorName(vendorOfPciId(gpu.vendorId)));
}

Finding explainProblemCode(const PciGpu& gpu) {
    const auto finding = [&](const Text& title, const Text& remedy) {
        return cannotMine("device-manager-problem", title.arg(nameOf(gpu)),
                          Text::tr("Device Manager shows code %1.").arg(gpu.problemCode), remedy, "devmgmt.msc");
    };
    switch (gpu.problemCode) {
    case 12:
        return finding(
            Text::tr("%1 was given no address space"),
            Text::tr("Switch on Above 4G Decoding in the computer's firmware settings. Rigs of many GPUs need it."));
    case 14:
        return finding(Text::tr("%1 waits for a restart"), Text::tr("Restart the computer."));
    case 22:
        return finding(Text::tr("%1 is disabled"), Text::tr("Enable it in Device Manager."));
    case 43:
        return finding(
            Text::tr("%1 was stopped by its driver"),
            Text::tr(
                "Check its power cables and riser, undo any overclock or changed firmware, and restart the computer."));
    default:
        return finding(Text::tr("%1 is not started by Windows"), installMakersDriver(gpu));
    }
}

} // namespace

Verdict explainWindowsGpu(const PciGpu& gpu) {
    if (gpu.problemCode != 0 && gpu.problemCode != driverNotInstalled)
        return explainProblemCode(gpu);
    if (gpu.problemCode == driverNotInstalled || gpu.kernelDriver.compare("BasicDisplay", Qt::CaseInsensitive) == 0) {
        return cannotMine("basic-display-driver", Text::tr("%1 lacks its maker's driver").arg(nameOf(gpu)),
                          gpu.problemCode != 0
                              ? Text::tr("No driver has taken it.")
                              : Text::tr("It runs as a Microsoft Basic Display Adapter, which has no OpenCL."),
                          installMakersDriver(gpu));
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
    return Finding{
        "gpu-timeout-changed",
        Severity::Warning,
        level == recover ? Text::tr("Windows is set to reset a busy GPU early")
                         : Text::tr("Windows is set not to recover a GPU that hangs"),
        Text::tr("%1 is %2 in the registry.").arg(name).arg(level == recover ? delay : level),
        level == recover ? Text::tr("A healthy GPU may be reset while it mines.")
                         : Text::tr("One hang freezes or crashes the computer, where it would cost a few seconds."),
        Text::tr("Headframe's launches are short and need no such setting. Unless another program does, remove it as "
                 "an administrator and restart the computer."),
        R"(reg delete HKLM\SYSTEM\CurrentControlSet\Control\GraphicsDrivers /v )" + name};
}

} // namespace headframe::rules
