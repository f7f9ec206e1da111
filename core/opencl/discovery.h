#pragma once

#include "core/opencl/driver_report.h"
#include "core/types/devices/device_facts.h"

namespace headframe {

/// A second listing of a GPU, which is left unused.
struct DuplicateDevice {
    DeviceFacts facts;
    /// The id of the listing that is used.
    QString keptId;
};

/// What the OpenCL drivers of this computer offer.
struct Discovery {
    /// Each GPU once, in `index` order: GPUs first.
    std::vector<DeviceFacts> devices;
    std::vector<DuplicateDevice> duplicates;
    /// Also those that failed.
    std::vector<DriverReport> drivers;
};

/// Asks every driver at once, each in a child process (see `prepareDrivers()`). Blocks until all have answered, crashed
/// or run out of time.
Discovery discoverDevices();

/// The same for a process that is about to use the GPUs. Starting a GPU driver takes long, so one that worked last
/// time and has not changed is started once only: in this process. Should it fail, it gets a child again from then on.
Discovery discoverDevicesToMine(const QString& cacheFolder);

/// Merges, orders and names the devices of drivers that have been asked. Pure.
Discovery collectDevices(std::vector<DriverReport> drivers);

} // namespace headframe
