#include "core/earnings/earnings_memory.h"
#include "core/earnings/profit_wording.h"
#include "tests/earnings/feed_stand_in.h"
#include "tests/support/public_data.h"

#include <QJsonDocument>
#include <QTest>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

const QDateTime kNow = QDateTime::fromSecsSinceEpoch(1'800'000'000);
const QString kRavenInfo = "/rvn/api/v1/pool/info";

QJsonObject json(QByteArray text) {
    return QJsonDocument::fromJson(text.replace('\'', '"')).object();
}

FeedAnswer fromWhatToMine(const QByteArray& rows) {
    FeedPages pages = whatToMinePages({}, kNow);
    pages["/coins.json"] = json("{'coins': {" + rows + "}}");
    return whatToMineFeed().read(pages).value();
}

MarketReading fromKryptex(const QString& coin, const QString& path, const QJsonObject& info) {
    FeedPages pages = kryptexPages(usualCoins());
    pages[path] = info;
    return kryptexFeed().read(pages).value().coins[coin];
}

FeedOutcome fetch(const FeedStandIn& feeds, const Feed& feed, std::chrono::milliseconds patience = 60s) {
    Settings settings;
    feeds.pointAtIt(settings);
    settings.earnings.*feed.url += u'/';
    std::optional<FeedOutcome> outcome;
    const FeedFetch asking(feed, settings.earnings, patience, [&](const FeedOutcome& done) { outcome = done; });
    return QTest::qWaitFor([&] { return outcome.has_value(); }, 130'000)
               ? *outcome
               : FeedOutcome{{}, Text::verbatim("No outcome.")};
}

} // namespace

class FeedTest : public QObject {
    Q_OBJECT

private slots:
    void everyCoinHasAFeed() {
        for (const Coin& coin : knownCoins())
            QVERIFY2(feedIds("whatToMine").contains(coin.id) || feedIds("kryptex").contains(coin.id),
                     qPrintable(coin.id));
        for (const QString& id : feedIds("whatToMine").keys() + feedIds("kryptex").keys())
            QVERIFY2(findCoin(id) && findCoin(id)->id == id, qPrintable(id));
    }

    void readsWhatToMinesRecordings() {
        const auto list = publicJson("fixtures/market/whattomine-coins-2020.json");
        const auto bitcoin = publicJson("fixtures/market/whattomine-coin-btc.json");
        if (!list || !bitcoin)
            QSKIP("The recorded answers are not here.");
        const FeedAnswer answer = whatToMineFeed().read({{"/coins.json", *list}, {"/coins/1.json", *bitcoin}}).value();
        // Neither NiceHash's row nor Ethereum's is one of our coins.
        QCOMPARE(answer.coins.size(), 2U);
        QCOMPARE(answer.coins.at("bitcoin").dollars, 85806.60585915495);
        QCOMPARE(*answer.coins.at("bitcoin").hashesPerBlock, 1.11330251904736328125e21 * 512);
        const MarketReading& classic = answer.coins.at("ethereum-classic");
        QCOMPARE(*classic.dollars, 0.000969631707317073 * 85806.60585915495);
        QCOMPARE(*classic.hashesPerBlock, 12526922974024 * 13.0387);

        Market market;
        market.take("WhatToMine", answer, kNow);
        QVERIFY(market.quote("ethereum-classic", kDollar, kNow).has(Doubt::Stale));
    }

    void readsKryptexsRecordings() {
        const auto bitcoin = publicJson("fixtures/market/kryptex-pool-info-btc.json");
        const auto quantus = publicJson("fixtures/market/kryptex-pool-info-qtc.json");
        if (!bitcoin || !quantus)
            QSKIP("The recorded answers are not here.");
        QVERIFY(std::abs(*fromKryptex("bitcoin", "/btc/api/v1/pool/info", *bitcoin).blockReward / 3.125 - 1) < 0.02);
        const MarketReading reading = fromKryptex("quantus", "/qtc/api/v1/pool/info", *quantus);
        QCOMPARE(reading.blockReward, 0.3);
        QCOMPARE(*reading.hashesPerBlock, 37612150453683.0 * 12);
    }

    void pricesAreInBitcoinButItsOwnIsInDollars() {
        const FeedAnswer answer = fromWhatToMine("'Ravencoin': {'id': 234, 'tag': 'RVN', 'exchange_rate': 2.5e-8}");
        QCOMPARE(*answer.coins.at("ravencoin").dollars, 0.002);
        QCOMPARE(answer.coins.at("bitcoin").dollars, kBitcoinDollars);
    }

    void aFigureIsANumberOrATextAndMayPass64Bits() {
        const FeedAnswer answer = fromWhatToMine(
            "'Ergo': {'tag': 'ERG', 'block_time': 120, 'nethash': '1e12', 'block_reward24': '3', 'lagging': 'true'},"
            "'Litecoin': {'tag': 'LTC', 'block_time': '150.0', 'nethash': 1113302519047363281250}");
        QCOMPARE(answer.coins.at("ergo").hashesPerBlock, 1.2e14);
        QCOMPARE(answer.coins.at("ergo").blockReward, 3);
        QVERIFY(answer.coins.at("ergo").isLagging);
        QCOMPARE(*answer.coins.at("litecoin").hashesPerBlock, 1.11330251904736328125e21 * 150);
    }

    void whatIsNoFigureIsLeftOut() {
        for (const char* bad : {"null", "0", "-1", "'NaN'", "'inf'", "''", "1e300", "true", "[]", "'1,5'"}) {
            const FeedAnswer answer =
                fromWhatToMine(QByteArray("'Ergo': {'tag': 'ERG', 'block_time': 120, 'nethash': ") + bad +
                               ", 'exchange_rate': " + bad + ", 'timestamp': " + bad + "}");
            QVERIFY2(!answer.coins.at("ergo").dollars && !answer.coins.at("ergo").hashesPerBlock, bad);
        }
    }

    void theDaysAveragesAreUsedAndDifficultyIsNot() {
        const MarketReading raven =
            fromWhatToMine("'Ravencoin': {'id': 234, 'tag': 'RVN', 'exchange_rate': 1e-6, 'exchange_rate24': 2.5e-8,"
                           "'block_reward': 9000, 'block_reward24': 1250, 'difficulty24': 9005, 'nethash': 6e11,"
                           "'block_time': 60}")
                .coins.at("ravencoin");
        QCOMPARE(*raven.dollars, 0.002);
        QCOMPARE(raven.blockReward, 1250);
        QCOMPARE(raven.hashesPerBlock, 3.6e13);
    }

    void aTickerAloneFindsNoCoin() {
        const QByteArray namesakes = "'Qubitcoin': {'id': 450, 'tag': 'QTC', 'block_reward': 50},"
                                     "'Quai': {'id': 1001, 'tag': 'QUAI', 'algorithm': 'SHA-256', 'block_reward': 7}";
        QCOMPARE(fromWhatToMine(namesakes).coins.size(), 1U);
        const FeedAnswer all = fromWhatToMine(
            namesakes + ", 'Renamed': {'id': 473, 'tag': 'QTC', 'block_reward': 0.3},"
                        "'Quai-KawPow': {'id': 1002, 'tag': 'QUAI', 'algorithm': 'KawPow', 'block_reward': 4}");
        QCOMPARE(all.coins.at("quantus").blockReward, 0.3);
        QCOMPARE(all.coins.at("quai").blockReward, 4);
        QVERIFY(!fromKryptex("quantus", "/qtc/api/v1/pool/info", json("{'name': 'Qubitcoin'}")).dollars);
    }

    void kryptexsRewardMayBeNullOrStale_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<double>("reward");
        QTest::newRow("stated") << QByteArray("'block_reward': 1250, 'estimated_profit_day': null") << 1250.0;
        QTest::newRow("nothing") << QByteArray("'block_reward': null, 'estimated_profit_day': null") << 0.0;
        QTest::newRow("null, by height") << QByteArray("'block_reward': null, 'height': 4660000") << 1250.0;
        QTest::newRow("stale, by height") << QByteArray("'block_reward': 2500, 'height': 4660000") << 1250.0;
        // 1,440 blocks of 1,250 coins for 6e11 H/s, less a fee of 0.03, which is 3% and not 0.03%.
        QTest::newRow("null, by pay") << QByteArray("'block_reward': null, 'estimated_profit_day': 2.91e-6") << 1250.0;
        QTest::newRow("stale, by pay") << QByteArray("'block_reward': 2500, 'estimated_profit_day': 2.91e-6") << 1250.0;
    }
    void kryptexsRewardMayBeNullOrStale() {
        QFETCH(const QByteArray, fields);
        const QJsonObject info = json("{'fee': 0.03, 'net_hashrate': 6e11, 'block_time': 60, " + fields + "}");
        QTEST(fromKryptex("ravencoin", kRavenInfo, info).blockReward.value_or(0), "reward");
    }

    void aStaleRewardAtKryptexLeavesWhatToMinesAlone() {
        FeedCoins behind = usualCoins();
        behind["ravencoin"].blockReward = 2500;
        EarningsMemory memory;
        memory.take("Kryptex", "", {kryptexFeed().read(kryptexPages(behind)).value()}, kNow);
        memory.take("WhatToMine", "", {whatToMineFeed().read(whatToMinePages(usualCoins(), kNow)).value()}, kNow);
        const Quote quote = memory.market.quote("ravencoin", kDollar, kNow);
        QVERIFY(quote.isReliable());
        QCOMPARE(quote.blockReward, 1250);
        QCOMPARE(quote.priceSource, "WhatToMine");
    }

    void feedsThatDifferByATenthAgreeAndTwoDigitsAreShown() {
        Market market;
        market.take("A", {{{"ravencoin", {0.002, 611e9 * 61.83, 1250}}}}, kNow);
        market.take("B", {{{"ravencoin", {0.002, 669e9 * 60, 1250}}}}, kNow);
        QVERIFY(market.quote("ravencoin", kDollar, kNow).isReliable());
        QLocale::setDefault(QLocale("en_US"));
        QCOMPARE(currencyTitle("RUB"), "RUB (российский рубль)");
        QCOMPARE(ProfitWording::estimate(2.4678, currencyWithCode("USD")).english(), "$2.50");
        QCOMPARE(ProfitWording::estimate(-0.004567, currencyWithCode("EUR")).english(), "−€0.0046");
        QCOMPARE(ProfitWording::estimate(1234, currencyWithCode("SEK")).english(), "1,200 SEK");
    }

    void aStatedChangeOfUnitIsRefused() {
        FeedPages pages = whatToMinePages(usualCoins(), kNow);
        pages["/coins/1.json"]["exchange_rate24"] = 1;
        QVERIFY(whatToMineFeed().read(pages).error().message.english().contains("in dollars"));
        pages = whatToMinePages({}, kNow);
        pages["/coins.json"] = json("{'coins': {'Ergo': {'tag': 'ERG', 'exchange_rate_curr': 'USD'},"
                                    "'Zano': {'tag': 'ZANO', 'exchange_rate_curr': 'BTC'}}}");
        const Result<FeedAnswer> answer = whatToMineFeed().read(pages);
        QVERIFY(answer && answer->problem.english().contains("Ergo") && !answer->coins.contains("ergo") &&
                answer->coins.contains("zano"));
        QVERIFY(!kryptexFeed().read({{"/api/v1/rates", json("{'crypto': {'RVN': 0.2}, 'fiat': {'USD': 0.01}}")}}));
    }

    void exchangeRatesThatCannotBeTrueAreLeftOut() {
        const auto read = [](const QByteArray& fiat) {
            return kryptexFeed().read({{"/api/v1/rates", json("{'crypto': {'RVN': 0.2}, 'fiat': {" + fiat + "}}")}});
        };
        const FeedAnswer turned = read("'USD': 1, 'EUR': 1.16, 'CNY': 0.14").value();
        QVERIFY(turned.perDollar.empty() && turned.coins.contains("ravencoin") && !turned.problem.isEmpty());
        const FeedAnswer inCents = read("'EUR': 86, 'CNY': 7.1").value();
        QVERIFY(!inCents.perDollar.contains("EUR") && inCents.perDollar.contains("CNY") && !inCents.problem.isEmpty());
        // Rates do move, and some currencies lose most of their worth.
        const FeedAnswer moved = read("'EUR': 1.1, 'ARS': 15000").value();
        QVERIFY(moved.perDollar.size() == 2 && moved.problem.isEmpty());
    }

    void asksForWhatTheListLacks() {
        FeedStandIn feeds;
        feeds.whatToMine.on("/coins/101.json", {200, R"({"id": 101, "tag": "XMR", "exchange_rate": 0.005})"});
        const FeedOutcome outcome = fetch(feeds, whatToMineFeed());
        QCOMPARE(outcome.problem.english(), "");
        QCOMPARE(*outcome.answer->coins.at("monero").dollars, 400.0);
        QVERIFY(feeds.whatToMine.calls("/coins/234.json").empty());
    }

    void aBadAnswerIsOnlyAMessage_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("huge") << 200 << QByteArray(R"({"crypto": {"RVN": 1}})" + QByteArray(kLargestFeedPage, ' '));
        QTest::newRow("a web page") << 200 << QByteArray("<html>Just a moment</html>");
        QTest::newRow("cut short") << 200 << QByteArray(R"({"crypto": {"RVN": 0.0)");
        QTest::newRow("deep") << 200 << QByteArray(100'000, '[');
        QTest::newRow("another shape") << 200 << QByteArray(R"({"crypto": [1, 2]})");
        QTest::newRow("too many requests") << 429 << QByteArray("{}");
        QTest::newRow("redirected") << 302 << QByteArray();
        QTest::newRow("hangs up") << 0 << QByteArray();
        QTest::newRow("slow") << -1 << QByteArray();
    }
    void aBadAnswerIsOnlyAMessage() {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        FeedStandIn feeds;
        EarningsMemory memory;
        memory.take("Kryptex", "", fetch(feeds, kryptexFeed()), kNow);
        const int before = feeds.requests();
        feeds.kryptex.on("/api/v1/rates", [&](const auto&) {
            return status < 0 ? std::nullopt : std::optional(HttpReply{status, body});
        });
        memory.take("Kryptex", "", fetch(feeds, kryptexFeed(), status < 0 ? 200ms : 60s), kNow.addSecs(1200));

        const FeedState& state = memory.feeds.at("Kryptex");
        QVERIFY(state.failures == 1 && state.problem.english().endsWith(u'.'));
        QCOMPARE(feeds.requests(), before);
        const Quote kept = memory.market.quote("ravencoin", kDollar, kNow.addSecs(1200));
        QVERIFY(kept.isReliable() && kept.price == 0.002 && kept.time == kNow);
    }

    void oneBadPageCostsOnlyItsCoin() {
        FeedStandIn feeds;
        feeds.kryptex.on(kRavenInfo, {500, ""});
        const FeedOutcome outcome = fetch(feeds, kryptexFeed());
        QVERIFY(outcome.problem.english().contains("500"));
        QVERIFY(outcome.answer->coins.at("neurai").hashesPerBlock &&
                !outcome.answer->coins.at("ravencoin").hashesPerBlock);
    }

    void backsOff() {
        FeedState state;
        QVERIFY(state.isDue(kNow));
        QList<qint64> minutes;
        for (int failure = 0; failure < 9; ++failure) {
            state.noteFailure(Text::verbatim("Down."), kNow);
            minutes << state.wait / 1min;
        }
        QCOMPARE(minutes, QList<qint64>({2, 4, 8, 16, 32, 64, 128, 240, 240}));
        state.noteFailure(Text::verbatim("Too many."), kNow, 1000h);
        QVERIFY(state.wait == 24h);
        state.noteAnswer(kNow);
        QVERIFY(!state.isDue(kNow.addSecs(19 * 60)) && state.isDue(kNow.addSecs(21 * 60)));
        QVERIFY2(state.isDue(kNow.addDays(-300)), "A clock that was set back must not silence the feed.");
    }
};

QTEST_GUILESS_MAIN(FeedTest)
#include "feed_test.moc"
