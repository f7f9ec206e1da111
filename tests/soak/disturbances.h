#pragma once

#include "tests/soak/soak_rig.h"

namespace headframe::soak {

/// Does one thing, chosen by the rig's dice, to its pools, devices or settings, and gives that thing's name.
/// In the haul, only what ends no connection and no worker.
QString disturb(SoakRig& rig);

/// Ends every fault, pause and outage.
void calmDown(SoakRig& rig);

} // namespace headframe::soak
