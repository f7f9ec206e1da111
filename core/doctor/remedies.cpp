#include "core/doctor/remedies.h"

#include <QRegularExpression>

#include <array>

namespace headframe::rules {
namespace {

struct Distribution {
    const char* id;
    const char* installer;
    /// In the order of `Software`. Null where the package's name depends on a version.
    std::array<const char*, 6> packages;
};

constexpr Distribution distributions[] = {
    {"ubuntu",
     "sudo apt install",
     {nullptr, nullptr, "mesa-opencl-icd", "mesa-opencl-icd", "intel-opencl-icd", "--reinstall mesa-opencl-icd"}},
    {"debian",
     "sudo apt install",
     {"nvidia-driver nvidia-opencl-icd", "nvidia-opencl-icd", "mesa-opencl-icd", "mesa-opencl-icd", "intel-opencl-icd",
      "--reinstall mesa-opencl-icd"}},
    {"fedora",
     "sudo dnf install",
     {"akmod-nvidia xorg-x11-drv-nvidia-cuda", "xorg-x11-drv-nvidia-cuda", "rocm-opencl", "mesa-libOpenCL",
      "intel-compute-runtime", "libclc"}},
    {"arch",
     "sudo pacman -S",
     {"nvidia-open opencl-nvidia", "opencl-nvidia", "rocm-opencl-runtime", "opencl-mesa", "intel-compute-runtime",
      "libclc"}},
};

} // namespace

QString installCommand(const SystemFacts& system, Software software) {
    for (const Distribution& distribution : distributions) {
        if (!system.distributions.contains(distribution.id))
            continue;
        if (const char* packages = distribution.packages[size_t(software)])
            return QString("%1 %2").arg(distribution.installer, packages);
        const QString branch = system.nvidiaModuleVersion.section('.', 0, 0);
        return software == Software::NvidiaOpenCl && !branch.isEmpty() ? "sudo apt install libnvidia-compute-" + branch
                                                                       : QString("sudo ubuntu-drivers install");
    }
    return {};
}

QString shellWord(const QString& text) {
    if (text.contains(QRegularExpression(R"(\A[\w/][\w/.+-]*\z)")))
        return text;
    return '\'' + QString(text).replace('\'', R"('\'')") + '\'';
}

QString powerLimitCommand(const SystemFacts& system, const DeviceFacts& device, const SensorReading& sensors,
                          int watts) {
    const bool onLinux = system.system == OperatingSystem::Linux;
    if (device.pciAddress.isEmpty())
        return {};
    if (device.vendor == Vendor::Nvidia)
        return QString("%1nvidia-smi -i %2 -pl %3").arg(onLinux ? "sudo " : "", device.pciAddress).arg(watts);
    // Intel's drivers name the file differently for each generation.
    const QString file = device.vendor == Vendor::Amd ? "power1_cap" : sensors.powerLimitFile;
    if (!onLinux || file.isEmpty())
        return {};
    return QString("echo %1 | sudo tee /sys/bus/pci/devices/%2/hwmon/hwmon*/%3")
        .arg(qint64{watts} * 1'000'000)
        .arg(device.pciAddress, file);
}

QString vendorName(Vendor vendor) {
    switch (vendor) {
    case Vendor::Nvidia:
        return "NVIDIA";
    case Vendor::Amd:
        return "AMD";
    case Vendor::Intel:
        return "Intel";
    case Vendor::Other:
        break;
    }
    return {};
}

} // namespace headframe::rules
