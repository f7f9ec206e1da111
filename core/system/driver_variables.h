#pragma once

#include "core/system/system_facts.h"

namespace headframe {

/// Sets, for this process and its children, the variables without which some drivers hide GPUs or memory. What the
/// owner has set stays. Call it before any other thread exists.
void applyDriverVariables(const std::vector<PciGpu>& gpus);

/// Fills in `ownerVariables` and `appliedVariables`.
void readDriverVariables(SystemFacts& facts);

} // namespace headframe
