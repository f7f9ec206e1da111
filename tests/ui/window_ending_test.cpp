// The real program, ended from outside or by a driver at a bad moment.

#include "core/service/remote/remote_miner.h"
#include "core/settings/settings_file.h"
#include "core/storage/whole_file.h"
#include "tests/service/running_cli.h"
#include "tests/support/private_desktop.h"
#include "tests/support/supervised.h"

#include <QTest>

#include <csignal>

using namespace headframe;
using namespace headframe::test;

class WindowEndingTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsLost_data() {
        QTest::addColumn<bool>("endsDisplay");
        QTest::newRow("SIGHUP") << false;
        QTest::newRow("the X server ends") << true;
    }

    void nothingIsLost() {
        QFETCH(const bool, endsDisplay);
        constexpr int patience = 120'000;
        PrivateDesktop desktop;
        if (!desktop.isUp())
            QSKIP("It needs Xvfb, dbus-daemon and xdotool.");
        const QTemporaryDir home;
        qputenv("QT_QPA_PLATFORM", "xcb");
        qputenv("XDG_DATA_HOME", home.path().toUtf8());
        qputenv("OCL_ICD_VENDORS", home.path().toUtf8());
        std::signal(SIGHUP, SIG_DFL);
        // A file in its folder's place keeps the settings from being saved.
        const QString folder = home.filePath("config");
        QVERIFY(writeWholeFile(folder, QByteArray()));
        QProcess program;
        program.start(HEADFRAME_PROGRAM, {"--config", folder + "/settings.json"});

        constexpr std::chrono::milliseconds retry{100};
        RemoteMiner miner({}, Watch::Status, {.firstRetry = retry, .longestRetry = retry});
        QVERIFY(QTest::qWaitFor([&] { return miner.isCurrent() && miner.snapshot().devicesKnown; }, patience));
        miner.edit([](Settings& settings) { settings.theme = Theme::Dark; });
        QVERIFY(QTest::qWaitFor([&] { return !miner.state().settingsProblem.isEmpty(); }, patience));
        QVERIFY(QFile::remove(folder));
        if (endsDisplay)
            desktop.endDisplay();
        else
            kill(static_cast<pid_t>(program.processId()), SIGHUP);
        QVERIFY(program.waitForFinished(patience));
        QVERIFY(loadSettings(folder + "/settings.json").value_or(Settings()).theme == Theme::Dark);
        QCOMPARE(program.exitCode(), endsDisplay ? 1 : 0);
    }

    void aCrashUndoesNoOrder_data() {
        QTest::addColumn<bool>("pauses");
        QTest::newRow("stop") << false;
        QTest::newRow("pause") << true;
    }

    void aCrashUndoesNoOrder() {
        QFETCH(const bool, pauses);
        const FileTree files;
        useFolders(files);
        // Only a crash in a driver is survived, so this one hangs in its first launch.
        files.write("vendors", {{"faulty.icd", FAULTY_DRIVER}});
        qputenv("OCL_ICD_VENDORS", files.path("vendors").toUtf8());
        qputenv("FAULTY_BEHAVIOUR", "hang");
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QString file = files.path("settings.json");
        QVERIFY(saveSettings({.profiles = {{.algorithm = "sha256d"}}, .background = {.mineWhenOpened = true}}, file));
        QProcess program;
        program.start(HEADFRAME_PROGRAM, {"--config", file});

        constexpr std::chrono::milliseconds retry{100};
        RemoteMiner miner({}, Watch::Status, {.firstRetry = retry, .longestRetry = retry});
        const auto hangs = [](const DeviceSnapshot& device) {
            return device.progress && device.progress->activity.english().startsWith("Checking the results");
        };
        AWAIT(std::ranges::any_of(miner.snapshot().devices, hangs));
        bool isTaken = false;
        const auto note = [&](const Result<Done>& done) { isTaken = done.has_value(); };
        pauses ? miner.ask(request::Pause(), this, note) : miner.ask(request::Stop(), this, note);
        AWAIT(isTaken);
        // While the engine is still stopping.
        QVERIFY(crashChildOf(program.processId()));

        RemoteMiner again({}, Watch::Status, {.firstRetry = retry, .longestRetry = retry});
        AWAIT(again.snapshot().devicesKnown && (!pauses || again.snapshot().ownerPause));
        QCOMPARE(again.snapshot().running, pauses);
        program.terminate();
        QVERIFY(program.waitForFinished(kPatience));
    }
};

QTEST_GUILESS_MAIN(WindowEndingTest)
#include "window_ending_test.moc"
