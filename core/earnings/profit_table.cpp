#include "core/earnings/profit_table.h"

#include "core/earnings/switching/electricity_price.h"

#include <algorithm>

namespace headframe {
namespace {

void addDevice(ProfitRow& row, const ProfitDevice& device, const Coin& coin, const Market& market) {
    const auto found = device.speeds.find(coin.algorithm);
    if (found == device.speeds.end()) {
        ++row.unmeasuredDevices;
        return;
    }
    const Speed& speed = found->second;
    row.deviceIds.append(device.id);
    if (isTooGoodToBeTrue(speed, row.quote, market))
        row.quote.add(Doubt::Absurd);
    const Speed sum = row.speed.value_or(Speed{.watts = 0, .isFromMining = true, .time = speed.time});
    row.speed = {.hashrate = sum.hashrate + speed.hashrate,
                 .watts = sum.watts && speed.watts > 0 ? std::optional(*sum.watts + *speed.watts) : std::nullopt,
                 .isFromMining = sum.isFromMining && speed.isFromMining,
                 .time = std::min(sum.time, speed.time)};
}

void workOut(ProfitRow& row, int otherWatts, std::optional<double> pricePerKilowattHour) {
    if (!row.speed)
        return;
    if (row.speed->watts)
        *row.speed->watts += otherWatts;
    row.day = profitOf(*row.speed, row.quote, row.pool.feePercent, pricePerKilowattHour);
    if (row.pool.minimumPayout && row.day.coins > 0)
        row.daysToPayout = *row.pool.minimumPayout / *row.day.coins;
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
    for (const ProfitDevice& device : basis.devices)
        table.devices.push_back({device.id, device.name});
    for (const Coin& coin : knownCoins()) {
        const ProfitRow blank{
            .coin = coin.id, .quote = quoteFor(coin, basis, settings, now), .pool = poolTermsFor(coin, settings)};
        ProfitRow all = blank;
        for (size_t index = 0; index < basis.devices.size(); ++index) {
            const ProfitDevice& device = basis.devices[index];
            if (!device.coins.contains(coin.id))
                continue;
            addDevice(all, device, coin, basis.market);
            ProfitRow& own = table.devices[index].rows.emplace_back(blank);
            addDevice(own, device, coin, basis.market);
            workOut(own, 0, table.pricePerKilowattHour);
        }
        workOut(all, settings.earnings.otherWatts, table.pricePerKilowattHour);
        // With no device at all, what is known of the prices is still worth showing.
        if (all.speed || all.unmeasuredDevices > 0 || (basis.devices.empty() && all.quote.price))
            table.rows.push_back(std::move(all));
    }
    rank(table.rows);
    for (DeviceProfits& device : table.devices)
        rank(device.rows);
    return table;
}

const ProfitRow* bestOf(const std::vector<ProfitRow>& rows) {
    return !rows.empty() && rows.front().day.income && rows.front().quote.isReliable() ? &rows.front() : nullptr;
}

} // namespace headframe
