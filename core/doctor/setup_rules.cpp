#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/opencl/device_description.h"
#include "core/types/utilities/units.h"

#include <algorithm>

namespace headframe::rules {
namespace {

using enum Severity;

bool isGpu(const DeviceFacts& device) {
    return device.type != DeviceType::Cpu;
}

bool isOnAmdRuntime(const DeviceFacts& device) {
    return isGpu(device) && amdRuntimeBuild(device.platformVersion) != 0;
}

bool anyDevice(const Computer& computer, bool (*test)(const DeviceFacts&)) {
    return std::ranges::any_of(computer.discovery.devices, test);
}

QStringList assignments(const QMap<QString, QString>& variables, const QStringList& names) {
    QStringList found;
    for (const QString& name : names) {
        if (variables.contains(name))
            found << name + '=' + variables[name];
    }
    return found;
}

QString platformSummary(const Discovery& discovery) {
    QStringList platforms;
    for (const DriverReport& driver : discovery.drivers) {
        for (const PlatformReport& platform : driver.platforms) {
            platforms << QString("%1 (%2)").arg(platform.properties.value("CL_PLATFORM_NAME"),
                                                platform.devices.empty() ? "no device" : "processor only");
        }
    }
    return platforms.isEmpty() ? "No working OpenCL driver is installed."
                               : "OpenCL platforms: " + platforms.join(", ") + '.';
}

Verdict driverFailure(const DriverReport& driver) {
    const QString source = driver.icdFile.isEmpty() ? driver.library : driver.icdFile + " names " + driver.library;
    const QString setAside = driver.icdFile.isEmpty()
                                 ? QString()
                                 : "sudo mv " + shellWord(driver.icdFile) + ' ' + shellWord(driver.icdFile + ".off");
    switch (driver.state) {
    case DriverState::Working:
        break;
    case DriverState::UnreadableIcdFile:
        return Finding{"icd-unreadable",
                       Warning,
                       "A driver's ICD file cannot be read",
                       QString("%1: %2.").arg(driver.icdFile, driver.detail),
                       "That driver's devices are missing.",
                       "Let every user read the file, or reinstall the driver if the file is gone.",
                       "sudo chmod a+rX " + shellWord(driver.icdFile)};
    case DriverState::NotLoadable:
        return Finding{"icd-library-missing",
                       Warning,
                       driver.library.isEmpty() ? "A driver's ICD file is empty"
                                                : QString("The driver library %1 does not load").arg(driver.library),
                       QString("%1. %2").arg(driver.library.isEmpty() ? driver.icdFile : source, driver.detail),
                       "That driver's devices are missing.",
                       "Reinstall the driver. If you removed it on purpose, set its leftover file aside.",
                       setAside};
    case DriverState::Crashed:
        return Finding{"driver-crashes",
                       Problem,
                       QString("The driver %1 crashes").arg(driver.library),
                       QString("%1. It crashed when asked for its devices. %2").arg(source, driver.detail).trimmed(),
                       "It is left out, with its devices.",
                       "Update or reinstall the driver. If you do not need it, set its file aside.",
                       setAside};
    case DriverState::Hung:
        return Finding{"driver-hangs",
                       Problem,
                       QString("The driver %1 does not answer").arg(driver.library),
                       QString("%1. It did not list its devices in time. %2").arg(source, driver.detail).trimmed(),
                       "It is left out, with its devices, and it delays every start.",
                       "Restart the computer, then update the driver or set its file aside. If it is merely slow, set "
                       "HEADFRAME_DRIVER_TIMEOUT to more seconds.",
                       setAside};
    }
    return std::nullopt;
}

Verdict nvidiaIcdMissing(const Computer& computer) {
    for (const DriverReport& driver : computer.discovery.drivers) {
        const bool hasDevices = !driver.platforms.empty() && !driver.platforms.front().devices.empty();
        // Container images name the library in a variable in place of the file.
        const bool onlyInVariable =
            driver.icdFile.isEmpty() && driver.library.contains("libnvidia-opencl") &&
            computer.system.ownerVariables.value("OCL_ICD_FILENAMES").contains(driver.library) &&
            !computer.system.ownerVariables.contains("OCL_ICD_VENDORS");
        if ((driver.origin != DriverOrigin::Unregistered && !onlyInVariable) || !hasDevices)
            continue;
        return Finding{"nvidia-icd-missing",
                       Note,
                       "NVIDIA's ICD file is missing, so Headframe opened the driver itself",
                       QString("%1 is installed, but no file in /etc/OpenCL/vendors names it.").arg(driver.library),
                       "None here. Other OpenCL programs may not see the GPU.",
                       "To fix it for them too, create the file.",
                       QString("sudo mkdir -p /etc/OpenCL/vendors && echo %1 | sudo tee /etc/OpenCL/vendors/nvidia.icd")
                           .arg(driver.library)};
    }
    return std::nullopt;
}

Verdict noDevice(const Computer& computer) {
    if (!computer.discovery.devices.empty())
        return std::nullopt;
    const bool noLoader = computer.system.loaderPath.isEmpty() && computer.discovery.drivers.empty();
    const bool onWindows = computer.system.system == OperatingSystem::Windows;
    return Finding{noLoader ? "no-opencl" : "no-device",
                   Problem,
                   noLoader ? "OpenCL is not installed" : "No OpenCL device was found",
                   noLoader ? "There is neither an OpenCL loader nor a driver." : platformSummary(computer.discovery),
                   "No GPU can mine. Only Monero can be mined, on the processor.",
                   onWindows ? "Install the graphics driver from NVIDIA, AMD or Intel; it brings OpenCL with it."
                             : "Install the OpenCL driver of your GPU's maker. Without a GPU, PoCL "
                               "(pocl-opencl-icd) lets you practise on the processor."};
}

Verdict cpuOnly(const Computer& computer) {
    if (computer.discovery.devices.empty() || anyDevice(computer, isGpu))
        return std::nullopt;
    return Finding{
        "cpu-only",
        Warning,
        "OpenCL offers the processor but no GPU",
        platformSummary(computer.discovery),
        "Kernels are far too slow on a processor to earn anything, so it only practises them. It can mine Monero.",
        "If this computer has a GPU, install its maker's OpenCL driver."};
}

Verdict redirectedByEnvironment(const Computer& computer) {
    const QStringList names{"OCL_ICD_VENDORS", "OCL_ICD_FILENAMES", "OPENCL_VENDOR_PATH"};
    const QStringList set = assignments(computer.system.ownerVariables, names);
    if (set.isEmpty())
        return std::nullopt;
    QStringList setNames;
    for (const QString& assignment : set)
        setNames << assignment.section('=', 0, 0);
    return Finding{"drivers-redirected",
                   Note,
                   "The OpenCL drivers are chosen by " + setNames.join(" and "),
                   set.join(", "),
                   "Installed drivers may be hidden, or others added.",
                   "Unset it, unless that is what you want.",
                   computer.system.system == OperatingSystem::Linux ? "unset " + setNames.join(' ') : QString()};
}

Verdict toolkitLoader(const Computer& computer) {
    if (!computer.system.loaderPath.contains("/cuda"))
        return std::nullopt;
    return Finding{"cuda-toolkit-loader",
                   Note,
                   "The CUDA toolkit's OpenCL loader hides the system's",
                   "libOpenCL.so.1 is " + computer.system.loaderPath + '.',
                   "None here. Programs such as clinfo may warn of missing version information, or list other devices.",
                   "Take the toolkit's folder out of LD_LIBRARY_PATH or /etc/ld.so.conf.d."};
}

Verdict rusticlEnabled(const Computer& computer) {
    const QStringList applied = assignments(computer.system.appliedVariables, {"RUSTICL_ENABLE"});
    if (applied.isEmpty() || !anyDevice(computer, [](const DeviceFacts& device) {
            return isGpu(device) && device.platformName == "rusticl";
        }))
        return std::nullopt;
    return Finding{"rusticl-enabled",
                   Note,
                   "Headframe switched on Mesa's rusticl for itself",
                   QString("RUSTICL_ENABLE was not set, so this process uses %1.").arg(applied.first()),
                   "None here. Other OpenCL programs may not see the GPU.",
                   "To choose otherwise, set the variable yourself.",
                   "export " + applied.first()};
}

Verdict amdLimitsRaised(const Computer& computer) {
    const QStringList applied = assignments(computer.system.appliedVariables,
                                            {"GPU_MAX_ALLOC_PERCENT", "GPU_MAX_HEAP_SIZE", "GPU_SINGLE_ALLOC_PERCENT"});
    if (applied.isEmpty() || !anyDevice(computer, isOnAmdRuntime))
        return std::nullopt;
    return Finding{"amd-limits-raised",
                   Note,
                   "Headframe raised AMD's allocation limits for itself",
                   QString("This process uses %1.").arg(applied.join(", ")),
                   "None: it lets a DAG use all of the GPU's memory.",
                   "To choose otherwise, set those variables yourself."};
}

Verdict smallPageFragments(const Computer& computer) {
    constexpr qint64 twoMebibytes = 9;
    const qint64 size = computer.system.amdFragmentSize.value_or(-1);
    if (size < 0 || size >= twoMebibytes ||
        !anyDevice(computer, [](const DeviceFacts& device) { return device.vendor == Vendor::Amd; }))
        return std::nullopt;
    return Finding{"amd-small-fragments",
                   Warning,
                   "amdgpu maps memory in small pieces",
                   QString("amdgpu.vm_fragment_size is %1.").arg(size),
                   "Random reads of a large DAG are much slower.",
                   "Add amdgpu.vm_fragment_size=9 to the kernel's command line, and restart the computer."};
}

Verdict catalystWithoutDisplay(const Computer& computer) {
    const auto isCatalyst = [](const DeviceFacts& device) {
        constexpr int lastCatalystBuild = 1912;
        const int build = amdRuntimeBuild(device.platformVersion);
        return build != 0 && build <= lastCatalystBuild;
    };
    if (computer.system.system != OperatingSystem::Linux || computer.system.ownerVariables.contains("DISPLAY") ||
        !anyDevice(computer, isCatalyst))
        return std::nullopt;
    return Finding{"catalyst-needs-display",
                   Warning,
                   "AMD's Catalyst driver needs an X display",
                   "The driver is of the Catalyst era, and DISPLAY is not set.",
                   "GPUs may be missing.",
                   "Name the running X server before you start Headframe.",
                   "export DISPLAY=:0"};
}

Verdict smallPageFile(const Computer& computer) {
    quint64 gpuBytes = 0;
    for (const DeviceFacts& device : computer.discovery.devices)
        gpuBytes += device.type == DeviceType::Gpu ? device.memoryBytes : 0;
    // Windows grows a page file of its own accord, which is enough for one GPU.
    const auto gpus = std::ranges::count_if(computer.discovery.devices, isGpu);
    const std::optional<quint64> pageFile = computer.system.pageFileBytes;
    if (!pageFile || *pageFile >= gpuBytes * 6 / 10 || (gpus < 2 && *pageFile > 0))
        return std::nullopt;
    return Finding{
        "small-page-file",
        Warning,
        "The page file is small for these GPUs",
        QString("It has %1, and the GPUs have %2.").arg(formatBytes(*pageFile), formatBytes(gpuBytes)),
        "Windows may refuse memory for DAGs.",
        QString("Under Advanced, Performance, Virtual memory, make it at least %1.").arg(formatBytes(gpuBytes)),
        "SystemPropertiesPerformance"};
}

Verdict underWsl(const Computer& computer) {
    if (!computer.system.kernelVersion.contains("microsoft-standard") || anyDevice(computer, isGpu))
        return std::nullopt;
    return Finding{"wsl",
                   Problem,
                   "WSL passes no GPU to OpenCL here",
                   "The kernel is " + computer.system.kernelVersion + '.',
                   "NVIDIA GPUs cannot mine, even though nvidia-smi shows them.",
                   "Run Headframe outside WSL. For an Intel GPU, install Intel's OpenCL driver inside it."};
}

Verdict raspberryPi(const Computer& computer) {
    const QString& model = computer.system.boardModel;
    if (!model.startsWith("Raspberry Pi") || anyDevice(computer, isGpu))
        return std::nullopt;
    const QStringList words = model.split(' ');
    if (std::ranges::any_of(QStringList{"4", "400", "5", "500"}, [&](const QString& n) { return words.contains(n); })) {
        return Finding{"raspberry-pi-unsupported",
                       Warning,
                       "VC4CL does not run on this Raspberry Pi",
                       "The board is a " + model + '.',
                       "Its GPU cannot mine.",
                       "There is none: VC4CL supports the Pi 1 to 3 only."};
    }
    return Finding{"raspberry-pi-access",
                   Warning,
                   "This Raspberry Pi's GPU is out of reach",
                   "The board is a " + model + ", and OpenCL lists no GPU.",
                   "Its GPU cannot mine.",
                   "Install VC4CL, which needs root or the video group. Its kernels can read and write all of the "
                   "system's memory, so allow it only on a board that holds nothing of value."};
}

constexpr Verdict (*setupRules[])(const Computer&) = {underWsl,
                                                      raspberryPi,
                                                      noDevice,
                                                      cpuOnly,
                                                      nvidiaIcdMissing,
                                                      redirectedByEnvironment,
                                                      toolkitLoader,
                                                      rusticlEnabled,
                                                      amdLimitsRaised,
                                                      smallPageFragments,
                                                      catalystWithoutDisplay,
                                                      smallPageFile,
                                                      changedGpuTimeout};

} // namespace

std::vector<Finding> examineSetup(const Computer& computer) {
    std::vector<Finding> findings;
    for (const DriverReport& driver : computer.discovery.drivers) {
        if (const Verdict verdict = driverFailure(driver))
            findings.push_back(*verdict);
    }
    std::ranges::move(applyAll(setupRules, computer), std::back_inserter(findings));
    for (const DuplicateDevice& duplicate : computer.discovery.duplicates) {
        const auto kept = std::ranges::find(computer.discovery.devices, duplicate.keptId, &DeviceFacts::id);
        findings.push_back({"duplicate-device",
                            Note,
                            kept->name + " is offered by two drivers",
                            QString("%1 (%2) lists it, and so does %3 (%4).")
                                .arg(kept->platformName, kept->driverLibrary, duplicate.facts.platformName,
                                     duplicate.facts.driverLibrary),
                            "None: Headframe uses the first only.",
                            "Nothing needs doing.",
                            {},
                            kept->id});
    }
    return findings;
}

} // namespace headframe::rules
