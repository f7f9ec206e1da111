#pragma once

#include "core/settings/background_settings.h"

#include <optional>

namespace headframe {

/// Hours of the week in which electricity has a price of its own.
struct PricedHours {
    MiningHours hours;
    /// Unset: the usual price.
    std::optional<double> pricePerKilowattHour;

    bool operator==(const PricedHours&) const = default;
};

/// What Headframe may do by itself about what pays.
struct SwitchingSettings {
    bool switchToBest = false;
    /// How much more another profile must earn, as a part of the present income.
    int marginPercent = 3;
    /// For how long it must do so.
    int leadMinutes = 30;
    /// After a switch, a GPU stays for this long.
    int shortestRunMinutes = 60;
    bool pauseAtLoss = false;

    bool operator==(const SwitchingSettings&) const = default;
};

} // namespace headframe
