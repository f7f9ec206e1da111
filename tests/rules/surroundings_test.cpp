#include "core/desktop/login_entry.h"
#include "core/rules/system_surroundings.h"
#include "tests/support/file_tree.h"
#include "tests/support/private_desktop.h"

#include <QDBusUnixFileDescriptor>
#include <QTest>

#include <fcntl.h>
#include <unistd.h>
#include <xcb/xcb.h>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 60'000;
using Files = QMap<QString, QByteArray>;

/// A made-up /proc and /sys, on a clock that moves only when told.
struct Machine : FileTree {
    Instant now{1000s};
    std::unique_ptr<Surroundings> surroundings = openSurroundingsAt({path(), FAKE_NVML, [this] { return now; }});

    Circumstances lookAfter(Seconds wait, const Questions& questions) {
        now += wait;
        return surroundings->look(questions);
    }
    void run(int pid, const QByteArray& name, const QByteArrayList& arguments = {}) const {
        write(QString("proc/%1").arg(pid), {{"comm", name}, {"cmdline", arguments.join('\0') + '\0'}});
    }
    void useGpu(int pid, int client, const QByteArray& counters) const {
        const QString process = QString("proc/%1").arg(pid);
        const QByteArray head =
            "pos:\t0\ndrm-pdev:\t0000:03:00.0\ndrm-client-id:\t" + QByteArray::number(client) + '\n';
        write(process, {{"fdinfo/5", head + counters}, {"fdinfo/6", head + counters}, {"fd/0", ""}});
        for (const char* descriptor : {"/fd/5", "/fd/6"})
            QFile::link("/dev/dri/renderD128", path(process + descriptor));
    }
};

/// Plays a window manager and one of its windows.
struct XClient {
    std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> link{xcb_connect(nullptr, nullptr), xcb_disconnect};
    quint32 root = xcb_setup_roots_iterator(xcb_get_setup(link.get())).data->root;
    quint32 window = xcb_generate_id(link.get());

    XClient() { xcb_create_window(link.get(), 0, window, root, 0, 0, 9, 9, 0, 0, 0, 0, nullptr); }
    quint32 atom(const QByteArray& name) const {
        const std::unique_ptr<xcb_intern_atom_reply_t, void (*)(void*)> reply(
            xcb_intern_atom_reply(link.get(), xcb_intern_atom(link.get(), 0, name.size(), name.data()), nullptr), free);
        return reply->atom;
    }
    void set(quint32 on, const QByteArray& name, const auto& values) const {
        xcb_request_check(link.get(), xcb_change_property_checked(link.get(), XCB_PROP_MODE_REPLACE, on, atom(name),
                                                                  XCB_ATOM_CARDINAL, 8 * sizeof(values[0]),
                                                                  values.size(), values.data()));
    }
};

const DeviceFacts radeon{.id = "radeon", .vendor = Vendor::Amd, .pciAddress = "0000:03:00.0"};

} // namespace

class SurroundingsTest : public QObject {
    Q_OBJECT

    PrivateDesktop m_desktop;

private slots:
    void cleanup() { qunsetenv("WAYLAND_DISPLAY"); }

    void battery_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<bool>("onBattery");
        const auto laptop = [](const char* online, const char* status) {
            return Files{
                {"AC/type", "Mains"}, {"AC/online", online}, {"BAT0/type", "Battery"}, {"BAT0/status", status}};
        };
        const auto with = [](Files files, const Files& more) {
            files.insert(more);
            return files;
        };
        const Files mouse{{"hid/type", "Battery"}, {"hid/scope", "Device"}, {"hid/status", "Discharging"}};
        QTest::newRow("desktop") << Files() << false;
        QTest::newRow("unplugged") << laptop("0", "Discharging") << true;
        QTest::newRow("unplugged, vague battery") << laptop("0", "Unknown") << true;
        QTest::newRow("charger too weak for the load") << laptop("1", "Discharging") << false;
        QTest::newRow("USB charger") << with(laptop("0", "Full"), {{"usb/type", "USB"}, {"usb/online", "2"}}) << false;
        QTest::newRow("battery removed") << with(laptop("0", "Unknown"), {{"BAT0/present", "0"}}) << false;
        QTest::newRow("wireless mouse") << with(mouse, {{"usb/type", "USB"}, {"usb/online", "0"}}) << false;
        QTest::newRow("no charger listed") << Files{{"b/type", "Battery"}, {"b/status", "Discharging"}} << true;
    }
    void battery() {
        QFETCH(Files, files);
        Machine machine;
        machine.write("sys/class/power_supply", files);
        QTEST(machine.lookAfter(0s, {.battery = true}).onBattery, "onBattery");
    }

    void programsAreFoundAsPeopleNameThem() {
        Machine machine;
        machine.run(9000001, "blender", {"/opt/blender/blender", "obs"});
        machine.run(9000002, "GameThread", {R"(Z:\Games\Élan Vital.exe)"});
        machine.run(9000003, "render-the-nigh", {"/bin/sh", "./render-the-night-shots"});
        for (const QString name : {"blender", "Blender", "/usr/bin/blender", "\"blender\"", "élan vital",
                                   "E\u0301lan Vital.EXE", "render-the-night-shots"})
            QCOMPARE(machine.lookAfter(0s, {.programs = {"other", name}}).listedProgram, name);
        const Questions absent{.programs = {"blend", "obs", "", "game"}};
        QCOMPARE(machine.lookAfter(3s, absent).listedProgram, "");

        // A launcher that has been running for an hour turns into the game.
        machine.lookAfter(1h, absent);
        machine.run(9000001, "game");
        QCOMPARE(machine.lookAfter(60s, absent).listedProgram, "game");
        QDir(machine.path("proc/9000001")).removeRecursively();
        QCOMPARE(machine.lookAfter(3s, absent).listedProgram, "");
    }

    void aRealProcessIsFound() {
        QProcess program;
        program.start("tac", QStringList());
        QVERIFY(program.waitForStarted());
        const auto surroundings = openSystemSurroundings();
        QTRY_COMPARE_WITH_TIMEOUT(surroundings->look({.programs = {"tac"}}).listedProgram, "tac", patience);
        endProcess(program);
    }

    void gpuLoad_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QString>("counters");
        QTest::addColumn<double>("percent");
        QTest::newRow("amdgpu") << QByteArray("game") << "drm-engine-gfx:\t%1000000000 ns" << 50.0;
        QTest::newRow("i915") << QByteArray("game") << "drm-engine-render:\t%1000000000 ns" << 50.0;
        QTest::newRow("xe") << QByteArray("game") << "drm-cycles-rcs:\t%1\ndrm-total-cycles-rcs:\t%10" << 10.0;
        QTest::newRow("video") << QByteArray("mpv") << "drm-engine-dec:\t%1000000000 ns" << 0.0;
        QTest::newRow("compositor") << QByteArray("gnome-shell") << "drm-engine-gfx:\t%1000000000 ns" << 0.0;
        QTest::newRow("ourselves") << QByteArray("headframe-cli") << "drm-engine-gfx:\t%1000000000 ns" << 0.0;
    }
    void gpuLoad() {
        QFETCH(QByteArray, name);
        QFETCH(QString, counters);
        Machine machine;
        machine.write("sys/bus/pci/devices/0000:03:00.0/drm/card1",
                      {{"card1-DP-1/enabled", "disabled"}, {"card1-DP-2/enabled", "enabled"}});
        machine.run(9000001, name);
        const Questions questions{.gpuLoad = true, .devices = {radeon, {.id = "spare", .pciAddress = "0000:04:00.0"}}};
        machine.useGpu(9000001, 7, QString(counters).replace("%1", "5").toUtf8());
        QCOMPARE(machine.lookAfter(0s, questions).gpus["radeon"].percent, 0);
        machine.useGpu(9000001, 7, QString(counters).replace("%1", "7").toUtf8());
        Circumstances seen = machine.lookAfter(4s, questions);
        QTEST(seen.gpus["radeon"].percent, "percent");
        QVERIFY(seen.gpus["radeon"].drivesDisplay && !seen.gpus["spare"].drivesDisplay);
    }

    void nvmlNamesTheBusiestProgramThatCanBeSeen() {
        Machine machine;
        machine.run(9000001, "game");
        machine.run(9000002, "Xorg");
        Circumstances seen = machine.lookAfter(
            0s, {.gpuLoad = true,
                 .everyGpu = true,
                 .devices = {{.id = "geforce", .vendor = Vendor::Nvidia, .pciAddress = "0000:41:00.0"},
                             {.id = "server", .vendor = Vendor::Nvidia, .pciAddress = "0000:00:06.0"}}});
        QVERIFY(seen.gpus["geforce"].drivesDisplay && !seen.gpus["server"].drivesDisplay);
        QCOMPARE(seen.gpus["geforce"].program, "game");
        QCOMPARE(seen.gpus["geforce"].percent, 35);
        QVERIFY(seen.gpus["server"].problem.english().contains("does not say"));
    }

    void waylandAsksTheDesktopAndNeverTheXServer() {
        if (!m_desktop.isUp())
            QSKIP("Needs Xvfb, dbus-daemon and xdotool");
        qputenv("WAYLAND_DISPLAY", "wayland-test");
        const auto surroundings = openSystemSurroundings();
        const auto idleFor = [&] { return surroundings->look({.idleTime = true}).idleFor; };
        QVERIFY(idleFor().error().message.english().contains("does not report"));

        MockService plasma("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver",
                           {{"GetActive", false}});
        QTRY_VERIFY_WITH_TIMEOUT(!idleFor() && idleFor().error().message.english().contains("lock it"), patience);
        plasma.setReplies({{"GetActive", true}});
        QTRY_VERIFY_WITH_TIMEOUT(idleFor().value_or(0s) > 24h, patience);

        const MockService gnome("org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core",
                                "org.gnome.Mutter.IdleMonitor", {{"GetIdletime", quint64(61'500)}});
        QTRY_COMPARE_WITH_TIMEOUT(idleFor().value_or(0s).count(), 61.5, patience);
    }

    void theDesktopKeepsAwakeOnlyWhileAsked() {
        if (!m_desktop.isUp())
            QSKIP("Needs Xvfb, dbus-daemon and xdotool");
        QVERIFY(Machine().lookAfter(0s, {.keepAwake = true}).awakeProblem.english().contains("did not agree"));
        const auto check = [](const MockService& service, const QString& signature, const QString& release) {
            Machine machine;
            QCOMPARE(machine.lookAfter(0s, {.keepAwake = true}).awakeProblem.english(), "");
            machine.lookAfter(1h, {.keepAwake = true});
            QCOMPARE(service.calls("Inhibit").size(), 1);
            QCOMPARE(service.calls("Inhibit").first().signature(), signature);
            QVERIFY(service.calls(release).isEmpty());
            machine.lookAfter(0s, {});
            QCOMPARE(service.calls(release).value(0).arguments(), QVariantList{77U});
        };
        const MockService plasma("org.freedesktop.PowerManagement", "/org/freedesktop/PowerManagement/Inhibit",
                                 "org.freedesktop.PowerManagement.Inhibit", {{"Inhibit", 77U}, {"UnInhibit", {}}});
        check(plasma, "ss", "UnInhibit");
        const MockService gnome("org.gnome.SessionManager", "/org/gnome/SessionManager", "org.gnome.SessionManager",
                                {{"Inhibit", 77U}, {"Uninhibit", {}}});
        check(gnome, "susu", "Uninhibit");
    }

    void logindKeepsAwakeWhileItsDescriptorIsOpen() {
        if (!m_desktop.isUp())
            QSKIP("Needs Xvfb, dbus-daemon and xdotool");
        std::array<int, 2> ends{};
        QCOMPARE(pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC), 0);
        MockService logind("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager",
                           {{"Inhibit", QVariant::fromValue(QDBusUnixFileDescriptor(ends[1]))}});
        close(ends[1]);
        Machine machine;
        QCOMPARE(machine.lookAfter(0s, {.keepAwake = true}).awakeProblem.english(), "");
        QCOMPARE(logind.calls("Inhibit").first().arguments(),
                 (QVariantList{"sleep", "Headframe", "Headframe is mining", "block"}));
        logind.setReplies({});
        char byte = 0;
        QCOMPARE(read(ends[0], &byte, 1), -1);
        machine.lookAfter(0s, {});
        QTRY_COMPARE_WITH_TIMEOUT(read(ends[0], &byte, 1), 0, patience);
    }

    void theLoginEntryQuotesItsPathAndYieldsToTheDesktop() {
        const FileTree config;
        qputenv("XDG_CONFIG_HOME", config.path().toUtf8());
        QVERIFY(!startsAtLogin());
        QVERIFY(addLoginEntry({R"(/opt/Zoë's $100% "rig"\headframe)", "--in-tray"}));
        QVERIFY(startsAtLogin());
        QFile entry(config.path("autostart/headframe.desktop"));
        QVERIFY(entry.open(QIODevice::ReadWrite));
        const QStringList lines = QString::fromUtf8(entry.readAll()).split(u'\n');
        QCOMPARE(lines.filter("--in-tray").value(0),
                 "Exec=\"/opt/Zoë's \\\\$100%% \\\\\"rig\\\\\"\\\\\\\\headframe\" \"--in-tray\"");
        entry.write("Hidden=true\n");
        entry.close();
        QVERIFY(!startsAtLogin());
        QVERIFY(removeLoginEntry());
        QVERIFY(!entry.exists());
    }

    /// Last, since it ends the X server.
    void x11TellsIdleTimeAndFullScreenAndMayGoAway() {
        if (!m_desktop.isUp())
            QSKIP("Needs Xvfb, dbus-daemon and xdotool");
        const auto surroundings = openSystemSurroundings();
        const auto look = [&] {
            return surroundings->look(
                {.idleTime = true, .fullScreen = true, .everyGpu = true, .devices = {{.id = "a"}}});
        };
        QTRY_VERIFY_WITH_TIMEOUT(look().idleFor.value() > 500ms, patience);
        const Instant before = steadyNow();
        runTool("xdotool", {"mousemove_relative", "5", "5"});
        const Seconds idleFor = look().idleFor.value();
        QVERIFY(idleFor <= steadyNow() - before + 10ms);

        const XClient x;
        using Numbers = QList<quint32>;
        x.set(x.root, "_NET_ACTIVE_WINDOW", Numbers{x.window});
        x.set(x.window, "WM_CLASS", QByteArray("game\0Game\0", 10));
        QCOMPARE(look().fullScreenProgram.value(), "");
        x.set(x.window, "_NET_WM_STATE", Numbers{x.atom("_NET_WM_STATE_FOCUSED"), x.atom("_NET_WM_STATE_FULLSCREEN")});
        QCOMPARE(look().fullScreenProgram.value(), "Game");
        x.set(x.window, "_NET_WM_PID", Numbers{quint32(getpid())});
        QCOMPARE(look().fullScreenProgram.value(), "");
        const quint32 closedWindow = x.window + 1;
        x.set(x.root, "_NET_ACTIVE_WINDOW", Numbers{closedWindow});
        QCOMPARE(look().fullScreenProgram.value(), "");

        m_desktop.endDisplay();
        QVERIFY(!look().idleFor);
        QVERIFY(look().idleFor.error().message.english().contains("does not answer"));
        qunsetenv("DISPLAY");
        QVERIFY(look().idleFor.error().message.english().contains("no X display"));
    }
};

QTEST_GUILESS_MAIN(SurroundingsTest)
#include "surroundings_test.moc"
