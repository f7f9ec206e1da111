#include "core/engine/device/recovery_policy.h"

#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<RecoveryPolicy> m_policy;
    Instant m_now;

    double fail(FaultKind kind = FaultKind::Driver) { return m_policy->noteFailure({.kind = kind}, m_now).count(); }

    /// How many shares it takes until a restart is due, or 0 if ten thousand do not.
    int sharesUntilRestart(int wrongEvery) {
        for (int share = 1; share <= 10'000; ++share) {
            if (m_policy->noteShare(share % wrongEvery != 0))
                return share;
        }
        return 0;
    }

private slots:
    void init() { m_policy.emplace(std::vector<Seconds>{1s, 4s, 15s}, 1h); }

    void hardwareErrorsAreJudgedByTheirRate_data() {
        QTest::addColumn<int>("wrongEvery");
        QTest::addColumn<int>("restartAt");
        QTest::newRow("1%") << 100 << 0;
        QTest::newRow("5%") << 20 << 0;
        QTest::newRow("10%") << 10 << 100;
        QTest::newRow("half") << 2 << 20;
        QTest::newRow("all") << 1 << 3;
    }

    void hardwareErrorsAreJudgedByTheirRate() {
        QFETCH(const int, wrongEvery);
        QTEST(sharesUntilRestart(wrongEvery), "restartAt");
    }

    void aLongGoodRecordHidesNoSuddenFault() {
        QCOMPARE(sharesUntilRestart(20'000), 0);
        QVERIFY(!m_policy->noteShare(false) && !m_policy->noteShare(false));
        QVERIFY(m_policy->noteShare(false).value().message.english().contains("3 of its last 100 shares"));
    }

    void aDeviceIsRestartedThreeTimesAndThenFailed() {
        for (const double wait : {1, 4, 15, 3600, 3600}) {
            QCOMPARE(fail(), wait);
            QCOMPARE(m_policy->hasGivenUp(), wait == 3600);
            QVERIFY(m_policy->isWaiting(m_now + Seconds(wait - 0.1)) && !m_policy->isWaiting(m_now + Seconds(wait)));
        }
        m_policy->forgive();
        QVERIFY(!m_policy->isWaiting(m_now) && m_policy->fault());
        QCOMPARE(fail(), 1);
    }

    void unsuitableWorkIsNotRetriedAtOnce() { QCOMPARE(fail(FaultKind::Unsuitable), 3600); }

    void tenMinutesOfMiningWipeTheRecord() {
        fail();
        m_policy->noteMining(9min);
        QCOMPARE(fail(), 4);
        m_policy->noteMining(11min);
        QVERIFY(!m_policy->fault());
        QCOMPARE(fail(), 1);
    }

    void hardwareErrorsFailADeviceHoweverFewSharesItFinds() {
        for (const double wait : {1, 4, 15, 3600}) {
            m_policy->noteMining(1h);
            QCOMPARE(sharesUntilRestart(1), 3);
            QCOMPARE(fail(FaultKind::WrongResults), wait);
        }
        QCOMPARE(sharesUntilRestart(100), 0);
        m_policy->noteMining(1h);
        QVERIFY(!m_policy->fault());
    }

    void aCrashCostsWhatIsLeftOfAnHour() {
        m_policy->noteCrash({.kind = FaultKind::Crash}, 2h, m_now);
        QVERIFY(m_policy->fault() && !m_policy->isWaiting(m_now));
        m_policy->noteCrash({.kind = FaultKind::Crash}, 20min, m_now);
        QVERIFY(m_policy->hasGivenUp() && m_policy->isWaiting(m_now + 39min) && !m_policy->isWaiting(m_now + 40min));
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "recovery_test.moc"
