#include "core/service/ledger_columns.h"

#include "core/coins/coin.h"
#include "core/earnings/currency.h"
#include "core/status/exports.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

Text count(quint64 number) {
    return formatNumber(static_cast<double>(number), 0);
}

Text money(const std::optional<Amount>& amount) {
    return amount ? formatMoney(amount->value, {amount->unit, printable(amount->unit, 8)}) : Text();
}

/// Many coins are worth about a cent.
Text price(const LedgerRow& row) {
    const bool isSmall = row.price && row.price->value < 1;
    return isSmall ? withUnit(formatAmount(row.price->value), printable(row.price->unit, 8)) : money(row.price);
}

Text coins(double amount, const QString& id) {
    const Coin* coin = findCoin(id);
    return withUnit(formatAmount(amount), coin ? coin->ticker : printable(id, 20));
}

Text work(const LedgerRow& row) {
    return row.acceptedHashes ? formatWithPrefix(*row.acceptedHashes, "H") : Text();
}

Text energy(const LedgerRow& row) {
    if (!row.kilowattHours)
        return {};
    // A reading that is missing for a moment, as at a start, changes no digit.
    const bool isPartial = row.unmeteredSeconds > row.seconds / 100;
    return Text::join({Text::verbatim(isPartial ? "≥" : ""), formatNumber(*row.kilowattHours, 2)}, " ");
}

LedgerColumn names(Text heading, std::function<QString(const LedgerRow&)> cell) {
    return {std::move(heading), [write = std::move(cell)](const LedgerRow& row) { return Text::verbatim(write(row)); },
            false};
}

LedgerColumn figures(Text heading, std::function<Text(const LedgerRow&)> cell) {
    return {std::move(heading), std::move(cell), true};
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
    std::vector<LedgerColumn> columns{names(periods.at(static_cast<size_t>(query.by)),
                                            [by = query.by](auto& row) { return periodName(row.start, by); }),
                                      names(Text::tr("Profile"), [](auto& row) { return printable(row.profile, 40); })};
    if (query.byGpu)
        columns.push_back(names(Text::tr("GPU"), [](auto& row) { return printable(row.gpuName, 40); }));
    columns.insert(
        columns.end(),
        {//: Heading: the coin that was mined
         {Text::tr("Mined"), whatWasMined, false},
         figures(Text::tr("Hours"), [](auto& row) { return formatNumber(row.seconds / 3600, 1); }),
         figures(Text::tr("Accepted"), [](auto& row) { return count(row.accepted); }),
         //: Heading: shares that were rejected, stale or hardware errors
         figures(Text::tr("Lost"), [](auto& row) { return count(row.rejected + row.stale + row.hardwareErrors); }),
         //: Heading: the hashes that accepted shares stand for
         figures(Text::tr("Work"), work),
         figures(Text::tr("kWh"), energy)});
    const auto addIfAny = [&](auto member, const LedgerColumn& column) {
        if (std::ranges::any_of(rows, [&](const LedgerRow& row) { return static_cast<bool>(row.*member); }))
            columns.push_back(column);
    };
    addIfAny(&LedgerRow::cost, figures(Text::tr("Cost"), [](auto& row) { return money(row.cost); }));
    addIfAny(&LedgerRow::price, figures(Text::tr("Price"), price));
    addIfAny(&LedgerRow::estimatedCoins, figures(Text::tr("Estimated"), [](const LedgerRow& row) {
        if (row.estimatedIncome || !row.estimatedCoins)
            return money(row.estimatedIncome);
        return coins(*row.estimatedCoins, row.coin);
    }));
    addIfAny(&LedgerRow::paid, figures(Text::tr("Paid"), [](const LedgerRow& row) {
        return row.paid ? coins(row.paid->value, row.paid->unit) : Text();
    }));
    addIfAny(&LedgerRow::blocks, figures(Text::tr("Blocks"), [](auto& row) { return count(row.blocks); }));
    return columns;
}

} // namespace headframe
