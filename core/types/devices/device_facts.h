#pragma once

#include "core/types/utilities/text.h"

#include <QStringList>

#include <optional>

namespace headframe {

enum class DeviceType { Gpu, Cpu, Accelerator };
/// How a device is programmed. An algorithm runs on the devices of one runtime.
enum class Runtime {
    OpenCl,
    /// The processor itself, on threads of Headframe's own.
    Native,
};
enum class Vendor { Nvidia, Amd, Intel, Other };

/// What a driver says about one device. Plain values, so that rules can be tested from fixtures.
struct DeviceFacts {
    /// Stays the same when GPUs change order, and differs between twins. Settings are stored under it.
    QString id;
    /// The position that `headframe-cli devices` prints.
    int index = 0;
    QString name;
    DeviceType type = DeviceType::Gpu;
    Vendor vendor = Vendor::Other;
    QString platformName;
    QString platformVersion;
    QString deviceVersion;
    QString driverVersion;
    /// The device's OpenCL C version times 100: 120 is 1.2.
    int languageVersion = 120;
    QStringList extensions;
    /// Such as `0000:01:00.0`, or empty.
    QString pciAddress;
    quint64 memoryBytes = 0;
    quint64 largestBufferBytes = 0;
    quint64 localMemoryBytes = 0;
    quint32 computeUnits = 1;
    quint32 largestWorkGroup = 1;
    bool hasInt64 = true;
    /// Why the device cannot mine, or empty.
    Text unusableBecause;
    /// The chip, where the driver names it apart from the GPU: `gfx1030`, `Tahiti`, `sm_90`.
    QString architecture;
    /// AMD APP SDK 2.6 to 2.8 on a chip other than Tahiti: its compiler makes slow code of the fastest SHA-256 kernel.
    bool slowSha256Compiler = false;
    /// The driver ends launches that take more than a few seconds, because the GPU drives a display.
    bool hasWatchdog = false;
    /// Where `openDevice()` finds it: the driver's library, and the positions in that driver's lists.
    QString driverLibrary;
    int platformPosition = 0;
    int devicePosition = 0;
    Runtime runtime = Runtime::OpenCl;
    /// Native only, where `computeUnits` counts hardware threads: whole cores, and the cache that they have between
    /// them.
    quint32 cores = 1;
    quint64 cacheBytes = 0;
    /// A GPU with no VRAM of its own, whose `memoryBytes` is a part of the system's memory.
    bool integrated = false;
    /// What every driver that lists it knows it by, such as its bus address and UUID. Another process that finds any
    /// of these has found the same GPU.
    QStringList hardwareKeys;

    /// It can mine, and is no processor.
    bool isUsableGpu() const { return type != DeviceType::Cpu && unusableBecause.isEmpty(); }
    /// The same, with VRAM of its own. Only such a GPU mines without being chosen.
    bool isDiscreteGpu() const { return isUsableGpu() && !integrated; }
    /// An OpenCL driver that runs kernels on the processor, too slowly to earn anything.
    bool isCpuRuntime() const { return type == DeviceType::Cpu && runtime == Runtime::OpenCl; }

    bool operator==(const DeviceFacts&) const = default;
};

/// `gpu`, `cpu` or `accelerator`.
QString toString(DeviceType type);
/// `opencl` or `native`.
QString toString(Runtime runtime);
/// Such as `GPU 0`, for logs.
QString labelOf(const DeviceFacts& device);
/// Its name, memory, and driver or threads.
Text describe(const DeviceFacts& device);

} // namespace headframe
