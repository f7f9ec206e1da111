// The VRAM rule, and the engine under it.

#include "core/doctor/algorithm_fit.h"
#include "core/engine/device_plans.h"
#include "core/engine/workloads.h"
#include "tests/engine/simulated.h"
#include "tests/support/driver_fixtures.h"

#include <QTemporaryDir>
#include <QTest>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 120'000)

namespace {

constexpr quint64 kMebibyte = 1 << 20;

DeviceFacts gpu(quint64 mebibytes) {
    return {.id = QString::number(mebibytes), .memoryBytes = mebibytes * kMebibyte};
}

/// Its DAG has 6,000 MiB.
struct WithDag : Simulated {
    quint64 dagBytes(const ChainPoint& /*point*/) const override { return 6000 * kMebibyte; }
    quint32 dagBytesPerHash() const override { return 8192; }
};

struct Gauge : Sensors {
    explicit Gauge(std::shared_ptr<std::atomic<quint64>> used) : usedMebibytes(std::move(used)) {}
    SensorReading read(const DeviceFacts& device) override {
        return {.freeMemoryBytes = device.memoryBytes - *usedMebibytes * kMebibyte};
    }
    std::shared_ptr<std::atomic<quint64>> usedMebibytes;
};

} // namespace

class VramTest : public QObject {
    Q_OBJECT

    const Registry m_registry = Registry::standard({});

    VramFit fit(const char* name, quint64 height, const DeviceFacts& device, std::optional<quint64> free = {}) const {
        const AlgorithmPtr algorithm = m_registry.find(name).value();
        return vramFit(*algorithm, algorithm->pointAt(height), device, free);
    }

private slots:
    void countsTheCacheAndBuffers() {
        // 5,992 + 94 + 128, even with every byte free.
        QCOMPARE(fit("kawpow", 4'660'000, gpu(6144), 6144 * kMebibyte).amounts().english(),
                 "It needs 6,214 MiB of VRAM, and 6,144 MiB is free.");
        QVERIFY(fit("kawpow", 4'660'000, gpu(8192)).fits());
        QVERIFY(fit("sha256d", 0, gpu(64), 0).fits());
    }

    void ergoOutgrowsEightGigabytes() {
        QVERIFY(fit("autolykos2", 1'945'600, gpu(8192)).fits());
        QVERIFY(!fit("autolykos2", 1'945'600, gpu(8192), 7500 * kMebibyte).fits());
        QVERIFY(!fit("autolykos2", 1'996'800, gpu(8192)).fits());
    }

    void aRefusalNamesTheCoinsThatFit() {
        const AlgorithmPtr kawpow = *m_registry.find("kawpow");
        const QString text =
            checkVram(*kawpow, {4'660'000}, gpu(6144), {}, m_registry, {2027, 1, 15}).error().message.english();
        QVERIFY2(text.contains("Neurai") && text.contains("Ethereum Classic"), qPrintable(text));
        for (const char* coin : {"Ravencoin", "Ergo", "Bitcoin", "Monero"})
            QVERIFY2(!text.contains(coin), qPrintable(text));
    }

    void aGpusOwnDagDoesNotCountAgainstIt() {
        VramGate gate;
        gate.observe(7900 * kMebibyte, false);
        gate.noteWorker();
        // While it mines, and once more before the driver has freed the DAG.
        for (const bool holdsMemory : {true, false}) {
            gate.observe(1700 * kMebibyte, holdsMemory);
            const ChainPoint nextEpoch{4'667'500};
            gate.judge(m_registry.find("kawpow")->get(), &nextEpoch, gpu(8192), m_registry);
            QVERIFY(gate.refusal().isEmpty());
        }
        gate.observe(1700 * kMebibyte, false);
        QCOMPARE(gate.idleFreeBytes(), 1700 * kMebibyte);
    }

    void aSmallGpuWaitsWhileTheOthersMine() {
        const auto algorithm = std::make_shared<WithDag>();
        const auto used = std::make_shared<std::atomic<quint64>>(3000);
        const QTemporaryDir folder;
        EngineOptions options{Registry({algorithm}), folder.path(), folder.path()};
        options.snapshotInterval = 20ms;
        options.discover = [] { return Discovery{.devices = {gpu(4096), gpu(8192), gpu(12288)}}; };
        options.openSensors = [used] { return std::make_unique<Gauge>(used); };
        Snapshot shown;
        Engine engine(options);
        connect(&engine, &Engine::snapshotReady, [&](const Snapshot& snapshot) { shown = snapshot; });
        engine.applySettings({.profiles = {{.algorithm = "simulated"}}});
        engine.start();

        EVENTUALLY(shown.hashrate() && shown.devices[0].lacksVram && shown.devices[1].lacksVram);
        QVERIFY(shown.problem.isEmpty());
        QVERIFY(shown.devices[1].reason.english().contains("only 5,192 MiB"));
        for (const Simulated::Prepared& each : algorithm->prepared())
            QCOMPARE(each.deviceId, "12288");
        *used = 500;
        EVENTUALLY(shown.devices[1].hashrate);
        QVERIFY(shown.devices[0].lacksVram);
    }

    void aRateCountsOnlyWhileUnthrottled() {
        SteadyRate rate;
        Workload work;
        Instant now = steadyNow();
        const auto after = [&](Seconds time, double hashrate, const QString& reason = {}) {
            rate.observe({.reason = Text::verbatim(reason), .hashrate = hashrate},
                         {.settings = {.intensityPercent = 50}}, now += time);
            rate.describe(work);
            return work.hashrate;
        };
        QVERIFY(!after(0s, 15e6));
        QCOMPARE(after(30s, 15e6), 30e6);
        QVERIFY(!after(30s, 2e6, "Throttling") && !after(5s, 2e6));
        QCOMPARE(after(30s, 2e6), 4e6);
        QCOMPARE(work.bestHashrate, 30e6);
    }

    void tellsIntegratedGpus() {
        const auto isIntegrated = [](const DriverReport& driver) {
            return collectDevices({driver}).devices.at(0).integrated;
        };
        QVERIFY(isIntegrated(intelDriver("CL_DEVICE_HOST_UNIFIED_MEMORY=CL_TRUE")));
        QVERIFY(isIntegrated(rocmDriver("CL_DEVICE_NAME=gfx90c:xnack-")));
        QVERIFY(isIntegrated(rusticlDriver("CL_DEVICE_NAME=AMD Radeon Graphics (radeonsi, renoir, LLVM 17.0.6)")));
        for (const DriverReport& driver : {intelDriver(), rocmDriver(), rusticlDriver(), nvidiaDriver(), poclDriver()})
            QVERIFY(!isIntegrated(driver));
    }
};

QTEST_GUILESS_MAIN(VramTest)
#include "vram_test.moc"
