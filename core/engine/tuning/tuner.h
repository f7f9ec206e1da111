#pragma once

#include "core/engine/tuning/trial.h"

namespace headframe {

struct TuningResult {
    Tuning values;
    double hashrate = 0;
    double defaultHashrate = 0;
    int tried = 0;
    /// Variants that did not build or run, or gave other answers.
    int discarded = 0;
};

/// Finds the fastest parameters for a device, changing one at a time from the defaults until all values have been tried
/// or `budget` is spent. Gives nothing when stopped. Throws `DeviceFailure` if the defaults fail, at any time.
/// The waits that `duty` asks for count neither against a variant nor against the budget.
std::optional<TuningResult> tune(Searcher& searcher, const AlgorithmTraits& traits, const ChainPoint& point,
                                 const std::vector<TuningParameter>& space, Seconds budget,
                                 const PrepareControl& control, const Duty& duty = {});

} // namespace headframe
