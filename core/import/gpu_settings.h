#pragma once

#include "core/import/import.h"
#include "core/import/option_roles.h"

namespace headframe {

/// Removes from `options` the heat limits and choices of GPUs that mean the same here, and returns them.
ImportedGpuSettings takeGpuSettings(std::vector<ReadOption>& options, MinerBrand miner);
/// Likewise for the power limit and the locked core clock, where one value holds for all GPUs and its unit is certain.
PowerLimits takePowerProposal(std::vector<ReadOption>& options, MinerBrand miner);

} // namespace headframe
