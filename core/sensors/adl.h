#pragma once

#include "core/sensors/card_sensors.h"

#include <memory>

namespace headframe {

/// A card through AMD's display library, which its Windows driver installs. Null where the library is missing, or
/// gives no temperature for the card.
std::unique_ptr<CardSensors> openAdlCard(const QString& library, const QString& pciAddress);

} // namespace headframe
