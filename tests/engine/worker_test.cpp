// Workers and the tuner on a pretended device.

#include "core/algorithms/spot_check.h"
#include "core/engine/tuning/tuning_store.h"
#include "core/engine/worker/worker.h"
#include "tests/engine/simulated.h"

#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

constexpr int kPatience = 60'000;

WorkOrder orderFor(quint64 height, quint64 nonces, quint64 rolls = 1) {
    const auto job = std::make_shared<const Job>(
        Job{.point = {height},
            .target = Target::fromExpectedHashes(8),
            .nonces = {0, nonces - 1},
            .rollCount = rolls,
            .input = [height](quint64 roll) { return QByteArray(80, static_cast<char>(height * 16 + roll)); }});
    return {job, NonceBook().allocatorFor(*job), steadyNow()};
}

/// Workers on one algorithm, with all that they report.
struct Crew {
    ~Crew() {
        for (const auto& link : links) {
            link->stop();
            link->waitUntilEnded(steadyNow() + 1min);
        }
    }

    void hire(const WorkOrder& order) {
        WorkerSetup setup{algorithm, {{.id = QString::number(links.size())}}, {}, meter};
        setup.checked = [this](const Share& share, bool correct) {
            const std::scoped_lock lock(mutex);
            if (correct)
                shares.emplace(share.roll, share.nonce);
        };
        setup.failed = [](const DeviceFailure& failure) { qFatal("%s", qPrintable(failure.message.english())); };
        setup.changed = [] {};
        links.push_back(startWorker(setup, {order}));
    }

    bool isDone() const {
        return std::ranges::all_of(links, [](const auto& link) {
            return link->status().outOfNonces && link->status().state == DeviceState::Waiting;
        });
    }

    std::multiset<std::pair<quint64, quint64>> found() {
        const std::scoped_lock lock(mutex);
        return shares;
    }

    std::multiset<std::pair<quint64, quint64>> expected(const Job& job) const {
        const ReferencePtr reference = *algorithm->reference({});
        std::multiset<std::pair<quint64, quint64>> all;
        for (quint64 roll = 0; roll < job.rollCount; ++roll) {
            for (quint64 nonce = 0; nonce <= job.nonces.last; ++nonce) {
                if (job.target.isMetBy(reference->hash(job.input(roll), nonce).hash, ByteOrder::LittleEndian))
                    all.emplace(roll, nonce);
            }
        }
        return all;
    }

    std::shared_ptr<test::Simulated> algorithm = std::make_shared<test::Simulated>();
    std::shared_ptr<WorkMeter> meter = std::make_shared<WorkMeter>(steadyNow());
    std::vector<std::shared_ptr<WorkerLink>> links;
    std::mutex mutex;
    std::multiset<std::pair<quint64, quint64>> shares;
};

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void twoDevicesFindEveryShareOnce_data() {
        QTest::addColumn<quint32>("overflowsAbove");
        QTest::newRow("plainly") << ~0U;
        QTest::newRow("when result buffers overflow") << 20U;
    }

    void twoDevicesFindEveryShareOnce() {
        QFETCH(const quint32, overflowsAbove);
        Crew crew;
        crew.algorithm->overflowsAbove = overflowsAbove;
        const WorkOrder order = orderFor(1, 1001, 3);
        crew.hire(order);
        crew.hire(order);
        const auto expected = crew.expected(*order.job);
        QTRY_VERIFY_WITH_TIMEOUT(crew.isDone() && crew.found().size() >= expected.size(), kPatience);
        QVERIFY(crew.found() == expected);
        QTRY_COMPARE_WITH_TIMEOUT(crew.meter->totals().hashes, 3003ULL, kPatience);

        // Fresh work ends the wait.
        crew.links[0]->command({orderFor(1, 50)});
        QTRY_COMPARE_WITH_TIMEOUT(crew.meter->totals().hashes, 3053ULL, kPatience);
    }

    void theNextStageIsReadyBeforeItIsNeeded() {
        Crew crew;
        crew.hire(orderFor(5, 1 << 30));
        QTRY_VERIFY_WITH_TIMEOUT(crew.algorithm->prepared().size() == 2 && crew.meter->totals().hashes > 0, kPatience);
        crew.links[0]->command({orderFor(6, 1 << 30)});
        QTRY_VERIFY_WITH_TIMEOUT(crew.algorithm->prepared().size() == 3 && crew.meter->totals().stageChanges == 1,
                                 kPatience);
        const auto prepared = crew.algorithm->prepared();
        QVERIFY(prepared[1].height == 6 && !prepared[1].urgent);
        QVERIFY(prepared[2].height == 7 && !prepared[2].urgent);
        QCOMPARE(prepared[2].stagesAlive, 1);
    }

    void withRoomForOneDagItIsRebuiltInPlace() {
        Crew crew;
        crew.algorithm->hasRoomForTwo = false;
        crew.hire(orderFor(5, 1 << 30));
        QTRY_VERIFY_WITH_TIMEOUT(crew.algorithm->prepared().size() == 2 && crew.meter->totals().hashes > 0, kPatience);
        crew.links[0]->command({orderFor(6, 1 << 30)});
        QTRY_COMPARE_WITH_TIMEOUT(crew.meter->totals().stageChanges, 1, kPatience);
        const auto rebuild = crew.algorithm->prepared().at(2);
        QVERIFY(rebuild.height == 6 && rebuild.urgent);
        QCOMPARE(rebuild.stagesAlive, 0);
    }

    void aPauseHoldsADagBuild() {
        Crew crew;
        crew.algorithm->keepsBuilding = true;
        const WorkOrder order = orderFor(5, 1 << 30);
        crew.hire(order);
        WorkerLink& link = *crew.links[0];
        QTRY_VERIFY_WITH_TIMEOUT(link.status().progress, kPatience);
        link.command({.order = order, .duty = 0});
        QTRY_VERIFY_WITH_TIMEOUT(!link.status().progress, kPatience);
        const int steps = crew.algorithm->buildSteps;
        QVERIFY(!QTest::qWaitFor([&] { return crew.algorithm->buildSteps != steps; }, 100));
        link.command({order});
        QTRY_VERIFY_WITH_TIMEOUT(crew.algorithm->buildSteps > steps, kPatience);
        QCOMPARE(crew.algorithm->prepared().size(), 1U);
    }

    void aPausedWorkerWantsNoFreshWork() {
        Crew crew;
        crew.hire(orderFor(1, 50));
        QTRY_VERIFY_WITH_TIMEOUT(crew.isDone(), kPatience);
        crew.links[0]->command({.order = orderFor(2, 50), .duty = 0});
        QTRY_VERIFY_WITH_TIMEOUT(!crew.links[0]->status().outOfNonces, kPatience);
    }

    void aTrialIsThrottledAndItsRateIsNot() {
        test::Simulated algorithm;
        algorithm.idles = true;
        const auto searcher = algorithm.createSearcher({});
        const TrialWork work{randomInput(algorithm.traits()), Target::fromExpectedHashes(1000)};
        const TrialResult trial = runTrial(searcher->prepare({}, {}, {}), work, 200ms, {}, [] { return 0.25; });
        QCOMPARE(qRound(trial.hashrate), 4000);
        QCOMPARE_GE(trial.throttledFor.count(), 0.5);
    }

    void tuningBeginsAgainWhenThrottlingDoes() {
        WorkerLink link;
        link.command({.tuneAt = ChainPoint()});
        const std::stop_token flatOut = link.tuningToken();
        QCOMPARE(link.tuningDuty(), 1.0);
        link.command({.duty = 0.6, .tuneAt = ChainPoint()});
        const std::stop_token throttled = link.tuningToken();
        QCOMPARE(link.tuningDuty(), 0.6);
        link.command({.tuneAt = ChainPoint()});
        QVERIFY(flatOut.stop_requested() && !throttled.stop_requested() && link.tuningDuty() < 1);
    }

    void aRareHardwareErrorFailsNoSpotCheckAndNoTuning() {
        test::Simulated algorithm;
        algorithm.makesHardwareErrors = 0;
        algorithm.hardwareErrorEvery = 30;
        const auto searcher = algorithm.createSearcher({});
        const StagePtr stage = searcher->prepare({}, {}, {});
        const SpotCheck check = SpotCheck::draw(*stage->facts().reference, algorithm.traits(), 1);
        for (int program = 0; program < 10; ++program)
            QVERIFY_THROWS_NO_EXCEPTION(check.require(*stage));
        QVERIFY(tune(*searcher, algorithm.traits(), {}, algorithm.tuningSpace({}), 3s, {}));
        algorithm.hardwareErrorEvery = 5;
        QVERIFY_THROWS_EXCEPTION(DeviceFailure, check.require(*stage));
    }

    void theTunerKeepsTheFastestCorrectVariant() {
        const test::Simulated algorithm;
        const DeviceFacts device{.id = "gpu", .driverVersion = "1"};
        const auto searcher = algorithm.createSearcher({device});
        const TuningResult result =
            tune(*searcher, algorithm.traits(), {}, algorithm.tuningSpace(device), 10s, {}).value();
        QCOMPARE(result.values.at("variant"), 1);
        QCOMPARE(result.tried, 4);
        QCOMPARE(result.discarded, 2);

        const QTemporaryDir folder;
        QVERIFY(TuningStore(folder.path()).remember(device, algorithm, result));
        const TuningStore reopened(folder.path());
        QCOMPARE(reopened.choose(device, algorithm, {}).values, result.values);
        QVERIFY(reopened.choose(device, algorithm, {}).explanation.english().contains("fastest of 4 variants"));
        QCOMPARE(reopened.choose(device, algorithm, {{"variant", 0}}).values.at("variant"), 0);
        const KernelChoice ignored = reopened.choose(device, algorithm, {{"variant", 9}});
        QVERIFY(ignored.values == result.values && ignored.explanation.english().contains("variant=9 is ignored"));
        QCOMPARE(reopened.choose({.id = "gpu", .driverVersion = "2"}, algorithm, {}).values.at("variant"), 0);
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "worker_test.moc"
