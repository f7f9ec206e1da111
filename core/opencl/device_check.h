#pragma once

#include "core/types/devices/device_facts.h"
#include "core/types/devices/device_fault.h"

#include <optional>

namespace headframe {

/// Builds and runs a small kernel in this process, and checks its results. Empty when all is well.
std::optional<DeviceFault> checkDevice(const DeviceFacts& device);

} // namespace headframe
