#include "core/service/ledger_columns.h"

#include "core/coins/coin.h"
#include "core/earnings/currency.h"
#include "core/status/exports.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

QString count(quint64 number) {
    return QLocale().toString(number);
}

QString money(const std::optional<Amount>& amount) {
    return amount ? formatMoney(amount->value, {amount->unit, printable(amount->unit, 8)}) : QString();
}

/// Many coins are worth about a cent.
QString price(const LedgerRow& row) {
    const bool isSmall = row.price && row.price->value < 1;
    return isSmall ? formatAmount(row.price->value) + u' ' + printable(row.price->unit, 8) : money(row.price);
}

QString coins(double amount, const QString& id) {
    const Coin* coin = findCoin(id);
    return QString(formatAmount(amount) + u' ' + (coin ? coin->ticker : printable(id, 20))).trimmed();
}

/// Such as `172 GH`.
QString work(const LedgerRow& row) {
    if (!row.acceptedHashes)
        return {};
    constexpr std::array units{"H", "kH", "MH", "GH", "TH", "PH", "EH"};
    double hashes = *row.acceptedHashes;
    size_t unit = 0;
    for (; hashes >= 1000 && unit + 1 < units.size(); ++unit)
        hashes /= 1000;
    return formatAmount(hashes) + u' ' + units.at(unit);
}

QString energy(const LedgerRow& row) {
    if (!row.kilowattHours)
        return {};
    // A reading that is missing for a moment, as at a start, changes no digit.
    const bool isPartial = row.unmeteredSeconds > row.seconds / 100;
    return (isPartial ? "≥ " : "") + QLocale().toString(*row.kilowattHours, 'f', 2);
}

QString whatWasMined(const LedgerRow& row) {
    const Coin* coin = findCoin(row.coin);
    const QString name = coin ? coin->name : printable(row.algorithm, 30);
    if (!row.practice)
        return name;
    return name.isEmpty() ? LedgerColumn::tr("Practice") : LedgerColumn::tr("Practice (%1)").arg(name);
}

} // namespace

std::vector<LedgerColumn> LedgerColumn::of(const std::vector<LedgerRow>& rows, const LedgerQuery& query) {
    const std::array periods{tr("Day"), tr("Month"), tr("Year")};
    std::vector<LedgerColumn> columns{{periods.at(static_cast<size_t>(query.by)),
                                       [by = query.by](auto& row) { return periodName(row.start, by); }, false},
                                      {tr("Profile"), [](auto& row) { return printable(row.profile, 40); }, false}};
    if (query.byGpu)
        columns.push_back({tr("GPU"), [](auto& row) { return printable(row.gpuName, 40); }, false});
    columns.insert(columns.end(),
                   {{tr("Mined"), whatWasMined, false},
                    {tr("Hours"), [](auto& row) { return QLocale().toString(row.seconds / 3600, 'f', 1); }},
                    {tr("Accepted"), [](auto& row) { return count(row.accepted); }},
                    {tr("Lost"), [](auto& row) { return count(row.rejected + row.stale + row.hardwareErrors); }},
                    {tr("Work"), work},
                    {tr("kWh"), energy}});
    const auto addIfAny = [&](auto member, const LedgerColumn& column) {
        if (std::ranges::any_of(rows, [&](const LedgerRow& row) { return static_cast<bool>(row.*member); }))
            columns.push_back(column);
    };
    addIfAny(&LedgerRow::cost, {tr("Cost"), [](auto& row) { return money(row.cost); }});
    addIfAny(&LedgerRow::price, {tr("Price"), [](auto& row) { return price(row); }});
    addIfAny(&LedgerRow::estimatedCoins, {tr("Estimated"), [](const LedgerRow& row) {
                                              if (row.estimatedIncome || !row.estimatedCoins)
                                                  return money(row.estimatedIncome);
                                              return coins(*row.estimatedCoins, row.coin);
                                          }});
    addIfAny(&LedgerRow::paid, {tr("Paid"), [](const LedgerRow& row) {
                                    return row.paid ? coins(row.paid->value, row.paid->unit) : QString();
                                }});
    addIfAny(&LedgerRow::blocks, {tr("Blocks"), [](auto& row) { return count(row.blocks); }});
    return columns;
}

} // namespace headframe
