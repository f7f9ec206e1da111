#pragma once

#include "core/settings/settings.h"
#include "core/types/devices/device_facts.h"
#include "core/types/devices/sensor_reading.h"

namespace headframe {

/// For one thermometer, in °C: mining is throttled above the target, and stops at the cut-off.
struct TemperatureLimits {
    int target = 0;
    int cutoff = 0;
    /// The cut-off is the first degree above the target, so throttling gets a few seconds there before mining stops.
    bool throttlesFirst = false;
};

struct HeatLimits {
    TemperatureLimits core{75, 85};
    TemperatureLimits hotspot{95, 100};
    TemperatureLimits memory{95, 100};
    std::optional<int> targetWatts;

    /// The owner's limits, else ones just under the GPU's own, else under its family's, else the defaults above.
    static HeatLimits of(const DeviceSettings& settings, const SensorReading& reading, const DeviceFacts& device);
};

} // namespace headframe
