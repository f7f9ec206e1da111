#pragma once

#include "core/opencl/api.h"
#include "core/types/devices/device_facts.h"
#include "core/types/devices/device_failure.h"

#include <tl/expected.hpp>

namespace headframe {

/// The handle of a discovered device. Loads its driver, and no other, which can block. Any thread may call it.
tl::expected<cl::Device, DeviceFailure> openDevice(const DeviceFacts& device);

} // namespace headframe
