#include "core/system/system_facts.h"

#include "core/system/driver_variables.h"
#include "core/system/windows_api.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSysInfo>

#include <array>

#include <cfgmgr32.h>
#include <setupapi.h>

namespace headframe {
namespace {

/// A value of 32 or 64 bits.
std::optional<quint64> registryNumber(HKEY key, const wchar_t* subKey, const wchar_t* name) {
    quint64 value = 0;
    DWORD bytes = sizeof value;
    const LSTATUS status =
        RegGetValueW(key, subKey, name, RRF_RT_REG_DWORD | RRF_RT_REG_QWORD, nullptr, &value, &bytes);
    return status == ERROR_SUCCESS ? std::optional(value) : std::nullopt;
}

/// An entry of Device Manager.
struct Device {
    HDEVINFO list;
    SP_DEVINFO_DATA entry{.cbSize = sizeof entry};

    /// The strings of a list come joined by nulls.
    QString text(DWORD property) {
        std::array<wchar_t, 2048> buffer{};
        DWORD bytes = 0;
        if (!SetupDiGetDeviceRegistryPropertyW(list, &entry, property, nullptr, reinterpret_cast<BYTE*>(buffer.data()),
                                               sizeof buffer, &bytes))
            return {};
        return QString::fromWCharArray(buffer.data(), qsizetype(bytes / sizeof(wchar_t)));
    }

    std::optional<DWORD> number(DWORD property) {
        DWORD value = 0;
        const bool known = SetupDiGetDeviceRegistryPropertyW(list, &entry, property, nullptr,
                                                             reinterpret_cast<BYTE*>(&value), sizeof value, nullptr);
        return known ? std::optional(value) : std::nullopt;
    }

    std::optional<quint64> driverSetting(const wchar_t* name) {
        const QString key = R"(SYSTEM\CurrentControlSet\Control\Class\)" + text(SPDRP_DRIVER).remove(QChar::Null);
        return registryNumber(HKEY_LOCAL_MACHINE, win::wide(key), name);
    }

    QString address() {
        const std::optional<DWORD> bus = number(SPDRP_BUSNUMBER);
        const std::optional<DWORD> slot = number(SPDRP_ADDRESS);
        return bus && slot ? win::pciAddress(*bus, HIWORD(*slot), LOWORD(*slot)) : QString();
    }

    quint32 problemCode() const {
        ULONG status = 0;
        ULONG problem = 0;
        const bool known = CM_Get_DevNode_Status(&status, &problem, entry.DevInst, 0) == CR_SUCCESS;
        return known && (status & DN_HAS_PROBLEM) != 0 ? problem : 0;
    }
};

std::optional<PciGpu> describeGpu(Device& device) {
    constexpr quint64 largestCarveOut = quint64{2} << 30;
    static const QRegularExpression pciIds("VEN_([0-9A-F]{4})&DEV_([0-9A-F]{4})");
    const QString ids = device.text(SPDRP_HARDWAREID) + device.text(SPDRP_COMPATIBLEIDS);
    const QRegularExpressionMatch match = pciIds.match(ids);
    // A GPU that has no driver is not yet of the class Display, but its PCI class tells.
    const bool isDisplay = ids.contains("CC_03") || device.text(SPDRP_CLASS).startsWith("Display");
    if (!isDisplay || !match.hasMatch())
        return std::nullopt;

    PciGpu gpu{.address = device.address(),
               .vendorId = match.captured(1).toUInt(nullptr, 16),
               .deviceId = match.captured(2).toUInt(nullptr, 16),
               .kernelDriver = device.text(SPDRP_SERVICE).remove(QChar::Null),
               .problemCode = device.problemCode()};
    const std::optional<quint64> memory = device.driverSetting(L"HardwareInformation.qwMemorySize");
    const bool intelIntegrated = gpu.vendorId == 0x8086 && gpu.address.startsWith("0000:00:02.");
    const bool isAmd = gpu.vendorId == 0x1002;
    gpu.minor = intelIntegrated || (isAmd && memory && *memory <= largestCarveOut);
    gpu.computeModeOff = isAmd && device.driverSetting(L"KMD_EnableInternalLargePage") != 2U;
    return gpu;
}

std::optional<quint64> pageFileBytes() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    if (!GlobalMemoryStatusEx(&memory))
        return std::nullopt;
    // The "page file" figure is the commit limit, which includes physical memory.
    return memory.ullTotalPageFile - std::min(memory.ullTotalPageFile, memory.ullTotalPhys);
}

} // namespace

std::vector<PciGpu> listPciGpus(const QString& /*root*/) {
    Device device{SetupDiGetClassDevsW(nullptr, L"PCI", nullptr, DIGCF_ALLCLASSES | DIGCF_PRESENT)};
    if (device.list == INVALID_HANDLE_VALUE)
        return {};
    std::vector<PciGpu> gpus;
    for (DWORD i = 0; SetupDiEnumDeviceInfo(device.list, i, &device.entry); ++i) {
        if (const std::optional<PciGpu> gpu = describeGpu(device))
            gpus.push_back(*gpu);
    }
    SetupDiDestroyDeviceInfoList(device.list);
    return gpus;
}

SystemFacts gatherSystemFacts(const QString& root) {
    constexpr auto graphicsKey = LR"(SYSTEM\CurrentControlSet\Control\GraphicsDrivers)";
    const QString loader = win::systemFolder() + R"(\OpenCL.dll)";
    SystemFacts facts{.system = OperatingSystem::Windows,
                      .systemName = QSysInfo::prettyProductName(),
                      .kernelVersion = QSysInfo::kernelVersion(),
                      .gpus = listPciGpus(root),
                      .loaderPath = QFileInfo::exists(loader) ? loader : QString(),
                      .pageFileBytes = pageFileBytes(),
                      .remoteSession = GetSystemMetrics(SM_REMOTESESSION) != 0,
                      .tdrLevel = registryNumber(HKEY_LOCAL_MACHINE, graphicsKey, L"TdrLevel"),
                      .tdrDelaySeconds = registryNumber(HKEY_LOCAL_MACHINE, graphicsKey, L"TdrDelay")};
    facts.processor = gatherProcessorFacts(root);
    readDriverVariables(facts);
    return facts;
}

} // namespace headframe
