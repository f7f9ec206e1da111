// One Headframe to a GPU: real programs on a posed GPU, against each other and against a claim of this process.

#include "core/opencl/discovery.h"
#include "core/system/gpu_claim.h"
#include "tests/cli/cli_process.h"
#include "tests/support/driver_fixtures.h"
#include "tests/support/supervised.h"

#include <pwd.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace headframe;
using namespace headframe::test;

class GpuClaimTest : public QObject {
    Q_OBJECT

    static constexpr auto kMine = "mine --practice --algo sha256d --plain";

    static QString posed(const QString& name, int bus) {
        return QString("FAULTY_PROPERTIES=CL_DEVICE_TYPE=4;CL_DEVICE_NAME=%1;CL_DEVICE_VENDOR_ID=0x10de;"
                       "CL_DEVICE_EXTENSIONS=cl_nv_device_attribute_query;CL_DEVICE_PCI_SLOT_ID_NV=0;"
                       "CL_DEVICE_PCI_BUS_ID_NV=%2")
            .arg(name)
            .arg(bus);
    }
    static DeviceFacts onFirstBus() { return collectDevices({nvidiaDriver()}).devices.at(0); }
    static QString userOfFirstBus() {
        GpuClaim claim;
        claim.take(onFirstBus(), steadyNow());
        return claim.otherUser().english();
    }

private slots:
    void initTestCase() {
        qputenv("OCL_ICD_VENDORS", qgetenv("FAULTY_DRIVER"));
        qputenv("HEADFRAME_DRIVER_TIMEOUT", "200");
        // The claim comes before the first kernel, and this spares the time to compile one.
        qputenv("FAULTY_BEHAVIOUR", "build-failure");
    }

    void aGpuHasTheSameKeyThroughEveryDriver() {
        const auto keys = [](const std::vector<DriverReport>& drivers, int index = 0) {
            const QStringList list = collectDevices(drivers).devices.at(index).hardwareKeys;
            return QSet(list.begin(), list.end());
        };
        QVERIFY(keys({rocmDriver()}).intersects(keys({rusticlDriver()})));
        const QString uuid = "CL_DEVICE_UUID_KHR=11111111-2222-3333-4444-555555555555;";
        QVERIFY(keys({nvidiaDriver(uuid)}).intersects(keys({driver("other", "", {uuid + "CL_DEVICE_NAME=Other"})})));
        for (const QString& twin : {QString("CL_DEVICE_NAME=Twin"), uuid + "CL_DEVICE_NAME=Twin"}) {
            const DriverReport twins = driver("twins", "", {twin, twin});
            QVERIFY(!keys({twins}, 0).intersects(keys({twins}, 1)));
        }
    }

    void aSecondProgramSaysWhoHasTheGpu() {
        Cli first(QString(kMine) + " --service", posed("First name", 1));
        QVERIFY(first.prints("Mining SHA"));
        const QString who = QString("in use by headframe-cli mine --service (process %1, user %2)")
                                .arg(first.processId())
                                .arg(getpwuid(getuid())->pw_name);
        for (const char* line : {kMine, "benchmark --algo sha256d", "tune --algo sha256d"}) {
            Cli second(line, posed("Another driver's name", 1));
            QCOMPARE(second.exitCode(), 1);
            const QString said = second.errors();
            QVERIFY2(said.contains(who), qPrintable(said));
        }
        Cli onlyLooks("tune --algo sha256d --show", posed("First name", 1));
        QCOMPARE(onlyLooks.exitCode(), 0);
        Cli onTwin("benchmark --algo sha256d", posed("First name", 2));
        QCOMPARE(onTwin.exitCode(), 1);
        QVERIFY(!onTwin.errors().contains("in use"));

        first.signal(SIGKILL);
        QTRY_COMPARE_WITH_TIMEOUT(userOfFirstBus(), QString(), kPatience);
    }

    void theServiceWaitsAndThenKeepsTheGpuThroughACrash() {
        GpuClaim claim;
        QVERIFY(claim.take(onFirstBus(), steadyNow()));
        qputenv("FAULTY_BEHAVIOUR", "hang");
        Cli service(QString(kMine) + " --service", posed("GPU", 1));
        qputenv("FAULTY_BEHAVIOUR", "build-failure");
        QVERIFY(service.prints("Mining waits until it is free."));
        QVERIFY(service.output().contains("process " + QByteArray::number(getpid())));
        claim.release();
        QVERIFY(service.prints("The GPU is free now."));
        QVERIFY(service.prints("Checking the results"));

        // This claim waits meanwhile, and tries far more often than a real one.
        Instant now = steadyNow();
        const auto isTaken = [&] { return claim.take(onFirstBus(), now += Seconds(1.001)); };
        QVERIFY(!isTaken());
        QVERIFY(crashChildOf(service.processId()));
        QVERIFY(!isTaken());
        QVERIFY(QTest::qWaitFor([&] { return service.output().count("Mining SHA") == 2; }, kPatience));
        QVERIFY(userOfFirstBus().contains(QString::number(service.processId())));

        service.signal(SIGKILL);
        QCOMPARE(service.exitCode(), -1);
        QVERIFY(QTest::qWaitFor([&] { return isTaken(); }, kPatience));
    }

    void noChildInheritsALock() {
        const QString name = "headframe-test-" + qEnvironmentVariable("HEADFRAME_GPU_SCOPE");
        auto lock = MachineLock::tryTake(name);
        QVERIFY(lock && !MachineLock::tryTake(name));
        const pid_t child = fork();
        if (child == 0) {
            raise(SIGSTOP);
            _exit(0);
        }
        QVERIFY(child > 0);
        waitpid(child, nullptr, WUNTRACED);
        lock.reset();
        const bool isFree = MachineLock::tryTake(name) != nullptr;
        ::kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        QVERIFY(isFree);
    }
};

QTEST_GUILESS_MAIN(GpuClaimTest)
#include "gpu_claim_test.moc"
