#pragma once

#include "core/sensors/gpu_sensors.h"

#include <memory>

namespace headframe {

/// A GPU through AMD's display library, which its Windows driver installs. Null where the library is missing, or
/// gives no temperature for the GPU.
std::unique_ptr<GpuSensors> openAdlSensors(const QString& library, const QString& pciAddress);

} // namespace headframe
