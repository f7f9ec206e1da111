#include "core/sensors/adl.h"

#include <QLibrary>
#include <QTest>

using namespace headframe;

class AdlTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("expected");
        // Core, hot spot and memory in degrees; watts; fan in percent and rpm; the two clocks.
        QTest::newRow("sensor log") << "0000:03:00.0" << "61 80 78 303 45 1500 2400 2487";
        QTest::newRow("Overdrive N") << "0000:04:00.0" << "67 88 - 120.5 55 2100 1340 2000";
        QTest::newRow("Overdrive 5") << "0000:05:00.0" << "84.5 - - - 55 2100 947 1250";
    }

    void reads() {
        QFETCH(QString, address);
        const std::unique_ptr<GpuSensors> gpu = openAdlSensors(FAKE_ADL, address);
        QVERIFY(gpu);
        SensorReading seen;
        gpu->readDetails(seen);
        gpu->readVitals(seen, {});
        QStringList values;
        for (const std::optional<double>& value :
             {seen.coreCelsius, seen.hotspotCelsius, seen.memoryCelsius, seen.powerWatts, seen.fanPercent, seen.fanRpm,
              seen.coreMegahertz, seen.memoryMegahertz})
            values << (value ? QString::number(*value) : "-");
        QTEST(values.join(u' '), "expected");
    }

    void readsFreeVram() {
        SensorReading seen;
        openAdlSensors(FAKE_ADL, "0000:03:00.0")->readVitals(seen, {});
        QCOMPARE(seen.freeMemoryBytes, 17ULL << 30);
        openAdlSensors(FAKE_ADL, "0000:05:00.0")->readVitals(seen, {});
        QVERIFY(!seen.freeMemoryBytes);
    }

    void takesNoOtherGpusSensors() {
        QVERIFY(!openAdlSensors(FAKE_ADL, "0000:06:00.0"));
        QVERIFY(!openAdlSensors(FAKE_ADL, "0000:03:00.1"));
        QVERIFY(!openAdlSensors(FAKE_ADL ".missing", "0000:03:00.0"));
        QVERIFY(!openAdlSensors({}, "0000:03:00.0"));
    }

    void cleanup() { QCOMPARE(reinterpret_cast<int (*)()>(QLibrary::resolve(FAKE_ADL, "fakeOpenContexts"))(), 0); }
};

QTEST_GUILESS_MAIN(AdlTest)
#include "adl_test.moc"
