#pragma once

#include "core/service/parts/balance_watch_requests.h"

// A pool's balance in words, the same in the window and on the command line.

namespace headframe {

/// The profile and the pool.
Text titleOf(const PoolBalance& pool);
/// The unpaid balance beside the minimum payout. Empty before the first reading.
Text unpaidLine(const PoolBalance& pool);
/// From 0 to 1. Unset where balance or minimum is not known.
std::optional<double> progressToPayout(const PoolBalance& pool);
/// Sentences on the next payout, the total paid, credit beside estimate, and the time of the reading.
Texts detailLines(const PoolBalance& pool);
Texts warningLines(const PoolBalance& pool);

} // namespace headframe
