#include "tests/earnings/switching_month.h"

#include <QTest>

using namespace headframe;

// The rules were chosen on the seeds 1 to 10. HEADFRAME_MONTHS=20 runs that many others of each kind.
class SwitchingMonthTest : public QObject {
    Q_OBJECT

private slots:
    void nearsTheBestScheduleInHindsight_data() {
        QTest::addColumn<test::Month>("kind");
        QTest::addColumn<int>("seed");
        for (int month = 0; month < std::max(qEnvironmentVariableIntValue("HEADFRAME_MONTHS"), 2); ++month) {
            QTest::addRow("calm %d", 1001 + month) << test::Month::Calm << 1001 + month;
            QTest::addRow("rough %d", 1001 + month) << test::Month::Rough << 1001 + month;
        }
    }

    void nearsTheBestScheduleInHindsight() {
        QFETCH(const test::Month, kind);
        QFETCH(const int, seed);
        const test::MonthResult month = test::simulateMonth(kind, seed, {.switchToBest = true});
        qInfo("%.2f%% of hindsight, %.1f%% over the best coin (hindsight %.1f%%), %d changes, %d switches",
              100 * month.switching / month.hindsight, 100 * (month.switching / month.bestSingleCoin - 1),
              100 * (month.hindsight / month.bestSingleCoin - 1), month.changesOfBestCoin, month.switches);
        QVERIFY(month.spikeSteps > 0 && month.gapSteps > 0 && month.changedUnitSteps > 0);
        QCOMPARE_GE(month.changesOfBestCoin, 8);
        QCOMPARE_GE(month.hindsight, 1.15 * month.bestSingleCoin);
        QCOMPARE_LE(month.switching, month.hindsight);
        QCOMPARE_GE(month.switching, 0.95 * month.hindsight);
        // Staying put on the coin that turned out best, and so on any.
        QCOMPARE_GT(month.switching, month.bestSingleCoin);
    }
};

QTEST_GUILESS_MAIN(SwitchingMonthTest)
#include "switching_month_test.moc"
