#include "core/earnings/mining_speeds.h"
#include "core/earnings/profit_wording.h"
#include "core/settings/settings_file.h"
#include "tests/earnings/feed_stand_in.h"
#include "tests/support/public_data.h"

#include <QTemporaryFile>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

const QDateTime kNow = QDateTime::fromSecsSinceEpoch(1'800'000'000);

/// About an RTX 3080.
ProfitDevice gpu() {
    return {"gpu0",
            "GPU 0",
            {"quantus", "ravencoin", "neurai", "ethereum-classic"},
            {{"quantus", {8e8, 300}}, {"kawpow", {47e6, 270}}, {"etchash", {97e6, 230}}}};
}

struct Desktop {
    explicit Desktop(const FeedCoins& coins = usualCoins()) {
        basis.market.take("WhatToMine", whatToMineFeed().read(whatToMinePages(coins, kNow)).value(), kNow);
        settings.earnings.lookUpPrices = true;
        for (const auto& [coin, figures] : coins)
            basis.presets.presets.push_back({.coin = coin,
                                             .name = "Test",
                                             .servers = {{{}, "stratum+tcp://pool.invalid:1"}},
                                             .feePercent = 2,
                                             .minimumPayout = 10});
    }
    ProfitTable table() const { return profitTable(basis, settings, kNow); }
    ProfitRow row(const QString& coin) const {
        const ProfitTable all = table();
        const auto found = std::ranges::find(all.rows, coin, &ProfitRow::coin);
        return found == all.rows.end() ? ProfitRow() : *found;
    }
    QString verdict() const { return ProfitWording::verdict(table().rows, table()).text.english(); }

    ProfitBasis basis{.devices = {gpu()}};
    Settings settings{.pricePerKilowattHour = 0.12, .currency = "USD"};
};

bool isNear(std::optional<double> value, double expected) {
    return value && std::abs(*value / expected - 1) < 1e-4;
}

} // namespace

class ProfitTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void agreesWithTheFormula_data() {
        QTest::addColumn<QString>("coin");
        QTest::addColumn<QList<double>>("expected");
        // Worked out apart: coins = own speed / network speed x 86,400 / block time x reward x 0.98, then income,
        // profit at 0.12 a kWh with 50 W more, the break-even price and the days to 10 coins.
        QTest::newRow("quantus") << "quantus" << QList<double>{0.0450383, 1.35115, 0.343149, 0.160851, 222.033};
        QTest::newRow("ravencoin") << "ravencoin" << QList<double>{135.915, 0.27183, -0.64977, 0.0353945, 0.0735755};
        QTest::newRow("neurai") << "neurai" << QList<double>{7330.23, 0.219907, -0.701693, 0.0286337, 0.00136421};
        QTest::newRow("ethereum-classic")
            << "ethereum-classic" << QList<double>{0.00671266, 0.0604139, -0.745986, 0.00899017, 1489.72};
    }
    void agreesWithTheFormula() {
        QFETCH(const QString, coin);
        QFETCH(const QList<double>, expected);
        Desktop computer;
        computer.settings.earnings.otherWatts = 50;
        for (const bool fromKryptex : {false, true}) {
            if (fromKryptex) {
                computer.basis.market = {};
                computer.basis.market.take("Kryptex", kryptexFeed().read(kryptexPages(usualCoins())).value(), kNow);
            }
            const ProfitRow row = computer.row(coin);
            QVERIFY(row.quote.isReliable());
            QVERIFY(isNear(row.day.coins, expected[0]));
            QVERIFY(isNear(row.day.income, expected[1]));
            QVERIFY(isNear(row.day.profit, expected[2]));
            QVERIFY(isNear(row.day.breakEvenPrice, expected[3]));
            QVERIFY(isNear(row.daysToPayout, expected[4]));
        }
    }

    void saysWhatPaysOrThatNothingDoes() {
        Desktop computer;
        QVERIFY(computer.table().rows.front().isRecommended);
        QCOMPARE(computer.verdict(), "Quantus pays best: about $0.49 a day after electricity.");
        computer.settings.pricePerKilowattHour = 0.3;
        QVERIFY(std::ranges::none_of(computer.table().rows, &ProfitRow::isRecommended));
        QCOMPARE(computer.verdict(), "Mining loses money here. Even the best coin, Quantus, loses about $0.81 a day. "
                                     "It would break even at $0.19 a kWh.");
    }

    void powerIsNeverTakenAsFree() {
        Desktop noPrice;
        noPrice.settings.pricePerKilowattHour.reset();
        QVERIFY(noPrice.row("quantus").day.income && !noPrice.row("quantus").day.profit);
        QVERIFY(noPrice.verdict().contains("not known without your electricity price"));

        Desktop oneWithoutWatts;
        oneWithoutWatts.settings.earnings.otherWatts = 50;
        oneWithoutWatts.basis.devices.push_back({"gpu1", "GPU 1", {"quantus"}, {{"quantus", {1e8}}}});
        const Profit day = oneWithoutWatts.row("quantus").day;
        QVERIFY(day.income && !day.electricity && !day.profit && !day.breakEvenPrice);
        // The other coins' losses are known, but they do not show that this one loses too.
        QVERIFY2(oneWithoutWatts.verdict().contains("does not report its watts"),
                 qPrintable(oneWithoutWatts.verdict()));
    }

    void whatIsInDoubtIsNeverRecommended_data() {
        QTest::addColumn<double>("dollars");
        QTest::addColumn<double>("reward");
        QTest::addColumn<double>("traded");
        QTest::addColumn<QString>("remark");
        QTest::newRow("thin") << 0.001 << 3000.0 << 500.0 << "thinly traded";
        QTest::newRow("a fortune") << 3.0 << 3000.0 << 1e6 << "absurd";
        QTest::newRow("smallest unit") << 1e-12 << 3e11 << 1e6 << "absurd";
    }
    void whatIsInDoubtIsNeverRecommended() {
        QFETCH(const double, dollars);
        QFETCH(const double, reward);
        QFETCH(const double, traded);
        FeedCoins coins = usualCoins();
        coins["neurai"] = {dollars, 3.05e10, 53.4, reward, traded};
        const ProfitTable table = Desktop(coins).table();
        QCOMPARE(table.rows.front().coin, "quantus");
        QVERIFY(table.rows.back().coin == "neurai" && !table.rows.back().isRecommended);
        QTEST(ProfitWording::cells(table.rows.back(), table.currency, kNow).back().english(), "remark");
    }

    void eachGpuHasItsOwnBest() {
        Desktop computer;
        computer.basis.devices.push_back(
            {"gpu1", "GPU 1", {"quantus", "neurai"}, {{"quantus", {1e7, 100}}, {"kawpow", {2e7, 80}}}});
        QCOMPARE(english(ProfitWording::differences(computer.table())), QStringList{"GPU 1 does better on Neurai."});
        QCOMPARE(computer.row("neurai").speed->hashrate, 67e6);
        QCOMPARE(computer.row("ravencoin").speed->hashrate, 47e6);
        computer.settings.devices["gpu1"].enabled = false;
        QCOMPARE(computer.row("neurai").speed->hashrate, 47e6);
    }

    void theOwnersPoolSetsFeeAndMinimum() {
        Desktop computer;
        computer.settings.profiles = {{.coin = "ravencoin", .practice = false, .pools = {{"http://127.0.0.1:8766"}}}};
        QVERIFY(computer.row("ravencoin").pool.feePercent == 0 && !computer.row("ravencoin").daysToPayout);
        computer.settings.profiles[0].pools[0].url = "stratum+tcp://unknown.invalid:1";
        QVERIFY(computer.row("ravencoin").pool.isFeeAssumed);

        computer.basis.presets.presets.push_back({.coin = "ravencoin",
                                                  .name = "In Bitcoin",
                                                  .servers = {{{}, "stratum+tcp://unknown.invalid:1"}},
                                                  .payoutCoin = "bitcoin",
                                                  .minimumPayout = 0.001});
        computer.settings.profiles[0].pools[0].payoutCoin = "bitcoin";
        const ProfitRow row = computer.row("ravencoin");
        QVERIFY(isNear(row.daysToPayout, 0.001 * kBitcoinDollars / *row.day.income));
    }

    void beforeAPoolIsChosenAnotherPresetsMinimumIsTheExample() {
        Desktop computer;
        computer.basis.presets.presets.insert(
            computer.basis.presets.presets.begin(),
            {.coin = "neurai", .name = "Silent", .servers = {{{}, "stratum+tcp://silent.invalid:1"}}});
        ProfitRow row = computer.row("neurai");
        QVERIFY(row.pool.name == "Silent" && row.pool.minimumAt == "Test" && row.daysToPayout);
        computer.settings.profiles = {{.coin = "neurai", .pools = {{"stratum+tcp://silent.invalid:1"}}}};
        row = computer.row("neurai");
        QVERIFY(row.pool.name == "Silent" && !row.daysToPayout);
    }

    void typedFiguresWorkWithoutFeedsAndFillTheirGaps() {
        Desktop computer;
        computer.settings.profiles = {
            {.coin = "ravencoin", .coinPrice = 0.01, .networkDifficulty = 9000, .blockReward = 1250}};
        QVERIFY(isNear(computer.row("ravencoin").quote.price, 0.002));
        computer.settings.earnings.lookUpPrices = false;
        ProfitRow row = computer.row("ravencoin");
        QVERIFY(row.quote.isReliable() && row.quote.priceSource.isEmpty());
        QVERIFY(isNear(row.day.income, 47e6 * 86400 / (9000 * 4295032833.0) * 1250 * 0.98 * 0.01));

        // WhatToMine alone has no exchange rates.
        computer.settings.earnings.lookUpPrices = true;
        computer.settings.currency = "€";
        QCOMPARE(computer.row("ravencoin").quote.price, 0.01);
        row = computer.row("quantus");
        QVERIFY(row.day.income && !row.day.profit && !row.isRecommended);
        QCOMPARE(ProfitWording::cells(row, computer.table().currency, kNow)[ProfitWording::Income].english(),
                 "1.40 USD");
    }

    void aSymbolIsACurrencyOnlyWhereItIsUnambiguous_data() {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<bool>("hasPrice");
        QTest::addColumn<QString>("code");
        for (const char* symbol : {"$", "kr", "Kr.", "¥", "￥", "", "bucks", "ct"})
            QTest::addRow("%s with a price", symbol) << QString(symbol) << true << "";
        QTest::newRow("euro") << "€" << true << "EUR";
        QTest::newRow("code") << " chf " << true << "CHF";
        QTest::newRow("zloty") << "zł" << true << "PLN";
        QTest::newRow("default") << "$" << false << "SEK";
        QTest::newRow("the locale's") << "kr" << false << "SEK";
        QTest::newRow("another's") << "¥" << false << "";
    }
    void aSymbolIsACurrencyOnlyWhereItIsUnambiguous() {
        QFETCH(const QString, stored);
        QFETCH(const bool, hasPrice);
        Settings settings{.currency = stored};
        settings.profiles[0].coinPrice = hasPrice ? std::optional(1.0) : std::nullopt;
        QTEST(currencyOf(settings, QLocale("sv_SE")).code, "code");
    }

    void anOlderReleasesSettingsHaveNotAgreedAndAreAsked() {
        const auto stored = publicFile("fixtures/stored-by-d7c4d6a/settings.json");
        if (!stored)
            QSKIP("The stored files are not here.");
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(*stored) > 0 && file.flush());
        Settings settings = loadSettings(file.fileName()).value();
        QVERIFY(!settings.earnings.lookUpPrices && !currencyOf(settings).isKnown());
        QVERIFY(keepsStoredPrices(settings, "CAD") && !keepsStoredPrices(settings, "EUR"));
        changeCurrency(settings, "CAD");
        QVERIFY(currencyOf(settings).code == "CAD" && settings.pricePerKilowattHour == 0.15);
    }

    void storedPricesKeepTheirCurrency() {
        Settings settings{.pricePerKilowattHour = 2};
        pinCurrency({}, settings, QLocale("sv_SE"));
        QCOMPARE(currencyOf(settings, QLocale("en_US")).code, "SEK");
        settings.profiles[0].coinPrice = 100;
        settings.electricityHours = {{.pricePerKilowattHour = 1}};
        changeCurrency(settings, "EUR", 0.09);
        QVERIFY(settings.pricePerKilowattHour == 0.18 && settings.profiles[0].coinPrice == 9 &&
                settings.electricityHours[0].pricePerKilowattHour == 0.09);
    }

    void anImplausibleElectricityPriceIsQueried() {
        const auto query = [](double price, const char* code) {
            return queryElectricityPrice(price, currencyWithCode(code));
        };
        QCOMPARE(query(32.5, "EUR")->likelyMeant, 0.325);
        QCOMPARE(query(8, "USD")->likelyMeant, 0.08);
        QCOMPARE(query(150, "SEK")->likelyMeant, 1.5);
        QVERIFY(query(0.002, "JPY") && query(1e6, "USD") && !query(1e6, "USD")->likelyMeant);
        QVERIFY(!query(32.5, "JPY") && !query(0.45, "EUR") && !query(8, "INR") && !query(0, "EUR"));
        QVERIFY(queryElectricityPrice(32.5, {{}, "$"}));
        for (const QString& code : currencyCodes())
            QCOMPARE(currencyOf({.pricePerKilowattHour = 1, .currency = code}).code, code);
    }

    void onlyUnthrottledRealMiningGivesASpeed() {
        const auto speedsWhile = [](const std::function<void(Snapshot&, Settings&)>& change) {
            MiningSpeeds meter;
            std::vector<DeviceSpeed> speeds;
            for (quint64 second = 0; second < 700; ++second) {
                Snapshot snapshot{.running = true, .runningFor = Seconds(second), .profiles = {{"main", "kawpow"}}};
                snapshot.devices = {{.facts = {.id = "gpu0"},
                                     .profile = "main",
                                     .state = DeviceState::Mining,
                                     .hashrate = 1,
                                     .sensors = {.powerWatts = second < 9 ? 50 : 200},
                                     .totals = {second * 30'000'000, Seconds(second)}}};
                Settings settings;
                change(snapshot, settings);
                std::ranges::copy(meter.observe(snapshot, settings), std::back_inserter(speeds));
            }
            return speeds;
        };
        const std::vector<DeviceSpeed> free = speedsWhile([](auto&, auto&) {});
        QCOMPARE(free.size(), 2U);
        QVERIFY(free[0].speed.hashrate == 3e7 && free[0].speed.watts == 200 && free[0].speed.isFromMining);
        QVERIFY(
            speedsWhile([](Snapshot& now, auto&) { now.devices[0].reason = Text::verbatim("Throttling."); }).empty());
        QVERIFY(speedsWhile([](Snapshot& now, auto&) { now.devices[0].power.search.progress = 0.5; }).empty());
        QVERIFY(speedsWhile([](Snapshot& now, auto&) { now.profiles[0].practice = true; }).empty());
        QVERIFY(speedsWhile([](auto&, Settings& settings) { settings.devices["gpu0"].intensityPercent = 50; }).empty());
    }
};

QTEST_GUILESS_MAIN(ProfitTest)
#include "profit_test.moc"
