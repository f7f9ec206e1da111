#include "core/pools/failover.h"
#include "tests/pools/fixtures.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

class FakeSource : public WorkSource {
public:
    void start() override {
        running = true;
        starts.push_back(Clock::now());
        if (failsAtOnce)
            fail();
    }
    void stop() override { running = false; }
    void submit(const Share& share) override {
        emit shareAnswered(share, running ? Verdict::Accepted : Verdict::Stale, {});
    }

    JobPtr offer() {
        const auto job = std::make_shared<const Job>();
        emit jobChanged(job);
        return job;
    }
    void fail(bool needsOwner = false) { emit failed({Text::verbatim("It broke."), needsOwner}); }

    bool running = false;
    bool failsAtOnce = false;
    std::vector<Clock::time_point> starts;
};

struct Rig {
    explicit Rig(const PoolTimings& timings = patientTimings()) : failover(timings) {
        std::vector<Failover::Entry> entries;
        for (FakeSource*& source : sources) {
            source = new FakeSource;
            entries.push_back({std::unique_ptr<WorkSource>(source)});
        }
        failover.setPools(std::move(entries));
        QObject::connect(&failover, &Failover::jobChanged, [this](const JobPtr& next) { job = next; });
        QObject::connect(&failover, &Failover::logged,
                         [this](const LogEntry& entry) { warnings += entry.level >= LogLevel::Warning; });
        QObject::connect(&failover, &Failover::shareAnswered, [this](const Share& share, int pool, Verdict verdict) {
            answers.push_back({share, pool, verdict});
        });
        failover.start();
    }

    FakeSource& operator[](size_t index) { return *sources.at(index); }

    /// A letter for each pool: Standby, Connecting, Active, Trying again, Refused.
    QString states() const {
        QString letters;
        for (const PoolStatus& status : failover.statuses())
            letters += QChar("SCATR"[static_cast<int>(status.state)]);
        return letters;
    }

    std::array<FakeSource*, 3> sources{};
    JobPtr job;
    std::vector<Answer> answers;
    int warnings = 0;
    Failover failover;
};

PoolTimings timingsWith(PoolTimings::Duration PoolTimings::* which, PoolTimings::Duration value) {
    PoolTimings timings = patientTimings();
    timings.*which = value;
    return timings;
}

} // namespace

class FailoverTest : public QObject {
    Q_OBJECT

private slots:
    void leavesBackupsAloneWhileTheFirstWorks() {
        Rig rig;
        QCOMPARE(rig.states(), "CSS");
        const JobPtr job = rig[0].offer();
        QCOMPARE(rig.job, job);
        QCOMPARE(rig.states(), "ASS");
        QVERIFY(rig[1].starts.empty());
    }

    void startsTheNextPoolWithoutAnyWait() {
        Rig rig;
        rig[0].offer();
        rig[0].fail();
        QVERIFY(!rig.job && !rig[0].running && rig[1].running && !rig[2].running);
        rig[1].fail(true);
        const JobPtr job = rig[2].offer();
        QCOMPARE(rig.job, job);
        QCOMPARE(rig.states(), "TRA");
        QCOMPARE(rig.failover.statuses()[1].detail.english(), "It broke.");
    }

    void startsABackupBesideASlowPoolAndYieldsToIt() {
        QVERIFY(PoolTimings().patience < 2s);
        Rig rig(timingsWith(&PoolTimings::patience, 10ms));
        QTRY_VERIFY_WITH_TIMEOUT(rig[1].running, kWaitMs);
        rig[1].offer();
        QCOMPARE(rig.states(), "CAS");
        const JobPtr job = rig[0].offer();
        QCOMPARE(rig.job, job);
        QVERIFY(!rig[2].running);
    }

    void returnsOnlyAfterTheProbation() {
        Rig rig(timingsWith(&PoolTimings::probation, 50ms));
        rig[0].fail();
        const JobPtr backup = rig[1].offer();
        QTRY_VERIFY_WITH_TIMEOUT(rig[0].running, kWaitMs);
        const JobPtr first = rig[0].offer();
        QCOMPARE(rig.job, backup);
        QCOMPARE(rig.states(), "CAS");
        QTRY_COMPARE_WITH_TIMEOUT(rig.job, first, kWaitMs);
        QCOMPARE(rig.states(), "ASS");

        rig.failover.submit({.job = backup});
        QCOMPARE(rig.answers.at(0).pool, 1);
        QCOMPARE(rig.answers.at(0).verdict, Verdict::Accepted);
    }

    void returnsToAPoolThatClosesIdleConnectionsSoonerThanALongProbation() {
        Rig rig(timingsWith(&PoolTimings::probation, 20ms));
        // With no other pool working it is returned to at once, so each of these is a relapse.
        for (int drop = 0; drop < 5; ++drop) {
            rig[0].offer();
            rig[0].fail();
            QTRY_VERIFY_WITH_TIMEOUT(rig[0].running, kWaitMs);
        }
        rig[1].offer();
        for (int connection = 0; rig.states() != "ASS"; ++connection) {
            QCOMPARE_LT(connection, 12);
            if (connection > 0)
                rig[0].fail();
            QTRY_VERIFY_WITH_TIMEOUT(rig[0].running, kWaitMs);
            rig[0].offer();
            QTest::qWait(100);
        }
    }

    void stopsAReplacedBackupInTheEnd() {
        PoolTimings timings = timingsWith(&PoolTimings::linger, 10ms);
        timings.probation = 1ms;
        Rig rig(timings);
        rig[0].fail();
        const JobPtr backup = rig[1].offer();
        QTRY_VERIFY_WITH_TIMEOUT(rig[0].running, kWaitMs);
        rig[0].offer();
        QTRY_VERIFY_WITH_TIMEOUT(!rig[1].running, kWaitMs);
        rig.failover.submit({.job = backup});
        QCOMPARE(rig.answers.at(0).verdict, Verdict::Stale);
    }

    void skipsTheProbationWhenNothingElseWorks() {
        Rig rig;
        rig[0].fail();
        rig[1].offer();
        QTRY_VERIFY_WITH_TIMEOUT(rig[0].running, kWaitMs);
        const JobPtr first = rig[0].offer();
        rig[1].fail();
        QCOMPARE(rig.job, first);
    }

    void backsOffForEverAndComplainsOnce() {
        PoolTimings timings = timingsWith(&PoolTimings::firstRetry, 20ms);
        timings.longestRetry = 160ms;
        Rig rig(timings);
        for (FakeSource* source : rig.sources)
            source->failsAtOnce = true;
        rig[0].fail();
        QTRY_VERIFY_WITH_TIMEOUT(rig[0].starts.size() > 7 && rig[2].starts.size() > 7, kWaitMs);
        QVERIFY(rig[0].starts[5] - rig[0].starts[4] > 100ms);
        QVERIFY(!rig.job);
        QCOMPARE(rig.states(), "TTT");
        QCOMPARE(rig.warnings, 3);
    }

    void doesNotBackOffFromAPoolThatDropsOftenButPays() {
        Rig rig(timingsWith(&PoolTimings::longestRetry, 1h));
        for (int drop = 0; drop < 20; ++drop) {
            rig.failover.submit({.job = rig[0].offer()});
            rig[0].fail();
            QTRY_VERIFY_WITH_TIMEOUT(rig[0].running, kWaitMs);
        }
    }

    void triesARefusedPoolAgainSlowly() {
        Rig rig(timingsWith(&PoolTimings::refusedRetry, 200ms));
        rig[0].fail(true);
        QTRY_VERIFY_WITH_TIMEOUT(rig[0].running, kWaitMs);
        QVERIFY(rig[0].starts[1] - rig[0].starts[0] > 150ms);
        QCOMPARE(rig.states(), "RCS");
    }

    void idlesWhileWorkIsWithdrawn() {
        Rig rig;
        rig[0].offer();
        emit rig[0].jobChanged(nullptr);
        QVERIFY(!rig.job && rig[0].running && !rig[1].running);
    }

    void aListenerMayRefuseTheJobItIsGiven() {
        Rig rig;
        connect(&rig.failover, &Failover::jobChanged, [&](const JobPtr& job) {
            if (job)
                rig.failover.failActive({Text::verbatim("Too high.")});
        });
        rig[0].offer();
        QVERIFY(!rig.job && rig[1].running);
        QCOMPARE(rig.failover.statuses()[0].detail.english(), "Too high.");
    }

    void answersAShareFromElsewhere() {
        Rig rig;
        rig.failover.submit({.job = std::make_shared<const Job>()});
        QCOMPARE(rig.answers.at(0).verdict, Verdict::Stale);
    }
};

QTEST_GUILESS_MAIN(FailoverTest)
#include "failover_test.moc"
