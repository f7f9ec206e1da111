#pragma once

#include "core/sensors/card_sensors.h"

#include <memory>

namespace headframe {

/// The sysfs files of a card under amdgpu, i915, xe or nouveau. Null where the card has none.
std::unique_ptr<CardSensors> openHwmonCard(const QString& sysfsRoot, const QString& pciAddress);

/// The processor's temperature and, where the system lets an ordinary user read it, its power. What is not there reads
/// as missing.
std::unique_ptr<CardSensors> openHwmonProcessor(const QString& sysfsRoot);

} // namespace headframe
