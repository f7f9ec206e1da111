#include "core/platform/system_facts.h"

#include "core/platform/driver_variables.h"

#include <QRegularExpression>
#include <QSet>
#include <QSettings>
#include <QStandardPaths>
#include <QSysInfo>

#include <windows.h>

namespace headframe {
namespace {

bool computeModeOff(QString adapterKey) {
    adapterKey.replace(R"(\Registry\Machine)", "HKEY_LOCAL_MACHINE", Qt::CaseInsensitive);
    return QSettings(adapterKey, QSettings::NativeFormat).value("KMD_EnableInternalLargePage").toInt() != 2;
}

std::optional<quint64> pageFileBytes() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    if (!GlobalMemoryStatusEx(&memory))
        return std::nullopt;
    // The "page file" figure is the commit limit, which includes physical memory.
    return memory.ullTotalPageFile - std::min(memory.ullTotalPageFile, memory.ullTotalPhys);
}

} // namespace

std::vector<PciCard> listPciCards(const QString&) {
    const QRegularExpression pciIds("VEN_([0-9A-F]{4})&DEV_([0-9A-F]{4})");
    std::vector<PciCard> cards;
    QSet<QString> adapters;
    DISPLAY_DEVICEW output{.cb = sizeof output};
    for (DWORD i = 0; EnumDisplayDevicesW(nullptr, i, &output, 0); ++i) {
        const QRegularExpressionMatch ids = pciIds.match(QString::fromWCharArray(output.DeviceID));
        // A card is listed once for each of its outputs, under keys that differ in their last part.
        const QString key = QString::fromWCharArray(output.DeviceKey);
        const QString adapter = key.section('\\', 0, -2);
        if (!ids.hasMatch() || adapters.contains(adapter))
            continue;
        adapters.insert(adapter);
        const quint32 vendorId = ids.captured(1).toUInt(nullptr, 16);
        cards.push_back({.vendorId = vendorId,
                         .deviceId = ids.captured(2).toUInt(nullptr, 16),
                         .computeModeOff = vendorId == 0x1002 && computeModeOff(key)});
    }
    return cards;
}

SystemFacts gatherSystemFacts(const QString& root) {
    const QString systemFolder = qEnvironmentVariable("SystemRoot") + "/System32";
    SystemFacts facts{.system = OperatingSystem::Windows,
                      .systemName = QSysInfo::prettyProductName(),
                      .kernelVersion = QSysInfo::kernelVersion(),
                      .cards = listPciCards(root),
                      .loaderPath = QStandardPaths::findExecutable("OpenCL.dll", {systemFolder}),
                      .pageFileBytes = pageFileBytes(),
                      .remoteSession = GetSystemMetrics(SM_REMOTESESSION) != 0};
    facts.processor = gatherProcessorFacts(root);
    readDriverVariables(facts);
    return facts;
}

} // namespace headframe
