// The Windows platform files, against the real system or Wine. packaging/windows/check runs it.

#include "core/console/console.h"
#include "core/desktop/desktop.h"
#include "core/desktop/engine_counters.h"
#include "core/desktop/keep_awake.h"
#include "core/desktop/login_entry.h"
#include "core/supervision/child_process.h"
#include "core/supervision/supervision.h"
#include "core/system/short_sleep.h"
#include "core/system/sleep_watcher.h"
#include "core/system/system_facts.h"
#include "core/system/vendor_libraries.h"
#include "core/system/windows_api.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <cstdio>
#include <span>
#include <thread>

#include <shellapi.h>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 120'000;
constexpr int accessViolation = int(STATUS_ACCESS_VIOLATION);
constexpr auto currentVersion = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion)";

void crash() {
    RaiseException(STATUS_ACCESS_VIOLATION, 0, 0, nullptr);
}

void inDriver(const std::function<void()>& deed) {
    std::thread([&] {
        const supervision::DriverScope scope("GPU");
        deed();
    }).join();
}

void sayPidAndWait() {
    std::printf("%lu\n", GetCurrentProcessId());
    std::fflush(stdout);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;)
        DispatchMessageW(&message);
}

/// The program under supervision. Once restarted, it says why.
int supervised(const QByteArray& part) {
    if (const auto restart = supervision::lastRestart()) {
        const supervision::Crash& last = restart->crashes.back();
        std::printf("%s: %s", qPrintable(last.deviceId), qPrintable(last.cause));
        return 4;
    }
    if (part == "driver-crashes")
        inDriver(crash);
    if (part == "driver-aborts")
        inDriver(std::abort);
    if (part == "driver-exits")
        inDriver([] { std::exit(1); });
    if (part == "own-crash")
        crash();
    if (part == "ended-by-script")
        inDriver([] { TerminateProcess(GetCurrentProcess(), MAXDWORD); });
    if (part == "wait") {
        std::signal(SIGTERM, [](int) { _exit(7); });
        std::signal(SIGINT, [](int) { _exit(8); });
        sayPidAndWait();
    }
    return 3;
}

/// Opens a window without a frame, `margin` pixels narrower than the screen.
void showWindow(int margin) {
    SetForegroundWindow(CreateWindowExW(0, L"STATIC", L"Game", WS_POPUP | WS_VISIBLE, 0, 0,
                                        GetSystemMetrics(SM_CXSCREEN) - margin, GetSystemMetrics(SM_CYSCREEN), nullptr,
                                        nullptr, nullptr, nullptr));
    sayPidAndWait();
}

/// Plays a shell with a console of its own: it starts the supervised program, presses Ctrl+C, and reports the outcome.
int pressCtrlC() {
    constexpr UINT westernEuropean = 850;
    FreeConsole();
    AllocConsole();
    SetConsoleOutputCP(westernEuropean);
    SetConsoleCtrlHandler(nullptr, FALSE);
    SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
    QProcess process;
    process.start(win::programPathOf(GetCurrentProcessId()), {"--play", "wait"});
    if (!process.waitForReadyRead(patience) || GetConsoleOutputCP() != CP_UTF8)
        return 100;
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    return process.waitForFinished(patience) && GetConsoleOutputCP() == westernEuropean ? process.exitCode() : 101;
}

int play(const QByteArray& part) {
    if (part == "ctrl-c")
        return pressCtrlC();
    if (part == "full-screen" || part == "windowed")
        showWindow(part == "windowed" ? 50 : 0);
    if (part == "probe") {
        becomeDisposableChild();
        sayPidAndWait();
    }
    if (part == "prober") {
        QProcess probe;
        probe.setProcessChannelMode(QProcess::ForwardedChannels);
        probe.start(win::programPathOf(GetCurrentProcessId()), {"--play", "probe"});
        probe.waitForFinished(-1);
    }
    useUtf8Console();
    return supervision::run([&] { return supervised(part); });
}

/// This program in another part, ended when the test is done with it.
class Player : public QProcess {
public:
    explicit Player(const QString& part, const QString& program = QCoreApplication::applicationFilePath()) {
        start(program, {"--play", part});
    }
    ~Player() override {
        kill();
        waitForFinished(patience);
    }
    Q_DISABLE_COPY_MOVE(Player)

    /// Of the process that plays the part, once it is ready.
    DWORD readPid() { return waitForReadyRead(patience) ? readLine().trimmed().toULong() : 0; }
};

/// Stands in for one of the registry's roots, so that the owner's values are neither seen nor changed.
class PrivateRegistry {
public:
    explicit PrivateRegistry(HKEY root) : m_root(root) {
        RegCreateKeyW(HKEY_CURRENT_USER, name, &m_key);
        RegOverridePredefKey(root, m_key);
    }
    ~PrivateRegistry() {
        RegOverridePredefKey(m_root, nullptr);
        RegCloseKey(m_key);
        RegDeleteTreeW(HKEY_CURRENT_USER, name);
    }
    Q_DISABLE_COPY_MOVE(PrivateRegistry)

private:
    static constexpr auto name = LR"(Software\HeadframeTest)";
    HKEY m_root;
    HKEY m_key = nullptr;
};

QStringList loginCommand() {
    const QString line = QSettings(currentVersion, QSettings::NativeFormat).value("Run/Headframe").toString();
    int count = 0;
    wchar_t** words = CommandLineToArgvW(win::wide(line), &count);
    QStringList command;
    for (const wchar_t* word : std::span(words, size_t(count)))
        command << QString::fromWCharArray(word);
    LocalFree(static_cast<void*>(words));
    return command;
}

bool isRunning(DWORD pid) {
    return std::ranges::count(win::listProcesses(), pid, &win::ProcessEntry::pid) > 0;
}

} // namespace

class WindowsTest : public QObject {
    Q_OBJECT

private slots:
    void supervises_data() {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("no crash") << QByteArray() << 3;
        QTest::newRow("driver-crashes") << QByteArray("GPU: Access violation") << 4;
        QTest::newRow("driver-aborts") << QByteArray("GPU: Aborted") << 4;
        QTest::newRow("driver-exits") << QByteArray("GPU: Aborted") << 4;
        QTest::newRow("own-crash") << QByteArray() << accessViolation;
        QTest::newRow("ended-by-script") << QByteArray() << -1;
        QTest::newRow("ctrl-c") << QByteArray() << 8;
    }

    void supervises() {
        Player player(QTest::currentDataTag());
        QVERIFY(player.waitForFinished(patience));
        QTEST(player.readAllStandardOutput(), "output");
        QTEST(player.exitCode(), "exitCode");
    }

    void quitsWhenAsked_data() {
        QTest::addColumn<int>("message");
        QTest::newRow("by the installer") << WM_CLOSE;
        QTest::newRow("at logout") << WM_ENDSESSION;
    }

    void quitsWhenAsked() {
        QFETCH(int, message);
        Player player("wait");
        QVERIFY(player.readPid() != 0);
        const QString folder = QDir::toNativeSeparators(QCoreApplication::applicationDirPath()).toUpper();
        const auto findWindow = [&] { return FindWindowW(L"HeadframeEndRequests", win::wide(folder)); };
        QTRY_VERIFY_WITH_TIMEOUT(findWindow(), patience);
        HWND window = findWindow();
        QVERIFY(!IsWindowVisible(window));
        SendNotifyMessageW(window, UINT(message), TRUE, 0);
        QVERIFY(player.waitForFinished(patience));
        QCOMPARE(player.exitCode(), 7);
    }

    void noChildOutlivesItsParent_data() {
        QTest::addColumn<QString>("part");
        QTest::newRow("supervised") << "wait";
        QTest::newRow("driver probe") << "prober";
    }

    void noChildOutlivesItsParent() {
        QFETCH(QString, part);
        Player player(part);
        const DWORD child = player.readPid();
        QVERIFY(child != 0 && child != player.processId() && isRunning(child));
        player.kill();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(child), patience);
    }

    void keepsALoginEntry() {
        const PrivateRegistry registry(HKEY_CURRENT_USER);
        QVERIFY(!startsAtLogin());
        QVERIFY(removeLoginEntry());
        const QStringList arguments{"--config", R"(C:\Zoë & 李\)", R"(a "b\" %c%)"};
        QVERIFY(addLoginEntry(QStringList{"C:/Users/Zoë K/headframe.exe"} + arguments));
        QVERIFY(startsAtLogin());
        QCOMPARE(loginCommand(), QStringList{R"(C:\Users\Zoë K\headframe.exe)"} + arguments);

        const std::array<BYTE, 12> offInTaskManager{3};
        RegSetKeyValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run)",
                        L"Headframe", REG_BINARY, offInTaskManager.data(), offInTaskManager.size());
        QVERIFY(!startsAtLogin());
        QVERIFY(addLoginEntry({"C:/headframe.exe"}));
        QVERIFY(startsAtLogin());

        QVERIFY(addLoginEntry({QString(300, u'x')}).error().message.english().contains("shorter path"));
        QCOMPARE(loginCommand(), QStringList{R"(C:\headframe.exe)"});
        QVERIFY(removeLoginEntry());
        QVERIFY(!startsAtLogin());
    }

    void seesOtherPrograms() {
        const QTemporaryDir folder;
        const QString game = folder.filePath("Große Reise.exe");
        QVERIFY(QFile::copy(QCoreApplication::applicationFilePath(), game));
        const std::unique_ptr<ProcessWatch> watch = openProcessWatch();
        const QStringList listed{"", "windows_test", R"("D:\Games\GROßE REISE")"};
        watch->refresh(steadyNow(), true);
        QCOMPARE(watch->findRunning(listed), "");

        Player player("windowed", game);
        const DWORD pid = player.readPid();
        watch->refresh(steadyNow(), true);
        QCOMPARE(watch->findRunning(listed), listed.last());
        QCOMPARE(watch->nameOfRival(pid), "Große Reise.exe");
        QCOMPARE(watch->nameOfRival(GetCurrentProcessId()), "");
    }

    void seesAFullScreenProgram() {
        const std::unique_ptr<Desktop> desktop = openDesktop();
        const auto isInFront = [](DWORD pid) {
            DWORD owner = 0;
            GetWindowThreadProcessId(GetForegroundWindow(), &owner);
            return owner == pid;
        };
        for (const auto& [part, expected] : {std::pair{"windowed", ""}, {"full-screen", "windows_test.exe"}}) {
            Player player(part);
            const DWORD pid = player.readPid();
            QTRY_VERIFY_WITH_TIMEOUT(isInFront(pid), patience);
            QCOMPARE(desktop->fullScreenProgram().value(), expected);
        }
    }

    void countsIdleTimeFromTheLastInput() {
        const std::unique_ptr<Desktop> desktop = openDesktop();
        QTRY_VERIFY_WITH_TIMEOUT(desktop->idleTime().value() > 1s, patience);
        const Instant moved = steadyNow();
        mouse_event(MOUSEEVENTF_MOVE, 1, 1, 0, 0);
        QTRY_VERIFY_WITH_TIMEOUT(desktop->idleTime().value() < steadyNow() - moved + 500ms, patience);
    }

    void sortsEngineCounters() {
        const auto loads = loadsByAdapter({{"pid_7_luid_0x00000000_0x0000D1A4_phys_0_eng_0_engtype_3D", 30},
                                           {"pid_7_luid_0x00000000_0x0000D1A4_phys_0_eng_2_engtype_Compute 0", 55},
                                           {"pid_7_luid_0x00000000_0x0000D1A4_phys_0_eng_4_engtype_Copy", 90},
                                           {"pid_8_luid_0x00000000_0x0000D1A4_phys_0_eng_3_engtype_VideoDecode", 80},
                                           {"pid_9_luid_0x00000001_0x0000003d_phys_0_eng_1_engtype_cuda", 104},
                                           {"_Total", 100}});
        const std::map<quint64, ProcessLoads> expected{{0xd1a4, {{7, 55}}}, {0x1'0000'003d, {{9, 100}}}};
        QVERIFY(loads == expected);
    }

    void readsTheGpuTimeoutSettings() {
        const PrivateRegistry registry(HKEY_LOCAL_MACHINE);
        QVERIFY(!gatherSystemFacts().tdrLevel);
        const DWORD off = 0;
        RegSetKeyValueW(HKEY_LOCAL_MACHINE, LR"(SYSTEM\CurrentControlSet\Control\GraphicsDrivers)", L"TdrLevel",
                        REG_DWORD, &off, sizeof off);
        const SystemFacts facts = gatherSystemFacts();
        QCOMPARE(facts.tdrLevel.value(), 0U);
        QVERIFY(!facts.tdrDelaySeconds);
        QVERIFY(facts.pageFileBytes);
    }

    void namesLibrariesByWholePaths() {
        QCOMPARE(nvmlLibraries().size(), 2);
        for (const QString& library : nvmlLibraries() + QStringList{adlLibrary()})
            QVERIFY2(QDir::isAbsolutePath(library), qPrintable(library));
    }

    void sleepsLessThanAMillisecond() {
        const auto fineTimers = holdFineTimers();
        const Instant start = steadyNow();
        for (int i = 0; i < 50; ++i)
            sleepFor(400us);
        QVERIFY(steadyNow() - start >= 15ms);
    }

    void staysAwake() {
        QVERIFY(timeAsleep() > -1s);
        const bool agreed = keepAwake().has_value();
        REASON_CONTEXT none{};
        if (!agreed && !win::own(PowerCreateRequest(&none)) && GetLastError() == ERROR_CALL_NOT_IMPLEMENTED)
            QSKIP("Wine has no power requests");
        QVERIFY(agreed);
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc == 3 && qstrcmp(argv[1], "--play") == 0)
        return play(argv[2]);
    WindowsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "windows_test.moc"
