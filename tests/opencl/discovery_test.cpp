#include "core/opencl/discovery.h"
#include "core/opencl/driver_child.h"
#include "core/opencl/error_names.h"
#include "core/opencl/open_device.h"
#include "tests/support/driver_fixtures.h"
#include "tests/support/file_tree.h"
#include "tests/support/pocl_library.h"
#include "tests/support/public_data.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

class DiscoveryTest : public QObject {
    Q_OBJECT

    std::optional<FileTree> m_files;

    void install(const QMap<QString, QByteArray>& icdFiles) {
        m_files->write("vendors", icdFiles);
        qputenv("OCL_ICD_VENDORS", m_files->path("vendors").toUtf8());
    }

    void installFaultyBesidePocl(const char* behaviour) {
        install({{"faulty.icd", FAULTY_DRIVER}, {"pocl.icd", poclLibrary().toUtf8()}});
        qputenv("FAULTY_BEHAVIOUR", behaviour);
    }

    static QStringList idsOf(std::vector<DriverReport> drivers) {
        QStringList ids;
        for (const DeviceFacts& device : collectDevices(std::move(drivers)).devices)
            ids << device.id;
        return ids;
    }

    static DriverReport twins(const QString& first, const QString& second) {
        DriverReport both = nvidiaDriver(first);
        both.platforms[0].devices.push_back(nvidiaDriver(second).platforms[0].devices[0]);
        return both;
    }

private slots:
    void init() {
        m_files.emplace();
        for (const char* name : {"FAULTY_BEHAVIOUR", "FAULTY_PROPERTIES", "POCL_DEVICES", "OPENCL_VENDOR_PATH",
                                 "OCL_ICD_FILENAMES", "LD_LIBRARY_PATH"})
            qunsetenv(name);
        qputenv("OCL_ICD_VENDORS", "pocl.icd");
        qputenv("HEADFRAME_DRIVER_TIMEOUT", "120");
    }

    void runsAKernelOnEachTwin() {
        qputenv("POCL_DEVICES", "pthread pthread");
        const Discovery discovery = discoverDevices();
        QCOMPARE(discovery.devices.size(), 2U);
        QCOMPARE(discovery.devices[0].name, discovery.devices[1].name);
        QVERIFY(discovery.devices[0].id != discovery.devices[1].id);
        QVERIFY(openDevice(discovery.devices[0]).value()() != openDevice(discovery.devices[1]).value()());
        QVERIFY(!checkDeviceInChild(discovery.devices[1]));

        DeviceFacts gone = discovery.devices[1];
        gone.devicePosition = 2;
        QVERIFY(openDevice(gone).error().message.english().contains("no longer lists"));
    }

    void aDeviceIsOpenedAtAnotherPositionThanItWasListedAt() {
        // PoCL may be loaded here with twins, and the faulty driver must stay unloaded for a later test.
        QVERIFY(QFile::copy(FAULTY_DRIVER, m_files->path("libsingle.so")));
        install({{"single.icd", m_files->path("libsingle.so").toUtf8()}});
        DeviceFacts moved = discoverDevices().devices.at(0);
        moved.devicePosition += 5;
        QVERIFY(openDevice(moved));
    }

    void agreesWithClinfo_data() {
        QTest::addColumn<QByteArray>("icd");
        QTest::newRow("PoCL") << QByteArray("pocl.icd");
        QTest::newRow("rusticl") << QByteArray("rusticl.icd");
    }

    void agreesWithClinfo() {
        QFETCH(QByteArray, icd);
        if (QStandardPaths::findExecutable("clinfo").isEmpty() || !QFile::exists("/etc/OpenCL/vendors/" + icd))
            QSKIP("clinfo or the runtime is not installed");
        qputenv("OCL_ICD_VENDORS", icd);
        qputenv("RUSTICL_ENABLE", "llvmpipe");
        qputenv("POCL_MEMORY_LIMIT", "1");
        QProcess clinfo;
        clinfo.start("clinfo", {"--raw"});
        QVERIFY(clinfo.waitForFinished(300'000));
        const PlatformReport theirs = parseClinfo(clinfo.readAllStandardOutput());
        const PlatformReport ours = discoverDevices().drivers.at(0).platforms.at(0);

        Properties expected = theirs.properties;
        expected.insert(theirs.devices.at(0));
        Properties actual = ours.properties;
        actual.insert(ours.devices.at(0));
        // PoCL can report the processor's clock of the moment.
        actual.remove("CL_DEVICE_MAX_CLOCK_FREQUENCY");
        int compared = 0;
        for (const auto& [name, value] : actual.asKeyValueRange()) {
            if (expected.contains(name)) {
                QCOMPARE(name + '=' + value, name + '=' + expected[name]);
                ++compared;
            }
        }
        QCOMPARE_GE(compared, 45);
    }

    void describesTheH100() {
        const auto clinfo = publicFile("fixtures/clinfo-raw-nvidia-h100.txt");
        if (!clinfo)
            QSKIP("the public data is absent");
        const DeviceFacts gpu = collectDevices({{.platforms = {parseClinfo(*clinfo)}}}).devices.at(0);
        QCOMPARE(gpu.id, "nvidia-h100-80gb-hbm3@0000:00:06.0");
        QCOMPARE(gpu.vendor, Vendor::Nvidia);
        QVERIFY(gpu.type == DeviceType::Gpu);
        QCOMPARE(gpu.architecture, "sm_90");
        QCOMPARE(gpu.languageVersion, 120);
        QCOMPARE(gpu.memoryBytes, 85'017'493'504U);
        QCOMPARE(gpu.computeUnits, 132U);
        QCOMPARE(gpu.largestWorkGroup, 1024U);
        QVERIFY(gpu.hasInt64 && gpu.unusableBecause.isEmpty());
    }

    void readsAmdsNamesAndUnits() {
        const DeviceFacts gpu = collectDevices({rocmDriver()}).devices.at(0);
        QCOMPARE(gpu.name, "AMD Radeon RX 6800");
        QCOMPARE(gpu.pciAddress, "0000:01:00.0");
        QCOMPARE(gpu.computeUnits, 60U);
        QCOMPARE(collectDevices({rocmDriver("CL_DEVICE_NAME=gfx906:xnack-")}).devices.at(0).computeUnits, 30U);
    }

    void prefersTheMakersListingOfAGpu() {
        const Discovery discovery = collectDevices({poclDriver(), cloverDriver(), rusticlDriver(), rocmDriver()});
        QCOMPARE(discovery.devices.size(), 2U);
        QCOMPARE(discovery.devices[0].driverLibrary, "libamdocl64.so");
        QVERIFY(discovery.devices[1].type == DeviceType::Cpu);
        QCOMPARE(discovery.duplicates.size(), 2U);

        const Discovery noCompiler =
            collectDevices({rusticlDriver(), rocmDriver("CL_DEVICE_COMPILER_AVAILABLE=CL_FALSE")});
        QCOMPARE(noCompiler.devices.at(0).platformName, "rusticl");
    }

    void keepsATwinThatOnlyOneDriverLists() {
        DriverReport clover = cloverDriver();
        clover.platforms[0].devices.push_back(clover.platforms[0].devices[0]);
        QCOMPARE(idsOf({clover, rocmDriver()}), QStringList({"amd-radeon-rx-6800@0000:01:00.0", "amd-radeon-rx-6800"}));
    }

    void keepsIdentitiesWhenTheOrderChanges() {
        const QString slot1 = "CL_DEVICE_PCI_BUS_ID_NV=1;";
        const QString slot2 = "CL_DEVICE_PCI_BUS_ID_NV=2;";
        const QStringList byAddress = idsOf({poclDriver(), twins(slot1, slot2)});
        QCOMPARE(byAddress, idsOf({twins(slot2, slot1), poclDriver()}));
        QVERIFY(byAddress[0] != byAddress[1]);

        const QString a = "CL_DEVICE_UUID_KHR=11111111-2222-3333-4444-555555555555";
        const QString b = "CL_DEVICE_UUID_KHR=11111111-2222-3333-4444-666666666666";
        const QStringList before = idsOf({twins(slot1 + a, slot2 + b)});
        QCOMPARE(idsOf({twins(slot2 + a, slot1 + b)}), QStringList({before[1], before[0]}));
        QCOMPARE(idsOf({twins(slot1 + a, slot2 + a)}), byAddress.first(2));
    }

    void keepsAnIdentityWhenMesaIsUpdated() {
        QCOMPARE(idsOf({rusticlDriver("CL_DEVICE_NAME=AMD Radeon RX 6800 (navi21, LLVM 21.1.0)")}),
                 idsOf({rocmDriver()}));
    }

    void readsIcdFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray library = poclLibrary().toUtf8();
        QTest::newRow("CRLF") << library + "\r\n\r";
        QTest::newRow("BOM and spaces") << "\xEF\xBB\xBF " + library + "  ";
        QTest::newRow("blank first line") << "\n" + library;
    }

    void readsIcdFilesAsPeopleSaveThem() {
        QFETCH(QByteArray, text);
        install({{"a name with spaces.icd", text}, {"again.icd", poclLibrary().toUtf8()}, {"notes.txt", "libc.so.6"}});
        const Discovery discovery = discoverDevices();
        QCOMPARE(discovery.drivers.size(), 1U);
        QCOMPARE(discovery.devices.size(), 1U);
    }

    void reportsBrokenIcdFiles() {
        install({{"a.icd", "libgone.so.1"}, {"b.icd", ""}, {"c.icd", "libm.so.6"}, {"d.icd", "/opt/gone/libocl.so"}});
        QVERIFY(QFile::link("/nowhere", m_files->path("vendors/e.icd")));
        const std::vector<DriverReport> drivers = discoverDevices().drivers;
        QCOMPARE(drivers.size(), 5U);
        QVERIFY2(drivers[0].detail.english().contains("libgone.so.1: cannot open"),
                 qPrintable(drivers[0].detail.english()));
        QVERIFY(drivers[1].state == DriverState::NotLoadable && drivers[1].library.isEmpty());
        QVERIFY(drivers[2].detail.english().contains("not an OpenCL driver"));
        QVERIFY(drivers[3].detail.english().contains("does not exist"));
        QCOMPARE(drivers[4].state, DriverState::UnreadableIcdFile);
    }

    void findsNvidiasLibraryWithoutAnIcdFile() {
        m_files->write("vendors", {{"pocl.icd", poclLibrary().toUtf8()}});
        qunsetenv("OCL_ICD_VENDORS");
        qputenv("OPENCL_VENDOR_PATH", m_files->path("vendors").toUtf8());
        QVERIFY(QFile::link(FAULTY_DRIVER, m_files->path("libnvidia-opencl.so.1")));
        qputenv("LD_LIBRARY_PATH", m_files->path().toUtf8());
        qputenv("FAULTY_PROPERTIES", "CL_DEVICE_TYPE=4");

        const Discovery discovery = discoverDevices();
        QCOMPARE(discovery.devices.size(), 2U);
        QCOMPARE(discovery.devices[0].driverLibrary, "libnvidia-opencl.so.1");
        QCOMPARE(discovery.drivers.at(1).origin, DriverOrigin::Unregistered);
        QVERIFY(!checkDeviceInChild(discovery.devices[0]));
    }

    void leavesOutADriverThatCrashes() {
        installFaultyBesidePocl("list-crash");
        const Discovery discovery = discoverDevices();
        QCOMPARE(discovery.drivers.at(0).state, DriverState::Crashed);
        QCOMPARE(discovery.drivers.at(0).detail.english(), "faulty driver: assertion failed");
        QCOMPARE(discovery.devices.size(), 1U);
    }

    void leavesOutADriverThatHangs() {
        install({{"faulty.icd", FAULTY_DRIVER}});
        qputenv("FAULTY_BEHAVIOUR", "list-hang");
        qputenv("HEADFRAME_DRIVER_TIMEOUT", "1");
        QCOMPARE(discoverDevices().drivers.at(0).state, DriverState::Hung);
    }

    void triesADevice_data() {
        QTest::addColumn<FaultKind>("kind");
        QTest::newRow("build-failure") << FaultKind::Build;
        QTest::newRow("lost") << FaultKind::Driver;
        QTest::newRow("wrong-results") << FaultKind::WrongResults;
        QTest::newRow("crash") << FaultKind::Crash;
    }

    void triesADevice() {
        QFETCH(FaultKind, kind);
        installFaultyBesidePocl(QTest::currentDataTag());
        const Discovery discovery = discoverDevices();
        QCOMPARE(discovery.devices.at(0).name, "Faulty device");
        QCOMPARE(checkDeviceInChild(discovery.devices[0]).value().kind, kind);
    }

    void asksAHealthyDriverHereUntilItChanges() {
        const auto isLoadedHere = [] {
            QFile maps("/proc/self/maps");
            return maps.open(QIODevice::ReadOnly) && maps.readAll().contains("faulty_driver");
        };
        const QString cache = m_files->path("cache");
        installFaultyBesidePocl("");
        qputenv("FAULTY_PROPERTIES", "CL_DEVICE_TYPE=4");
        const DeviceFacts first = discoverDevicesToMine(cache).devices.at(0);
        QVERIFY(!isLoadedHere());
        QCOMPARE(discoverDevicesToMine(cache).devices.at(0).id, first.id);
        QVERIFY(isLoadedHere());

        QFile icd(m_files->path("vendors/faulty.icd"));
        QVERIFY(icd.open(QIODevice::Append));
        QVERIFY(icd.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        qputenv("FAULTY_BEHAVIOUR", "list-crash");
        QCOMPARE(discoverDevicesToMine(cache).drivers.at(0).state, DriverState::Crashed);
    }

    void aNullHandleIsAnError() {
        QVERIFY_THROWS_EXCEPTION(cl::Error, cl::Buffer(cl::Context(), CL_MEM_READ_ONLY, 4));
        QCOMPARE(errorName(clFinish(nullptr)).english(), "CL_INVALID_VALUE");
        QCOMPARE(errorName(-9999).english(), "OpenCL error -9999");
    }
};

int main(int argc, char** argv) {
    prepareDrivers(argc, argv);
    const QCoreApplication application(argc, argv);
    DiscoveryTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "discovery_test.moc"
