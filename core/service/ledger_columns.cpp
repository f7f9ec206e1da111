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

/// A column whose cells hold only names or numbers.
LedgerColumn verbatim(Text heading, std::function<QString(const LedgerRow&)> cell, bool isFigure = true) {
    return {std::move(heading), [write = std::move(cell)](const LedgerRow& row) { return Text::verbatim(write(row)); },
            isFigure};
}

Text whatWasMined(const LedgerRow& row) {
    const Coin* coin = findCoin(row.coin);
    const QString name = coin ? coin->name : printable(row.algorithm, 30);
    if (!row.practice)
        return Text::verbatim(name);
    return name.isEmpty() ? Text::tr("Practice") : Text::tr("Practice (%1)").arg(name);
}

} // namespace

std::vector<LedgerColumn> LedgerColumn::of(const std::vector<LedgerRow>& rows, const LedgerQuery& query) {
    const std::array periods{Text::tr("Day"), Text::tr("Month"), Text::tr("Year")};
    std::vector<LedgerColumn> columns{
        verbatim(
            periods.at(static_cast<size_t>(query.by)), [by = query.by](auto& row) { return periodName(row.start, by); },
            false),
        verbatim(Text::tr("Profile"), [](auto& row) { return printable(row.profile, 40); }, false)};
    if (query.byGpu)
        columns.push_back(verbatim(Text::tr("GPU"), [](auto& row) { return printable(row.gpuName, 40); }, false));
    columns.insert(
        columns.end(),
        {//: Heading: the coin that was mined
         {Text::tr("Mined"), whatWasMined, false},
         verbatim(Text::tr("Hours"), [](auto& row) { return QLocale().toString(row.seconds / 3600, 'f', 1); }),
         verbatim(Text::tr("Accepted"), [](auto& row) { return count(row.accepted); }),
         //: Heading: shares that were rejected, stale or hardware errors
         verbatim(Text::tr("Lost"), [](auto& row) { return count(row.rejected + row.stale + row.hardwareErrors); }),
         //: Heading: the hashes that accepted shares stand for
         verbatim(Text::tr("Work"), work),
         verbatim(Text::tr("kWh"), energy)});
    const auto addIfAny = [&](auto member, const LedgerColumn& column) {
        if (std::ranges::any_of(rows, [&](const LedgerRow& row) { return static_cast<bool>(row.*member); }))
            columns.push_back(column);
    };
    addIfAny(&LedgerRow::cost, verbatim(Text::tr("Cost"), [](auto& row) { return money(row.cost); }));
    addIfAny(&LedgerRow::price, verbatim(Text::tr("Price"), [](auto& row) { return price(row); }));
    addIfAny(&LedgerRow::estimatedCoins, verbatim(Text::tr("Estimated"), [](const LedgerRow& row) {
        if (row.estimatedIncome || !row.estimatedCoins)
            return money(row.estimatedIncome);
        return coins(*row.estimatedCoins, row.coin);
    }));
    addIfAny(&LedgerRow::paid, verbatim(Text::tr("Paid"), [](const LedgerRow& row) {
        return row.paid ? coins(row.paid->value, row.paid->unit) : QString();
    }));
    addIfAny(&LedgerRow::blocks, verbatim(Text::tr("Blocks"), [](auto& row) { return count(row.blocks); }));
    return columns;
}

} // namespace headframe
