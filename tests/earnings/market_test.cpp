#include "core/earnings/market.h"

#include <QTest>

using namespace headframe;

namespace {

/// Two feeds that tell of one coin every 20 minutes.
struct Feeds {
    void pass(double hours, std::optional<double> first, std::optional<double> second = std::nullopt) {
        for (int step = 0; step < qRound(hours * 3); ++step) {
            now = now.addSecs(1200);
            for (const auto& [name, price] : {std::pair("A", first), {"B", second}}) {
                if (price)
                    absurd = market.take(name, {{{"coin", {price, 1e12, 10}}}}, now) + absurd;
            }
        }
    }
    Quote quote() const { return market.quote("coin", kDollar, now); }
    bool trusts(double price) const { return quote().isReliable() && quote().price == price; }

    QDateTime now = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC();
    Market market;
    QStringList absurd;
};

constexpr std::nullopt_t silent = std::nullopt;

} // namespace

class MarketTest : public QObject {
    Q_OBJECT

private slots:
    void theLastAnswerIsKeptAndGrowsStale() {
        Feeds feeds;
        feeds.pass(1, 1.0);
        const QDateTime answered = feeds.now;
        feeds.pass(2, silent);
        QVERIFY(feeds.trusts(1));
        feeds.pass(1, silent);
        QVERIFY(feeds.quote().has(Doubt::Stale) && feeds.quote().price == 1 && feeds.quote().time == answered);
        feeds.pass(1, silent, 1.1);
        QVERIFY(feeds.trusts(1.1) && feeds.quote().priceSource == "B");
    }

    void aFeedsOwnWarningsAreFlags() {
        const QDateTime now = Feeds().now;
        const auto doubtsOf = [&](const MarketReading& reading) {
            Market market;
            market.take("A", {{{"coin", reading}}}, now);
            return market.quote("coin", kDollar, now).doubts;
        };
        QVERIFY(doubtsOf({1, 1e12, 10, 1e5, now}).empty());
        QVERIFY(doubtsOf({1, 1e12, 10, 1e5, now.addYears(1)}).empty());
        QVERIFY(doubtsOf({1, 1e12, 10, 1e5, now.addSecs(-3 * 3600)}) == std::vector{Doubt::Stale});
        QVERIFY(doubtsOf({1, 1e12, 10, 1e5, now, true}) == std::vector{Doubt::Stale});
        QVERIFY(doubtsOf({1, 1e12, 10, 900, now}) == std::vector{Doubt::ThinlyTraded});
    }

    void aClockThatIsSetBackMakesFiguresStaleUntilTheNextAnswer() {
        Feeds feeds;
        feeds.pass(1, 1.0);
        feeds.now = feeds.now.addYears(-1);
        QVERIFY(feeds.quote().has(Doubt::Stale));
        feeds.pass(1, 1.1);
        QVERIFY(feeds.trusts(1.1));
    }

    void feedsThatDisagreeShowTheLowerPrice() {
        Feeds feeds;
        feeds.pass(1, 1000.0, 1.0);
        QVERIFY(feeds.quote().has(Doubt::Conflicting) && feeds.quote().price == 1);
        // The correction is a thousandfold change too.
        feeds.pass(0.34, 1.05, 1.0);
        QVERIFY(feeds.trusts(1.05));
    }

    void theDaysAverageGivesWayToAPriceThatHolds() {
        const auto after = [now = Feeds().now](const std::vector<double>& prices) {
            Market market;
            for (const double latest : prices)
                market.take("A", {{{"coin", {.dollars = 1, .latestDollars = latest}}}}, now);
            return market.quote("coin", kDollar, now);
        };
        QCOMPARE(after({1.3}).price, 1);
        QCOMPARE(after({1, 9, 0.9}).price, 1);
        QCOMPARE(after({1.3, 1.4}).price, 1.3);
        QCOMPARE(after({0.7, 0.8}).price, 0.8);
        QVERIFY(after({5, 5}).has(Doubt::Jumped) && after({5, 5}).price == 1);
    }

    void aSpikeIsNotBelieved() {
        Feeds feeds;
        feeds.pass(1, 1.0);
        feeds.pass(5, 4.0);
        QVERIFY(feeds.quote().has(Doubt::Jumped) && feeds.quote().price == 1);
        feeds.pass(0.34, 1.1);
        QVERIFY(feeds.trusts(1.1));
    }

    void aLastingMoveIsBelieved_data() {
        QTest::addColumn<double>("price");
        QTest::addColumn<bool>("onBoth");
        QTest::addColumn<double>("hours");
        QTest::newRow("tripled, one feed") << 3.0 << false << 6.0;
        QTest::newRow("fell to a fifth, one feed") << 0.2 << false << 6.0;
        QTest::newRow("tripled, both") << 3.0 << true << 1.0;
        QTest::newRow("twentyfold, both") << 20.0 << true << 1.0;
    }
    void aLastingMoveIsBelieved() {
        QFETCH(const double, price);
        QFETCH(const bool, onBoth);
        QFETCH(const double, hours);
        Feeds feeds;
        feeds.pass(1, 1.0, onBoth ? std::optional(1.0) : silent);
        feeds.pass(hours, price, onBoth ? std::optional(price) : silent);
        QVERIFY(!feeds.quote().isReliable());
        feeds.pass(0.34, price, onBoth ? std::optional(price) : silent);
        QVERIFY(feeds.trusts(price));
    }

    void aChangedUnitIsNeverBelieved_data() {
        QTest::addColumn<double>("price");
        for (const double price : {10.0, 100.0, 1000.0, 0.001})
            QTest::addRow("%g", price) << price;
    }
    void aChangedUnitIsNeverBelieved() {
        QFETCH(const double, price);
        Feeds alone;
        alone.pass(1, 1.0);
        alone.pass(24 * 20, price);
        QVERIFY(alone.quote().has(Doubt::Absurd) && alone.quote().price == 1 && alone.absurd.contains("coin"));
        alone.pass(0.34, 1.2);
        QVERIFY(alone.trusts(1.2));

        Feeds two;
        two.pass(1, 1.0, 1.1);
        two.pass(24 * 20, price, 1.1);
        QVERIFY(two.trusts(1.1) && two.absurd.contains("coin"));
    }

    void aThousandfoldChangeOnBothFeedsStaysFlagged() {
        Feeds feeds;
        feeds.pass(1, 1.0, 1.0);
        feeds.pass(24 * 20, 1000.0, 1000.0);
        QVERIFY(feeds.quote().has(Doubt::Absurd));
    }

    void afterMonthsAwayOnlyTheWildestChangeIsDoubted() {
        for (const double price : {12.0, 1000.0}) {
            Feeds feeds;
            feeds.pass(1, 1.0);
            feeds.now = feeds.now.addMonths(6);
            feeds.pass(0.34, price);
            QCOMPARE(feeds.trusts(price), price < 100);
        }
    }

    void theNetworksUnitMayChangeToo() {
        Feeds feeds;
        feeds.pass(1, 1.0);
        QCOMPARE(feeds.market.take("A", {{{"coin", {1, 1e9, 10}}}}, feeds.now), QStringList{"coin"});
        QVERIFY(feeds.quote().has(Doubt::Absurd) && feeds.quote().coinsPerHash == 1e-11);
    }

    void convertsAtTheLastBelievedRate() {
        Feeds feeds;
        feeds.pass(1, 2.0);
        Quote quote = feeds.market.quote("coin", "EUR", feeds.now);
        QVERIFY(quote.has(Doubt::OtherCurrency) && quote.price == 2 && quote.currency == "USD");
        feeds.market.take("B", {{}, {{"EUR", 0.9}}}, feeds.now);
        QCOMPARE(feeds.market.take("B", {{}, {{"EUR", 900}}}, feeds.now), QStringList{"EUR"});
        quote = feeds.market.quote("coin", "EUR", feeds.now);
        QVERIFY(quote.isReliable() && quote.price == 1.8 && quote.currency == "EUR");
        feeds.pass(24 * 89, 2.0);
        QVERIFY(feeds.market.quote("coin", "EUR", feeds.now).isReliable());
        feeds.pass(24 * 2, 2.0);
        QVERIFY(feeds.market.quote("coin", "EUR", feeds.now).has(Doubt::Stale));
    }
};

QTEST_GUILESS_MAIN(MarketTest)
#include "market_test.moc"
