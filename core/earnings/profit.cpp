#include "core/earnings/profit.h"

#include "core/earnings/estimates.h"
#include "core/pools/endpoint.h"

#include <algorithm>

namespace headframe {
namespace {

constexpr double kSecondsADay = 86'400;
constexpr double kMostDollarsADay = 200;
/// No coin here has blocks that come faster.
constexpr double kMostBlocksASecond = 2;
/// Fees add to a block's reward, but a figure this far above the coin's rule is in its smallest unit.
constexpr double kMostTimesTheRule = 80;

/// `only` alone, or else all of the coin's.
std::vector<const ProfileSettings*> profilesOf(const Coin& coin, const Settings& settings,
                                               const ProfileSettings* only) {
    if (only)
        return {only};
    std::vector<const ProfileSettings*> profiles;
    for (const ProfileSettings& profile : settings.profiles) {
        if (findCoin(profile.coin) == &coin)
            profiles.push_back(&profile);
    }
    return profiles;
}

/// From a pool's jobs and what was typed.
Quote ownNetworkQuote(const Coin& coin, const JobFigures& job, const CoinFigures& typed, const QDateTime& now) {
    const bool goesByJob = isRecent(job.time, now) || (job.hashesPerBlock && !typed.networkDifficulty);
    const Earnings ofOneHash = estimateEarnings(
        1, {.height = job.height, .hashesPerBlock = goesByJob ? job.hashesPerBlock : std::nullopt}, &coin, typed);
    if (!ofOneHash.coins)
        return {};
    Quote quote{.coinsPerHash = *ofOneHash.coins / kSecondsADay, .blockReward = ofOneHash.coinsPerBlock};
    if (goesByJob && job.hashesPerBlock) {
        quote.time = job.time;
        if (!isRecent(job.time, now))
            quote.add(Doubt::Stale);
    }
    return quote;
}

bool exceedsRule(const Coin& coin, std::optional<double> reward) {
    return !coin.rewardEras.empty() &&
           reward > kMostTimesTheRule * std::ranges::max(coin.rewardEras, {}, &RewardEra::coins).coins;
}

/// One device would find more blocks than the whole network does, or earn a fortune.
bool isTooGoodToBeTrue(const Speed& speed, const Quote& quote, const Market& market) {
    if (quote.coinsPerHash && quote.blockReward > 0 &&
        speed.hashrate * *quote.coinsPerHash / *quote.blockReward > kMostBlocksASecond)
        return true;
    const std::optional<double> income = profitOf(speed, quote, 0, std::nullopt).income;
    const std::optional<double> perDollar = market.perDollar(quote.currency);
    return income && perDollar && *income / *perDollar > kMostDollarsADay;
}

PoolTerms termsOf(const PoolPreset* preset, const QString& payoutCoin) {
    PoolTerms terms{.payoutCoin = payoutCoin};
    if (!preset)
        return terms;
    terms.name = preset->name;
    terms.feePercent = preset->feePercent.value_or(terms.feePercent);
    terms.isFeeAssumed = !preset->feePercent;
    if (findCoin(payoutCoin) == findCoin(preset->payoutCoin))
        terms.minimumPayout = preset->minimumPayout;
    return terms;
}

} // namespace

Quote quoteFor(const Coin& coin, const ProfitBasis& basis, const Settings& settings, const QDateTime& now,
               const ProfileSettings* profile) {
    CoinFigures typed;
    for (const ProfileSettings* each : profilesOf(coin, settings, profile)) {
        typed.price = typed.price ? typed.price : each->coinPrice;
        typed.blockReward = typed.blockReward ? typed.blockReward : each->blockReward;
        typed.networkDifficulty = typed.networkDifficulty ? typed.networkDifficulty : each->networkDifficulty;
    }
    const bool feedsComeFirst = settings.earnings.lookUpPrices;
    const auto job = basis.jobs.find(coin.id);
    Quote quote = ownNetworkQuote(coin, job == basis.jobs.end() ? JobFigures() : job->second, typed, now);
    if (Quote fed = basis.market.networkQuote(coin.id, now);
        fed.coinsPerHash && (feedsComeFirst || !quote.coinsPerHash)) {
        quote = std::move(fed);
        if (exceedsRule(coin, quote.blockReward))
            quote.add(Doubt::Absurd);
    }

    const Currency currency = currencyOf(settings);
    Quote fed = quote;
    basis.market.addPrice(fed, coin.id, currency.code, now);
    if (fed.price && (!typed.price || (feedsComeFirst && !fed.has(Doubt::OtherCurrency)))) {
        quote = std::move(fed);
    } else {
        quote.price = typed.price;
        quote.currency = currency.code;
    }
    for (const ProfitDevice& device : basis.devices) {
        const auto speed = device.speeds.find(coin.algorithm);
        if (speed != device.speeds.end() && isTooGoodToBeTrue(speed->second, quote, basis.market))
            quote.add(Doubt::Absurd);
    }
    return quote;
}

PoolTerms poolTermsFor(const Coin& coin, const Settings& settings, const ProfileSettings* profile,
                       const PoolPresets& presets) {
    for (const ProfileSettings* candidate : profilesOf(coin, settings, profile)) {
        const auto pool = std::ranges::find_if(
            candidate->pools, [](const PoolSettings& each) { return each.enabled && !each.url.isEmpty(); });
        if (pool == candidate->pools.end())
            continue;
        if (isNode(*pool))
            return {.feePercent = 0, .isFeeAssumed = false};
        return termsOf(presets.find(coin.id, *pool),
                       findCoin(pool->payoutCoin) == &coin ? QString() : pool->payoutCoin);
    }
    PoolTerms terms = termsOf(presets.recommended(coin.id), {});
    for (const PoolPreset* other : presets.ofCoin(coin.id)) {
        if (!terms.minimumPayout && other->minimumPayout && other->payoutCoin.isEmpty()) {
            terms.minimumPayout = other->minimumPayout;
            terms.minimumAt = other->name;
        }
    }
    return terms;
}

Profit profitOf(const Speed& speed, const Quote& quote, double feePercent, std::optional<double> pricePerKilowattHour) {
    Profit result;
    if (quote.coinsPerHash)
        result.coins = speed.hashrate * kSecondsADay * *quote.coinsPerHash * (1 - feePercent / 100);
    if (result.coins && quote.price)
        result.income = *result.coins * *quote.price;
    const bool hasWatts = speed.watts > 0;
    if (pricePerKilowattHour && (hasWatts || *pricePerKilowattHour == 0))
        result.electricity = kilowattHoursPerDay(speed.watts.value_or(0)) * *pricePerKilowattHour;
    if (result.income && result.electricity && !quote.has(Doubt::OtherCurrency))
        result.profit = *result.income - *result.electricity;
    if (result.income && hasWatts)
        result.breakEvenPrice = *result.income / kilowattHoursPerDay(*speed.watts);
    return result;
}

} // namespace headframe
