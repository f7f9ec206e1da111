#include "core/sensors/hwmon.h"
#include "core/sensors/system_card.h"

namespace headframe {

std::unique_ptr<CardSensors> openSystemCard(const QString& sysfsRoot, const QString& pciAddress) {
    return openHwmonCard(sysfsRoot, pciAddress);
}

std::unique_ptr<CardSensors> openSystemProcessor(const QString& sysfsRoot) {
    return openHwmonProcessor(sysfsRoot);
}

} // namespace headframe
