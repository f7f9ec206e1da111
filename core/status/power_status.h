#pragma once

#include "core/controls/power_search.h"

namespace headframe {

/// The present or last run of "Find the best power" on a GPU.
struct PowerSearchStatus {
    /// From 0 to 1. Set while it runs.
    std::optional<double> progress;
    /// Runs that have ended since the engine began, and why the last one did not finish, if it did not.
    int runs = 0;
    Text error;
    QString algorithm;
    /// From the highest limit down.
    std::vector<PowerPoint> points;
    /// Unset unless the coin's price, its reward, the network's difficulty and the electricity price are all known.
    std::optional<PowerPrices> prices;

    /// Null until a run has finished.
    const PowerPoint* proposal() const { return progress || !error.isEmpty() ? nullptr : bestPower(points, prices); }
};

/// A GPU's power limit and core clock ceiling.
struct PowerStatus {
    /// Why neither can be set on this computer or device, or empty.
    Text unavailableBecause;
    /// The algorithm that it is set to mine, whose limits count.
    QString algorithm;
    /// Known once the helper has run.
    std::optional<PowerRanges> ranges;
    PowerLimits inForce;
    /// Why what the settings ask for is not all in force while it mines, or empty.
    Text problem;
    PowerSearchStatus search;
};

} // namespace headframe
