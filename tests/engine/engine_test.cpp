// The whole engine on two devices: with the real kernels at reduced sizes, and with pretended ones for trouble.

#include "core/engine/device/device_controller.h"
#include "tests/algorithms/fixtures.h"
#include "tests/engine/simulated.h"
#include "tests/pools/scripted_pool.h"

#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 280'000)

namespace {

/// The first device reports this temperature, and the second nothing.
class Thermometer : public Sensors {
public:
    explicit Thermometer(std::shared_ptr<std::atomic<double>> celsius) : m_celsius(std::move(celsius)) {}
    SensorReading read(const DeviceFacts& device) override {
        return device.index == 0 ? SensorReading{.coreCelsius = m_celsius->load()} : SensorReading();
    }

private:
    std::shared_ptr<std::atomic<double>> m_celsius;
};

struct Rig {
    explicit Rig(const QString& algorithm = "simulated", const std::function<void(EngineOptions&)>& adjust = {}) {
        std::vector algorithms = test::reducedRegistry().all();
        algorithms.push_back(simulated);
        EngineOptions options{Registry(algorithms), test::cacheFolder(), state.path(), 0, 0ms, 100ms};
        options.snapshotInterval = 50ms;
        options.recoveryWaits = {50ms, 50ms};
        options.openSensors = [shared = celsius] { return std::make_unique<Thermometer>(shared); };
        if (adjust)
            adjust(options);
        engine.emplace(options);
        QObject::connect(&*engine, &Engine::snapshotReady, [this](const Snapshot& snapshot) { shown = snapshot; });
        settings.profiles[0].algorithm = algorithm;
        engine->applySettings(settings);
    }

    DeviceSnapshot device(size_t index) const {
        return index < shown.devices.size() ? shown.devices[index] : DeviceSnapshot();
    }
    bool bothHaveShares(quint64 count = 1) const {
        return device(0).shares.accepted >= count && device(1).shares.accepted >= count;
    }
    qsizetype preparationsOf(size_t index) const {
        return std::ranges::count(simulated->prepared(), device(index).facts.id, &test::Simulated::Prepared::deviceId);
    }

    std::shared_ptr<test::Simulated> simulated = std::make_shared<test::Simulated>();
    std::shared_ptr<std::atomic<double>> celsius = std::make_shared<std::atomic<double>>(50);
    QTemporaryDir state;
    Settings settings;
    Snapshot shown;
    std::optional<Engine> engine;
};

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void everyAlgorithmMinesOnTwoDevices_data() {
        QTest::addColumn<QString>("name");
        const Registry registry = test::reducedRegistry();
        for (const AlgorithmPtr& algorithm : registry.all())
            QTest::newRow(qPrintable(algorithm->traits().name)) << algorithm->traits().name;
    }

    void everyAlgorithmMinesOnTwoDevices() {
        QFETCH(const QString, name);
        Rig rig(name);
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares(3) && rig.device(0).hashrate && rig.device(1).hashrate);
        QVERIFY(rig.shown.profiles[0].pools[0].status.label.contains("earns nothing"));
        rig.engine->stop();
        EVENTUALLY(!rig.shown.running);
        QCOMPARE(rig.shown.shares().rejected + rig.shown.shares().hardwareErrors, 0ULL);
        QVERIFY(rig.device(0).state == DeviceState::Off);
    }

    void miningGoesOnAcrossNewTables() {
        Rig rig("autolykos2", [](EngineOptions& options) { options.practiceBlockTime = 1500ms; });
        rig.engine->start();
        EVENTUALLY(rig.device(0).totals.stageChanges >= 3 && rig.bothHaveShares());
        QCOMPARE(rig.shown.shares().rejected + rig.shown.shares().hardwareErrors, 0ULL);
    }

    void nothingIsMinedBeforeStartNorTwice() {
        Rig rig("simulated", [](EngineOptions& options) { options.practiceBlockTime = 300ms; });
        EVENTUALLY(rig.shown.devicesKnown && rig.shown.settingsApplied == 1);
        QVERIFY(rig.simulated->prepared().empty() && rig.shown.profiles[0].pools.empty());
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares(10));
        QCOMPARE(rig.shown.profiles[0].pools[0].shares.accepted, rig.shown.shares().accepted);
        std::set<std::pair<QByteArray, quint64>> seen;
        for (const auto& [deviceId, batch] : rig.simulated->searched()) {
            for (quint32 i = 0; i < batch.count; ++i)
                QVERIFY(seen.emplace(batch.inputs.front(), batch.firstNonce + i).second);
        }
    }

    void theLastCountsAreShownBeforeTheyBeginAnew() {
        Rig rig;
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares());
        Snapshot last;
        connect(&*rig.engine, &Engine::snapshotReady, [&](const Snapshot& snapshot) {
            if (snapshot.starts == 1)
                last = snapshot;
        });
        rig.engine->stop();
        rig.engine->start();
        EVENTUALLY(rig.shown.starts == 2);
        QVERIFY(!last.running && last.shares().accepted >= 2);
    }

    void sharesDoNotPileUpBehindASlowPool() {
        test::ScriptedPool pool;
        bool answers = false;
        pool.script = [&](const stratum::Message& request) { return !answers && request.method == "mining.submit"; };
        Rig rig("simulated", [](EngineOptions& options) { options.poolTimings.shareAnswer = 10min; });
        rig.settings.profiles = {{.algorithm = "simulated", .practice = false, .pools = {pool.settings()}}};
        EVENTUALLY(rig.shown.devicesKnown);
        rig.settings.devices[rig.device(0).facts.id].enabled = true;
        rig.engine->applySettings(rig.settings);
        rig.engine->start();
        const auto sent = [&] { return pool.received("mining.submit").size(); };
        EVENTUALLY(sent() >= 256);
        QTest::qWait(1000);
        QCOMPARE_LT(sent(), 256U + 4 * kResultCapacity);

        answers = true;
        pool.hangUp();
        EVENTUALLY(rig.device(0).shares.accepted > 300);
    }

    void hardwareErrorsAreNotSentAndTheDeviceAwaitsARetry() {
        Rig rig;
        rig.simulated->makesHardwareErrors = 0;
        rig.engine->start();
        EVENTUALLY(rig.device(0).state == DeviceState::AwaitingRetry && rig.device(1).shares.accepted > 0);
        QCOMPARE(rig.preparationsOf(0), 3);
        QVERIFY(rig.device(0).reason.english().contains("hardware errors"));
        QVERIFY(rig.device(0).shares.hardwareErrors >= 3 && rig.shown.profiles[0].pools[0].shares.hardwareErrors >= 3);
        QCOMPARE(rig.device(0).shares.accepted + rig.shown.shares().rejected, 0ULL);
        QVERIFY(rig.shown.problem.isEmpty());
    }

    void aFailedDeviceIsTriedAgain() {
        Rig rig("simulated", [](EngineOptions& options) { options.restTime = 1s; });
        rig.simulated->fails = 0;
        rig.engine->start();
        EVENTUALLY(rig.device(0).state == DeviceState::AwaitingRetry);
        QVERIFY(rig.device(0).retryAt);
        rig.simulated->fails = -1;
        EVENTUALLY(rig.bothHaveShares());
    }

    void stopAndQuitDoNotWaitForAHungDriver() {
        Rig rig;
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares());
        rig.simulated->hangs = 0;
        const quint64 before = rig.device(1).shares.accepted;
        EVENTUALLY(rig.device(1).shares.accepted > before + 5);
        rig.engine->stop();
        EVENTUALLY(!rig.shown.running);
        rig.engine.reset();
        rig.simulated->hangs = -1;
        EVENTUALLY(rig.simulated.use_count() == 1);
    }

    void anEditDisturbsOnlyItsDevice() {
        Rig rig;
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares());
        rig.settings.profiles.push_back({.name = "other", .algorithm = "simulated"});
        rig.settings.devices[rig.device(0).facts.id] = {.profile = "other",
                                                        .tuning = {{"simulated", {{"variant", 1}}}}};
        rig.engine->applySettings(rig.settings);
        EVENTUALLY(rig.shown.profiles.size() == 2 && !rig.shown.profiles[1].pools.empty() &&
                   rig.shown.profiles[1].pools[0].shares.accepted > 0);
        QCOMPARE(rig.device(0).kernel.values.at("variant"), 1);
        QCOMPARE(rig.preparationsOf(1), 1);
        QCOMPARE(rig.device(1).shares.stale, 0ULL);
    }

    void aHotDevicePausesAndResumes() {
        Rig rig;
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares());
        QCOMPARE(rig.device(0).sensors.coreCelsius, 50.0);
        QVERIFY(!rig.device(1).sensors.coreCelsius && rig.device(1).protection.english().contains("cannot protect"));
        *rig.celsius = 90;
        EVENTUALLY(rig.device(0).state == DeviceState::Paused);
        QVERIFY(rig.device(0).reason.english().contains("85 °C") && !rig.device(0).hashrate);
        const quint64 others = rig.device(1).shares.accepted;
        EVENTUALLY(rig.device(1).shares.accepted > others + 10);
        const quint64 hashes = rig.device(0).totals.hashes;
        EVENTUALLY(rig.device(1).shares.accepted > others + 15);
        QCOMPARE(rig.device(0).totals.hashes, hashes);
        *rig.celsius = 60;
        EVENTUALLY(rig.device(0).totals.hashes > hashes);
        QCOMPARE(rig.preparationsOf(0), 1);
    }

    void aLossPausesOneDeviceAndFreesItsMemory() {
        Rig rig;
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares());
        rig.settings.lossPauses[rig.device(0).facts.id] = Text::verbatim("It loses money.");
        rig.engine->applySettings(rig.settings);
        EVENTUALLY(rig.device(0).state == DeviceState::Paused && !rig.device(0).holdsMemory);
        rig.engine->start();
        const quint64 others = rig.device(1).shares.accepted;
        EVENTUALLY(rig.device(1).shares.accepted > others + 10);
        QCOMPARE(rig.device(0).reason.english(), "It loses money.");
        rig.settings.lossPauses.clear();
        rig.engine->applySettings(rig.settings);
        EVENTUALLY(rig.device(0).hashrate);
    }

    void tuningWhileMiningEndsOnTheWinner() {
        Rig rig("simulated", [](EngineOptions& options) { options.tuningTime = 8s; });
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares());
        rig.engine->retune(rig.device(0).facts.id);
        EVENTUALLY(rig.device(0).kernel.tuningRuns == 1 && rig.device(0).hashrate &&
                   rig.device(0).kernel.values.at("variant") == 1);
        QCOMPARE(rig.device(1).kernel.values.at("variant"), 0);
    }

    void aThrottledGpuIsTunedUnasked() {
        const auto simulated = std::make_shared<test::Simulated>();
        simulated->idles = true;
        EngineOptions options{Registry({simulated})};
        options.tuneAfter = 0s;
        options.tuningTime = 8s;
        const QTemporaryDir state;
        TuningStore tunings(state.path());
        DeviceController controller({}, options, tunings,
                                    {[](const Share&, bool) {}, [](LogLevel, const Text&) {}, [] {}});
        const auto job = std::make_shared<const Job>(
            Job{.nonces = {0, 1 << 30}, .input = [](quint64) { return QByteArray(80, 0); }});
        controller.setPlan({.enabled = true, .algorithm = simulated});
        controller.observe({.coreCelsius = 80});
        controller.start(steadyNow());
        controller.setOrder({job, NonceBook().allocatorFor(*job), steadyNow()});
        EVENTUALLY(controller.snapshot().reason.english().startsWith("Throttling"));
        const auto isTuned = [&] {
            controller.observe({.coreCelsius = 75});
            controller.tick();
            return controller.snapshot().kernel.tuningRuns == 1;
        };
        EVENTUALLY(isTuned());
        QCOMPARE(controller.snapshot().kernel.tuningError.english(), "");
        QCOMPARE(tunings.choose({}, *simulated, {}).values.at("variant"), 1);
    }

    void tuningIsGivenUpAtTheCutOff() {
        Rig rig("simulated", [](EngineOptions& options) { options.tuningTime = 10min; });
        rig.engine->start();
        EVENTUALLY(rig.bothHaveShares());
        rig.engine->retune(rig.device(0).facts.id);
        EVENTUALLY(rig.device(0).state == DeviceState::BeingTuned);
        *rig.celsius = 90;
        EVENTUALLY(rig.device(0).state == DeviceState::Paused);
        QVERIFY(rig.device(0).kernel.tuningError.english().contains("cut-off"));
        *rig.celsius = 60;
        EVENTUALLY(rig.device(0).state == DeviceState::Mining);
    }

    void aProcessorIsKeptOffRealPools() {
        Rig rig;
        rig.settings.profiles[0].practice = false;
        rig.settings.profiles[0].pools = {{"stratum+tcp://127.0.0.1:1", "owner"}};
        rig.engine->applySettings(rig.settings);
        rig.engine->start();
        EVENTUALLY(rig.shown.problem.english().contains("--device cpu"));
        QVERIFY(rig.simulated->prepared().empty() && rig.shown.profiles[0].pools.empty());
    }

    void aDeviceStartsAfreshAfterSleep() {
        const auto simulated = std::make_shared<test::Simulated>();
        const EngineOptions options{Registry({simulated})};
        TuningStore tunings(QTemporaryDir().path());
        DeviceController controller({}, options, tunings,
                                    {[](const Share&, bool) {}, [](LogLevel, const Text&) {}, [] {}});
        const auto job = std::make_shared<const Job>(
            Job{.nonces = {0, 1 << 30}, .input = [](quint64) { return QByteArray(80, 0); }});
        controller.setPlan({.enabled = true, .algorithm = simulated});
        controller.observe({.freeMemoryBytes = 8000});
        controller.start(steadyNow());
        controller.setOrder({job, NonceBook().allocatorFor(*job), steadyNow()});
        EVENTUALLY(controller.snapshot().hashrate);
        controller.observe({.freeMemoryBytes = 2000});
        controller.restartAfterSuspend();
        EVENTUALLY(simulated->prepared().size() == 2 && controller.snapshot().hashrate);
        // What the first worker held is free again.
        QCOMPARE(simulated->prepared().back().freeMemoryBytes, 8000ULL);
        controller.stop();
        QVERIFY(controller.waitUntilReleased(steadyNow() + 1min));
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "engine_test.moc"
