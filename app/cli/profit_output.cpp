#include "app/cli/profit_output.h"

#include "app/cli/command.h"
#include "core/api/snapshot_json.h"
#include "core/earnings/feeds/feed.h"
#include "core/earnings/profit_wording.h"
#include "core/types/utilities/columns.h"
#include "core/types/utilities/units.h"

namespace headframe::cli {
namespace {

QStringList tableLines(const std::vector<ProfitRow>& rows, const WhatPays& pays) {
    QList<QStringList> cells{translated(ProfitWording::headings())};
    cells.last().insert(ProfitWording::Price, Text::tr("Price").translated());
    for (const ProfitRow& row : rows) {
        cells << translated(ProfitWording::cells(row, pays.table.currency, pays.time));
        cells.last().insert(ProfitWording::Price, ProfitWording::price(row.quote, pays.table.currency).translated());
    }
    return alignedLines(
        cells, [](qsizetype column) { return column != ProfitWording::Name && column <= ProfitWording::Price; });
}

Texts notes(const WhatPays& pays, const Settings& settings, const QString& command) {
    Texts lines = ProfitWording::differences(pays.table);
    std::ranges::copy(ProfitWording::problems(pays.feeds, pays.time), std::back_inserter(lines));
    if (std::ranges::any_of(pays.table.rows, [](const ProfitRow& row) { return row.unmeasuredDevices > 0; }))
        lines.push_back(
            Text::tr("To measure all coins, which takes about a minute for a GPU: %1 --measure").arg(command));
    if (!pays.table.currency.isKnown()) {
        const QStringList meant = currenciesMeantBy(pays.table.currency.symbol);
        lines.push_back(Text::sentences(
            {currencyQuestion(settings),
             Text::tr("Until you say, Headframe neither switches coins nor pauses at a loss. For example: "
                      "%1 --currency %2")
                 .arg(command, meant.value(0, kDollar))}));
    }
    if (!pays.table.pricePerKilowattHour)
        lines.push_back(
            Text::tr("To say what a kWh costs you, in %1: %2 --electricity-price PRICE")
                .arg(pays.table.currency.isKnown() ? pays.table.currency.code : pays.table.currency.symbol, command));
    else if (const auto query =
                 queryElectricityPrice(*pays.table.pricePerKilowattHour, pays.table.currency, pays.basis.market))
        lines.push_back(
            Text::sentences({query->question, Text::tr("To change it: %1 --electricity-price PRICE").arg(command)}));
    if (!settings.earnings.lookUpPrices)
        lines.push_back(Text::tr("No price is looked up, because you have not agreed to that. If you do: %1 To agree: "
                                 "%2 --agree")
                            .arg(ProfitWording::consent(settings.earnings), command));
    return lines;
}

QJsonValue textJson(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue timeJson(const QDateTime& time) {
    return textJson(time.toUTC().toString(Qt::ISODate));
}

QJsonObject rowJson(const ProfitRow& row, const QDateTime& now) {
    static const QStringList doubtNames{"stale", "thinlyTraded", "conflicting", "jumped", "absurd", "otherCurrency"};
    const Coin* coin = findCoin(row.coin);
    const Quote& quote = row.quote;
    QJsonArray flags;
    for (const Doubt doubt : quote.doubts)
        flags << doubtNames.at(static_cast<int>(doubt));
    return {{"coin", row.coin},
            {"name", coin ? coin->name : QJsonValue()},
            {"algorithm", coin ? coin->algorithm : QJsonValue()},
            {"hashrate", row.speed ? row.speed->hashrate : QJsonValue()},
            {"watts", row.speed ? jsonOf(row.speed->watts) : QJsonValue()},
            {"hashrateFrom", !row.speed                ? QJsonValue()
                             : row.speed->isFromMining ? "mining"
                                                       : "measurement"},
            {"unmeasuredDevices", row.unmeasuredDevices},
            {"pool", textJson(row.pool.name)},
            {"feePercent", row.pool.feePercent},
            {"feeAssumed", row.pool.isFeeAssumed},
            {"coinsPerDay", jsonOf(row.day.coins)},
            {"incomePerDay", jsonOf(row.day.income)},
            {"electricityPerDay", jsonOf(row.day.electricity)},
            {"profitPerDay", jsonOf(row.day.profit)},
            {"breakEvenPricePerKilowattHour", jsonOf(row.day.breakEvenPrice)},
            {"daysToFirstPayout", jsonOf(row.daysToPayout)},
            {"minimumPayoutAt", row.pool.minimumPayout
                                    ? textJson(row.pool.minimumAt.isEmpty() ? row.pool.name : row.pool.minimumAt)
                                    : QJsonValue()},
            {"price", jsonOf(quote.price)},
            {"priceCurrency", quote.price ? textJson(quote.currency) : QJsonValue()},
            {"priceSource", quote.price && quote.priceSource.isEmpty() ? "typed" : textJson(quote.priceSource)},
            {"networkSource", textJson(quote.networkSource)},
            {"ageSeconds", quote.time.isValid() ? quote.time.secsTo(now) : QJsonValue()},
            {"flags", flags},
            {"recommended", row.isRecommended}};
}

QJsonArray rowsJson(const std::vector<ProfitRow>& rows, const QDateTime& now) {
    QJsonArray array;
    for (const ProfitRow& row : rows)
        array << rowJson(row, now);
    return array;
}

} // namespace

QStringList profitLines(const WhatPays& pays, const Settings& settings, const QString& command) {
    const ProfitTable& table = pays.table;
    QStringList lines;
    if (!table.rows.empty())
        lines << tableLines(table.rows, pays) << QString();
    for (const DeviceProfits* device : devicesThatDiffer(table))
        lines << printable(device->name) << tableLines(device->rows, pays) << QString();
    return lines << ProfitWording::verdict(table.rows, table).text.translated()
                 << translated(notes(pays, settings, command));
}

QJsonObject profitJson(const WhatPays& pays, const Settings& settings, const QString& command) {
    const ProfitTable& table = pays.table;
    QJsonArray devices;
    for (const DeviceProfits& device : table.devices)
        devices << QJsonObject{{"id", device.id}, {"name", device.name}, {"coins", rowsJson(device.rows, pays.time)}};
    QJsonArray feeds;
    for (const FeedState& feed : pays.feeds) {
        const bool waits = settings.earnings.lookUpPrices && !feed.isDue(pays.time);
        feeds << QJsonObject{{"name", feed.name},
                             {"answeredAt", timeJson(feed.answeredAt)},
                             {"dueAt", waits ? timeJson(feed.askedAt.addSecs(feed.wait.count())) : QJsonValue()},
                             {"problem", jsonOrNull(feed.problem)}};
    }
    const ProfitRow* best = bestOf(table.rows);
    return {{"lookUpPrices", settings.earnings.lookUpPrices},
            {"hosts", QJsonArray::fromStringList(feedHosts(settings.earnings))},
            {"currency", textJson(table.currency.code)},
            {"currencySymbol", table.currency.symbol},
            {"pricePerKilowattHour", jsonOf(table.pricePerKilowattHour)},
            {"otherWatts", settings.earnings.otherWatts},
            {"recommended", best && best->isRecommended ? best->coin : QJsonValue()},
            {"losesMoney", best && best->day.profit ? *best->day.profit < 0 : QJsonValue()},
            {"verdict", ProfitWording::verdict(table.rows, table).text.english()},
            {"coins", rowsJson(table.rows, pays.time)},
            {"devices", devices},
            {"feeds", feeds},
            {"notes", QJsonArray::fromStringList(english(notes(pays, settings, command)))}};
}

} // namespace headframe::cli
