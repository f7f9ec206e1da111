#include "core/system/system_facts.h"

#include "core/system/driver_variables.h"
#include "core/system/system_files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSysInfo>

#include <dlfcn.h>
#include <link.h>

namespace headframe {
namespace {

QString firstMatch(const QString& text, const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

QStringList distributionsOf(const QString& osRelease) {
    const QString names =
        firstMatch(osRelease, R"(^ID=["']?([\w.-]*))") + ' ' + firstMatch(osRelease, R"(^ID_LIKE=["']?([\w. -]*))");
    return names.split(' ', Qt::SkipEmptyParts);
}

std::vector<ClosedDeviceNode> closedNodes(const QString& root) {
    std::vector<ClosedDeviceNode> closed;
    for (const QString& path : listSystemFolder(root + "/dev/dri", "renderD*") +
                                   QStringList{root + "/dev/kfd", root + "/dev/nvidiactl", root + "/dev/vcio"}) {
        const QFileInfo node(path);
        if (node.exists() && !(node.isReadable() && node.isWritable()))
            closed.push_back({path.sliced(root.size()), node.group()});
    }
    return closed;
}

/// Opening the loader starts no driver: that waits for its first call.
QString loaderPath() {
    void* loader = dlopen("libOpenCL.so.1", RTLD_LAZY | RTLD_LOCAL);
    link_map* map = nullptr;
    if (!loader || dlinfo(loader, RTLD_DI_LINKMAP, static_cast<void*>(&map)) != 0)
        return {};
    return QFileInfo(QFile::decodeName(map->l_name)).canonicalFilePath();
}

/// NVIDIA's libraries are links to files that carry the driver's version in their names.
QString nvidiaLibraryVersion(const QString& root) {
    const QStringList multiarch = listSystemFolder(root + "/usr/lib", "*-linux-gnu");
    for (const QString& folder : multiarch + QStringList{root + "/usr/lib64", root + "/usr/lib"}) {
        const QString file = QFileInfo(folder + "/libnvidia-ml.so.1").canonicalFilePath();
        if (const QString version = firstMatch(file, R"(\.so\.(\d{3,}[\d.]+)$)"); !version.isEmpty())
            return version;
    }
    return {};
}

} // namespace

std::vector<PciGpu> listPciGpus(const QString& root) {
    constexpr qint64 displayClass = 0x03;
    constexpr qint64 largestCarveOut = qint64{2} << 30;
    std::vector<PciGpu> gpus;
    for (const QString& folder : listSystemFolder(root + "/sys/bus/pci/devices", "*")) {
        if (readSystemNumber(folder + "/class").value_or(0) >> 16 != displayClass)
            continue;
        PciGpu gpu{.address = QFileInfo(folder).fileName(),
                   .vendorId = quint32(readSystemNumber(folder + "/vendor").value_or(0)),
                   .deviceId = quint32(readSystemNumber(folder + "/device").value_or(0)),
                   .kernelDriver = QFileInfo(QFileInfo(folder + "/driver").symLinkTarget()).fileName()};
        const std::optional<qint64> memory = readSystemNumber(folder + "/mem_info_vram_total");
        const bool intelIntegrated = gpu.vendorId == 0x8086 && gpu.address.startsWith("0000:00:02.");
        gpu.minor = intelIntegrated || (memory && *memory <= largestCarveOut);
        gpus.push_back(gpu);
    }
    return gpus;
}

SystemFacts gatherSystemFacts(const QString& root) {
    const QString osRelease = readSystemText(root + "/etc/os-release");
    const QString nvidiaModule = readSystemText(root + "/proc/driver/nvidia/version").section('\n', 0, 0);
    SystemFacts facts{.system = OperatingSystem::Linux,
                      .systemName = QSysInfo::prettyProductName(),
                      .kernelVersion = QSysInfo::kernelVersion(),
                      .distributions = distributionsOf(osRelease),
                      .boardModel = readSystemText(root + "/proc/device-tree/model").remove(QChar::Null),
                      .gpus = listPciGpus(root),
                      .closedNodes = closedNodes(root),
                      .loaderPath = loaderPath(),
                      .nvidiaModuleVersion = firstMatch(nvidiaModule, R"(\s(\d{3,}\.[\d.]+)(\s|$))"),
                      .nvidiaLibraryVersion = nvidiaLibraryVersion(root),
                      .nvidiaOpenModule = nvidiaModule.contains("Open Kernel Module"),
                      .amdFragmentSize = readSystemNumber(root + "/sys/module/amdgpu/parameters/vm_fragment_size")};
    facts.processor = gatherProcessorFacts(root);
    readDriverVariables(facts);
    return facts;
}

} // namespace headframe
