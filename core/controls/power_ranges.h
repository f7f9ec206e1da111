#pragma once

#include "core/types/devices/power_limits.h"
#include "core/types/utilities/result.h"

namespace headframe {

/// Both ends included.
struct ControlRange {
    int lowest = 0;
    int highest = 0;

    bool operator==(const ControlRange&) const = default;
};

/// What one GPU can be held to. A range ends at the GPU's default.
struct PowerRanges {
    /// Unset where the driver takes only a percentage.
    std::optional<ControlRange> watts;
    std::optional<ControlRange> percent;
    std::optional<ControlRange> coreMegahertz;
    /// Sentences, for what has no range.
    Text noPowerBecause;
    Text noCoreBecause;

    /// Each looks at its own part of `limits`, and passes if that is unset.
    Result<> checkPower(const PowerLimits& limits) const;
    Result<> checkCore(const PowerLimits& limits) const;
    /// The power limit in watts, however it was given. Unset without one, or if the default is not known.
    std::optional<int> wattsOf(const PowerLimits& limits) const;

    bool operator==(const PowerRanges&) const = default;
};

/// Takes the power limit of `from`, in whichever unit, and keeps the core clock.
inline void setPowerLimit(PowerLimits& limits, const PowerLimits& from) {
    limits = {from.watts, from.percent, limits.coreMegahertz};
}

/// Such as `power limit 120 W, core clock at most 1400 MHz`.
Text describe(const PowerLimits& limits);

} // namespace headframe
