#pragma once

#include "core/types/utilities/text.h"

#include <QString>

#include <optional>

namespace headframe {

/// One look at a GPU. What the GPU does not report is empty, never zero.
struct SensorReading {
    std::optional<double> coreCelsius;
    std::optional<double> hotspotCelsius;
    std::optional<double> memoryCelsius;
    std::optional<double> fanPercent;
    std::optional<double> fanRpm;
    std::optional<double> powerWatts;
    /// The power that the GPU holds itself to.
    std::optional<double> powerLimitWatts;
    std::optional<double> coreMegahertz;
    std::optional<double> memoryMegahertz;
    std::optional<quint64> freeMemoryBytes;
    /// Why the GPU is holding its own clocks down, in plain words.
    Texts throttleReasons;
    /// Where the GPU itself starts to slow down.
    std::optional<double> coreLimitCelsius;
    std::optional<double> memoryLimitCelsius;
    std::optional<double> hotspotLimitCelsius;
    /// The temperature that the GPU aims at by lowering its boost, where it has one.
    std::optional<double> coreTargetCelsius;
    /// The name of the hwmon file that holds the power limit, or empty.
    QString powerLimitFile;
};

/// Some GPUs report 0, an offset or a number a thousand times too large where they mean to report no limit.
constexpr bool isPlausibleLimit(double celsius) {
    return celsius >= 60 && celsius <= 125;
}

} // namespace headframe
