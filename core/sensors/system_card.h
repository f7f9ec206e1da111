#pragma once

#include "core/sensors/card_sensors.h"

#include <memory>

namespace headframe {

/// What the operating system itself tells of a card, whoever made it. Null where it tells nothing.
std::unique_ptr<CardSensors> openSystemCard(const QString& sysfsRoot, const QString& pciAddress);
std::unique_ptr<CardSensors> openSystemProcessor(const QString& sysfsRoot);

} // namespace headframe
