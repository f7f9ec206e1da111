#pragma once

#include "core/system/processor.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace headframe {

enum class OperatingSystem { Linux, Windows };

/// A display controller on the PCI bus, whether or not OpenCL knows it.
struct PciGpu {
    /// Such as `0000:01:00.0`, or empty where the system does not tell.
    QString address;
    quint32 vendorId = 0;
    quint32 deviceId = 0;
    /// Such as `amdgpu`; empty when no driver has taken the GPU.
    QString kernelDriver;
    /// Part of the processor, or too small to be worth mining on.
    bool minor = false;
    /// Windows: AMD's control panel has the GPU's workload set to Graphics.
    bool computeModeOff = false;
    /// Windows: the code that Device Manager shows for a GPU that does not work, or 0.
    quint32 problemCode = 0;
};

/// A file through which drivers reach a GPU, and which this user may not open.
struct ClosedDeviceNode {
    QString path;
    QString group;
};

/// What an ordinary user can read about this computer, apart from OpenCL. Plain values, so that rules can be tested
/// from fixtures.
struct SystemFacts {
    OperatingSystem system = OperatingSystem::Linux;
    QString systemName;
    QString kernelVersion;
    /// The distribution and those that it derives from, as in os-release: `ubuntu`, `debian`.
    QStringList distributions;
    /// Single-board computers only.
    QString boardModel;
    std::vector<PciGpu> gpus;
    std::vector<ClosedDeviceNode> closedNodes;
    /// The file that other programs get as their ICD loader, or empty.
    QString loaderPath;
    /// The variables that bear on drivers, as the owner set them and as Headframe set them for itself.
    QMap<QString, QString> ownerVariables;
    QMap<QString, QString> appliedVariables;

    QString nvidiaModuleVersion;
    QString nvidiaLibraryVersion;
    bool nvidiaOpenModule = false;
    std::optional<qint64> amdFragmentSize;

    std::optional<quint64> pageFileBytes;
    bool remoteSession = false;
    /// Windows: what it does about a GPU that hangs, and after how long. Unset where the registry has no value.
    std::optional<quint64> tdrLevel;
    std::optional<quint64> tdrDelaySeconds;

    ProcessorFacts processor;
};

/// `root` stands for `/`, where the system has one.
std::vector<PciGpu> listPciGpus(const QString& root = {});
SystemFacts gatherSystemFacts(const QString& root = {});

} // namespace headframe
