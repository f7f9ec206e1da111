#include "core/earnings/estimates.h"
#include "core/earnings/explorer_number.h"

#include <QTest>

using namespace headframe;

class EarningsTest : public QObject {
    Q_OBJECT

    static bool isNear(std::optional<double> value, double expected) {
        return value && std::abs(*value / expected - 1) < 1e-4;
    }

private slots:
    void countsInEachCoinsUnit_data() {
        QTest::addColumn<double>("hashrate");
        QTest::addColumn<double>("difficulty");
        QTest::addColumn<double>("reward");
        QTest::addColumn<double>("coins");
        // Hashes a day over the difficulty, times the reward: 4.32e13 / 2e14 * 0.3.
        QTest::newRow("quantus") << 500e6 << 200e12 << 0.3 << 0.0648;
        QTest::newRow("conflux") << 60e6 << 1e12 << 0.8 << 4.1472;
        QTest::newRow("zano") << 40e6 << 72e12 << 1.0 << 0.048;
        QTest::newRow("quai") << 40e6 << 1.728e12 << 5.0 << 10.0;
        QTest::newRow("ethereum-classic") << 100e6 << 2.16e15 << 1.6384 << 0.0065536;
        QTest::newRow("ergo") << 200e6 << 432e12 << 3.0 << 0.12;
        QTest::newRow("monero") << 10e3 << 720e9 << 0.6 << 0.00072;
        // Bitcoin's heirs count in 2^32 hashes: 3.456e12 / (5e4 * 4.295e9) * 1250.
        QTest::newRow("ravencoin") << 40e6 << 50e3 << 1250.0 << 20.116;
        QTest::newRow("firo") << 40e6 << 1000.0 << 0.3125 << 0.25145;
        QTest::newRow("evrmore") << 40e6 << 100.0 << 1250.0 << 10058.0;
    }

    void countsInEachCoinsUnit() {
        QFETCH(const double, hashrate);
        QFETCH(const double, difficulty);
        QFETCH(const double, reward);
        QFETCH(const double, coins);
        const Earnings day =
            estimateEarnings(hashrate, {}, findCoin(QString(QTest::currentDataTag())), {difficulty, reward, 2});
        QVERIFY(isNear(day.coins, coins));
        QVERIFY(isNear(day.income, 2 * coins));
    }

    void whatThePoolGivesWins() {
        const ProfileSnapshot job{.height = 4'660'000, .hashesPerBlock = 1.728e14};
        QVERIFY(isNear(estimateEarnings(40e6, job, findCoin(u"RVN"), {1, 1}).coins, 25));
        // Conflux's jobs have a height, but its reward follows no rule.
        QVERIFY(isNear(estimateEarnings(60e6, {.height = 161'619'713}, findCoin(u"CFX"), {1e12, 0.8}).coins, 4.1472));
    }

    void leavesUnsetWhatIsMissing() {
        const Earnings nothing = estimateEarnings(1e6, {}, findCoin(u"quantus"), {});
        QVERIFY(!nothing.blocks && !nothing.coinsPerBlock);
        const Earnings noReward = estimateEarnings(1e6, {}, findCoin(u"quantus"), {8.64e10, {}, 2});
        QVERIFY(isNear(noReward.blocks, 1) && !noReward.coins && !noReward.income);
        QCOMPARE(estimateEarnings(1e6, {}, findCoin(u"ZANO"), {}).coinsPerBlock, 1.0);
        QVERIFY(!estimateEarnings(1e6, {}, nullptr, {1e12, 1}).blocks);
    }

    void readsPastedNumbers_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("number");
        const std::pair<const char*, double> rows[] = {{"18253611008", 18253611008.0},
                                                       {"1,234,567.5", 1234567.5},
                                                       {"1.234.567,5", 1234567.5},
                                                       {"1\u00a0234\u202f567", 1234567},
                                                       {"1’234’567", 1234567},
                                                       {"12,34,567", 1234567},
                                                       {"1 234", 1234},
                                                       {"0,3066", 0.3066},
                                                       {"1.234", 1.234},
                                                       {"3.2e15", 3.2e15},
                                                       {"3,2E+15", 3.2e15},
                                                       {"45.6K", 45600},
                                                       {" 215.25 T\n", 215.25e12},
                                                       {"2.5 PH", 2.5e15},
                                                       {"720 Gh", 720e9},
                                                       {"7B", 7e9},
                                                       {"2 E", 2e18},
                                                       {"2 ETC", 2},
                                                       {"1,250.00 etc", 1250},
                                                       {"\u200e≈ 1.5 M", 1.5e6}};
        for (const auto& [text, number] : rows)
            QTest::newRow(text) << QString(text) << number;
    }

    void readsPastedNumbers() {
        QFETCH(const QString, text);
        QTEST(parseExplorerNumber(text, "ETC", QLocale::c()).value_or(-1), "number");
    }

    void refusesWhatItWouldHaveToGuess() {
        for (const char* text : {"1,234", "1,2,3", "1.234.5", "12 5", "-3", "5 RVN", "T", "0x1b016cad", "nan", "5 TT"})
            QVERIFY2(!parseExplorerNumber(text, "ETC", QLocale::c()), text);
        QVERIFY(parseExplorerNumber("215 TH/s").error().message.english().contains("hashrate"));
        QCOMPARE(parseExplorerNumber("1,234 T", {}, QLocale::German).value(), 1.234e12);
        QVERIFY(!parseExplorerNumber("1.234 T", {}, QLocale::German));
    }
};

QTEST_GUILESS_MAIN(EarningsTest)
#include "earnings_test.moc"
