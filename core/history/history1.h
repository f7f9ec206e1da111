#pragma once

#include "core/status/bookings.h"
#include "core/status/recorder.h"
#include "core/types/utilities/result.h"

namespace headframe {

/// All that a `history.dat` holds, with each share once.
struct History1 {
    /// By the tier whose steps they fill. The marks are in the first.
    std::array<Recording, History::tiers.size()> samples;
    Bookings bookings;
};

/// The file is only read.
Result<History1> readHistory1(const QString& path);
/// Its series name no profile or algorithm, which are worked out as far as its marks and its profiles' samples tell.
History1 convertHistory1(const History& history);

} // namespace headframe
