#pragma once

#include "core/opencl/api.h"
#include "core/opencl/driver_report.h"
#include "core/types/utilities/result.h"

namespace headframe {

/// A platform of a loaded driver, with its devices in the driver's order.
struct LoadedPlatform {
    cl_platform_id platform = nullptr;
    std::vector<cl_device_id> devices;
};

/// Loads a driver, or the system's loader, into this process for good. A faulty one can crash or never return.
/// Any thread may call it; calls take turns, but wait ten seconds at most for one that hangs.
Result<std::vector<LoadedPlatform>> loadDriver(const QString& library);

/// `driver` with the answers of its library, loaded into this process.
DriverReport askDriver(DriverReport driver);

} // namespace headframe
