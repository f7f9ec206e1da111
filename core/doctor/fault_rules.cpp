// A device has failed at its work. The first rule that fits names the cause.

#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/opencl/api.h"
#include "core/types/utilities/units.h"

#include <QRegularExpression>

namespace headframe::rules {
namespace {

struct Case {
    const SystemFacts& system;
    const DeviceFacts& device;
    const DeviceFault& fault;

    /// After a reset, drivers answer every call with one of these; NVIDIA's also with -9999.
    bool wasLost() const {
        constexpr qint32 codes[] = {CL_OUT_OF_RESOURCES, CL_DEVICE_NOT_AVAILABLE, CL_INVALID_COMMAND_QUEUE,
                                    CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, -9999};
        return fault.kind == FaultKind::Driver && std::ranges::count(codes, fault.code) > 0;
    }
    Text name() const { return Text::verbatim(device.name.isEmpty() ? fault.deviceId : device.name); }
    bool logHas(const char* pattern) const {
        return fault.kind == FaultKind::Build && fault.buildLog.contains(QRegularExpression(pattern));
    }
};

/// The fault's own words are added to the evidence afterwards.
Finding because(const char* rule, const Text& title, const Text& remedy, const QString& command = {}) {
    return {rule,   Severity::Problem, title, {}, Text::tr("The device earns nothing while this lasts."), remedy,
            command};
}

Text orElseReport(const Text& remedy) {
    return Text::sentences({remedy, Text::tr("If it goes on, send a bug report with the doctor's report.")});
}

Verdict libclcMissing(const Case& c) {
    if (!c.logHas(R"(mesa-mesa3d\.bc|clc/clc\.h|spirv(64)?-mesa3d)"))
        return std::nullopt;
    return because("libclc-missing", Text::tr("%1 lacks a file of Mesa's compiler").arg(c.name()),
                   Text::tr("Install or update libclc."), installCommand(c.system, Software::Libclc));
}

Verdict amdBuiltInsMissing(const Case& c) {
    if (!c.logHas("(implicit declaration of function|undeclared identifier) 'amd_"))
        return std::nullopt;
    return because("amd-built-ins-missing",
                   Text::tr("%1 has a driver that claims AMD's built-in functions but lacks them").arg(c.name()),
                   Text::tr("Use AMD's own runtime, or a newer Mesa."));
}

Verdict buildFailed(const Case& c) {
    if (c.fault.kind != FaultKind::Build)
        return std::nullopt;
    return because("build-failed", Text::tr("%1 cannot compile a kernel").arg(c.name()),
                   orElseReport(Text::tr("Update the driver.")));
}

Verdict brokenBySuspend(const Case& c) {
    if (!c.fault.afterSuspend || c.device.vendor != Vendor::Nvidia || c.system.system != OperatingSystem::Linux ||
        c.fault.kind != FaultKind::Driver)
        return std::nullopt;
    return because(
        "nvidia-after-suspend", Text::tr("%1 has not worked since the computer woke").arg(c.name()),
        Text::tr("Quit every program that computes on it and reload NVIDIA's memory module, or restart the computer."),
        "sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm");
}

Verdict bufferTooLarge(const Case& c) {
    if (c.fault.code != CL_INVALID_BUFFER_SIZE)
        return std::nullopt;
    return because(
        "buffer-refused", Text::tr("%1 refuses a buffer of a size that it claims to allow").arg(c.name()),
        c.device.vendor == Vendor::Amd
            ? Text::tr("Leave GPU_MAX_ALLOC_PERCENT and GPU_SINGLE_ALLOC_PERCENT unset, and update the driver.")
            : Text::tr("Update the driver, or choose a coin with a smaller DAG."));
}

Verdict outOfMemory(const Case& c) {
    if (c.fault.kind != FaultKind::OutOfMemory && c.fault.code != CL_MEM_OBJECT_ALLOCATION_FAILURE &&
        c.fault.code != CL_OUT_OF_HOST_MEMORY)
        return std::nullopt;
    const bool onWindows = c.system.system == OperatingSystem::Windows;
    Finding finding = because(
        "out-of-memory", Text::tr("%1 has too little free memory").arg(c.name()),
        onWindows
            ? Text::tr("Close programs that use the GPU, enlarge the page file, or choose a coin with a smaller DAG.")
            : Text::tr("Close programs that use the GPU, or choose a coin with a smaller DAG."));
    finding.evidence = Text::tr("It has %1 in all.").arg(formatBytes(c.device.memoryBytes));
    return finding;
}

Verdict wrongResults(const Case& c) {
    if (c.fault.kind != FaultKind::WrongResults)
        return std::nullopt;
    Finding finding =
        because("wrong-results", Text::tr("%1 computes wrongly").arg(c.name()),
                Text::tr("Undo any overclock or undervolt, of the VRAM first. At stock settings, try another "
                         "version of the driver."));
    finding.cost = Text::tr("Its wrong results earn nothing. None of them is sent to a pool.");
    return finding;
}

Verdict windowsReset(const Case& c) {
    if (!c.wasLost() || c.system.system != OperatingSystem::Windows)
        return std::nullopt;
    return because(
        "windows-reset", Text::tr("%1 was probably reset by Windows").arg(c.name()),
        Text::tr("Windows resets a GPU that is busy for two seconds. Undo any overclock and lower the intensity; "
                 "leave the Tdr registry values alone."));
}

Verdict displayWatchdog(const Case& c) {
    if (!c.wasLost() || !c.device.hasWatchdog)
        return std::nullopt;
    return because(
        "display-watchdog", Text::tr("%1 was probably stopped by the display's watchdog").arg(c.name()),
        Text::tr("The GPU drives a display, so long launches are ended. Undo any overclock, lower the intensity, or "
                 "move the display to another GPU."));
}

Verdict intelHangCheck(const Case& c) {
    if ((!c.wasLost() && c.fault.kind != FaultKind::Stall) || c.device.vendor != Vendor::Intel)
        return std::nullopt;
    return because("intel-hang-check", Text::tr("%1 was probably reset by the kernel's hang check").arg(c.name()),
                   Text::tr("Lower the intensity and leave the check on. The kernel's log tells whether it struck."),
                   c.system.system == OperatingSystem::Linux ? "sudo dmesg | grep -i -e 'gpu hang' -e reset" : "");
}

Text checkTheHardware() {
    return Text::tr("Undo any overclock, and check the GPU's power cables, riser and cooling. If it stays away, "
                    "restart the computer.");
}

Verdict lost(const Case& c) {
    if (!c.wasLost())
        return std::nullopt;
    return because("device-lost", Text::tr("%1 was lost by its driver").arg(c.name()), checkTheHardware());
}

Verdict stalled(const Case& c) {
    if (c.fault.kind != FaultKind::Stall)
        return std::nullopt;
    return because("device-stalled", Text::tr("%1 stopped answering").arg(c.name()), checkTheHardware());
}

Verdict crashed(const Case& c) {
    if (c.fault.kind != FaultKind::Crash)
        return std::nullopt;
    Finding finding =
        because("device-crashed",
                (c.fault.onlySuspected ? Text::tr("%1 may be crashing its driver") : Text::tr("%1 crashed its driver"))
                    .arg(c.name()),
                orElseReport(Text::tr("Undo any overclock, and update the driver.")));
    if (c.device.name.isEmpty()) {
        finding.severity = Severity::Warning;
        finding.title = Text::tr("Headframe was restarted after a crash");
        finding.cost = Text::tr("A few seconds of mining, and the counts since Start.");
    }
    return finding;
}

Verdict unsuitable(const Case& c) {
    if (c.fault.kind != FaultKind::Unsuitable)
        return std::nullopt;
    return because(
        "device-unsuitable", Text::tr("%1 cannot do this work").arg(c.name()),
        Text::tr("Choose an algorithm that its Properties tab says it can mine, and leave its tuning to Headframe."));
}

constexpr Verdict (*faultRules[])(const Case&) = {libclcMissing,   amdBuiltInsMissing, buildFailed,  brokenBySuspend,
                                                  bufferTooLarge,  outOfMemory,        wrongResults, windowsReset,
                                                  displayWatchdog, intelHangCheck,     lost,         stalled,
                                                  crashed,         unsuitable};

/// Compilers put warnings and a preamble before what matters.
QString firstError(const QString& buildLog) {
    const QStringList lines = buildLog.trimmed().split('\n');
    return printable(lines.filter("error", Qt::CaseInsensitive).value(0, lines.first())).simplified();
}

} // namespace

Finding explainFault(const Computer& computer, const DeviceFacts& device, const DeviceFault& fault) {
    const Case c{computer.system, device, fault};
    Finding finding = applyFirst(faultRules, c)
                          .value_or(because("device-failed", Text::tr("%1 failed").arg(c.name()),
                                            orElseReport(Text::tr("Update the driver."))));
    const QString error = firstError(fault.buildLog);
    const Text log = error.isEmpty() ? Text() : Text::tr("The compiler says: %1").arg(error);
    finding.evidence = Text::sentences({fault.detail, finding.evidence, log});
    return finding;
}

} // namespace headframe::rules
