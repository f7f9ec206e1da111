// What happens to one device must leave the others, and what is remembered, alone.

#include "core/engine/engine.h"
#include "tests/engine/simulated.h"

#include <QFile>
#include <QTest>

#include <thread>

using namespace headframe;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

/// What the drivers would say.
struct Bus {
    std::mutex mutex;
    QStringList gpus{"b", "c"};
    QString driverVersion = "1";
    /// The sensors of GPU "b" do not answer.
    std::atomic<bool> hangs = false;
    std::atomic<int> celsiusOfB = 50;

    Discovery discover() {
        const std::scoped_lock lock(mutex);
        Discovery found;
        for (int index = 0; index < gpus.size(); ++index) {
            found.devices.push_back({.id = gpus[index],
                                     .index = index,
                                     .name = gpus[index],
                                     .driverVersion = driverVersion,
                                     .devicePosition = index});
        }
        return found;
    }
};

class BusSensors : public Sensors {
public:
    explicit BusSensors(std::shared_ptr<Bus> bus) : m_bus(std::move(bus)) {}
    SensorReading read(const DeviceFacts& device) override {
        while (device.id == "b" && m_bus->hangs)
            std::this_thread::sleep_for(10ms);
        return {.coreCelsius = device.id == "b" ? m_bus->celsiusOfB.load() : 50};
    }

private:
    std::shared_ptr<Bus> m_bus;
};

struct Rig {
    explicit Rig(std::shared_ptr<test::Simulated> algorithm = std::make_shared<test::Simulated>())
        : simulated(std::move(algorithm)) {
        EngineOptions options{Registry({simulated}), {}, state.path(), 0, 0ms, 100ms};
        options.snapshotInterval = 50ms;
        options.recoveryWaits = {50ms, 50ms};
        options.openSensors = [shared = bus] { return std::make_unique<BusSensors>(shared); };
        options.discover = [shared = bus] { return shared->discover(); };
        engine.emplace(options);
        QObject::connect(&*engine, &Engine::snapshotReady, [this](const Snapshot& snapshot) { shown = snapshot; });
        QObject::connect(&*engine, &Engine::logged, [this](const LogEntry& entry) { log.push_back(entry); });
        engine->applySettings({.profiles = {{.algorithm = "simulated"}}});
        engine->start();
    }
    ~Rig() { bus->hangs = false; }
    Q_DISABLE_COPY_MOVE(Rig)

    DeviceSnapshot gpu(const QString& id) const {
        const auto found = std::ranges::find(shown.devices, id, [](const auto& each) { return each.facts.id; });
        return found == shown.devices.end() ? DeviceSnapshot() : *found;
    }
    qsizetype startsOf(const QString& id) const {
        return std::ranges::count_if(simulated->prepared(),
                                     [&](const auto& each) { return each.deviceId == id && each.urgent; });
    }
    void rescan(const QStringList& gpus, const QString& driverVersion = "1") {
        const std::scoped_lock lock(bus->mutex);
        bus->gpus = gpus;
        bus->driverVersion = driverVersion;
        engine->rescan();
    }

    std::shared_ptr<test::Simulated> simulated;
    std::shared_ptr<Bus> bus = std::make_shared<Bus>();
    QTemporaryDir state;
    Snapshot shown;
    std::vector<LogEntry> log;
    std::optional<Engine> engine;
};

} // namespace

class UpsetTest : public QObject {
    Q_OBJECT

private slots:
    void aHungSensorPausesOnlyItsGpu() {
        Rig rig;
        EVENTUALLY(rig.gpu("b").sensors.coreCelsius && rig.gpu("c").sensors.coreCelsius && rig.gpu("c").hashrate);
        rig.bus->hangs = true;
        EVENTUALLY(rig.gpu("b").pausedByHeat);
        const quint64 accepted = rig.gpu("c").shares.accepted;
        EVENTUALLY(rig.gpu("c").shares.accepted > accepted + 5 || rig.gpu("c").pausedByHeat);
        QVERIFY(!rig.gpu("c").pausedByHeat);
        rig.bus->hangs = false;
        EVENTUALLY(rig.gpu("b").state == DeviceState::Mining);
    }

    void startEndsNoPauseForHeat() {
        Rig rig;
        EVENTUALLY(rig.gpu("b").hashrate);
        rig.bus->celsiusOfB = 109;
        EVENTUALLY(rig.gpu("b").pausedByHeat);
        rig.engine->start();
        rig.engine->pause({});
        rig.engine->start();
        rig.engine->stop();
        EVENTUALLY(!rig.shown.running);
        const qsizetype starts = rig.startsOf("b");
        rig.engine->start();
        EVENTUALLY(rig.shown.starts == 2 && rig.gpu("c").shares.accepted > 5);
        QVERIFY(rig.gpu("b").pausedByHeat);
        QCOMPARE(rig.gpu("b").totals.hashes, 0);
        QCOMPARE(rig.startsOf("b"), starts);
    }

    void gpusMineOnWhenTheirIndexShifts() {
        Rig rig;
        EVENTUALLY(rig.gpu("c").shares.accepted > 5);
        for (const QStringList& gpus : {QStringList{"a", "b", "c"}, QStringList{"c"}}) {
            const DeviceSnapshot before = rig.gpu("c");
            rig.rescan(gpus);
            EVENTUALLY(rig.gpu("c").facts.index == gpus.indexOf("c"));
            QCOMPARE_GE(rig.gpu("c").shares.accepted, before.shares.accepted);
            QCOMPARE_GE(rig.gpu("c").totals.hashes, before.totals.hashes);
            EVENTUALLY(rig.gpu(gpus[0]).hashrate && rig.gpu("c").shares.accepted > before.shares.accepted + 5);
            QCOMPARE(rig.startsOf("c"), 1);
        }
        rig.engine->pause({});
        const auto isPause = [](const LogEntry& entry) { return entry.text.english().startsWith("Paused"); };
        EVENTUALLY(std::ranges::any_of(rig.log, isPause));
        QCOMPARE(std::ranges::find_if(rig.log, isPause)->source, "GPU 0");
    }

    void anotherDriverRestartsAGpuWithItsCounts() {
        Rig rig;
        EVENTUALLY(rig.gpu("c").shares.accepted > 5);
        const quint64 accepted = rig.gpu("c").shares.accepted;
        rig.rescan({"b", "c"}, "2");
        EVENTUALLY(rig.gpu("c").facts.driverVersion == "2");
        QCOMPARE_GE(rig.gpu("c").shares.accepted, accepted);
        EVENTUALLY(rig.startsOf("c") == 2 && rig.gpu("c").hashrate);
    }

    void rareHardwareErrorsAreCountedAndRestartNothing() {
        const auto algorithm = std::make_shared<test::Simulated>();
        algorithm->makesHardwareErrors = 0;
        algorithm->hardwareErrorEvery = 15;
        Rig rig(algorithm);
        EVENTUALLY(rig.gpu("b").shares.hardwareErrors >= 3);
        QCOMPARE(rig.startsOf("b"), 1);
        QCOMPARE(rig.shown.shares().rejected, 0ULL);
        QVERIFY(std::ranges::any_of(rig.log, [](const LogEntry& entry) {
            return entry.level == LogLevel::Warning && entry.text.english().contains("1 of its last 15 shares");
        }));
    }

    void aGpuThatFailsWhileItIsTunedGetsNoResult_data() {
        QTest::addColumn<bool>("silently");
        QTest::newRow("its driver says so") << false;
        QTest::newRow("it only has hardware errors") << true;
    }

    void aGpuThatFailsWhileItIsTunedGetsNoResult() {
        QFETCH(const bool, silently);
        const auto algorithm = std::make_shared<test::Simulated>();
        algorithm->onPrepare = [simulated = algorithm.get(), silently](int variant) {
            if (variant != 0)
                (silently ? simulated->makesHardwareErrors : simulated->fails) = 0;
        };
        Rig rig(algorithm);
        EVENTUALLY(rig.gpu("b").hashrate);
        rig.engine->retune("b");
        EVENTUALLY(rig.gpu("b").kernel.tuningRuns == 1);
        QVERIFY2(!rig.gpu("b").kernel.tuningError.isEmpty(), qPrintable(rig.gpu("b").kernel.explanation.english()));
        QVERIFY(!QFile::exists(rig.state.filePath("tuning.json")));
    }
};

QTEST_GUILESS_MAIN(UpsetTest)
#include "upset_test.moc"
