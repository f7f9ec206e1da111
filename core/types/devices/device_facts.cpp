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

Text describe(const DeviceFacts& device) {
    const Text last = device.runtime == Runtime::OpenCl ? Text::tr("driver %1").arg(printable(device.driverVersion))
                                                        : Text::tr("%n threads", "%n thread", device.computeUnits);
    return Text::join({Text::verbatim(printable(device.name)), formatBytes(device.memoryBytes), last}, ", ");
}

} // namespace headframe
