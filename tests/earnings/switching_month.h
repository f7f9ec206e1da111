#pragma once

#include "core/settings/switching_settings.h"

#include <QtGlobal>

namespace headframe::test {

/// Dollars of profit in a made-up month, after electricity and rebuilds, at the true prices.
struct MonthResult {
    double switching = 0;
    /// The best schedule, found by dynamic programming with all prices known.
    double hindsight = 0;
    double bestSingleCoin = 0;
    /// From one day to the next.
    int changesOfBestCoin = 0;
    int switches = 0;
    /// Steps in which a feed lied, was silent or used another unit.
    int spikeSteps = 0;
    int gapSteps = 0;
    int changedUnitSteps = 0;
};

enum class Month {
    /// Rallies of two to three days, one after the other.
    Calm,
    /// Random walks, rallies of hours that overlap, more spikes, and a unit that changes on both feeds too.
    Rough,
};

/// One GPU with four profiles. The feeds' JSON goes through their readers, the market's judging and the switching
/// rules.
MonthResult simulateMonth(Month kind, quint64 seed, const SwitchingSettings& rules);

} // namespace headframe::test
