#include "core/earnings/estimates.h"

#include <algorithm>
#include <cmath>

namespace headframe {
namespace {

std::optional<double> rewardOf(const Coin& coin, std::optional<quint64> height, std::optional<double> given) {
    if (const std::optional<double> byRule = height ? coin.blockReward(*height) : std::nullopt)
        return byRule;
    const bool neverChanges = coin.rewardEras.size() == 1 && coin.rewardEras.front().blocksPerStep == 0;
    return !given && neverChanges ? coin.rewardEras.front().coins : given;
}

} // namespace

double kilowattHoursPerDay(double watts) {
    return watts * 24 / 1000;
}

Earnings estimateEarnings(double hashrate, const ProfileSnapshot& profile, const Coin* coin,
                          const CoinFigures& figures) {
    Earnings earnings;
    double hashesPerBlock = profile.hashesPerBlock.value_or(0);
    if (hashesPerBlock <= 0 && coin)
        hashesPerBlock = figures.networkDifficulty.value_or(0) * coin->hashesPerDifficulty;
    if (hashesPerBlock > 0)
        earnings.blocks = hashrate * 86400 / hashesPerBlock;
    if (coin)
        earnings.coinsPerBlock = rewardOf(*coin, profile.height, figures.blockReward);
    if (earnings.blocks && earnings.coinsPerBlock)
        earnings.coins = *earnings.blocks * *earnings.coinsPerBlock;
    if (earnings.coins && figures.price)
        earnings.income = *earnings.coins * *figures.price;
    return earnings;
}

} // namespace headframe
