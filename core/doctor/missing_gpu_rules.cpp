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

    Text name() const { return nameOf(gpu); }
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

Verdict refusedByWindows(const MissingGpu& missing) {
    return explainWindowsGpu(missing.gpu);
}

Verdict reservedForGuest(const MissingGpu& missing) {
    if (missing.gpu.kernelDriver != "vfio-pci")
        return std::nullopt;
    Finding finding = cannotMine("card-reserved", Text::tr("%1 is reserved for a virtual machine").arg(missing.name()),
                                 Text::tr("Its kernel driver is vfio-pci."),
                                 Text::tr("Mine inside that machine, or take the GPU out of the vfio-pci settings."));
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
        const Text evidence = Text::tr("You may not open %1.").arg(node.path);
        if (node.group.isEmpty() || node.group == "root")
            return cannotMine("no-device-access", Text::tr("%1 is closed to this user").arg(missing.name()), evidence,
                              Text::tr("Give that file to the render group with a udev rule, and join the group."));
        return cannotMine("no-device-access", Text::tr("%1 is closed to this user").arg(missing.name()), evidence,
                          Text::tr("Join the group %1, then log out and in again.").arg(node.group),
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
            Finding finding = cannotMine("card-hidden", Text::tr("%1 may be hidden by %2").arg(missing.name(), name),
                                         Text::tr("%1=%2 is set.").arg(name, missing.system.ownerVariables[name]),
                                         Text::tr("Unset it, unless that is what you want."),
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
    return cannotMine("nouveau", Text::tr("%1 is held by nouveau").arg(missing.name()),
                      Text::tr("Its kernel driver is nouveau, which NVIDIA's OpenCL cannot use."),
                      Text::tr("Install NVIDIA's driver, which blocks nouveau, and restart the computer."),
                      installCommand(missing.system, Software::NvidiaDriver));
}

Verdict nvidiaMismatch(const MissingGpu& missing) {
    const QString& module = missing.system.nvidiaModuleVersion;
    const QString& library = missing.system.nvidiaLibraryVersion;
    if (missing.vendor != Vendor::Nvidia || module.isEmpty() || library.isEmpty() || module == library)
        return std::nullopt;
    return cannotMine("nvidia-version-mismatch", Text::tr("%1 has a half-updated driver").arg(missing.name()),
                      Text::tr("The kernel module is %1 and the libraries are %2.").arg(module, library),
                      Text::tr("Restart the computer. If that does not help, reinstall one version of the driver."));
}

Verdict nvidiaTooNew(const MissingGpu& missing) {
    const QString version = std::max(missing.system.nvidiaLibraryVersion, missing.system.nvidiaModuleVersion);
    if (!missing.isBeforeTuring() || version.section('.', 0, 0).toInt() < 590)
        return std::nullopt;
    return cannotMine("nvidia-driver-too-new", Text::tr("%1 is too old for the installed driver").arg(missing.name()),
                      Text::tr("Driver %1 supports only Turing (GTX 16, RTX 20) and later.").arg(version),
                      Text::tr("Install the 580 branch, the last for Maxwell, Pascal and Volta."));
}

Verdict nvidiaOpenModule(const MissingGpu& missing) {
    if (!missing.isBeforeTuring() || !missing.system.nvidiaOpenModule)
        return std::nullopt;
    return cannotMine("nvidia-open-module", Text::tr("%1 cannot use NVIDIA's open kernel module").arg(missing.name()),
                      Text::tr("The open module is loaded, and supports only Turing (GTX 16, RTX 20) and later."),
                      Text::tr("Install the proprietary kernel module in its place, and restart the computer."));
}

Verdict nvidiaNotLoaded(const MissingGpu& missing) {
    if (missing.vendor != Vendor::Nvidia || !missing.gpu.kernelDriver.isEmpty() ||
        missing.system.nvidiaLibraryVersion.isEmpty())
        return std::nullopt;
    return cannotMine(
        "nvidia-module-not-loaded", Text::tr("%1 has no kernel driver").arg(missing.name()),
        Text::tr("NVIDIA's libraries %1 are installed, but no kernel module has taken the GPU.")
            .arg(missing.system.nvidiaLibraryVersion),
        Text::tr("Load the module to see why. Secure Boot refuses unsigned modules, a new kernel needs it rebuilt, and "
                 "the open module needs a Turing GPU or later."),
        "sudo modprobe nvidia");
}

Verdict nvidiaLibraryMissing(const MissingGpu& missing) {
    if (missing.gpu.kernelDriver != "nvidia" || missing.hasPlatform("NVIDIA"))
        return std::nullopt;
    return cannotMine(
        "nvidia-opencl-missing", Text::tr("%1 has NVIDIA's driver but not its OpenCL").arg(missing.name()),
        Text::tr("libnvidia-opencl.so.1 is missing or offers no platform."),
        Text::tr("Install NVIDIA's OpenCL library; a container needs the driver's compute capability. If it is "
                 "installed, restart the computer."),
        installCommand(missing.system, Software::NvidiaOpenCl));
}

Verdict rocmDroppedChip(const MissingGpu& missing) {
    const bool polaris = isPolaris(missing.gpu);
    if (!missing.hasRocm() || !(polaris || missing.hasIdIn({{0x6860, 0x687f}, {0x66a0, 0x66af}})))
        return std::nullopt;
    return cannotMine("rocm-dropped-card", Text::tr("%1 is no longer supported by ROCm").arg(missing.name()),
                      polaris ? Text::tr("It is a Polaris GPU (RX 400 or 500), and AMD's runtime does not list it.")
                              : Text::tr("It is a Vega GPU, and AMD's runtime does not list it."),
                      polaris ? Text::tr("Use Mesa's rusticl. An older ROCm also works, in a slot with PCIe atomics.")
                              : Text::tr("Use Mesa's rusticl, or an older ROCm."),
                      installCommand(missing.system, Software::MesaOpenCl));
}

Verdict rusticlNotEnabled(const MissingGpu& missing) {
    const QString driver = missing.vendor == Vendor::Amd ? "radeonsi" : "iris";
    const QMap<QString, QString>& variables = missing.system.ownerVariables;
    if (missing.vendor == Vendor::Nvidia || !missing.hasPlatform("rusticl") || !variables.contains("RUSTICL_ENABLE") ||
        variables["RUSTICL_ENABLE"].contains(driver))
        return std::nullopt;
    return cannotMine("rusticl-not-enabled", Text::tr("%1 is not switched on in rusticl").arg(missing.name()),
                      Text::tr("RUSTICL_ENABLE=%1 leaves out %2.").arg(variables["RUSTICL_ENABLE"], driver),
                      Text::tr("Unset the variable, and Headframe will choose for itself."), "unset RUSTICL_ENABLE");
}

Verdict rocmSkipsGpu(const MissingGpu& missing) {
    if (!missing.hasRocm())
        return std::nullopt;
    const bool besideMesa =
        !missing.siblingWorks() && (missing.hasPlatform("Clover") || missing.hasPlatform("rusticl"));
    if (besideMesa) {
        return cannotMine("mesa-beside-rocm", Text::tr("%1 is listed by neither ROCm nor Mesa").arg(missing.name()),
                          Text::tr("Both runtimes are installed, and they can disturb each other."),
                          Text::tr("Remove one of them, and update the other."));
    }
    return cannotMine(
        "rocm-skips-card", Text::tr("%1 is not listed by AMD's runtime").arg(missing.name()),
        Text::tr("The runtime is installed. It skips chips that it does not support, and some GPUs in slots without "
                 "PCIe atomics, such as risers and chipset slots."),
        Text::tr("See what the kernel says. Move the GPU to a slot of the processor, or use Mesa's rusticl."),
        "sudo dmesg | grep kfd");
}

Verdict intelLegacy(const MissingGpu& missing) {
    // Broadwell, Skylake, Gemini, Coffee, Kaby, Apollo, Amber, Ice and Comet Lake, by the first byte of their ids.
    constexpr quint32 families[] = {0x16, 0x19, 0x31, 0x3e, 0x59, 0x5a, 0x87, 0x8a, 0x9b};
    if (missing.vendor != Vendor::Intel || std::ranges::count(families, missing.gpu.deviceId >> 8) == 0 ||
        std::ranges::none_of(missing.computer.discovery.drivers,
                             [](const DriverReport& driver) { return driver.library.contains("igdrcl"); }))
        return std::nullopt;
    return cannotMine("intel-legacy-card", Text::tr("%1 is too old for Intel's current runtime").arg(missing.name()),
                      Text::tr("It is of generation 8 to 11, which runtimes after 24.35 leave out."),
                      Text::tr("Install intel-opencl-icd-legacy1 from Intel's compute-runtime releases."));
}

Finding noDriver(const MissingGpu& missing) {
    const QString maker = vendorName(missing.vendor);
    if (missing.vendor == Vendor::Nvidia && missing.siblingWorks()) {
        Finding finding = cannotMine(
            "card-not-offered", Text::tr("%1 is not offered by NVIDIA's driver").arg(missing.name()),
            Text::tr("The driver lists other GPUs, but not this one."),
            Text::tr("In a container, pass the GPU in. Otherwise check its power cables and riser."), "nvidia-smi");
        finding.severity = Severity::Warning;
        return finding;
    }
    const Software software = missing.vendor == Vendor::Nvidia ? Software::NvidiaDriver
                              : missing.vendor == Vendor::Amd  ? Software::AmdOpenCl
                                                               : Software::IntelOpenCl;
    const Text hint = missing.vendor == Vendor::Amd && missing.system.system == OperatingSystem::Linux
                          ? Text::tr("Install AMD's ROCm OpenCL runtime, or Mesa's rusticl from version 23.1 on.")
                          : Text::tr("Install %1's driver with OpenCL.").arg(maker);
    return cannotMine("card-without-opencl", Text::tr("%1 has no OpenCL driver").arg(missing.name()),
                      Text::tr("No OpenCL platform lists it."), hint, installCommand(missing.system, software));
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

Text nameOf(const PciGpu& gpu) {
    const QString maker = vendorName(vendorOfPciId(gpu.vendorId));
    //: A GPU's name in a finding's title. %1 is its maker and %2 its PCI address.
    return gpu.address.isEmpty() ? Text::tr("%1 GPU").arg(maker) : Text::tr("%1 GPU at %2").arg(maker, gpu.address);
}

Finding cannotMine(const char* rule, const Text& title, const Text& evidence, const Text& remedy,
                   const QString& command) {
    return {rule, Severity::Problem, title, evidence, Text::tr("The GPU cannot mine."), remedy, command};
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
        const QString ids = QString::asprintf("%04x:%04x", gpu.vendorId, gpu.deviceId);
        finding.evidence = Text::sentences({Text::tr("It is PCI device %1.").arg(ids), finding.evidence});
        findings.push_back(finding);
    }
    return findings;
}

} // namespace headframe::rules
