#pragma once

#include "core/algorithms/ethash/light_dag.h"
#include "core/algorithms/progpow/variants.h"

namespace headframe::progpow {

/// The DAG's rows have 256 bytes.
ReferencePtr makeReference(LightDag dag, std::vector<Step> program, const Framing& framing);

} // namespace headframe::progpow
