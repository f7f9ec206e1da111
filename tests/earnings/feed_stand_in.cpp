#include "tests/earnings/feed_stand_in.h"

#include "core/coins/coin.h"

#include <QJsonDocument>

namespace headframe::test {
namespace {

QJsonObject whatToMineRow(const Coin& coin, const FeedFigures& figures, const QDateTime& time) {
    const QJsonValue id = feedIds("whatToMine").value(coin.id);
    const double rate = id["isUnitOfPrices"].toBool() ? figures.dollars : figures.dollars / kBitcoinDollars;
    return {{"id", id["id"].toInt(9000)},
            {"tag", coin.ticker},
            {"algorithm", coin.algorithm},
            {"block_time", QString::number(figures.blockSeconds)},
            {"block_reward24", figures.blockReward},
            {"difficulty24", figures.networkHashrate * figures.blockSeconds / coin.hashesPerDifficulty},
            {"nethash", figures.networkHashrate},
            {"exchange_rate", rate},
            {"exchange_rate24", rate * figures.averageToLatest},
            {"exchange_rate_vol", figures.dollarsTraded / kBitcoinDollars},
            {"exchange_rate_curr", "BTC"},
            {"lagging", false},
            {"timestamp", time.toSecsSinceEpoch()}};
}

} // namespace

FeedCoins usualCoins() {
    return {{"quantus", {30, 3.76e13, 12, 0.3}},
            {"ravencoin", {0.002, 6.1e11, 60, 1250}},
            {"neurai", {0.00003, 3.05e10, 53.4, 3000}},
            {"ethereum-classic", {9, 1.27e14, 15.8, 1.64}}};
}

FeedPages whatToMinePages(const FeedCoins& coins, const QDateTime& time) {
    QJsonObject rows;
    for (const auto& [id, figures] : coins)
        rows[feedIds("whatToMine").value(id)["row"].toString()] = whatToMineRow(*findCoin(id), figures, time);
    return {{"/coins.json", {{"coins", rows}}},
            {"/coins/1.json", whatToMineRow(*findCoin(u"bitcoin"), {kBitcoinDollars, 1.1e21, 600, 3.125}, time)}};
}

FeedPages kryptexPages(const FeedCoins& coins) {
    FeedPages pages;
    QJsonObject prices{{"BTC", kBitcoinDollars}};
    for (const auto& [coin, figures] : coins) {
        const QJsonValue id = feedIds("kryptex").value(coin);
        if (!id.isObject())
            continue;
        prices[id["rate"].toString()] = figures.dollars;
        pages[QString("/%1/api/v1/pool/info").arg(id["pool"].toString())] = {{"fee", 0.03},
                                                                             {"estimated_profit_day", QJsonValue()},
                                                                             {"net_hashrate", figures.networkHashrate},
                                                                             {"block_time", figures.blockSeconds},
                                                                             {"block_reward", figures.blockReward}};
    }
    pages["/api/v1/rates"] = {
        {"crypto", prices},
        {"fiat", QJsonObject{{"USD", 1}, {"EUR", kEurosPerDollar}, {"SEK", "10"}, {"RUB", 85}, {"CNY", 7}}}};
    return pages;
}

FeedStandIn::FeedStandIn() {
    serve(whatToMine, whatToMineFeed(), [this] { return whatToMinePages(coins, QDateTime::currentDateTime()); });
    serve(kryptex, kryptexFeed(), [this] { return kryptexPages(coins); });
}

void FeedStandIn::serve(MockNode& server, const Feed& feed, const std::function<FeedPages()>& pages) {
    for (const QString& path : feed.firstPaths + feed.laterPaths({})) {
        server.on(path, [this, pages](const MockNode::Call& call) {
            ++m_requests;
            const FeedPages all = pages();
            return all.contains(call.name) ? HttpReply{200, QJsonDocument(all.at(call.name)).toJson()} : HttpReply{404};
        });
    }
}

void FeedStandIn::pointAtIt(Settings& settings) const {
    settings.earnings.whatToMineUrl = whatToMine.url();
    settings.earnings.kryptexUrl = kryptex.url();
}

} // namespace headframe::test
