#pragma once

#include "core/controls/power_ranges.h"
#include "core/types/utilities/timing.h"

#include <span>
#include <vector>

namespace headframe {

/// What a GPU did under one power limit.
struct PowerPoint {
    PowerLimits limits;
    /// As measured, which may be well under the limit.
    double watts = 0;
    double hashrate = 0;

    double hashesPerJoule() const { return hashrate / watts; }
    bool operator==(const PowerPoint&) const = default;
};

/// Both in the owner's currency.
struct PowerPrices {
    double perHash = 0;
    double perKilowattHour = 0;

    double profitPerDay(const PowerPoint& point) const;
    bool operator==(const PowerPrices&) const = default;
};

/// The most profitable point where the prices are known, and otherwise the most efficient. Null if there is none.
const PowerPoint* bestPower(std::span<const PowerPoint> points, const std::optional<PowerPrices>& prices);

struct PowerSearchTimes {
    /// For the clocks, and the GPU's own average of its power, to follow a new limit.
    Seconds settling{10};
    Seconds measuring{30};
};

/// Steps a power limit down from the default and measures each step. It only counts: its caller sets the limits.
class PowerSearch {
public:
    /// A look at a GPU that is hashing under `limits()`.
    struct Sample {
        /// Hashes since mining began, and when the last was counted.
        quint64 hashes = 0;
        Seconds countedAt{};
        double watts = 0;
    };

    /// `ranges` must have a power limit.
    PowerSearch(const PowerRanges& ranges, PowerSearchTimes times);

    bool isDone() const { return m_points.size() == m_steps.size(); }
    /// Of the present step. Not once it is done.
    const PowerLimits& limits() const { return m_steps[m_points.size()]; }
    /// Unset: the GPU is not hashing under these limits, so the step starts over.
    void observe(const std::optional<Sample>& sample);
    const std::vector<PowerPoint>& points() const { return m_points; }
    double fractionDone() const { return double(m_points.size()) / double(m_steps.size()); }

private:
    PowerSearchTimes m_times;
    std::vector<PowerLimits> m_steps;
    std::vector<PowerPoint> m_points;
    std::optional<Seconds> m_stepBegan;
    std::vector<Sample> m_samples;
};

} // namespace headframe
