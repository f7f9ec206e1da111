#pragma once

#include "core/algorithms/ethash/light_dag.h"

namespace headframe::octopus {

/// Its rows have 256 bytes.
ReferencePtr makeReference(LightDag dag);

} // namespace headframe::octopus
