#pragma once

#include "core/types/devices/device_facts.h"
#include "core/types/devices/sensor_reading.h"

#include <chrono>
#include <functional>
#include <memory>

namespace headframe {

/// Reads GPUs, and changes nothing. A read can block on a driver, so keep it off threads that must answer.
/// One thread at a time.
class Sensors {
public:
    virtual ~Sensors() = default;
    /// GPUs are matched by PCI address. A device with no sensors gives an empty reading.
    virtual SensorReading read(const DeviceFacts& device) = 0;
};

struct SensorSources {
    QString sysfsRoot = "/sys";
    /// Empty: the one that NVIDIA's driver installs.
    QString nvmlLibrary;
    std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

/// NVML where it is installed, and hwmon.
std::unique_ptr<Sensors> openSystemSensors(const SensorSources& sources);
std::unique_ptr<Sensors> openSystemSensors();

} // namespace headframe
