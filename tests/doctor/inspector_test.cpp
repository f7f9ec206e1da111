#include "core/doctor/inspector.h"
#include "tests/support/driver_fixtures.h"
#include "tests/support/public_data.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;

class InspectorTest : public QObject {
    Q_OBJECT

    static constexpr quint64 gibibyte = quint64{1} << 30;
    const QDate m_today{2027, 1, 15};
    const Registry m_registry = Registry::standard({});

    static QString valueOf(const InspectorNode& node, const QString& label) {
        QString value = node.label.english() == label ? node.value.english() : QString();
        for (const InspectorNode& child : node.children)
            value += valueOf(child, label);
        return value;
    }

    InspectorNode inspect(const DriverReport& driver) const {
        const Discovery discovery = collectDevices({driver});
        return inspectDevice(discovery, discovery.devices.at(0), m_registry, std::nullopt, m_today);
    }

    AlgorithmFit fit(const char* algorithm, const DeviceFacts& device, std::optional<quint64> freeBytes = {}) const {
        return algorithmFit(*m_registry.find(algorithm).value(), device, freeBytes, m_today);
    }

private slots:
    void showsTheH100InReadableUnits() {
        const auto clinfo = publicFile("fixtures/clinfo-raw-nvidia-h100.txt");
        if (!clinfo)
            QSKIP("the public data is absent");
        const InspectorNode tree = inspect({.platforms = {parseClinfo(*clinfo)}});
        QCOMPARE(valueOf(tree, "Global memory"), "79.18 GiB (85017493504 B)");
        QCOMPARE(valueOf(tree, "Highest clock"), "1980 MHz");
        QCOMPARE(valueOf(tree, "Type"), "GPU");
        QCOMPARE(valueOf(tree, "Most work-items in each dimension"), "1024 x 1024 x 64");
        QVERIFY(valueOf(tree, "kawpow").startsWith("Yes, for many years"));
        QVERIFY(toText(tree).contains("\n      cl_khr_pci_bus_info\n"));
    }

    void tellsDoublePrecisionFromAddressWidth_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("CL_DEVICE_ADDRESS_BITS=64") << "no";
        QTest::newRow("CL_DEVICE_ADDRESS_BITS=32;CL_DEVICE_EXTENSIONS=cl_khr_fp64") << "yes (cl_khr_fp64)";
        QTest::newRow("CL_DEVICE_EXTENSIONS=cl_amd_fp64") << "partly (cl_amd_fp64)";
        QTest::newRow("CL_DEVICE_DOUBLE_FP_CONFIG=CL_FP_FMA") << "yes (floating-point configuration)";
    }

    void tellsDoublePrecisionFromAddressWidth() {
        QTEST(valueOf(inspect(rocmDriver(QTest::currentDataTag())), "Double precision"), "answer");
    }

    void judgesFitByFreeMemory() {
        const DeviceFacts gpu{.memoryBytes = 8 * gibibyte};
        QVERIFY(fit("kawpow", gpu).fits);
        QVERIFY(!fit("kawpow", gpu, 5 * gibibyte).fits);
        QVERIFY(fit("kawpow", gpu, 5 * gibibyte).text.english().contains("5,120 MiB is free"));
        QVERIFY(!fit("kawpow", {.memoryBytes = 6 * gibibyte}).fits);
        QVERIFY(fit("etchash", {.memoryBytes = 6 * gibibyte}).fits);
    }

    void foreseesWhenADagOutgrowsAGpu() {
        // Ravencoin adds 8 MiB in 7,500 blocks of a minute: from 5.91 GiB to 7.51 GiB in 2.9 years.
        const AlgorithmFit kawpow = fit("kawpow", {.memoryBytes = 8 * gibibyte});
        QVERIFY2(kawpow.text.english().contains("until about 2029-12"), qPrintable(kawpow.text.english()));
        // Ergo's table becomes 7.84 GiB at height 1,996,800.
        const QDate ergo = fit("autolykos2", {.memoryBytes = 8 * gibibyte}, 78 * gibibyte / 10).until.value();
        QCOMPARE(ergo.toString("yyyy-MM"), "2027-03");
        // Conflux adds 16 MiB a week: past 8 GiB already, and at 9.59 GiB, stage 358, in ten months.
        QVERIFY(!fit("octopus", {.memoryBytes = 8 * gibibyte}).fits);
        QCOMPARE(fit("octopus", {.memoryBytes = 10 * gibibyte}).until.value().toString("yyyy-MM"), "2027-11");
    }

    void anEmbeddedDeviceMinesOnlyWithoutADag() {
        const DeviceFacts small{.memoryBytes = 16 * gibibyte, .largestWorkGroup = 12, .hasInt64 = false};
        QVERIFY(fit("sha256d", small).fits);
        QVERIFY(fit("kawpow", small).text.english().contains("64-bit"));
    }

    void theOldAmdCompilerGetsThePlainSha256Kernel() {
        const auto versions = [&](bool slow) {
            const DeviceFacts gpu{.largestWorkGroup = 256, .slowSha256Compiler = slow};
            return m_registry.find("sha256d").value()->tuningSpace(gpu).front().values.front();
        };
        QCOMPARE(versions(true), 1);
        QVERIFY(versions(false) > 1);
    }
};

QTEST_GUILESS_MAIN(InspectorTest)
#include "inspector_test.moc"
