#include "core/earnings/profit_table.h"

#include "core/earnings/switching/electricity_price.h"

#include <algorithm>

namespace headframe {
namespace {

void addDevice(ProfitRow& row, const ProfitDevice& device, const Coin& coin) {
    const auto found = device.speeds.find(coin.algorithm);
    if (found == device.speeds.end()) {
        ++row.unmeasuredDevices;
        return;
    }
    const Speed& speed = found->second;
    row.deviceIds.append(device.id);
    const Speed sum = row.speed.value_or(Speed{.watts = 0, .isFromMining = true, .time = speed.time});
    row.speed = {.hashrate = sum.hashrate + speed.hashrate,
                 .watts = sum.watts && speed.watts > 0 ? std::optional(*sum.watts + *speed.watts) : std::nullopt,
                 .isFromMining = sum.isFromMining && speed.isFromMining,
                 .time = std::min(sum.time, speed.time)};
}

/// `coinsPerPayoutCoin` is 1 where the pool pays in the coin that is mined.
void workOut(ProfitRow& row, int otherWatts, std::optional<double> pricePerKilowattHour,
             std::optional<double> coinsPerPayoutCoin) {
    if (!row.speed)
        return;
    if (row.speed->watts)
        *row.speed->watts += otherWatts;
    row.day = profitOf(*row.speed, row.quote, row.pool.feePercent, pricePerKilowattHour);
    if (row.pool.minimumPayout && coinsPerPayoutCoin && row.day.coins > 0)
        row.daysToPayout = *row.pool.minimumPayout * *coinsPerPayoutCoin / *row.day.coins;
}

std::optional<double> coinsPerPayoutCoin(const ProfitRow& row, const ProfitBasis& basis, const Settings& settings,
                                         const QDateTime& now) {
    if (row.pool.payoutCoin.isEmpty())
        return 1;
    const Coin* coin = findCoin(row.pool.payoutCoin);
    const Quote paid = coin ? quoteFor(*coin, basis, settings, now) : Quote();
    if (paid.price && row.quote.price > 0 && paid.currency == row.quote.currency)
        return *paid.price / *row.quote.price;
    return std::nullopt;
}

void rank(std::vector<ProfitRow>& rows) {
    // A profit that is known comes before an income whose cost is not. Equals keep the order of the coins.
    const auto merit = [](const ProfitRow& row) {
        return std::tuple(row.day.income && row.quote.isReliable(), !row.quote.has(Doubt::Absurd), row.day.profit,
                          row.day.income, row.speed.has_value(), -(findCoin(row.coin) - knownCoins().data()));
    };
    std::ranges::sort(rows, std::ranges::greater(), merit);
    if (bestOf(rows))
        rows.front().isRecommended = rows.front().day.profit.value_or(1) > 0;
}

} // namespace

ProfitTable profitTable(const ProfitBasis& basis, const Settings& settings, const QDateTime& now) {
    ProfitTable table{.currency = currencyOf(settings), .pricePerKilowattHour = averageElectricityPrice(settings)};
    const PoolPresets presets(basis.presets);
    std::vector<const ProfitDevice*> devices;
    for (const ProfitDevice& device : basis.devices) {
        if (!device.counts(settings) || device.coins.isEmpty())
            continue;
        devices.push_back(&device);
        table.devices.push_back({device.id, device.name});
    }
    for (const Coin& coin : knownCoins()) {
        const ProfitRow blank{.coin = coin.id,
                              .quote = quoteFor(coin, basis, settings, now),
                              .pool = poolTermsFor(coin, settings, nullptr, presets)};
        const std::optional<double> perPayoutCoin = coinsPerPayoutCoin(blank, basis, settings, now);
        ProfitRow all = blank;
        for (size_t index = 0; index < devices.size(); ++index) {
            if (!devices[index]->coins.contains(coin.id))
                continue;
            addDevice(all, *devices[index], coin);
            ProfitRow& own = table.devices[index].rows.emplace_back(blank);
            addDevice(own, *devices[index], coin);
            workOut(own, 0, table.pricePerKilowattHour, perPayoutCoin);
        }
        workOut(all, settings.earnings.otherWatts, table.pricePerKilowattHour, perPayoutCoin);
        // What the owner has priced is shown even if no device here can mine it.
        if (all.speed || all.unmeasuredDevices > 0 || (all.quote.price && all.quote.priceSource.isEmpty()))
            table.rows.push_back(std::move(all));
    }
    rank(table.rows);
    for (DeviceProfits& device : table.devices)
        rank(device.rows);
    return table;
}

std::vector<const DeviceProfits*> devicesThatDiffer(const ProfitTable& table) {
    const auto bestCoin = [](const std::vector<ProfitRow>& rows) {
        return bestOf(rows) ? bestOf(rows)->coin : QString();
    };
    std::vector<const DeviceProfits*> differing;
    for (const DeviceProfits& device : table.devices) {
        if (bestOf(device.rows) && bestCoin(device.rows) != bestCoin(table.rows))
            differing.push_back(&device);
    }
    return differing;
}

const ProfitRow* bestOf(const std::vector<ProfitRow>& rows) {
    return !rows.empty() && rows.front().day.income && rows.front().quote.isReliable() ? &rows.front() : nullptr;
}

} // namespace headframe
