#pragma once

#include "core/algorithms/algorithm.h"
#include "core/opencl/discovery.h"

namespace headframe::soak {

constexpr double kPretendedHashrate = 200;

/// `real`'s jobs, dialects and epochs, with a cheap hash on simulated devices. The hash depends on the height wherever
/// jobs have one, so a share from the wrong stage is invalid.
AlgorithmPtr pretend(AlgorithmPtr real);

/// GPUs that no driver knows, for such algorithms.
Discovery simulatedDevices(int count);

} // namespace headframe::soak
