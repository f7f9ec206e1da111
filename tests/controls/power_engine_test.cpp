// The engine and the helper together, on a simulated GPU whose limits are those of the stand-in driver.

#include "core/engine/engine.h"
#include "tests/controls/posed_gpus.h"
#include "tests/engine/simulated.h"

#include <QTest>

#include <csignal>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

/// It draws what its limit allows.
class Wattmeter : public Sensors {
public:
    explicit Wattmeter(std::shared_ptr<PosedGpus> gpus) : m_gpus(std::move(gpus)) {}
    SensorReading read(const DeviceFacts& /*device*/) override {
        return {.coreCelsius = 50, .powerWatts = m_gpus->read("rtx3070/power").toDouble() / 1000};
    }

private:
    std::shared_ptr<PosedGpus> m_gpus;
};

struct Rig {
    explicit Rig(const QString& address = pci::rtx3070, const QStringList& helper = {}) {
        EngineOptions options{Registry({std::make_shared<Simulated>()}), {}, state.path(), 0, 0ms, 100ms};
        options.snapshotInterval = 50ms;
        options.openSensors = [shared = gpus] { return std::make_unique<Wattmeter>(shared); };
        options.discover = [address] { return Discovery{.devices = {{.id = "gpu", .pciAddress = address}}}; };
        options.powerSearchTimes = {50ms, 150ms};
        options.startPowerHelper = [this, helper](QObject* parent, const HelperStarted& started) {
            ++helperStarts;
            commandStarter(helper.isEmpty() ? gpus->helperCommand() : helper)(parent, started);
        };
        engine.emplace(options);
        QObject::connect(&*engine, &Engine::snapshotReady, [this](const Snapshot& snapshot) {
            if (!snapshot.devices.empty())
                gpu = snapshot.devices.front();
        });
        QObject::connect(&*engine, &Engine::logged,
                         [this](const LogEntry& entry) { log += entry.text.english() + u'\n'; });
    }

    void mineWith(const std::map<QString, PowerLimits>& power) {
        engine->applySettings({.profiles = {{.algorithm = "simulated"}}, .devices = {{"gpu", {.power = power}}}});
        engine->start();
    }
    bool isHeld() const { return gpus->read("rtx3070/power") == "130000" && gpus->read("rtx3070/core") == "1200"; }
    bool isRestored() const { return gpus->state() == before; }

    std::shared_ptr<PosedGpus> gpus = std::make_shared<PosedGpus>();
    QMap<QString, QString> before = gpus->state();
    QTemporaryDir state;
    DeviceSnapshot gpu;
    QString log;
    std::atomic<int> helperStarts = 0;
    std::optional<Engine> engine;
};

const PowerLimits lowered{.watts = 130, .coreMegahertz = 1200};

} // namespace

class PowerEngineTest : public QObject {
    Q_OBJECT

private slots:
    void noHelperRunsWithoutALimitForTheAlgorithm() {
        Rig rig;
        rig.mineWith({{"kawpwo", lowered}});
        EVENTUALLY(rig.gpu.shares.accepted > 0);
        QCOMPARE(rig.helperStarts, 0);
        QVERIFY(rig.log.contains("no effect. There is no algorithm \"kawpwo\""));
    }

    void theLimitsHoldOnlyWhileItMines() {
        Rig rig;
        rig.mineWith({{"Simulated", lowered}});
        EVENTUALLY(rig.isHeld() && rig.gpu.power.inForce == lowered);
        rig.engine->pause(std::nullopt);
        EVENTUALLY(rig.isRestored());
        rig.engine->start();
        EVENTUALLY(rig.isHeld());
        rig.mineWith({});
        EVENTUALLY(rig.isRestored());
        rig.mineWith({{"simulated", lowered}});
        EVENTUALLY(rig.isHeld());
        rig.engine->stop();
        EVENTUALLY(rig.isRestored());
        rig.engine->start();
        EVENTUALLY(rig.isHeld());
        rig.engine.reset();
        EVENTUALLY(rig.isRestored());
        QCOMPARE(rig.helperStarts, 1);
    }

    void aKilledHelperIsReplacedAndTheFirstValuesComeBack() {
        Rig rig;
        rig.mineWith({{"simulated", lowered}});
        EVENTUALLY(rig.gpu.power.inForce == lowered);
        kill(pid_t(rig.gpus->helperPid()), SIGKILL);
        EVENTUALLY(rig.log.count("Now held to: " + describe(lowered).english()) == 2);
        QVERIFY(rig.isHeld());
        rig.engine->stop();
        EVENTUALLY(rig.isRestored());
    }

    void aLimitThatIsRefusedIsMetByThrottling() {
        Rig rig(pci::laptop);
        rig.mineWith({{"simulated", lowered}});
        EVENTUALLY(rig.gpu.reason.english().contains("130 W") && rig.gpus->read("laptop/core") == "1200");
        QVERIFY2(rig.gpu.power.problem.english().contains("most laptops"), qPrintable(rig.gpu.power.problem.english()));
        QCOMPARE(rig.log.count("It throttles to 130 W instead"), 1);
    }

    void aClockThatIsNotAvailableDoesNotCostThePowerLimit() {
        Rig rig(pci::gtx1070);
        rig.mineWith({{"simulated", lowered}});
        EVENTUALLY(rig.gpu.power.inForce.watts == 130);
        QVERIFY(rig.gpu.power.problem.english().contains("clock offset"));
        QVERIFY(!rig.log.contains("throttles"));
    }

    void anOwnerWhoRefusesIsNotAskedAgain() {
        Rig rig(pci::rtx3070, {"/bin/echo", "Request dismissed"});
        rig.mineWith({{"simulated", lowered}});
        EVENTUALLY(rig.gpu.reason.english().contains("130 W"));
        QVERIFY(rig.gpu.power.problem.english().contains("Request dismissed"));
        QCOMPARE(rig.helperStarts, 1);
    }

    void theSearchStepsDownAndLeavesTheOwnersLimits() {
        Rig rig;
        rig.mineWith({{"simulated", lowered}});
        EVENTUALLY(rig.gpu.state == DeviceState::Mining);
        rig.engine->findBestPower("gpu");
        EVENTUALLY(rig.gpu.power.search.runs == 1);
        const PowerSearchStatus search = rig.gpu.power.search;
        QCOMPARE(search.error.english(), "");
        QVERIFY(search.points.size() >= 2 && search.proposal());
        QCOMPARE(search.points[0].limits.watts, 220);
        QCOMPARE(search.points[1].limits.watts, 205);
        EVENTUALLY(rig.isHeld());

        rig.engine->findBestPower("gpu");
        rig.engine->stop();
        EVENTUALLY(rig.gpu.power.search.runs == 2 && rig.isRestored());
        QVERIFY(!rig.gpu.power.search.proposal());
    }

    void theSearchSaysWhyItCannotRun() {
        Rig rig(pci::laptop);
        rig.mineWith({});
        EVENTUALLY(rig.gpu.state == DeviceState::Mining);
        rig.engine->findBestPower("gpu");
        EVENTUALLY(rig.gpu.power.search.error.english().contains("most laptops"));
    }

    void proposesTheMostEfficientOrTheMostProfitable() {
        // 40 MH/s at 220 W, 2 MH/s less for each 30 W down to 160 W, and a cliff below.
        const auto hashrateAt = [](double watts) {
            return watts >= 160 ? 40e6 - (220 - watts) * 2e6 / 30 : 36e6 - (160 - watts) * 0.5e6;
        };
        PowerSearch search({.watts = {{100, 220}}, .percent = {{46, 100}}}, {});
        double hashes = 0;
        for (int second = 0, inStep = 0; !search.isDone(); ++second, ++inStep) {
            const size_t steps = search.points().size();
            const double watts = *search.limits().watts;
            // What it does while it settles, and around a pause, must not count.
            hashes += inStep < 9 || second == 20 ? 1e6 : hashrateAt(watts);
            const PowerSearch::Sample sample{quint64(hashes), Seconds(second), inStep < 9 ? 300 : watts};
            search.observe(second == 20 ? std::nullopt : std::optional(sample));
            if (search.points().size() > steps)
                inStep = 0;
        }
        QCOMPARE(search.points().back().limits.watts, 130);
        for (const PowerPoint& point : search.points()) {
            QCOMPARE(point.watts, double(*point.limits.watts));
            QCOMPARE(point.hashrate, hashrateAt(point.watts));
        }
        QCOMPARE(bestPower(search.points(), std::nullopt)->limits.watts, 160);
        // 15 W more earn 0.0864 a day, and use 0.36 kWh.
        QCOMPARE(bestPower(search.points(), PowerPrices{1e-12, 0.23})->limits.watts, 220);
        QCOMPARE(bestPower(search.points(), PowerPrices{1e-12, 0.25})->limits.watts, 160);
    }
};

QTEST_GUILESS_MAIN(PowerEngineTest)
#include "power_engine_test.moc"
