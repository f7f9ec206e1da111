#pragma once

#include "core/coins/coin.h"
#include "core/status/snapshot.h"

namespace headframe {

double kilowattHoursPerDay(double watts);

/// What is known of a coin apart from its pool's jobs, in the units of its explorers.
struct CoinFigures {
    std::optional<double> networkDifficulty;
    std::optional<double> blockReward;
    std::optional<double> price;
};

/// A day's average, before the pool's fee. What cannot be known is unset.
struct Earnings {
    std::optional<double> blocks;
    std::optional<double> coinsPerBlock;
    std::optional<double> coins;
    std::optional<double> income;
};

/// A job's network target wins over `figures`, and so does the reward that the coin's rule gives at the job's height.
/// Without a `coin`, the unit of difficulty is unknown, and `figures` count for nothing.
Earnings estimateEarnings(double hashrate, const ProfileSnapshot& profile, const Coin* coin,
                          const CoinFigures& figures);

} // namespace headframe
