#pragma once

#include "core/algorithms/registry.h"
#include "core/service/miner.h"

namespace headframe {

/// Those that have a device. Where no devices are known: the first, and those that the devices' settings name.
QStringList profilesInUse(const Settings& settings, const std::vector<DeviceSnapshot>& devices,
                          const Registry& registry);

/// A sentence for each known balance that would stay unpaid if the miner's settings changed from `before` to `after`.
Texts strandingWarnings(const Miner& miner, const Registry& registry, const Settings& before, const Settings& after);

} // namespace headframe
