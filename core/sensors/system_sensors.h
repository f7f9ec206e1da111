#pragma once

#include "core/sensors/gpu_sensors.h"

#include <memory>

namespace headframe {

/// What the operating system itself tells of a GPU, whoever made it. Null where it tells nothing.
std::unique_ptr<GpuSensors> openSystemSensors(const QString& sysfsRoot, const QString& pciAddress);
std::unique_ptr<GpuSensors> openSystemProcessor(const QString& sysfsRoot);

} // namespace headframe
