#pragma once

#include "core/status/ledger.h"

#include <map>

namespace headframe {

/// The first day of the period that holds `day`.
QDate startOf(Period period, QDate day);

/// What is unknown adds nothing, and only unknowns add up to an unknown.
void addTo(std::optional<double>& total, std::optional<double> value);
/// The units must be the same.
void addTo(std::optional<Amount>& total, const std::optional<Amount>& amount);
void addTo(LedgerRow& total, const LedgerRow& row);

/// Adds rows up by period, profile and GPU. Practice, algorithms, coins and currencies are never added to each other.
class LedgerSum {
public:
    void add(const LedgerRow& row);
    bool isEmpty() const { return m_rows.empty(); }
    /// By period, then profile, then GPU.
    std::vector<LedgerRow> rows() const;

private:
    std::map<std::tuple<QDate, QString, bool, QString>, std::vector<LedgerRow>> m_rows;
};

/// The ledger as it is kept: by day, and with the prices apart, since a day's price is known only at its end.
struct Bookings {
    LedgerSum days;
    std::vector<Payout> payouts;
    std::map<std::pair<QDate, QString>, DayPrice> prices;

    void add(const DayPrice& price) { prices[{price.day, price.coin}] = price; }
    void add(const Bookings& later);
    bool isEmpty() const { return days.isEmpty() && payouts.empty() && prices.empty(); }
    std::vector<LedgerRow> answer(const LedgerQuery& query) const;
};

} // namespace headframe
