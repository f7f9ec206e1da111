// The tray under a real host, trayer, on an X server and a bus of the test's own.
// With HEADFRAME_SCREENSHOTS set to a folder, it leaves pictures there.

#include "core/settings/settings_file.h"
#include "tests/support/private_desktop.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/background/background.h"

#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTest>
#include <QWindow>

using namespace headframe;
using namespace headframe::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 240'000)

namespace {

void photograph(const QString& name) {
    const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(700);
    QVERIFY(QGuiApplication::primaryScreen()->grabWindow(0).save(folder + '/' + name + ".png"));
}

/// With the X server's own pointer, so that the click goes through the host.
void clickAt(QPoint point, int button = 1) {
    runTool("xdotool",
            {"mousemove", QString::number(point.x()), QString::number(point.y()), "click", QString::number(button)});
}

/// A program that ends with the test.
struct Program : QProcess {
    Program(const QString& path, const QStringList& arguments) { start(path, arguments); }
    ~Program() override { endProcess(*this); }
    Q_DISABLE_COPY_MOVE(Program)
};

struct Trayer : Program {
    Trayer()
        : Program("trayer", {"--edge", "bottom", "--align", "right", "--widthtype", "pixel", "--width", "120",
                             "--height", "32"}) {}
};

MockService notificationService() {
    constexpr auto name = "org.freedesktop.Notifications";
    return {name, "/org/freedesktop/Notifications", name, {{"Notify", 1U}}};
}

bool programShowsAWindow() {
    return !runTool("xdotool", {"search", "--onlyvisible", "--name", "^(.* – )?Headframe$"}).isEmpty();
}

} // namespace

/// What Plasma and GNOME's extension offer in place of an X tray.
class NotifierWatcher : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.kde.StatusNotifierWatcher")
    Q_PROPERTY(bool IsStatusNotifierHostRegistered MEMBER hasHost)

public:
    bool hasHost = true;
    QString item;

public slots:
    void RegisterStatusNotifierItem(const QString& service) { item = service; }
};

class TrayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QGuiApplication::platformName() != "xcb" || QStandardPaths::findExecutable("trayer").isEmpty())
            QSKIP("Needs Xvfb, dbus-daemon, xdotool and trayer");
    }

    void theIconCommandsAndStandsInForTheWindow() {
        std::optional<Trayer> trayer(std::in_place);
        EVENTUALLY(QSystemTrayIcon::isSystemTrayAvailable());
        const Home home;
        QVERIFY(saveSettings(madeUpSettings(), home.paths().settingsFile));
        Rig rig(home.paths());
        Background background(rig.window, rig.model, {});
        const auto* icon = background.tray().findChild<QSystemTrayIcon*>();
        const QSignalSpy notes(&background.tray(), &Tray::notified);
        const QSignalSpy quits(&background, &Background::quitWanted);
        EVENTUALLY(icon->geometry().top() > 860);
        photograph("tray-stopped");

        Snapshot snapshot = madeUpSnapshot(2);
        rig.miner.takeSnapshot(snapshot);
        QCOMPARE(background.tray().look(), Tray::Look::Mining);
        QVERIFY2(icon->toolTip().contains("113.3 MH/s\nHottest: RTX 3080, 71 °C"), qPrintable(icon->toolTip()));
        for (int time = 0; time < 2; ++time) {
            rig.window.close();
            rig.miner.takeSnapshot(snapshot);
            QVERIFY(!rig.window.isVisible() && quits.isEmpty());
            QCOMPARE(notes.size(), 1);
            photograph(QString("tray-closed-%1").arg(time));
            clickAt(icon->geometry().center());
            EVENTUALLY(rig.window.isVisible());
        }
        rig.window.close();

        QMenu* menu = icon->contextMenu();
        const auto pick = [&](const QString& text) {
            clickAt(icon->geometry().center(), 3);
            EVENTUALLY(menu->isVisible() && menu->windowHandle()->isExposed());
            photograph("tray-menu-" + text.section(u' ', 0, 0).toLower());
            for (QAction* action : menu->actions()) {
                if (action->text().remove(u'&') == text)
                    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
            EVENTUALLY(!menu->isVisible());
        };
        std::optional<std::chrono::seconds> pausedFor;
        connect(&rig.miner, &LocalMiner::pauseRequested, this, [&](auto duration) { pausedFor = duration; });
        pick("Pause for an hour");
        QCOMPARE(pausedFor, std::chrono::hours(1));
        snapshot.ownerPause = OwnerPause{snapshot.time};
        for (DeviceSnapshot& device : snapshot.devices)
            device = {device.facts, true, "main", DeviceState::Paused,
                      Text::verbatim("You paused mining until 13:00.")};
        rig.miner.takeSnapshot(snapshot);
        QCOMPARE(background.tray().look(), Tray::Look::Paused);
        const QSignalSpy starts(&rig.miner, &LocalMiner::startRequested);
        pick("Resume mining");
        QCOMPARE(starts.size(), 1);

        snapshot = madeUpSnapshot(2);
        snapshot.devices[1] = {snapshot.devices[1].facts, true, "main", DeviceState::Recovering,
                               Text::verbatim("The driver said <b>no</b>.")};
        for (int second = 0; second < 10; ++second) {
            snapshot.time = snapshot.time.addSecs(1);
            rig.miner.takeSnapshot(snapshot);
        }
        QCOMPARE(background.tray().look(), Tray::Look::Trouble);
        QCOMPARE(notes.size(), 2);
        QVERIFY(!icon->toolTip().contains(u'<') && !notes.last().last().toString().contains(u'<'));
        photograph("tray-trouble");
        clickAt(icon->geometry().center() - QPoint(100, 35));
        EVENTUALLY(rig.window.isVisible());
        rig.window.close();
        pick("Quit");
        QCOMPARE(quits.size(), 1);

        trayer.reset();
        EVENTUALLY(rig.window.isVisible());
        const MockService desktop = notificationService();
        snapshot.profiles[0].blocksFound = 1;
        rig.miner.takeSnapshot(snapshot);
        EVENTUALLY(desktop.calls("Notify").size() == 1);
        QCOMPARE(desktop.calls("Notify").first().signature(), "susssasa{sv}i");
        QCOMPARE(desktop.calls("Notify").first().arguments().at(3), "You found a block");
    }

    void withNoDisplayTheProgramSaysSo() {
        QProcess program;
        program.setEnvironment({"LC_ALL=C.UTF-8"});
        program.start(HEADFRAME_PROGRAM, QStringList());
        QVERIFY(program.waitForFinished(240'000));
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(program.readAllStandardError().contains("use headframe-cli"));
    }

    void thePagesFitASmallScreen() {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            const Home home;
            Settings settings = madeUpSettings();
            settings.theme = theme;
            if (theme == Theme::Dark)
                settings.background.rules = {
                    .whileInUse = Reaction::Slow,
                    .programs = {"blender", "obs"},
                    .schedule = {{.from = {22, 0}, .until = {7, 0}}, {{Weekday::Saturday, Weekday::Sunday}}}};
            QVERIFY(saveSettings(settings, home.paths().settingsFile));
            Rig rig(home.paths());
            const Background background(rig.window, rig.model, {});
            Snapshot snapshot = madeUpSnapshot(2);
            snapshot.circumstances = {.gpus = {{snapshot.devices[0].facts.id, {true}}}};
            rig.miner.takeSnapshot(snapshot);
            rig.window.resize(1024, 640);
            const auto* area = rig.window.showPage("background")->findChild<QScrollArea*>();
            QVERIFY(QTest::qWaitForWindowExposed(&rig.window));
            const QString shade = theme == Theme::Dark ? "-dark" : "-light";
            photograph("background-top" + shade);
            QCOMPARE(area->horizontalScrollBar()->maximum(), 0);
            area->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
            photograph("background-bottom" + shade);
            const QWidget* login = rig.find("openAtLogin", rig.window.openWizard());
            for (int step = 0; step < 5 && !login->isVisible(); ++step)
                rig.click("next");
            photograph("background-step" + shade);
        }
    }

    void theProgramMinesInANotifierTrayAndASecondStartRaisesIt() {
        const Home home;
        qputenv("XDG_DATA_HOME", home.folder.path().toUtf8());
        qputenv("XDG_CONFIG_HOME", home.folder.path().toUtf8());
        QVERIFY(saveSettings({.profiles = {{.algorithm = "sha256d"}},
                              .background = {.rules = RuleSettings::none(), .mineWhenOpened = true}},
                             Paths::standard().settingsFile));
        const MockService notifications = notificationService();
        NotifierWatcher watcher;
        QDBusConnection bus = QDBusConnection::sessionBus();
        QVERIFY(bus.registerObject("/StatusNotifierWatcher", &watcher, QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService("org.kde.StatusNotifierWatcher"));

        {
            const Program first(HEADFRAME_PROGRAM, {"--in-tray"});
            EVENTUALLY(!watcher.item.isEmpty() && notifications.calls("Notify").size() == 1);
            QVERIFY(!programShowsAWindow());
            const Program second(HEADFRAME_PROGRAM, {});
            EVENTUALLY(second.state() == QProcess::NotRunning && programShowsAWindow());
            QCOMPARE(second.exitCode(), 0);
            QCOMPARE(first.state(), QProcess::Running);
            EVENTUALLY(QFileInfo(Paths::standard().stateFolder + "/headframe.log").size() > 0);
        }

        // The lock that a killed program leaves behind stops nobody.
        EVENTUALLY(!programShowsAWindow());
        const Program third(HEADFRAME_PROGRAM, {"--in-tray"});
        EVENTUALLY(notifications.calls("Notify").size() == 2);
        QVERIFY(!programShowsAWindow());
        QVERIFY(bus.unregisterService("org.kde.StatusNotifierWatcher"));
        EVENTUALLY(programShowsAWindow());
    }
};

int main(int argc, char** argv) {
    const PrivateDesktop desktop;
    qputenv("QT_QPA_PLATFORM", desktop.isUp() ? "xcb" : "offscreen");
    const QApplication application(argc, argv);
    TrayTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tray_test.moc"
