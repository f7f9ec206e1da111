#pragma once

// What one GPU earns on one coin. Nothing here reads a clock or the network.

#include "core/coins/coin.h"
#include "core/earnings/currency.h"
#include "core/earnings/market.h"
#include "core/settings/pool_presets.h"

namespace headframe {

/// How a device runs one algorithm at full speed.
struct Speed {
    double hashrate = 0;
    std::optional<double> watts;
    /// From real mining, and not from a short measurement.
    bool isFromMining = false;
    QDateTime time;
};

void describe(Speed& speed, auto& field) {
    field("hashrate", speed.hashrate);
    field("watts", speed.watts);
    field("fromMining", speed.isFromMining);
    field("time", speed.time);
}

struct ProfitDevice {
    QString id;
    /// With its number, as the window shows it.
    QString name;
    /// The coins that it can mine and has the memory for, by `Coin::id`.
    QStringList coins;
    /// By algorithm.
    std::map<QString, Speed> speeds;
    /// Where the owner has switched it neither on nor off.
    bool countsByDefault = true;

    bool counts(const Settings& settings) const { return settings.device(id).enabled.value_or(countsByDefault); }
};

void describe(ProfitDevice& device, auto& field) {
    field("id", device.id);
    field("name", device.name);
    field("coins", device.coins);
    field("speeds", device.speeds);
    field("countsByDefault", device.countsByDefault);
}

/// What a pool's last job told of its coin.
struct JobFigures {
    std::optional<double> hashesPerBlock;
    std::optional<quint64> height;
    QDateTime time;
};

void describe(JobFigures& job, auto& field) {
    field("hashesPerBlock", job.hashesPerBlock);
    field("height", job.height);
    field("time", job.time);
}

/// All that profit depends on, besides the settings and the time.
struct ProfitBasis {
    Market market;
    /// By `Coin::id`.
    std::map<QString, JobFigures> jobs;
    std::vector<ProfitDevice> devices;
    OwnPresets presets;
};

void describe(ProfitBasis& basis, auto& field) {
    field("market", basis.market);
    field("jobs", basis.jobs);
    field("devices", basis.devices);
    field("presets", basis.presets);
}

/// In the owner's currency. While prices are looked up, the feeds come first, even with doubts, and what was typed or
/// told by jobs fills their gaps. Otherwise that comes first. Typed figures are `profile`'s, or else any profile's.
Quote quoteFor(const Coin& coin, const ProfitBasis& basis, const Settings& settings, const QDateTime& now,
               const ProfileSettings* profile = nullptr);

struct PoolTerms {
    /// Empty for a pool that is no preset.
    QString name;
    double feePercent = 1;
    /// The fee is not known, and is taken as the usual one.
    bool isFeeAssumed = true;
    /// Empty if it pays in the coin that is mined.
    QString payoutCoin;
    /// In the coin that it pays in.
    std::optional<double> minimumPayout;
    /// Before the owner has chosen a pool, the minimum may be that of another preset, as an example. This is its name.
    QString minimumAt;
};

void describe(PoolTerms& terms, auto& field) {
    field("name", terms.name);
    field("feePercent", terms.feePercent);
    field("feeAssumed", terms.isFeeAssumed);
    field("payoutCoin", terms.payoutCoin);
    field("minimumPayout", terms.minimumPayout);
    field("minimumAt", terms.minimumAt);
}

/// Of the first pool of `profile`, or else of any profile for the coin, or else of its recommended preset.
PoolTerms poolTermsFor(const Coin& coin, const Settings& settings, const ProfileSettings* profile = nullptr,
                       const PoolPresets& presets = PoolPresets());

/// For a day, after the pool's fee. What cannot be known is unset, and never taken as zero.
struct Profit {
    std::optional<double> coins;
    /// In the quote's currency.
    std::optional<double> income;
    std::optional<double> electricity;
    std::optional<double> profit;
    /// The price of a kWh at which the profit is zero, in the quote's currency.
    std::optional<double> breakEvenPrice;
};

void describe(Profit& profit, auto& field) {
    field("coins", profit.coins);
    field("income", profit.income);
    field("electricity", profit.electricity);
    field("profit", profit.profit);
    field("breakEvenPrice", profit.breakEvenPrice);
}

Profit profitOf(const Speed& speed, const Quote& quote, double feePercent, std::optional<double> pricePerKilowattHour);

} // namespace headframe
