#include "core/sensors/hwmon.h"
#include "core/sensors/system_sensors.h"

namespace headframe {

std::unique_ptr<GpuSensors> openSystemSensors(const QString& sysfsRoot, const QString& pciAddress) {
    return openHwmonSensors(sysfsRoot, pciAddress);
}

std::unique_ptr<GpuSensors> openSystemProcessor(const QString& sysfsRoot) {
    return openHwmonProcessor(sysfsRoot);
}

} // namespace headframe
