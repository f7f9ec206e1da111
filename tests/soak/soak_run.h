#pragma once

#include "tests/soak/soak_rig.h"

#include <QJsonObject>

namespace headframe::soak {

/// Storms of disturbances, each followed by recovery, Stop and an audit; then one long haul with no restart.
/// It ends early at the first audit that fails. The report's `broken` lists what did not hold.
QJsonObject runSoak(const Equipment& equipment, const SoakOptions& options);

} // namespace headframe::soak
