#pragma once

#include "core/doctor/computer.h"
#include "core/types/device_fault.h"
#include "core/types/finding.h"
#include "core/types/sensor_reading.h"

#include <set>

namespace headframe {

/// What is known of a device beyond its driver's description.
struct DeviceCondition {
    /// Unset until the sensors have been read.
    std::optional<SensorReading> sensors;
    std::optional<int> targetWatts;
};

struct Symptoms {
    /// A crash that no device is known to have caused has an empty `deviceId`.
    std::vector<DeviceFault> faults;
    /// By `DeviceFacts::id`.
    QMap<QString, DeviceCondition> conditions;
    /// Those that the owner's algorithms run on. What is wrong with another stops nothing.
    std::set<Runtime> runtimes{Runtime::OpenCl};
};

/// The gravest first, and none for a healthy computer. Pure and quick.
std::vector<Finding> diagnose(const Computer& computer, const Symptoms& symptoms = {});

} // namespace headframe
