#include "core/earnings/balances/balance_query.h"
#include "core/earnings/balances/wallets.h"
#include "tests/coins/known_addresses.h"
#include "tests/support/public_data.h"

#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

const BalanceApi kApi{
    "http://127.0.0.1/{wallet}", "stats.balance", "stats.immature", "stats.paid", {}, 0, {}, {}, "error"};

/// An account that is read every hour.
struct Readings {
    /// The payout, or -1 for a refusal.
    double read(double unpaid, std::optional<double> paid) {
        now = now.addSecs(3600);
        return account.read({unpaid, 0, paid}, now).value_or(-1);
    }
    /// With a payout whenever the balance reaches 10.
    void mine(int hours, double estimated, double credited, bool tellsTotal = true) {
        for (int hour = 0; hour < hours; ++hour) {
            account.since.add(1h, estimated);
            total += credited;
            const double paid = 10 * std::floor(total / 10);
            read(total - paid, tellsTotal ? std::optional(paid) : std::nullopt);
        }
    }

    Account account;
    QDateTime now{{2027, 1, 4}, {0, 0}};
    double total = 1;
};

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void readsRecordedAnswersThroughThePresets_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("coin");
        QTest::addColumn<QString>("pool");
        QTest::addColumn<double>("unpaid");
        QTest::addColumn<double>("paid");
        QTest::newRow("smallest unit") << "2miners-account" << "ravencoin" << "2Miners" << 76.5331875
                                       << 229017.53509484;
        QTest::newRow("whole coins") << "k1pool-account" << "ergo" << "K1Pool" << 0.0 << 259.56861;
        QTest::newRow("piconero") << "nodejs-pool-miner-stats" << "monero" << "SupportXMR" << 0.0231716716 << 0.0;
        QTest::newRow("zeros for unknown") << "k1pool-account-unknown" << "ergo" << "K1Pool" << -1.0 << -1.0;
    }

    void readsRecordedAnswersThroughThePresets() {
        QFETCH(const QString, file);
        QFETCH(const QString, coin);
        QFETCH(const QString, pool);
        const auto body = test::publicFile("fixtures/market/" + file + ".json");
        if (!body)
            QSKIP("The recorded answers are not here.");
        const PoolPresets presets;
        const std::vector<const PoolPreset*> ofCoin = presets.ofCoin(coin);
        const auto preset = std::ranges::find(ofCoin, pool, &PoolPreset::name);
        QVERIFY(preset != ofCoin.end());
        const BalanceApi api = (*preset)->balanceApi.value();
        const Balance balance =
            readBalance(api, 200, *body, std::pow(10.0, api.decimals)).value().value_or(Balance{-1, 0, -1});
        QTEST(balance.unpaid, "unpaid");
        QTEST(balance.totalPaid.value(), "paid");
    }

    void numbersMayBeStrings() {
        const BalanceAnswer answer =
            readBalance(kApi, 200, R"({"stats":{"balance":"25000000000000000000","paid":1e20}})", 1e18);
        QVERIFY(answer.value() == Balance(25, 0, 100));
        const BalanceApi api{.units = "config.coinUnits"};
        QCOMPARE(readUnitsPerCoin(api, 200, R"({"config":{"coinUnits":"1000000000000000000"}})").value_or(0), 1e18);
        for (const char* bad : {"0", "-1", "12345", "1e30", "null"})
            QVERIFY2(!readUnitsPerCoin(api, 200, R"({"config":{"coinUnits":)" + QByteArray(bad) + "}}"), bad);
    }

    void anUnknownWalletHasNoBalance() {
        QVERIFY(!readBalance(kApi, 404, "<html>", 1).value());
        QVERIFY(!readBalance(kApi, 200, R"({"error":"Not found"})", 1).value());
    }

    void aBadAnswerIsRefused() {
        QVERIFY(!readBalance(kApi, 500, R"({"stats":{"balance":1}})", 1));
        for (const char* bad :
             {"", "<html>", "[]", "{}", R"({"stats":{"balance":1)", R"({"stats":{"balance":-1}})",
              R"({"stats":{"balance":"nan"}})", R"({"stats":{"balance":"inf"}})", R"({"stats":{"balance":true}})",
              R"({"stats":{"balance":1,"paid":"lots"}})", R"({"stats":{"balance":1,"paid":1e300}})"})
            QVERIFY2(!readBalance(kApi, 200, bad, 1), bad);
        QVERIFY(!readBalance(kApi, 200, QByteArray(100'000, '['), 1));
    }

    void onlyTheWalletIsSent_data() {
        QTest::addColumn<QString>("coin");
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("sent");
        QTest::newRow("dot") << "ravencoin" << test::kRavencoinAddress + ".rig" << test::kRavencoinAddress;
        QTest::newRow("slash") << "ravencoin" << test::kRavencoinAddress + "/rig" << test::kRavencoinAddress;
        QTest::newRow("colon") << "conflux" << test::kConfluxAddress + ".rig"
                               << QString(test::kConfluxAddress).replace(":", "%3A");
        QTest::newRow("account") << "ravencoin" << "anna&co?.rig" << "anna%26co%3F";
    }

    void onlyTheWalletIsSent() {
        QFETCH(const QString, coin);
        QFETCH(const QString, user);
        const PoolPresets presets({.presets = {{.coin = coin,
                                                .name = "Own",
                                                .servers = {{.url = "stratum+tcp://127.0.0.1:1"}},
                                                .balanceApi = kApi}}});
        const auto source =
            balanceSourceOf({.coin = coin, .practice = false, .pools = {{"127.0.0.1:1", user}}}, presets);
        QVERIFY2(source, qPrintable(source ? QString() : source.error().message.english()));
        QTEST(source->filled(source->api.url).section(u'/', 3), "sent");
    }

    void aRiseIsAPayoutOnce() {
        Readings pool;
        QCOMPARE(pool.read(7, 229017.53509484), 0);
        QCOMPARE(pool.read(0.5, 229027.63509484), 10.1);
        QCOMPARE(pool.read(1, 229027.63509484), 0);
        // It falls and comes back, in one step or in several, or is left out.
        for (const std::optional<double> total : {std::optional(0.0), {229017.53509484}, {}, {229027.63509484}})
            QCOMPARE(pool.read(total == 229017.53509484 ? 11 : 1, total), 0);
        QCOMPARE(pool.read(1, 5), 0);
        QCOMPARE(pool.read(0, 229030.63509484), 3);
    }

    void aTotalThatAppearsIsAPayoutOnlyIfTheBalanceExplainsIt() {
        Readings fresh;
        Readings old;
        QCOMPARE(fresh.read(4.9, {}) + old.read(4.9, {}), 0);
        QCOMPARE(fresh.read(0.1, 5), 5);
        QCOMPARE(old.read(4.9, 700), 0);
        QCOMPARE(old.read(0.1, 705), 5);
    }

    void aTotalThatBeginsAnewCountsAgain() {
        Readings pool;
        pool.read(4, 1000);
        for (int hour = 0; hour < 30; ++hour)
            QCOMPARE(pool.read(9, 0), 0);
        QCOMPARE(pool.read(0, 10), 10);
    }

    void aChangedUnitIsNoPayout() {
        Readings pool;
        pool.read(4, 100);
        QCOMPARE(pool.read(4000, 100'000), -1);
        QCOMPARE(pool.account.balance.value().unpaid, 4);
        QCOMPARE(pool.read(0, 105), 5);
        for (int hour = 0; hour < 30; ++hour)
            QVERIFY(pool.read(1000, 105'000) <= 0);
        // Nor is a corrected preset.
        Wallet wallet{{.api = kApi}, pool.account};
        BalanceSource corrected = wallet.source;
        corrected.api.decimals = 3;
        wallet.follow(corrected);
        QVERIFY(wallet.account == Account());
    }

    void creditIsComparedWithTheEstimate() {
        for (const bool tellsTotal : {true, false}) {
            Readings pool;
            pool.mine(20, 1, 0.5, tellsTotal);
            QCOMPARE(pool.account.agreement(), Agreement::Unknown);
            pool.mine(20, 1, 0.5, tellsTotal);
            QCOMPARE(pool.account.agreement(), Agreement::FarLess);
            QCOMPARE(pool.account.week().credited / pool.account.week().estimated, 0.5);
            pool.mine(200, 1, 0.9, tellsTotal);
            QCOMPARE(pool.account.agreement(), Agreement::Close);
        }
        Readings shared;
        shared.mine(48, 1, 3);
        QVERIFY(Wallet({}, shared.account).creditWarning().english().contains("other rigs"));
    }

    void miningWithoutAnEstimateIsNotCompared() {
        Readings pool;
        pool.read(1, 0);
        pool.account.since.add(1h, std::nullopt);
        pool.read(9, 0);
        QVERIFY(pool.account.days.empty());
    }

    void thePayoutIsExpectedAtTheRealPace() {
        Readings pool;
        const QDate today(2027, 2, 1);
        pool.read(1, 0);
        QCOMPARE(pool.account.expectedPayout(10, 3, today), today.addDays(3));
        QVERIFY(!pool.account.expectedPayout(10, 0, today) && !pool.account.expectedPayout(10, 1e-30, today));
        pool.mine(48, 3.0 / 24, 1.0 / 24);
        QCOMPARE(pool.account.expectedPayout(10, 3, today), today.addDays(7));
    }
};

QTEST_GUILESS_MAIN(BalanceTest)
#include "balance_test.moc"
