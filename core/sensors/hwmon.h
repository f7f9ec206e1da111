#pragma once

#include "core/sensors/gpu_sensors.h"

#include <memory>

namespace headframe {

/// The sysfs files of a GPU under amdgpu, i915, xe or nouveau. Null where the GPU has none.
std::unique_ptr<GpuSensors> openHwmonSensors(const QString& sysfsRoot, const QString& pciAddress);

/// The processor's temperature and, where the system lets an ordinary user read it, its power. What is not there reads
/// as missing.
std::unique_ptr<GpuSensors> openHwmonProcessor(const QString& sysfsRoot);

} // namespace headframe
