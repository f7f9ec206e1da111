// The real program, ended from outside while it has a setting that is not yet on the disk.

#include "core/service/remote/remote_miner.h"
#include "core/settings/settings_file.h"
#include "core/storage/whole_file.h"
#include "tests/support/private_desktop.h"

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
};

QTEST_GUILESS_MAIN(WindowEndingTest)
#include "window_ending_test.moc"
