#pragma once

#include "core/earnings/profit.h"

namespace headframe {

struct ProfitRow {
    /// `Coin::id`.
    QString coin;
    /// The devices whose speeds add up to `speed`, and how many more fit but have not been measured.
    QStringList deviceIds;
    int unmeasuredDevices = 0;
    /// Unset until it is measured. Its watts are unset unless every device reports its own.
    std::optional<Speed> speed;
    Quote quote;
    PoolTerms pool;
    Profit day;
    std::optional<double> daysToPayout;
    /// The best row without doubts, unless it is known to lose money.
    bool isRecommended = false;
};

void describe(ProfitRow& row, auto& field) {
    field("coin", row.coin);
    field("devices", row.deviceIds);
    field("unmeasuredDevices", row.unmeasuredDevices);
    field("speed", row.speed);
    field("quote", row.quote);
    field("pool", row.pool);
    field("day", row.day);
    field("daysToPayout", row.daysToPayout);
    field("recommended", row.isRecommended);
}

struct DeviceProfits {
    QString id;
    QString name;
    /// With the device's own watts only, since the rest of the computer runs for the others too.
    std::vector<ProfitRow> rows;
};

void describe(DeviceProfits& device, auto& field) {
    field("id", device.id);
    field("name", device.name);
    field("rows", device.rows);
}

/// Rows are sorted with the best first, and those with doubts after those without.
struct ProfitTable {
    Currency currency;
    /// The average, where it changes with the time of day.
    std::optional<double> pricePerKilowattHour;
    /// For each coin, all the devices that it fits, with the watts of the rest of the computer.
    std::vector<ProfitRow> rows;
    std::vector<DeviceProfits> devices;
};

void describe(ProfitTable& table, auto& field) {
    field("currency", table.currency);
    field("pricePerKilowattHour", table.pricePerKilowattHour);
    field("rows", table.rows);
    field("devices", table.devices);
}

ProfitTable profitTable(const ProfitBasis& basis, const Settings& settings, const QDateTime& now);

/// Those whose best coin is not the whole computer's.
std::vector<const DeviceProfits*> devicesThatDiffer(const ProfitTable& table);
/// The first row, if it has an income and no doubts. It may lose money.
const ProfitRow* bestOf(const std::vector<ProfitRow>& rows);

} // namespace headframe
