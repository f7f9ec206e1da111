#pragma once

// Questions to a driver that are put in a child process, so that its crash or hang is not ours.

#include "core/opencl/driver_report.h"
#include "core/types/devices/device_facts.h"
#include "core/types/devices/device_fault.h"

#include <chrono>
#include <optional>

namespace headframe {

/// The first line of `main()`. Sets the variables that some drivers need, and makes this program its own probe: when
/// it was started as one, this does the probe's work and never returns. In a program that does not call it, drivers
/// are asked in the program's own process.
void prepareDrivers(int argc, char** argv);

/// 20 s, or the seconds in `HEADFRAME_DRIVER_TIMEOUT`.
std::chrono::seconds driverTimeout();

/// How long a launch may take before its device counts as stalled. CPU runtimes compile inside the first one.
inline std::chrono::seconds launchPatience(const DeviceFacts& device) {
    return driverTimeout() * (device.type == DeviceType::Cpu ? 10 : 1);
}

/// `driver` with its answers, or with how it failed.
DriverReport askDriverInChild(DriverReport driver);

/// Builds and runs a small kernel on the device, and checks its results. Empty when all is well.
std::optional<DeviceFault> checkDeviceInChild(const DeviceFacts& device);

} // namespace headframe
