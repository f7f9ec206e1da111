#pragma once

#include "core/types/devices/sensor_reading.h"

#include <chrono>

namespace headframe {

/// The sensors of one GPU behind one interface of its driver.
class GpuSensors {
public:
    using Time = std::chrono::steady_clock::time_point;

    virtual ~GpuSensors() = default;
    /// What protection acts on: temperatures, power and free memory.
    virtual void readVitals(SensorReading& reading, Time now) = 0;
    /// What is only shown, or hardly changes: fan, clocks, throttle reasons and limits.
    virtual void readDetails(SensorReading& reading) = 0;
};

namespace throttle_reason {
inline constexpr const char* power = "power limit";
inline constexpr const char* heat = "temperature";
inline constexpr const char* supply = "power supply";
inline constexpr const char* hardware = "hardware protection";
} // namespace throttle_reason

} // namespace headframe
