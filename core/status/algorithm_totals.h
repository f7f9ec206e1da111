#pragma once

#include "core/status/snapshot.h"

namespace headframe {

/// The work of all devices that mine one algorithm. Hashes of different algorithms do not add up.
struct AlgorithmTotals {
    QString algorithm;
    /// Unset while none of them hashes.
    std::optional<double> hashrate;
    double hashes = 0;
    ShareCounts shares;
};

/// One for each algorithm that a profile names, the first profile's first.
std::vector<AlgorithmTotals> totalsByAlgorithm(const Snapshot& snapshot);

} // namespace headframe
