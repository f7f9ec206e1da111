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
//: Why a GPU throttles itself, as an item of a list.
inline const Text power = Text::tr("power limit");
//: Why a GPU throttles itself, as an item of a list.
inline const Text heat = Text::tr("temperature");
//: Why a GPU throttles itself, as an item of a list.
inline const Text supply = Text::tr("power supply");
//: Why a GPU throttles itself, as an item of a list.
inline const Text hardware = Text::tr("hardware protection");
} // namespace throttle_reason

} // namespace headframe
