#pragma once

#include "core/sensors/gpu_sensors.h"

#include <memory>

namespace headframe {

/// A GPU through NVIDIA's management library; an empty `library` means the driver's own. Null where the library is
/// missing or does not know the GPU.
std::unique_ptr<GpuSensors> openNvmlSensors(const QString& library, const QString& pciAddress);

} // namespace headframe
