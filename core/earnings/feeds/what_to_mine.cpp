#include "core/coins/coin.h"
#include "core/earnings/feeds/feed.h"
#include "core/settings/settings.h"

namespace headframe {
namespace {

const QString kGpuList = "/coins.json";
const QString kAsicList = "/asic.json";
/// Outside this, the coin that all prices are given in is not priced in dollars any more.
constexpr Range kDollarsOfTheUnit{100, 1e8};
/// 9999-12-31.
constexpr double kLatestTimestamp = 253'402'214'400;

QJsonObject ids() {
    return feedIds("whatToMine");
}

QString pathOf(const QJsonValue& id) {
    return QString("/coins/%1.json").arg(id["id"].toInt());
}

/// The coin that all other prices are given in.
const Coin& unitCoin() {
    return *std::ranges::find_if(knownCoins(),
                                 [](const Coin& coin) { return ids().value(coin.id)["isUnitOfPrices"].toBool(); });
}

bool isSameText(const QJsonValue& one, const QString& other) {
    return one.toString().compare(other, Qt::CaseInsensitive) == 0;
}

/// By the feed's number where that is known, and else by its name for the row. A ticker alone never finds one, since
/// coins share tickers and some have a row for each algorithm.
bool isRowOf(const Coin& coin, const QString& rowName, const QJsonValue& row) {
    const QJsonValue id = ids().value(coin.id);
    if (!isSameText(row["tag"], coin.ticker))
        return false;
    if (id["id"].isDouble() && positiveNumber(row["id"]))
        return positiveNumber(row["id"]) == id["id"].toDouble();
    if (id["algorithm"].isString())
        return rowName.startsWith(id["row"].toString(), Qt::CaseInsensitive) &&
               isSameText(row["algorithm"], id["algorithm"].toString());
    return isSameText(id["row"], rowName);
}

std::optional<QJsonObject> findRow(const Coin& coin, const FeedPages& pages) {
    if (const auto page = pages.find(pathOf(ids().value(coin.id)));
        page != pages.end() && isRowOf(coin, page->second["name"].toString(), page->second))
        return page->second;
    for (const QString& path : {kGpuList, kAsicList}) {
        const auto page = pages.find(path);
        const QJsonObject rows = page == pages.end() ? QJsonObject() : page->second["coins"].toObject();
        for (auto row = rows.begin(); row != rows.end(); ++row) {
            if (isRowOf(coin, row.key(), row.value()))
                return row->toObject();
        }
    }
    return std::nullopt;
}

/// The day's average where there is one, which a spike hardly moves.
std::optional<double> averaged(const QJsonObject& row, const QString& key) {
    const std::optional<double> average = positiveNumber(row[key + "24"]);
    return average ? average : positiveNumber(row[key]);
}

QStringList laterPaths(const FeedPages& first) {
    QStringList paths{kAsicList};
    for (const Coin& coin : knownCoins()) {
        if (const QJsonValue id = ids().value(coin.id); id["id"].isDouble() && !findRow(coin, first))
            paths.append(pathOf(id));
    }
    return paths;
}

Result<FeedAnswer> read(const FeedPages& pages) {
    // Its own price is in dollars, although the feed labels it like the others.
    const double unitDollars =
        averaged(findRow(unitCoin(), pages).value_or(QJsonObject()), "exchange_rate").value_or(0);
    if (unitDollars < kDollarsOfTheUnit.lowest || unitDollars > kDollarsOfTheUnit.highest)
        return fail(Text::tr("It gives no believable price of %1 in dollars.").arg(unitCoin().name));
    FeedAnswer answer;
    for (const Coin& coin : knownCoins()) {
        const std::optional<QJsonObject> found = findRow(coin, pages);
        if (!found)
            continue;
        const QJsonObject& row = *found;
        const bool isUnit = &coin == &unitCoin();
        if (!isUnit && row.contains("exchange_rate_curr") &&
            !isSameText(row["exchange_rate_curr"], unitCoin().ticker)) {
            answer.problem = Text::tr("It no longer gives the price of %1 in %2.").arg(coin.name, unitCoin().name);
            continue;
        }
        MarketReading& reading = answer.coins[coin.id];
        reading.dollars = isUnit ? unitDollars : product(averaged(row, "exchange_rate"), unitDollars);
        reading.latestDollars = product(positiveNumber(row["exchange_rate"]), isUnit ? 1 : unitDollars);
        reading.hashesPerBlock = product(positiveNumber(row["nethash"]), positiveNumber(row["block_time"]));
        reading.blockReward = averaged(row, "block_reward");
        if (const QJsonValue volume = row["exchange_rate_vol"]; volume.isDouble() || volume.isString())
            reading.volume = positiveNumber(volume).value_or(0) * unitDollars;
        if (const std::optional<double> seconds = positiveNumber(row["timestamp"]))
            reading.time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(std::min(*seconds, kLatestTimestamp)));
        reading.isLagging = row["lagging"].toVariant().toBool();
    }
    if (const auto list = pages.find(kGpuList); list == pages.end() || list->second["coins"].toObject().isEmpty())
        return fail(Text::tr("Its answer lists no coins."));
    return answer;
}

} // namespace

Feed whatToMineFeed() {
    return {"WhatToMine",
            &EarningsSettings::whatToMineUrl,
            {kGpuList, pathOf(ids().value(unitCoin().id))},
            laterPaths,
            read};
}

} // namespace headframe
