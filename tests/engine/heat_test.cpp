// The default limits and the governor, on simulated GPUs.

#include "core/engine/device/heat_governor.h"
#include "core/sensors/sensors.h"
#include "tests/support/file_tree.h"

#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

/// The GPU temp, the hotspot and the VRAM, with 0 for a sensor that is not there.
using Temperatures = std::array<double, 3>;

struct Model {
    Vendor vendor;
    QString name;
    /// Where it slows itself down, and where a healthy one runs flat out.
    Temperatures limits;
    Temperatures normal;
    bool reportsLimits = true;
};

/// Its sensors are an hwmon folder in whole degrees. A fifth of its warming follows the load at once.
class SimulatedGpu {
public:
    explicit SimulatedGpu(Model model) : m_model(std::move(model)), flatOut(m_model.normal) {
        const bool isArc = m_model.vendor == Vendor::Intel;
        const auto labels = isArc ? std::array{"pkg", "mctrl", "vram"} : std::array{"edge", "junction", "mem"};
        for (size_t sensor = 0; sensor < 3; ++sensor) {
            write(sensor, "label", labels[sensor]);
            if (m_model.reportsLimits)
                write(sensor, "crit", QByteArray::number(qRound(m_model.limits[sensor]) * 1000));
        }
    }

    void runFor(Seconds time) {
        const DeviceFacts facts{.name = m_model.name, .vendor = m_model.vendor, .pciAddress = "0000:03:00.0"};
        for (const Instant end = m_now + time; m_now < end; m_now += 2s) {
            m_heatsink += (duty - m_heatsink) * 2 / 40;
            Temperatures shown{};
            for (size_t sensor = 0; sensor < 3; ++sensor) {
                if (m_model.normal[sensor] == 0)
                    continue;
                const double celsius = room + (flatOut[sensor] - 30) * (0.8 * m_heatsink + 0.2 * duty);
                shown[sensor] = qRound(celsius);
                minedAtItsLimit = minedAtItsLimit || (duty > 0 && qRound(celsius) >= m_model.limits[sensor]);
            }
            const SensorReading& reading = read(shown, facts);
            m_governor.observe(reading, HeatLimits::of({}, reading, facts), m_now);
            const bool stopped = !m_governor.pauseReason(m_now).isEmpty();
            stops += stopped && duty > 0 ? 1 : 0;
            duty = stopped ? 0 : m_governor.duty();
            lowestDuty = std::min(lowestDuty, duty);
        }
    }

private:
    /// Files are slow, so each set of temperatures goes through them once.
    const SensorReading& read(const Temperatures& celsius, const DeviceFacts& facts) {
        const auto [entry, isNew] = m_readings.try_emplace(celsius);
        for (size_t sensor = 0; isNew && sensor < 3; ++sensor)
            write(sensor, "input", QByteArray::number(qRound(celsius[sensor]) * 1000));
        if (isNew)
            entry->second = m_sensors->read(facts);
        return entry->second;
    }

    void write(size_t sensor, const QString& file, const QByteArray& text) {
        const QString path = QString("bus/pci/devices/0000:03:00.0/hwmon/hwmon2/temp%1_%2").arg(sensor + 1).arg(file);
        // Overwriting a file makes ext4 wait for the disk.
        QFile::remove(m_sysfs.path(path));
        m_sysfs.write({}, {{path, text}});
    }

    Model m_model;
    FileTree m_sysfs;
    std::unique_ptr<Sensors> m_sensors = openSystemSensors({m_sysfs.path(), m_sysfs.path("no-nvml")});
    std::map<Temperatures, SensorReading> m_readings;
    HeatGovernor m_governor;
    Instant m_now;
    double m_heatsink = 0;

public:
    /// In a room at 30 °C.
    Temperatures flatOut;
    double room = 30;
    double duty = 1;
    double lowestDuty = 1;
    int stops = 0;
    bool minedAtItsLimit = false;
};

/// A GPU that settles at 30 °C idle and `fullCelsius` flat out, and draws 50 to 300 W.
struct WarmGpu {
    double fullCelsius;
    HeatLimits limits;
    HeatGovernor governor;
    Instant now;
    double celsius = 30;
    double hottest = 0;

    double duty() const { return governor.pauseReason(now).isEmpty() ? governor.duty() : 0; }
    double watts() const { return 50 + 250 * duty(); }

    void runFor(Seconds time) {
        for (const Instant end = now + time; now < end; now += 2s) {
            celsius += (30 + (fullCelsius - 30) * duty() - celsius) * 2 / 30;
            hottest = std::max(hottest, celsius);
            governor.observe({.coreCelsius = celsius, .powerWatts = watts()}, limits, now);
        }
    }
};

} // namespace

Q_DECLARE_METATYPE(Model)

class HeatTest : public QObject {
    Q_OBJECT

private slots:
    // The limits are those of real GPUs' sysfs trees, and for GeForce those of nvidia-smi.
    void minesUnthrottledWhenHealthyAndStopsBeforeItsLimit_data() {
        QTest::addColumn<Model>("model");
        using enum Vendor;
        for (Model model : std::vector<Model>{
                 {Nvidia, "GeForce RTX 2070 with Max-Q Design", {87, 0, 0}, {85, 0, 0}},
                 {Nvidia, "GeForce RTX 2080", {88, 0, 0}, {84, 0, 0}},
                 {Nvidia, "GeForce RTX 3070", {93, 0, 0}, {84, 0, 0}},
                 {Amd, "Radeon RX 580", {94, 0, 0}, {85, 0, 0}},
                 {Amd, "Radeon RX Vega", {85, 105, 95}, {80, 98, 90}},
                 {Amd, "Radeon RX 5500 XT", {110, 105, 105}, {82, 100, 0}},
                 {Amd, "Radeon RX 6600", {100, 110, 100}, {80, 102, 96}},
                 {Amd, "Radeon RX 7600S", {100, 100, 105}, {85, 96, 96}},
                 {Amd, "Radeon RX 9070 XT", {110, 110, 108}, {70, 100, 98}},
                 {Intel, "Intel(R) Arc(TM) B580 Graphics", {100, 100, 105}, {88, 92, 96}},
             }) {
            QTest::addRow("%s", qPrintable(model.name)) << model;
            model.reportsLimits = false;
            QTest::addRow("%s, by its family", qPrintable(model.name)) << model;
        }
    }

    void minesUnthrottledWhenHealthyAndStopsBeforeItsLimit() {
        QFETCH(const Model, model);
        for (size_t sensor = 0; sensor < 3; ++sensor) {
            if (model.normal[sensor] == 0)
                continue;
            SimulatedGpu gpu(model);
            gpu.runFor(4min);
            QCOMPARE(gpu.lowestDuty, 1.0);

            // Dust: throttling is enough.
            for (; gpu.flatOut[sensor] < model.limits[sensor] + 10; gpu.flatOut[sensor] += 0.5)
                gpu.runFor(4s);
            gpu.runFor(2min);
            QVERIFY(gpu.lowestDuty < 1 && gpu.lowestDuty > 0.4);

            // Nothing cools it any more.
            for (; gpu.stops == 0 && gpu.room < 120; gpu.room += 0.5)
                gpu.runFor(2s);
            QCOMPARE(gpu.stops, 1);
            QVERIFY(!gpu.minedAtItsLimit);
        }
    }

    void aBadlyCooledLaptopDoesNotKeepStopping() {
        SimulatedGpu gpu({Vendor::Nvidia, "GeForce GTX 1660 Ti", {87, 0, 0}, {115, 0, 0}});
        gpu.runFor(5min);
        const int stops = gpu.stops;
        gpu.runFor(15min);
        QCOMPARE(gpu.stops, stops);
    }

    void limitsComeFromTheOwnerThenTheGpuThenItsFamily() {
        const auto of = [](const DeviceSettings& settings, const SensorReading& reading, Vendor vendor) {
            const HeatLimits limits = HeatLimits::of(settings, reading, {.vendor = vendor});
            return QList{limits.core.target, limits.core.cutoff, limits.memory.target, limits.memory.cutoff};
        };
        const SensorReading own{.coreLimitCelsius = 93, .memoryLimitCelsius = 105};
        QCOMPARE(of({}, {}, Vendor::Other), QList({75, 85, 95, 100}));
        QCOMPARE(of({}, {.coreLimitCelsius = 511, .memoryLimitCelsius = 0}, Vendor::Nvidia), QList({85, 86, 92, 94}));
        QCOMPARE(of({}, own, Vendor::Nvidia), QList({85, 91, 102, 104}));
        QCOMPARE(of({}, {.coreLimitCelsius = 94, .coreTargetCelsius = 87}, Vendor::Nvidia).first(2), QList({88, 92}));
        QCOMPARE(of({}, {.coreLimitCelsius = 120}, Vendor::Amd).first(2), QList({90, 98}));
        QCOMPARE(of({.cutoffCelsius = 60, .memoryCutoffCelsius = 90}, own, Vendor::Nvidia), QList({55, 60, 85, 90}));
        QCOMPARE(of({.targetCelsius = 65}, own, Vendor::Nvidia).first(2), QList({65, 91}));
        // The highest that an import sets.
        const DeviceSettings high{.cutoffCelsius = 95, .memoryCutoffCelsius = 105};
        QCOMPARE(of(high, own, Vendor::Nvidia), QList({85, 91, 102, 104}));
        QCOMPARE(of(high, {}, Vendor::Nvidia), QList({85, 86, 92, 94}));
        QCOMPARE(of(high, {}, Vendor::Other), QList({75, 95, 100, 105}));
        QCOMPARE(of({.targetCelsius = 100, .cutoffCelsius = 110}, own, Vendor::Nvidia).first(2), QList({90, 91}));
    }

    void theOwnersCutOffStopsAtOnce() {
        HeatGovernor governor;
        const SensorReading reading{.coreCelsius = 80};
        governor.observe(reading, HeatLimits::of({.targetCelsius = 79, .cutoffCelsius = 80}, reading, {}), {});
        QVERIFY(governor.pauseReason({}).english().contains("80 °C"));
    }

    void aHotspotThatNeverMadeSenseIsIgnored() {
        HeatGovernor governor;
        for (const Instant now : {Instant(), Instant() + 1min})
            governor.observe({.coreCelsius = 60, .hotspotCelsius = 511}, {}, now);
        QVERIFY(governor.pauseReason(Instant() + 1min).isEmpty());
    }

    void aCoolGpuIsNeverSlowed() {
        WarmGpu gpu{.fullCelsius = 74};
        gpu.runFor(10min);
        QCOMPARE(gpu.duty(), 1.0);
        QVERIFY(gpu.governor.throttleReason().isEmpty());
        QVERIFY(gpu.governor.unprotected().english().contains("VRAM temp"));
    }

    void aHotGpuSettlesAtItsTarget() {
        WarmGpu gpu{.fullCelsius = 110};
        gpu.runFor(10min);
        QVERIFY(std::abs(gpu.celsius - 75) < 1);
        QVERIFY(gpu.hottest < 85);
        QVERIFY(gpu.governor.throttleReason().english().contains("GPU temp at 75 °C"));
    }

    void aWattTargetIsMet() {
        WarmGpu gpu{.fullCelsius = 60, .limits = {.targetWatts = 150}};
        gpu.runFor(2min);
        QVERIFY(std::abs(gpu.watts() - 150) < 2);
        QVERIFY(gpu.governor.throttleReason().english().contains("150 W"));
    }

    void aCutOffHoldsUntilTheGpuIsCool() {
        HeatGovernor governor;
        const auto pausedAt = [&](double core, double memory) {
            governor.observe({.coreCelsius = core, .memoryCelsius = memory}, {}, {});
            return governor.pauseReason({});
        };
        QVERIFY(pausedAt(84, 99).isEmpty());
        QVERIFY(pausedAt(85, 60).english().contains("GPU temp reached"));
        QVERIFY(!pausedAt(76, 60).isEmpty());
        QVERIFY(pausedAt(75, 60).isEmpty());
        QVERIFY(pausedAt(50, 100).english().contains("VRAM temp reached"));
        QVERIFY(pausedAt(50, 90).isEmpty());
    }

    void aSilentOrSenselessSensorPauses() {
        const Instant start;
        for (const std::optional<double> later : {std::optional<double>(), {0.0}, {511.0}}) {
            HeatGovernor governor;
            governor.observe({.coreCelsius = 60}, {}, start);
            governor.observe({.coreCelsius = later}, {}, start + 9s);
            QVERIFY(governor.pauseReason(start + 9s).isEmpty());
            QVERIFY(governor.pauseReason(start + 10s).english().contains("missing or nonsense"));
            governor.observe({.coreCelsius = 60}, {}, start + 12s);
            QVERIFY(governor.pauseReason(start + 12s).isEmpty());
        }
        HeatGovernor withoutSensors;
        withoutSensors.observe({}, {}, start);
        QVERIFY(withoutSensors.pauseReason(start + 1h).isEmpty());
        QVERIFY(withoutSensors.unprotected().english().contains("cannot protect"));
    }

    void aGpuThatPoweredDownIsWokenByWork() {
        const Instant start;
        HeatGovernor governor;
        governor.observe({.coreCelsius = 60}, {}, start);
        const auto pausesAfter = [&](Seconds time, bool hasWork) {
            governor.observe({}, {}, start + time);
            governor.noteDemand(hasWork, start + time);
            return !governor.pauseReason(start + time).isEmpty();
        };
        QVERIFY(!pausesAfter(60s, false));
        QVERIFY(!pausesAfter(100s, true) && !pausesAfter(109s, true));
        QVERIFY(pausesAfter(110s, true));
        // A pool that comes and goes buys no more time.
        QVERIFY(pausesAfter(112s, false) && pausesAfter(115s, true));
    }
};

QTEST_GUILESS_MAIN(HeatTest)
#include "heat_test.moc"
