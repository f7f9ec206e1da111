#include "core/opencl/device_description.h"

#include "core/types/utilities/units.h"

#include <QRegularExpression>

#include <algorithm>

namespace headframe {
namespace {

quint64 number(const Properties& properties, const char* name) {
    return properties.value(name).toULongLong(nullptr, 0);
}

DeviceType typeOf(const QString& flags) {
    // Simulators claim every type at once, and run on the processor.
    if (flags.contains("CL_DEVICE_TYPE_CPU"))
        return DeviceType::Cpu;
    return flags.contains("CL_DEVICE_TYPE_GPU") ? DeviceType::Gpu : DeviceType::Accelerator;
}

QString pciAddressOf(const Properties& device) {
    for (const char* name : {"CL_DEVICE_PCI_BUS_INFO_KHR", "CL_DEVICE_TOPOLOGY_AMD"}) {
        if (const QString address = device.value(name).section(' ', -1); !address.isEmpty())
            return address;
    }
    if (!device.contains("CL_DEVICE_PCI_BUS_ID_NV"))
        return {};
    return formatPciAddress(number(device, "CL_DEVICE_PCI_DOMAIN_ID_NV"), number(device, "CL_DEVICE_PCI_BUS_ID_NV"),
                            number(device, "CL_DEVICE_PCI_SLOT_ID_NV"), 0);
}

QString architectureOf(const Properties& platform, const Properties& device) {
    if (device.contains("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV")) {
        return "sm_" + device.value("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV") +
               device.value("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV");
    }
    // AMD's runtimes name the chip, with its features after a colon: gfx906:sramecc+:xnack-.
    if (amdRuntimeBuild(platform.value("CL_PLATFORM_VERSION")) != 0)
        return device.value("CL_DEVICE_NAME").section(':', 0, 0);
    return {};
}

bool isIntegrated(const DeviceFacts& facts, const Properties& device) {
    if (facts.type != DeviceType::Gpu || facts.vendor == Vendor::Nvidia)
        return false;
    // Older ROCm and Mesa report no unified memory for an APU, but both name its chip.
    static const QRegularExpression apu(
        R"(\b(gfx(90[29c]|103[3567]|1103|115\d)|raven|renoir|vangogh|rembrandt|raphael|phoenix))",
        QRegularExpression::CaseInsensitiveOption);
    return device.value("CL_DEVICE_HOST_UNIFIED_MEMORY") == "CL_TRUE" ||
           (facts.vendor == Vendor::Amd && device.value("CL_DEVICE_NAME").contains(apu));
}

Text whyUnusable(const Properties& device) {
    if (device.value("CL_DEVICE_AVAILABLE") == "CL_FALSE")
        return Text::tr("Its driver reports it as unavailable.");
    if (device.value("CL_DEVICE_COMPILER_AVAILABLE") == "CL_FALSE")
        return Text::tr("Its driver has no OpenCL compiler.");
    if (device.value("CL_DEVICE_ENDIAN_LITTLE") == "CL_FALSE")
        return Text::tr("It is big-endian, and the kernels are written for little-endian devices.");
    if (number(device, "CL_DEVICE_MAX_MEM_ALLOC_SIZE") == 0 || number(device, "CL_DEVICE_MAX_WORK_GROUP_SIZE") == 0)
        return Text::tr("Its driver does not report its limits.");
    return {};
}

} // namespace

DeviceFacts describeDevice(const Properties& platform, const Properties& device) {
    DeviceFacts facts;
    const QString board = device.value("CL_DEVICE_BOARD_NAME_AMD");
    facts.name = printable(board.isEmpty() ? device.value("CL_DEVICE_NAME", "Unnamed device") : board, 120);
    facts.type = typeOf(device.value("CL_DEVICE_TYPE"));
    facts.vendor = facts.type == DeviceType::Cpu ? Vendor::Other : vendorOfPciId(number(device, "CL_DEVICE_VENDOR_ID"));
    facts.architecture = architectureOf(platform, device);
    facts.platformName = platform.value("CL_PLATFORM_NAME");
    facts.platformVersion = platform.value("CL_PLATFORM_VERSION");
    facts.deviceVersion = device.value("CL_DEVICE_VERSION");
    facts.driverVersion = device.value("CL_DRIVER_VERSION");
    facts.languageVersion = std::max(100, parseOpenClVersion(device.value("CL_DEVICE_OPENCL_C_VERSION")));
    facts.extensions = device.value("CL_DEVICE_EXTENSIONS").split(' ', Qt::SkipEmptyParts);
    facts.pciAddress = pciAddressOf(device);
    facts.memoryBytes = number(device, "CL_DEVICE_GLOBAL_MEM_SIZE");
    facts.integrated = isIntegrated(facts, device);
    facts.largestBufferBytes = number(device, "CL_DEVICE_MAX_MEM_ALLOC_SIZE");
    facts.localMemoryBytes = number(device, "CL_DEVICE_LOCAL_MEM_SIZE");
    facts.hasInt64 =
        device.value("CL_DEVICE_PROFILE") != "EMBEDDED_PROFILE" || facts.extensions.contains("cles_khr_int64");
    facts.hasWatchdog = device.value("CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV") == "CL_TRUE";
    facts.unusableBecause = whyUnusable(device);

    // From RDNA on, AMD's runtimes count pairs of compute units.
    const quint64 unitsPerCount = facts.architecture.contains(QRegularExpression("^gfx1\\d{3}")) ? 2 : 1;
    facts.computeUnits = std::max<quint64>(1, number(device, "CL_DEVICE_MAX_COMPUTE_UNITS") * unitsPerCount);

    // Launches have one dimension, which can have a lower limit than the work-group.
    const quint64 workGroup = number(device, "CL_DEVICE_MAX_WORK_GROUP_SIZE");
    const quint64 firstDimension = device.value("CL_DEVICE_MAX_WORK_ITEM_SIZES").section(' ', 0, 0).toULongLong();
    facts.largestWorkGroup = std::max<quint64>(1, firstDimension ? std::min(workGroup, firstDimension) : workGroup);

    // The builds from SDK 2.6 to SDK 2.8, for which cgminer changes its kernel.
    const int build = amdRuntimeBuild(facts.platformVersion);
    facts.slowSha256Compiler =
        facts.type == DeviceType::Gpu && build >= 831 && build <= 1113 && facts.architecture != "Tahiti";
    return facts;
}

int parseOpenClVersion(const QString& text) {
    const QRegularExpressionMatch match = QRegularExpression(R"(^OpenCL (?:C )?(\d)\.(\d))").match(text);
    return match.captured(1).toInt() * 100 + match.captured(2).toInt() * 10;
}

int amdRuntimeBuild(const QString& platformVersion) {
    return platformVersion.section("AMD-APP", 1).section('(', 1).section('.', 0, 0).toInt();
}

Vendor vendorOfPciId(quint32 vendorId) {
    switch (vendorId) {
    case 0x10de:
        return Vendor::Nvidia;
    case 0x1002:
        return Vendor::Amd;
    case 0x8086:
        return Vendor::Intel;
    default:
        return Vendor::Other;
    }
}

QString formatPciAddress(quint32 domain, quint32 bus, quint32 device, quint32 function) {
    return QString::asprintf("%04x:%02x:%02x.%x", domain, bus, device, function);
}

} // namespace headframe
