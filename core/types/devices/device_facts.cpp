#include "core/types/devices/device_facts.h"

#include "core/types/utilities/units.h"

namespace headframe {

QString toString(DeviceType type) {
    switch (type) {
    case DeviceType::Gpu:
        return "gpu";
    case DeviceType::Cpu:
        return "cpu";
    case DeviceType::Accelerator:
        break;
    }
    return "accelerator";
}

QString toString(Runtime runtime) {
    return runtime == Runtime::OpenCl ? "opencl" : "native";
}

QString labelOf(const DeviceFacts& device) {
    return QString("%1 %2").arg(toString(device.type).toUpper()).arg(device.index);
}

QString describe(const DeviceFacts& device) {
    return QString("%1, %2, %3")
        .arg(printable(device.name), formatBytes(device.memoryBytes),
             device.runtime == Runtime::OpenCl ? "driver " + printable(device.driverVersion)
                                               : QString("%1 threads").arg(device.computeUnits));
}

} // namespace headframe
