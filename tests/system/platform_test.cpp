#include "core/supervision/supervision.h"
#include "core/system/driver_variables.h"
#include "core/system/sleep_watcher.h"
#include "core/system/system_files.h"
#include "tests/support/file_tree.h"
#include "tests/support/unread_output.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include <csignal>
#include <cstdio>
#include <thread>

#include <unistd.h>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 120'000;

void crashInScope(const QString& deviceId) {
    std::thread([&] {
        const supervision::DriverScope scope(deviceId);
        std::raise(SIGSEGV);
    }).join();
}

/// The program under supervision. It prints the devices that it is told to hold back, then plays its part.
int subject(const QByteArray& part) {
    const std::optional<supervision::Restart> restart = supervision::lastRestart();
    QStringList awaitingRetry;
    for (const supervision::Crash& crash : restart.value_or(supervision::Restart{}).crashes) {
        if (!crash.deviceId.isEmpty())
            awaitingRetry << crash.deviceId + (crash.certain ? "!" : "?");
    }
    std::printf("[%s%s]", qPrintable(awaitingRetry.join(' ')), restart && restart->wasHidden ? " hidden" : "");
    std::fflush(stdout);

    if (part == "own-crash")
        std::raise(SIGSEGV);
    std::optional<supervision::DriverScope> a;
    std::optional<supervision::DriverScope> b;
    std::thread([&] {
        if (awaitingRetry.filter("a").isEmpty())
            a.emplace("a");
        if (part == "unknown-thread" && awaitingRetry.filter("b").isEmpty())
            b.emplace("b");
    }).join();

    if (part == "one-crash" && !restart) {
        supervision::noteHidden(true);
        crashInScope("b");
    }
    if (part == "driver-exits" && !restart) {
        std::thread([] {
            const supervision::DriverScope scope("b");
            std::exit(1);
        }).join();
    }
    if (part == "unknown-thread" && b)
        std::thread([] { std::abort(); }).join();
    if (part == "crash-loop")
        crashInScope({});
    if (part == "crash-at-quit") {
        supervision::noteQuit();
        crashInScope("b");
    }
    if (part == "crash-at-exit")
        std::atexit([] { std::raise(SIGSEGV); });
    if (part == "wait") {
        std::signal(SIGTERM, [](int) { _exit(7); });
        std::signal(SIGINT, [](int) { _exit(8); });
        std::printf("%d\n", getpid());
        std::fflush(stdout);
        std::this_thread::sleep_for(10min);
    }
    return 3;
}

} // namespace

class PlatformTest : public QObject {
    Q_OBJECT

    static void start(QProcess& process, const char* part) {
        process.start(QCoreApplication::applicationFilePath(), {"--subject", part});
    }

    static bool isRunning(const QString& process) {
        const QString state = readSystemText("/proc/" + process + "/stat").section(") ", -1);
        return !state.isEmpty() && !state.startsWith('Z');
    }

private slots:
    void supervises_data() {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("no crash") << QByteArray("[]") << 3;
        QTest::newRow("one-crash") << QByteArray("[][b! hidden]") << 3;
        QTest::newRow("driver-exits") << QByteArray("[][b!]") << 3;
        QTest::newRow("unknown-thread") << QByteArray("[][][a?][b!]") << 3;
        QTest::newRow("own-crash") << QByteArray("[]") << 128 + SIGSEGV;
        QTest::newRow("crash-loop") << QByteArray("[]").repeated(21) << 128 + SIGSEGV;
        QTest::newRow("crash-at-quit") << QByteArray("[]") << 128 + SIGSEGV;
        QTest::newRow("crash-at-exit") << QByteArray("[]") << 3;
    }

    void supervises() {
        QProcess process;
        start(process, QTest::currentDataTag());
        QVERIFY(process.waitForFinished(patience));
        QTEST(process.readAllStandardOutput(), "output");
        QTEST(process.exitCode(), "exitCode");
    }

    void theParentEndsThoughItsLastWordsAreNotRead() {
        const test::UnreadOutput errors(test::UnreadOutput::Pipe);
        QProcess process;
        errors.attach(process, {STDERR_FILENO});
        start(process, "own-crash");
        QVERIFY(process.waitForFinished(30'000));
        QCOMPARE(process.exitCode(), 128 + SIGSEGV);
    }

    void endsWithItsChild_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("SIGTERM") << SIGTERM << 7;
        QTest::newRow("SIGINT") << SIGINT << 8;
        QTest::newRow("SIGKILL") << SIGKILL << SIGKILL;
    }

    void endsWithItsChild() {
        QFETCH(int, signal);
        QProcess process;
        start(process, "wait");
        QTRY_VERIFY_WITH_TIMEOUT(process.canReadLine(), patience);
        const QString child = QString::fromLatin1(process.readLine()).sliced(2).trimmed();
        QVERIFY(isRunning(child));
        kill(pid_t(process.processId()), signal);
        QVERIFY(process.waitForFinished(patience));
        QTEST(process.exitCode(), "exitCode");
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(child), patience);
    }

    void noticesWaking() {
        QVERIFY(timeAsleep() >= 0ms);
        auto asleep = 5000ms;
        int looks = 0;
        const SleepWatcher watcher([&] { return ++looks, asleep; });
        const QSignalSpy resumed(&watcher, &SleepWatcher::resumed);
        QTRY_VERIFY_WITH_TIMEOUT(looks > 1, patience);
        QVERIFY(resumed.isEmpty());
        asleep += 1h;
        QTRY_COMPARE_WITH_TIMEOUT(resumed.size(), 1, patience);
    }

    void gathersSystemFacts() {
        const FileTree root;
        const QString bus = "sys/bus/pci/devices/";
        root.write(bus + "0000:00:02.0", {{"class", "0x030000"}, {"vendor", "0x8086"}, {"device", "0x3e92"}});
        root.write(bus + "0000:01:00.0", {{"class", "0x030200"}, {"vendor", "0x10de"}, {"device", "0x2330"}});
        root.write(bus + "0000:01:00.1", {{"class", "0x040300"}, {"vendor", "0x10de"}, {"device", "0x228b"}});
        root.write("", {{"etc/os-release", "NAME=\"Linux Mint\"\nID=linuxmint\nID_LIKE=\"ubuntu debian\""},
                        {"proc/driver/nvidia/version",
                         "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  580.178.04  Release Build\nGCC"},
                        {"sys/module/amdgpu/parameters/vm_fragment_size", "-1"},
                        {"sys/bus/pci/drivers/nvidia/bind", ""},
                        {"usr/lib/x86_64-linux-gnu/libnvidia-ml.so.590.48.01", ""}});
        QVERIFY(QFile::link("../../drivers/nvidia", root.path(bus + "0000:01:00.0/driver")));
        QVERIFY(QFile::link("libnvidia-ml.so.590.48.01", root.path("usr/lib/x86_64-linux-gnu/libnvidia-ml.so.1")));

        const SystemFacts facts = gatherSystemFacts(root.path());
        QCOMPARE(facts.distributions, QStringList({"linuxmint", "ubuntu", "debian"}));
        QCOMPARE(facts.gpus.size(), 2U);
        QVERIFY(facts.gpus[0].minor && facts.gpus[0].kernelDriver.isEmpty() && !facts.gpus[1].minor);
        QCOMPARE(facts.gpus[1].address, "0000:01:00.0");
        QCOMPARE(facts.gpus[1].deviceId, 0x2330U);
        QCOMPARE(facts.gpus[1].kernelDriver, "nvidia");
        QCOMPARE(facts.nvidiaModuleVersion, "580.178.04");
        QCOMPARE(facts.nvidiaLibraryVersion, "590.48.01");
        QVERIFY(facts.nvidiaOpenModule);
        QCOMPARE(facts.amdFragmentSize.value(), -1);
    }

    void seesAClosedDeviceNode() {
        if (geteuid() == 0)
            QSKIP("nothing is closed to root");
        const FileTree root;
        root.write("dev", {{"kfd", ""}, {"dri/renderD128", ""}});
        QVERIFY(QFile::setPermissions(root.path("dev/kfd"), {}));
        const std::vector<ClosedDeviceNode> closed = gatherSystemFacts(root.path()).closedNodes;
        QCOMPARE(closed.size(), 1U);
        QCOMPARE(closed[0].path, "/dev/kfd");
    }

    void leavesTheOwnersVariablesAlone() {
        qunsetenv("RUSTICL_ENABLE");
        qputenv("GPU_MAX_HEAP_SIZE", "50");
        applyDriverVariables({{.kernelDriver = "amdgpu"}, {.kernelDriver = "amdgpu"}, {.kernelDriver = "xe"}});
        SystemFacts facts;
        readDriverVariables(facts);
        QCOMPARE(facts.appliedVariables.value("RUSTICL_ENABLE"), "radeonsi,iris");
        QCOMPARE(facts.ownerVariables.value("GPU_MAX_HEAP_SIZE"), "50");
        QVERIFY(!facts.appliedVariables.contains("GPU_MAX_HEAP_SIZE"));
    }
};

int main(int argc, char** argv) {
    if (argc == 3 && qstrcmp(argv[1], "--subject") == 0)
        return supervision::run([argv] { return subject(argv[2]); });
    const QCoreApplication application(argc, argv);
    PlatformTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "platform_test.moc"
