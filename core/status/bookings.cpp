#include "core/status/bookings.h"

#include <algorithm>

namespace headframe {
namespace {

bool haveOneUnit(const std::optional<Amount>& a, const std::optional<Amount>& b) {
    return !a || !b || a->unit == b->unit;
}

/// A payout names no algorithm or coin that was mined, and neither does all of an imported history.
bool canBeAdded(const LedgerRow& a, const LedgerRow& b) {
    const auto namesNoCoin = [](const LedgerRow& row) { return row.coin.isEmpty() && !row.estimatedCoins; };
    return (a.algorithm == b.algorithm || a.algorithm.isEmpty() || b.algorithm.isEmpty()) &&
           (a.coin == b.coin || namesNoCoin(a) || namesNoCoin(b)) && haveOneUnit(a.cost, b.cost) &&
           haveOneUnit(a.estimatedIncome, b.estimatedIncome) && haveOneUnit(a.paid, b.paid) &&
           haveOneUnit(a.paidValue, b.paidValue);
}

std::optional<Amount> valueOf(std::optional<double> coins, const std::optional<Amount>& price) {
    return coins && price ? std::optional<Amount>({*coins * price->value, price->unit}) : std::nullopt;
}

} // namespace

QDate startOf(Period period, QDate day) {
    return period == Period::Day ? day : QDate(day.year(), period == Period::Month ? day.month() : 1, 1);
}

void addTo(std::optional<double>& total, std::optional<double> value) {
    if (value)
        total = total.value_or(0) + *value;
}

void addTo(std::optional<Amount>& total, const std::optional<Amount>& amount) {
    if (total && amount)
        total->value += amount->value;
    else if (amount)
        total = amount;
}

void addTo(LedgerRow& total, const LedgerRow& row) {
    for (const auto name : {&LedgerRow::algorithm, &LedgerRow::coin, &LedgerRow::gpuName}) {
        if (!(row.*name).isEmpty())
            total.*name = row.*name;
    }
    for (const auto count : {&LedgerRow::accepted, &LedgerRow::rejected, &LedgerRow::stale, &LedgerRow::hardwareErrors,
                             &LedgerRow::blocks})
        total.*count += row.*count;
    total.seconds += row.seconds;
    total.unmeteredSeconds += row.unmeteredSeconds;
    for (const auto figure : {&LedgerRow::acceptedHashes, &LedgerRow::kilowattHours, &LedgerRow::estimatedCoins})
        addTo(total.*figure, row.*figure);
    for (const auto amount : {&LedgerRow::cost, &LedgerRow::estimatedIncome, &LedgerRow::paid, &LedgerRow::paidValue})
        addTo(total.*amount, row.*amount);
    if (row.price)
        total.price = row.price;
}

void LedgerSum::add(const LedgerRow& row) {
    std::vector<LedgerRow>& alike = m_rows[{row.start, row.profile, row.practice, row.gpu}];
    const auto fits = [&](const LedgerRow& other) { return canBeAdded(other, row); };
    auto same = std::ranges::find_if(alike, [&](const LedgerRow& other) {
        return other.coin == (row.paid ? row.paid->unit : row.coin) && fits(other);
    });
    if (same == alike.end())
        same = std::ranges::find_if(alike, fits);
    if (same == alike.end())
        alike.push_back(row);
    else
        addTo(*same, row);
}

std::vector<LedgerRow> LedgerSum::rows() const {
    std::vector<LedgerRow> all;
    all.reserve(m_rows.size());
    for (const auto& [key, alike] : m_rows)
        all.insert(all.end(), alike.begin(), alike.end());
    return all;
}

void Bookings::add(const Bookings& later) {
    for (const LedgerRow& row : later.days.rows())
        days.add(row);
    payouts.insert(payouts.end(), later.payouts.begin(), later.payouts.end());
    for (const auto& [key, price] : later.prices)
        add(price);
}

std::vector<LedgerRow> Bookings::answer(const LedgerQuery& query) const {
    const auto isAsked = [&](QDate day) {
        return (!query.from.isValid() || day >= query.from) && (!query.to.isValid() || day <= query.to);
    };
    const auto priceOf = [&](QDate day, const QString& coin) {
        const auto found = prices.find({day, coin});
        return found == prices.end() ? std::nullopt : std::optional(found->second.price);
    };
    LedgerSum sum;
    for (LedgerRow& row : days.rows()) {
        if (!isAsked(row.start) || row.gpu.isEmpty() == query.byGpu)
            continue;
        const std::optional<Amount> price = row.practice ? std::nullopt : priceOf(row.start, row.coin);
        row.estimatedIncome = valueOf(row.estimatedCoins, price);
        if (query.by == Period::Day)
            row.price = price;
        row.start = startOf(query.by, row.start);
        sum.add(row);
    }
    for (const auto& [day, profile, coins] : payouts) {
        if (isAsked(day) && !query.byGpu) {
            sum.add({.start = startOf(query.by, day),
                     .profile = profile,
                     .paid = coins,
                     .paidValue = valueOf(coins.value, priceOf(day, coins.unit))});
        }
    }
    return sum.rows();
}

} // namespace headframe
