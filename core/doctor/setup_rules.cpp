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

Text platformSummary(const Discovery& discovery) {
    Texts platforms;
    for (const DriverReport& driver : discovery.drivers) {
        for (const PlatformReport& platform : driver.platforms) {
            const Text entry = platform.devices.empty() ? Text::tr("%1 (no device)") : Text::tr("%1 (processor only)");
            platforms.push_back(entry.arg(platform.properties.value("CL_PLATFORM_NAME")));
        }
    }
    return platforms.empty() ? Text::tr("No working OpenCL driver is installed.")
                             : Text::tr("OpenCL platforms: %1.").arg(Text::join(platforms, ", "));
}

Verdict driverFailure(const DriverReport& driver) {
    const Text source = driver.icdFile.isEmpty() ? Text::tr("The library is %1.").arg(driver.library)
                                                 : Text::tr("%1 names %2.").arg(driver.icdFile, driver.library);
    const QString setAside = driver.icdFile.isEmpty()
                                 ? QString()
                                 : "sudo mv " + shellWord(driver.icdFile) + ' ' + shellWord(driver.icdFile + ".off");
    switch (driver.state) {
    case DriverState::Working:
        break;
    case DriverState::UnreadableIcdFile:
        return Finding{"icd-unreadable",
                       Warning,
                       Text::tr("A driver's ICD file cannot be read"),
                       Text::tr("Cannot read %1: %2.").arg(driver.icdFile, driver.detail),
                       Text::tr("That driver's devices are missing."),
                       Text::tr("Let every user read the file, or reinstall the driver if the file is gone."),
                       "sudo chmod a+rX " + shellWord(driver.icdFile)};
    case DriverState::NotLoadable:
        return Finding{"icd-library-missing",
                       Warning,
                       driver.library.isEmpty() ? Text::tr("A driver's ICD file is empty")
                                                : Text::tr("The driver library %1 does not load").arg(driver.library),
                       driver.library.isEmpty() ? Text::tr("%1 names no library.").arg(driver.icdFile)
                                                : Text::sentences({source, driver.detail}),
                       Text::tr("That driver's devices are missing."),
                       Text::tr("Reinstall the driver. If you removed it on purpose, set its leftover file aside."),
                       setAside};
    case DriverState::Crashed:
        return Finding{"driver-crashes",
                       Problem,
                       Text::tr("The driver %1 crashes").arg(driver.library),
                       Text::sentences({source, Text::tr("It crashed when asked for its devices."), driver.detail}),
                       Text::tr("It is left out, with its devices."),
                       Text::tr("Update or reinstall the driver. If you do not need it, set its file aside."),
                       setAside};
    case DriverState::Hung:
        return Finding{
            "driver-hangs",
            Problem,
            Text::tr("The driver %1 does not answer").arg(driver.library),
            Text::sentences({source, Text::tr("It did not list its devices in time."), driver.detail}),
            Text::tr("It is left out, with its devices, and it delays every start."),
            Text::tr("Restart the computer, then update the driver or set its file aside. If it is merely slow, set "
                     "HEADFRAME_DRIVER_TIMEOUT to more seconds."),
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
                       Text::tr("NVIDIA's ICD file is missing, so Headframe opened the driver itself"),
                       Text::tr("%1 is installed, but no file in /etc/OpenCL/vendors names it.").arg(driver.library),
                       Text::tr("None here. Other OpenCL programs may not see the GPU."),
                       Text::tr("To fix it for them too, create the file."),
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
    return Finding{
        noLoader ? "no-opencl" : "no-device",
        Problem,
        noLoader ? Text::tr("OpenCL is not installed") : Text::tr("No OpenCL device was found"),
        noLoader ? Text::tr("There is neither an OpenCL loader nor a driver.") : platformSummary(computer.discovery),
        Text::tr("No GPU can mine. Only Monero can be mined, on the processor."),
        onWindows ? Text::tr("Install the graphics driver from NVIDIA, AMD or Intel; it brings OpenCL with it.")
                  : Text::tr("Install the OpenCL driver of your GPU's maker. Without a GPU, PoCL "
                             "(pocl-opencl-icd) lets you practise on the processor.")};
}

Verdict cpuOnly(const Computer& computer) {
    if (computer.discovery.devices.empty() || anyDevice(computer, isGpu))
        return std::nullopt;
    return Finding{
        "cpu-only",
        Warning,
        Text::tr("OpenCL offers the processor but no GPU"),
        platformSummary(computer.discovery),
        Text::tr(
            "Kernels are far too slow on a processor to earn anything, so it only practises them. It can mine Monero."),
        Text::tr("If this computer has a GPU, install its maker's OpenCL driver.")};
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
                   Text::tr("The OpenCL drivers are chosen by %1").arg(setNames.join(", ")),
                   Text::verbatim(set.join(", ")),
                   Text::tr("Installed drivers may be hidden, or others added."),
                   Text::tr("Unset it, unless that is what you want."),
                   computer.system.system == OperatingSystem::Linux ? "unset " + setNames.join(' ') : QString()};
}

Verdict toolkitLoader(const Computer& computer) {
    if (!computer.system.loaderPath.contains("/cuda"))
        return std::nullopt;
    return Finding{
        "cuda-toolkit-loader",
        Note,
        Text::tr("The CUDA toolkit's OpenCL loader hides the system's"),
        Text::tr("libOpenCL.so.1 is %1.").arg(computer.system.loaderPath),
        Text::tr("None here. Programs such as clinfo may warn of missing version information, or list other devices."),
        Text::tr("Take the toolkit's folder out of LD_LIBRARY_PATH or /etc/ld.so.conf.d.")};
}

Verdict rusticlEnabled(const Computer& computer) {
    const QStringList applied = assignments(computer.system.appliedVariables, {"RUSTICL_ENABLE"});
    if (applied.isEmpty() || !anyDevice(computer, [](const DeviceFacts& device) {
            return isGpu(device) && device.platformName == "rusticl";
        }))
        return std::nullopt;
    return Finding{"rusticl-enabled",
                   Note,
                   Text::tr("Headframe switched on Mesa's rusticl for itself"),
                   Text::tr("RUSTICL_ENABLE was not set, so this process uses %1.").arg(applied.first()),
                   Text::tr("None here. Other OpenCL programs may not see the GPU."),
                   Text::tr("To choose otherwise, set the variable yourself."),
                   "export " + applied.first()};
}

Verdict amdLimitsRaised(const Computer& computer) {
    const QStringList applied = assignments(computer.system.appliedVariables,
                                            {"GPU_MAX_ALLOC_PERCENT", "GPU_MAX_HEAP_SIZE", "GPU_SINGLE_ALLOC_PERCENT"});
    if (applied.isEmpty() || !anyDevice(computer, isOnAmdRuntime))
        return std::nullopt;
    return Finding{"amd-limits-raised",
                   Note,
                   Text::tr("Headframe raised AMD's allocation limits for itself"),
                   Text::tr("This process uses %1.").arg(applied.join(", ")),
                   Text::tr("None: it lets a DAG use all of the VRAM."),
                   Text::tr("To choose otherwise, set those variables yourself.")};
}

Verdict smallPageFragments(const Computer& computer) {
    constexpr qint64 twoMebibytes = 9;
    const qint64 size = computer.system.amdFragmentSize.value_or(-1);
    if (size < 0 || size >= twoMebibytes ||
        !anyDevice(computer, [](const DeviceFacts& device) { return device.vendor == Vendor::Amd; }))
        return std::nullopt;
    return Finding{"amd-small-fragments",
                   Warning,
                   Text::tr("amdgpu maps memory in small pieces"),
                   Text::tr("amdgpu.vm_fragment_size is %1.").arg(size),
                   Text::tr("Random reads of a large DAG are much slower."),
                   Text::tr("Add amdgpu.vm_fragment_size=9 to the kernel's command line, and restart the computer.")};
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
                   Text::tr("AMD's Catalyst driver needs an X display"),
                   Text::tr("The driver is of the Catalyst era, and DISPLAY is not set."),
                   Text::tr("GPUs may be missing."),
                   Text::tr("Name the running X server before you start Headframe."),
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
        Text::tr("The page file is small for these GPUs"),
        Text::tr("It has %1, and the GPUs have %2.").arg(formatBytes(*pageFile), formatBytes(gpuBytes)),
        Text::tr("Windows may refuse memory for DAGs."),
        Text::tr("Under Advanced, Performance, Virtual memory, make it at least %1.").arg(formatBytes(gpuBytes)),
        "SystemPropertiesPerformance"};
}

Verdict underWsl(const Computer& computer) {
    if (!computer.system.kernelVersion.contains("microsoft-standard") || anyDevice(computer, isGpu))
        return std::nullopt;
    return Finding{"wsl",
                   Problem,
                   Text::tr("WSL passes no GPU to OpenCL here"),
                   Text::tr("The kernel is %1.").arg(computer.system.kernelVersion),
                   Text::tr("NVIDIA GPUs cannot mine, even though nvidia-smi shows them."),
                   Text::tr("Run Headframe outside WSL. For an Intel GPU, install Intel's OpenCL driver inside it.")};
}

Verdict raspberryPi(const Computer& computer) {
    const QString& model = computer.system.boardModel;
    if (!model.startsWith("Raspberry Pi") || anyDevice(computer, isGpu))
        return std::nullopt;
    const QStringList words = model.split(' ');
    if (std::ranges::any_of(QStringList{"4", "400", "5", "500"}, [&](const QString& n) { return words.contains(n); })) {
        return Finding{"raspberry-pi-unsupported",
                       Warning,
                       Text::tr("VC4CL does not run on this Raspberry Pi"),
                       Text::tr("The board is a %1.").arg(model),
                       Text::tr("Its GPU cannot mine."),
                       Text::tr("There is none: VC4CL supports the Pi 1 to 3 only.")};
    }
    return Finding{
        "raspberry-pi-access",
        Warning,
        Text::tr("This Raspberry Pi's GPU is out of reach"),
        Text::tr("The board is a %1, and OpenCL lists no GPU.").arg(model),
        Text::tr("Its GPU cannot mine."),
        Text::tr("Install VC4CL, which needs root or the video group. Its kernels can read and write all of the "
                 "system's memory, so allow it only on a board that holds nothing of value.")};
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
                            Text::tr("%1 is offered by two drivers").arg(kept->name),
                            Text::tr("%1 (%2) lists it, and so does %3 (%4).")
                                .arg(kept->platformName, kept->driverLibrary, duplicate.facts.platformName,
                                     duplicate.facts.driverLibrary),
                            Text::tr("None: Headframe uses the first only."),
                            Text::tr("Nothing needs doing."),
                            {},
                            kept->id});
    }
    return findings;
}

} // namespace headframe::rules
