#pragma once

#include "core/service/local_miner.h"

namespace headframe {

/// Gives a miner all that it does beyond mining, the same in the window, in `mine` and in the service.
void addStandardParts(LocalMiner& miner);

} // namespace headframe
