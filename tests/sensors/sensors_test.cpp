#include "core/sensors/sensors.h"
#include "tests/support/file_tree.h"

#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

class SensorsTest : public QObject {
    Q_OBJECT

    static constexpr const char* gpu = "bus/pci/devices/0000:03:00.0/";
    std::optional<FileTree> m_sysfs;
    std::chrono::steady_clock::time_point m_now;
    std::unique_ptr<Sensors> m_sensors;

    SensorReading read(Vendor vendor, const QString& address = "0000:03:00.0") {
        m_now += 1s;
        return m_sensors->read({.vendor = vendor, .pciAddress = address});
    }

    void write(const QString& folder, const QMap<QString, QByteArray>& files) { m_sysfs->write(gpu + folder, files); }

private slots:
    void init() {
        for (const char* name : {"FAKE_NVML_STATUS", "FAKE_NVML_THRESHOLDS", "FAKE_NVML_MARGIN"})
            qunsetenv(name);
        m_sysfs.emplace();
        m_sensors = openSystemSensors({m_sysfs->path(), FAKE_NVML, [this] { return m_now; }});
    }

    void readsAmdgpu() {
        write("", {{"mem_info_vram_total", "17163091968"}, {"mem_info_vram_used", "1163091968"}});
        write("hwmon/hwmon4", {{"temp1_label", "edge"}, {"temp1_input", "61000"}, {"temp1_crit", "100000"}});
        write("hwmon/hwmon4", {{"temp2_label", "junction"}, {"temp2_input", "74000"}, {"temp2_crit", "110000"}});
        write("hwmon/hwmon4", {{"temp3_label", "mem"}, {"temp3_input", "82000"}, {"temp3_crit", "105000"}});
        write("hwmon/hwmon4", {{"power1_average", "143000000"}, {"power1_cap", "203000000"}, {"pwm1", "102"}});
        write("hwmon/hwmon4", {{"fan1_input", "1350"}, {"freq1_input", "2105000000"}, {"freq2_input", "1000000000"}});
        const SensorReading reading = read(Vendor::Amd);
        QCOMPARE(reading.coreCelsius.value(), 61);
        QCOMPARE(reading.hotspotCelsius.value(), 74);
        QCOMPARE(reading.memoryCelsius.value(), 82);
        QCOMPARE(reading.coreLimitCelsius.value(), 100);
        QCOMPARE(reading.hotspotLimitCelsius.value(), 110);
        QCOMPARE(reading.memoryLimitCelsius.value(), 105);
        QCOMPARE(reading.powerWatts.value(), 143);
        QCOMPARE(reading.powerLimitWatts.value(), 203);
        QCOMPARE(reading.fanPercent.value(), 40);
        QCOMPARE(reading.fanRpm.value(), 1350);
        QCOMPARE(reading.coreMegahertz.value(), 2105);
        QCOMPARE(reading.memoryMegahertz.value(), 1000);
        QCOMPARE(reading.freeMemoryBytes.value(), 16'000'000'000U);
        QVERIFY(!read(Vendor::Amd, "0000:04:00.0").coreCelsius);
    }

    void leavesOutWhatAGpuLacks() {
        write("hwmon/hwmon0", {{"temp1_input", "55000"}, {"temp1_crit", "104000000"}, {"power1_input", ""}});
        write("hwmon/hwmon0", {{"temp3_label", "mem"}, {"temp3_input", "0"}});
        const SensorReading reading = read(Vendor::Amd);
        QCOMPARE(reading.coreCelsius.value(), 55);
        QVERIFY(!reading.coreLimitCelsius && !reading.memoryCelsius && !reading.hotspotCelsius);
        QVERIFY(!reading.powerWatts && !reading.fanPercent && !reading.freeMemoryBytes);
    }

    void readsI915() {
        write("hwmon/hwmon2", {{"name", "i915_gt0"}, {"energy1_input", "1"}});
        write("hwmon/hwmon3", {{"name", "i915"}, {"temp1_input", "58000"}, {"energy1_input", "5000000000"}});
        write("drm/card1/gt/gt0", {{"rps_act_freq_mhz", "2400"}, {"throttle_reason_pl1", "1"}});
        write("drm/card1/gt/gt0", {{"throttle_reason_pl2", "1"}, {"throttle_reason_thermal", "0"}});
        QVERIFY(!read(Vendor::Intel).powerWatts);
        write("hwmon/hwmon3", {{"energy1_input", "5190000000"}});
        const SensorReading reading = read(Vendor::Intel);
        QCOMPARE(reading.powerWatts.value(), 190);
        QCOMPARE(reading.coreCelsius.value(), 58);
        QCOMPARE(reading.coreMegahertz.value(), 2400);
        QCOMPARE(english(reading.throttleReasons), {"power limit"});
    }

    void readsXe() {
        write("hwmon/hwmon1", {{"temp2_label", "pkg"}, {"temp2_input", "63000"}});
        write("hwmon/hwmon1", {{"temp3_label", "vram"}, {"temp3_input", "70000"}});
        write("tile0/gt0/freq0", {{"act_freq", "2850"}, {"throttle/reason_thermal", "1"}});
        const SensorReading reading = read(Vendor::Intel);
        QCOMPARE(reading.coreCelsius.value(), 63);
        QCOMPARE(reading.memoryCelsius.value(), 70);
        QCOMPARE(reading.coreMegahertz.value(), 2850);
        QCOMPARE(english(reading.throttleReasons), {"temperature"});
    }

    void readsAB580() {
        write("hwmon/hwmon1", {{"temp2_label", "pkg"}, {"temp2_input", "54000"}, {"temp2_crit", "100000"}});
        write("hwmon/hwmon1", {{"temp2_max", "60000"}, {"power1_cap", "190000000"}, {"power1_crit", "380000000"}});
        write("hwmon/hwmon1", {{"temp3_label", "vram"}, {"temp3_input", "56000"}, {"temp3_crit", "105000"}});
        write("hwmon/hwmon1", {{"temp4_label", "mctrl"}, {"temp4_input", "55000"}, {"temp4_crit", "100000"}});
        write("hwmon/hwmon1", {{"temp5_label", "pcie"}, {"temp5_input", "58000"}, {"temp5_crit", "100000"}});
        write("hwmon/hwmon1", {{"temp10_label", "vram_ch_4"}, {"temp10_input", "52000"}});
        const SensorReading reading = read(Vendor::Intel);
        QCOMPARE(reading.coreLimitCelsius.value(), 100);
        QCOMPARE(reading.hotspotCelsius.value(), 58);
        QCOMPARE(reading.hotspotLimitCelsius.value(), 100);
        QCOMPARE(reading.memoryCelsius.value(), 56);
        QCOMPARE(reading.powerLimitWatts.value(), 190);
        QCOMPARE(reading.powerLimitFile, "power1_cap");
    }

    void readsAGeForcesLimits_data() {
        QTest::addColumn<QByteArray>("thresholds");
        QTest::addColumn<QByteArray>("margin");
        QTest::addColumn<QList<double>>("limitAndTarget");
        const auto row = [](const char* name, const QByteArray& thresholds, const QByteArray& margin, double limit,
                            double target) { QTest::newRow(name) << thresholds << margin << QList{limit, target}; };
        row("RTX 30", "98 95 0 93 65 83", "", 93, 83);
        row("a laptop whose hardware slows it first", "101 98 0 105 0 87", "", 98, 87);
        row("a laptop that thermald holds at 57", "102 97 0 57", "", 97, 0);
        row("Ada, with a margin only", "0 0 0 0 65 84", "24", 90, 84);
        row("Ada, with offsets for thresholds", "-7 -2", "24", 90, 0);
        row("Ada, with nothing", "0", "", 0, 0);
    }

    void readsAGeForcesLimits() {
        QFETCH(const QByteArray, thresholds);
        QFETCH(const QByteArray, margin);
        qputenv("FAKE_NVML_THRESHOLDS", thresholds);
        if (!margin.isEmpty())
            qputenv("FAKE_NVML_MARGIN", margin);
        const SensorReading reading = read(Vendor::Nvidia, "0000:41:00.0");
        QTEST(QList({reading.coreLimitCelsius.value_or(0), reading.coreTargetCelsius.value_or(0)}), "limitAndTarget");
    }

    void findsAGpuAgainAfterAReset() {
        write("hwmon/hwmon1", {{"temp1_input", "50000"}});
        QVERIFY(read(Vendor::Amd).coreCelsius);
        QVERIFY(QDir(m_sysfs->path(gpu)).removeRecursively());
        QVERIFY(!read(Vendor::Amd).coreCelsius);
        write("hwmon/hwmon7", {{"temp1_input", "40000"}});
        m_now += 5s;
        QCOMPARE(read(Vendor::Amd).coreCelsius.value(), 40);
    }

    void matchesNvmlByAddress() {
        const SensorReading large = read(Vendor::Nvidia, "0000:00:06.0");
        QCOMPARE(large.coreCelsius.value(), 48);
        QCOMPARE(large.memoryCelsius.value(), 61);
        QCOMPARE(large.coreLimitCelsius.value(), 87);
        QCOMPARE(large.memoryLimitCelsius.value(), 95);
        QCOMPARE(large.powerWatts.value(), 412.5);
        QCOMPARE(large.coreMegahertz.value(), 1980);
        QCOMPARE(large.memoryMegahertz.value(), 2619);
        QCOMPARE(large.freeMemoryBytes.value(), quint64{70} << 30);
        QVERIFY(!large.fanPercent && !large.powerLimitWatts && large.throttleReasons.empty());

        const SensorReading geForce = read(Vendor::Nvidia, "0000:41:00.0");
        QCOMPARE(geForce.coreCelsius.value(), 66);
        QCOMPARE(geForce.coreLimitCelsius.value(), 89);
        QCOMPARE(geForce.fanPercent.value(), 55);
        QCOMPARE(english(geForce.throttleReasons), QStringList({"power limit", "temperature"}));
        QVERIFY(!geForce.memoryCelsius);

        QVERIFY(!read(Vendor::Nvidia, "0000:42:00.0").coreCelsius);
    }

    void aLostGpuReadsAsMissing() {
        QVERIFY(read(Vendor::Nvidia, "0000:00:06.0").coreCelsius);
        qputenv("FAKE_NVML_STATUS", "15");
        const SensorReading reading = read(Vendor::Nvidia, "0000:00:06.0");
        QVERIFY(!reading.coreCelsius && !reading.memoryCelsius && !reading.powerWatts);
    }
};

QTEST_GUILESS_MAIN(SensorsTest)
#include "sensors_test.moc"
