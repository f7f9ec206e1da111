// A GPU is on the PCI bus and no OpenCL device stands for it. The first rule that fits names the cause.

#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/opencl/device_description.h"

#include <algorithm>

namespace headframe::rules {
namespace {

struct MissingGpu {
    const Computer& computer;
    const SystemFacts& system;
    const PciGpu& gpu;
    Vendor vendor;

    bool hasIdIn(std::initializer_list<std::pair<quint32, quint32>> ranges) const {
        return std::ranges::any_of(ranges,
                                   [&](auto ids) { return gpu.deviceId >= ids.first && gpu.deviceId <= ids.second; });
    }
    bool hasPlatform(const char* namePart) const {
        return std::ranges::any_of(computer.discovery.drivers, [&](const DriverReport& driver) {
            return std::ranges::any_of(driver.platforms, [&](const PlatformReport& platform) {
                return platform.properties.value("CL_PLATFORM_NAME").contains(namePart);
            });
        });
    }
    /// AMD's Windows driver gives its platform the same name.
    bool hasRocm() const {
        return vendor == Vendor::Amd && system.system == OperatingSystem::Linux && hasPlatform("AMD Accelerated");
    }
    bool isBeforeTuring() const { return vendor == Vendor::Nvidia && gpu.deviceId < 0x1e00; }
    bool siblingWorks() const {
        return std::ranges::count(computer.discovery.devices, vendor, &DeviceFacts::vendor) > 0;
    }
};

/// The title goes on from the GPU's name. What all of these findings share is filled in afterwards.
Finding because(const char* rule, const QString& title, const QString& evidence, const QString& remedy,
                const QString& command = {}) {
    return {rule, Severity::Problem, title, evidence, "The GPU cannot mine.", remedy, command};
}

Verdict refusedByWindows(const MissingGpu& missing) {
    return explainWindowsGpu(missing.gpu);
}

Verdict reservedForGuest(const MissingGpu& missing) {
    if (missing.gpu.kernelDriver != "vfio-pci")
        return std::nullopt;
    Finding finding = because("card-reserved", "is reserved for a virtual machine", "Its kernel driver is vfio-pci.",
                              "Mine inside that machine, or take the GPU out of the vfio-pci settings.");
    finding.severity = Severity::Note;
    return finding;
}

Verdict closedNode(const MissingGpu& missing) {
    for (const ClosedDeviceNode& node : missing.system.closedNodes) {
        const bool needed = missing.vendor == Vendor::Nvidia
                                ? node.path.contains("nvidia")
                                : node.path.contains("render") || (missing.hasRocm() && node.path.endsWith("kfd"));
        if (!needed)
            continue;
        const QString evidence = QString("You may not open %1.").arg(node.path);
        if (node.group.isEmpty() || node.group == "root")
            return because("no-device-access", "is closed to this user", evidence,
                           "Give that file to the render group with a udev rule, and join the group.");
        return because("no-device-access", "is closed to this user", evidence,
                       QString("Join the group %1, then log out and in again.").arg(node.group),
                       "sudo usermod -aG " + shellWord(node.group) + " \"$USER\"");
    }
    return std::nullopt;
}

Verdict hiddenByVariable(const MissingGpu& missing) {
    const QStringList names = missing.vendor == Vendor::Nvidia ? QStringList{"CUDA_VISIBLE_DEVICES"}
                              : missing.hasRocm() ? QStringList{"ROCR_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL"}
                                                  : QStringList{};
    for (const QString& name : names + QStringList{"OCL_ICD_VENDORS"}) {
        if (missing.system.ownerVariables.contains(name)) {
            Finding finding = because("card-hidden", "may be hidden by " + name,
                                      name + '=' + missing.system.ownerVariables[name] + " is set.",
                                      "Unset it, unless that is what you want.",
                                      missing.system.system == OperatingSystem::Linux ? "unset " + name : QString());
            finding.severity = Severity::Warning;
            return finding;
        }
    }
    return std::nullopt;
}

Verdict nouveau(const MissingGpu& missing) {
    if (missing.gpu.kernelDriver != "nouveau")
        return std::nullopt;
    return because("nouveau", "is held by nouveau", "Its kernel driver is nouveau, which NVIDIA's OpenCL cannot use.",
                   "Install NVIDIA's driver, which blocks nouveau, and restart the computer.",
                   installCommand(missing.system, Software::NvidiaDriver));
}

Verdict nvidiaMismatch(const MissingGpu& missing) {
    const QString& module = missing.system.nvidiaModuleVersion;
    const QString& library = missing.system.nvidiaLibraryVersion;
    if (missing.vendor != Vendor::Nvidia || module.isEmpty() || library.isEmpty() || module == library)
        return std::nullopt;
    return because("nvidia-version-mismatch", "has a half-updated driver",
                   QString("The kernel module is %1 and the libraries are %2.").arg(module, library),
                   "Restart the computer. If that does not help, reinstall one version of the driver.");
}

Verdict nvidiaTooNew(const MissingGpu& missing) {
    const QString version = std::max(missing.system.nvidiaLibraryVersion, missing.system.nvidiaModuleVersion);
    if (!missing.isBeforeTuring() || version.section('.', 0, 0).toInt() < 590)
        return std::nullopt;
    return because("nvidia-driver-too-new", "is too old for the installed driver",
                   QString("Driver %1 supports only Turing (GTX 16, RTX 20) and later.").arg(version),
                   "Install the 580 branch, the last for Maxwell, Pascal and Volta.");
}

Verdict nvidiaOpenModule(const MissingGpu& missing) {
    if (!missing.isBeforeTuring() || !missing.system.nvidiaOpenModule)
        return std::nullopt;
    return because("nvidia-open-module", "cannot use NVIDIA's open kernel module",
                   "The open module is loaded, and supports only Turing (GTX 16, RTX 20) and later.",
                   "Install the proprietary kernel module in its place, and restart the computer.");
}

Verdict nvidiaNotLoaded(const MissingGpu& missing) {
    if (missing.vendor != Vendor::Nvidia || !missing.gpu.kernelDriver.isEmpty() ||
        missing.system.nvidiaLibraryVersion.isEmpty())
        return std::nullopt;
    return because(
        "nvidia-module-not-loaded", "has no kernel driver",
        QString("NVIDIA's libraries %1 are installed, but no kernel module has taken the GPU.")
            .arg(missing.system.nvidiaLibraryVersion),
        "Load the module to see why. Secure Boot refuses unsigned modules, a new kernel needs it rebuilt, and "
        "the open module needs a Turing GPU or later.",
        "sudo modprobe nvidia");
}

Verdict nvidiaLibraryMissing(const MissingGpu& missing) {
    if (missing.gpu.kernelDriver != "nvidia" || missing.hasPlatform("NVIDIA"))
        return std::nullopt;
    return because("nvidia-opencl-missing", "has NVIDIA's driver but not its OpenCL",
                   "libnvidia-opencl.so.1 is missing or offers no platform.",
                   "Install NVIDIA's OpenCL library; a container needs the driver's compute capability. If it is "
                   "installed, restart the computer.",
                   installCommand(missing.system, Software::NvidiaOpenCl));
}

Verdict rocmDroppedChip(const MissingGpu& missing) {
    const bool polaris = isPolaris(missing.gpu);
    if (!missing.hasRocm() || !(polaris || missing.hasIdIn({{0x6860, 0x687f}, {0x66a0, 0x66af}})))
        return std::nullopt;
    return because("rocm-dropped-card", "is no longer supported by ROCm",
                   QString("It is a %1 GPU, and AMD's runtime does not list it.")
                       .arg(polaris ? "Polaris (RX 400 or 500)" : "Vega"),
                   polaris ? "Use Mesa's rusticl. An older ROCm also works, in a slot with PCIe atomics."
                           : "Use Mesa's rusticl, or an older ROCm.",
                   installCommand(missing.system, Software::MesaOpenCl));
}

Verdict rusticlNotEnabled(const MissingGpu& missing) {
    const QString driver = missing.vendor == Vendor::Amd ? "radeonsi" : "iris";
    const QMap<QString, QString>& variables = missing.system.ownerVariables;
    if (missing.vendor == Vendor::Nvidia || !missing.hasPlatform("rusticl") || !variables.contains("RUSTICL_ENABLE") ||
        variables["RUSTICL_ENABLE"].contains(driver))
        return std::nullopt;
    return because("rusticl-not-enabled", "is not switched on in rusticl",
                   QString("RUSTICL_ENABLE=%1 leaves out %2.").arg(variables["RUSTICL_ENABLE"], driver),
                   "Unset the variable, and Headframe will choose for itself.", "unset RUSTICL_ENABLE");
}

Verdict rocmSkipsGpu(const MissingGpu& missing) {
    if (!missing.hasRocm())
        return std::nullopt;
    const bool besideMesa =
        !missing.siblingWorks() && (missing.hasPlatform("Clover") || missing.hasPlatform("rusticl"));
    if (besideMesa) {
        return because("mesa-beside-rocm", "is listed by neither ROCm nor Mesa",
                       "Both runtimes are installed, and they can disturb each other.",
                       "Remove one of them, and update the other.");
    }
    return because("rocm-skips-card", "is not listed by AMD's runtime",
                   "The runtime is installed. It skips chips that it does not support, and some GPUs in slots without "
                   "PCIe atomics, such as risers and chipset slots.",
                   "See what the kernel says. Move the GPU to a slot of the processor, or use Mesa's rusticl.",
                   "sudo dmesg | grep kfd");
}

Verdict intelLegacy(const MissingGpu& missing) {
    // Broadwell, Skylake, Gemini, Coffee, Kaby, Apollo, Amber, Ice and Comet Lake, by the first byte of their ids.
    constexpr quint32 families[] = {0x16, 0x19, 0x31, 0x3e, 0x59, 0x5a, 0x87, 0x8a, 0x9b};
    if (missing.vendor != Vendor::Intel || std::ranges::count(families, missing.gpu.deviceId >> 8) == 0 ||
        std::ranges::none_of(missing.computer.discovery.drivers,
                             [](const DriverReport& driver) { return driver.library.contains("igdrcl"); }))
        return std::nullopt;
    return because("intel-legacy-card", "is too old for Intel's current runtime",
                   "It is of generation 8 to 11, which runtimes after 24.35 leave out.",
                   "Install intel-opencl-icd-legacy1 from Intel's compute-runtime releases.");
}

Finding noDriver(const MissingGpu& missing) {
    const QString maker = vendorName(missing.vendor);
    if (missing.vendor == Vendor::Nvidia && missing.siblingWorks()) {
        Finding finding = because(
            "card-not-offered", "is not offered by NVIDIA's driver", "The driver lists other GPUs, but not this one.",
            "In a container, pass the GPU in. Otherwise check its power cables and riser.", "nvidia-smi");
        finding.severity = Severity::Warning;
        return finding;
    }
    const Software software = missing.vendor == Vendor::Nvidia ? Software::NvidiaDriver
                              : missing.vendor == Vendor::Amd  ? Software::AmdOpenCl
                                                               : Software::IntelOpenCl;
    const QString hint = missing.vendor == Vendor::Amd && missing.system.system == OperatingSystem::Linux
                             ? "Install AMD's ROCm OpenCL runtime, or Mesa's rusticl from version 23.1 on."
                             : QString("Install %1's driver with OpenCL.").arg(maker);
    return because("card-without-opencl", "has no OpenCL driver", "No OpenCL platform lists it.", hint,
                   installCommand(missing.system, software));
}

constexpr Verdict (*missingGpuRules[])(const MissingGpu&) = {
    refusedByWindows, reservedForGuest,  nouveau,      nvidiaMismatch,   nvidiaTooNew,
    nvidiaOpenModule, nvidiaNotLoaded,   closedNode,   hiddenByVariable, nvidiaLibraryMissing,
    rocmDroppedChip,  rusticlNotEnabled, rocmSkipsGpu, intelLegacy};

/// Where either side has no address, a device stands for any one GPU of its maker, the larger GPUs first.
std::vector<PciGpu> gpusWithoutDevice(const Computer& computer) {
    std::vector<PciGpu> gpus = computer.system.gpus;
    std::ranges::sort(gpus, {}, [](const PciGpu& gpu) { return std::pair(gpu.minor, gpu.address); });
    std::vector<Vendor> unplaced;
    for (const DeviceFacts& device : computer.discovery.devices) {
        const auto isItsGpu = [&](const PciGpu& gpu) { return gpu.address == device.pciAddress; };
        if (device.pciAddress.isEmpty() || std::erase_if(gpus, isItsGpu) == 0)
            unplaced.push_back(device.vendor);
    }
    for (const Vendor vendor : unplaced) {
        const auto gpu = std::ranges::find(gpus, vendor, [](const PciGpu& c) { return vendorOfPciId(c.vendorId); });
        if (gpu != gpus.end())
            gpus.erase(gpu);
    }
    return gpus;
}

} // namespace

bool isPolaris(const PciGpu& gpu) {
    const quint32 id = gpu.deviceId;
    return vendorOfPciId(gpu.vendorId) == Vendor::Amd &&
           ((id >= 0x67c0 && id <= 0x67ff) || (id >= 0x6980 && id <= 0x699f) || id == 0x6fdf);
}

std::vector<Finding> examineMissingGpus(const Computer& computer) {
    const bool someGpuWorks = std::ranges::count(computer.discovery.devices, DeviceType::Gpu, &DeviceFacts::type) > 0;
    const bool hasLargerGpu = std::ranges::any_of(computer.system.gpus, [](const PciGpu& gpu) {
        return !gpu.minor && vendorOfPciId(gpu.vendorId) != Vendor::Other;
    });
    std::vector<Finding> findings;
    for (const PciGpu& gpu : gpusWithoutDevice(computer)) {
        const MissingGpu missing{computer, computer.system, gpu, vendorOfPciId(gpu.vendorId)};
        if (missing.vendor == Vendor::Other || (gpu.minor && (someGpuWorks || hasLargerGpu)))
            continue;
        Finding finding = applyFirst(missingGpuRules, missing).value_or(noDriver(missing));
        const QString place = gpu.address.isEmpty() ? QString() : " at " + gpu.address;
        finding.title.prepend(QString("The %1 GPU%2 ").arg(vendorName(missing.vendor), place));
        finding.evidence.prepend(QString::asprintf("PCI device %04x:%04x. ", gpu.vendorId, gpu.deviceId));
        findings.push_back(finding);
    }
    return findings;
}

} // namespace headframe::rules
