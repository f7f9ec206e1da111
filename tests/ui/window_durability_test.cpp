// The window's settings and history under kill -9, on a full disk and in a read-only folder.

#include "core/history/history_store.h"
#include "core/settings/settings_file.h"
#include "core/storage/whole_file.h"
#include "tests/support/bad_disk.h"
#include "tests/support/supervised.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/background/single_instance.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace headframe;
using namespace headframe::test;

constexpr int patience = 120'000;

class WindowDurabilityTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    const Settings m_settings{.currency = "EUR"};

    Paths paths() const { return {m_home->folder.filePath("settings.json"), {}, m_home->folder.filePath("headframe")}; }
    quint64 bookedShares() const {
        const auto rows = HistoryStore::readOnly(paths().stateFolder, {}).value().answer({});
        return std::transform_reduce(rows.begin(), rows.end(), quint64(0), std::plus(),
                                     std::mem_fn(&LedgerRow::accepted));
    }
    bool filesAreWhole() const { return loadSettings(paths().settingsFile) == m_settings && bookedShares() == 7; }

    /// Starts the real program, with no driver to ask, and waits until it has logged something.
    bool open(QProcess& program) const {
        const QString log = paths().stateFolder + "/headframe.log";
        QFile::remove(log);
        start(program);
        return QTest::qWaitFor([&] { return QFileInfo(log).size() > 0 || program.state() == QProcess::NotRunning; },
                               patience) &&
               program.state() == QProcess::Running;
    }

    void start(QProcess& program) const {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_home->folder.path());
        environment.insert("OCL_ICD_VENDORS", m_home->folder.path());
        program.setProcessEnvironment(environment);
        program.start(HEADFRAME_PROGRAM, {"--config", paths().settingsFile});
        program.waitForStarted(patience);
    }

private slots:
    void init() {
        m_home.emplace();
        Bookings earlier;
        earlier.days.add({.start = QDate(2026, 1, 1), .profile = "main", .accepted = 7});
        HistoryStore(paths().stateFolder, [](LogLevel, const Text&) {}).add(earlier);
        QVERIFY(saveSettings(m_settings, paths().settingsFile));
    }

    void aChangeThatCannotBeSavedIsReportedAndSavedLater_data() {
        QTest::addColumn<bool>("diskIsFull");
        QTest::newRow("full disk, then time") << true;
        QTest::newRow("read-only folder, then Quit") << false;
    }

    void aChangeThatCannotBeSavedIsReportedAndSavedLater() {
        QFETCH(const bool, diskIsFull);
        std::optional<Rig> rig(paths());
        rig->window.showPage("settings");
        QString settingsComplaint;
        {
            // Nothing is asserted meanwhile, since the test's own report may go to a file.
            std::optional<FullDisk> full;
            std::optional<ReadOnlyFolder> readOnly;
            if (diskIsFull)
                full.emplace(0);
            else if (!readOnly.emplace(m_home->folder.path()).holds())
                QSKIP("There is no user whom permissions stop.");
            rig->choose("theme", "Dark");
            std::ignore = QTest::qWaitFor([&] { return !rig->text("settingsProblem").isEmpty(); }, patience);
            settingsComplaint = rig->text("settingsProblem");
        }
        QVERIFY(filesAreWhole());
        QVERIFY2(settingsComplaint.contains("not saved"), qPrintable(settingsComplaint));

        if (diskIsFull)
            QTRY_COMPARE_WITH_TIMEOUT(rig->text("settingsProblem"), "", patience);
        else
            rig.reset();
        QVERIFY(loadSettings(paths().settingsFile)->theme == Theme::Dark);
    }

    void theProgramCanBeKilledWhileItStartsOrQuits() {
        QProcess program;
        Instant began = steadyNow();
        QVERIFY(open(program));
        const Seconds startTime = steadyNow() - began;
        program.terminate();
        began = steadyNow();
        QVERIFY(program.waitForFinished(patience));
        const Seconds quitTime = steadyNow() - began;

        for (int round = 0; round < 12; ++round) {
            const bool quits = round % 2 == 1;
            if (quits) {
                QVERIFY2(open(program), program.readAllStandardError().constData());
                program.terminate();
            } else {
                start(program);
            }
            std::this_thread::sleep_for((quits ? quitTime : startTime) * QRandomGenerator::global()->generateDouble());
            program.kill();
            program.waitForFinished(patience);
            QVERIFY(filesAreWhole());
        }
    }

    void aRestartedWindowKeepsItsSettingsThoughTheFileIsBroken() {
        const auto timesLogged = [&](const char* text) {
            QFile file(paths().stateFolder + "/headframe.log");
            return file.open(QIODevice::ReadOnly) ? file.readAll().count(text) : 0;
        };
        Settings settings{.profiles = {{.algorithm = "randomx"}}};
        settings.devices["processor"].tuning["randomx"] = {{"light", 1}, {"threads", 1}};
        settings.background.mineWhenOpened = true;
        settings.background.rules = RuleSettings::none();
        QVERIFY(saveSettings(settings, paths().settingsFile));
        QProcess program;
        QVERIFY(open(program));
        QTRY_VERIFY_WITH_TIMEOUT(timesLogged("Share accepted") > 0, patience);
        QVERIFY(writeWholeFile(paths().settingsFile, "{"));
        QVERIFY(crashChildOf(program.processId()));
        QTRY_COMPARE_WITH_TIMEOUT(timesLogged(" Mining "), 2, patience);
        QCOMPARE(timesLogged("Mining RandomX"), 2);
        program.terminate();
        QVERIFY(program.waitForFinished(patience));
    }

    void aLockThatAKillLeftEmptyKeepsNobodyOut() {
        QVERIFY(writeWholeFile(paths().stateFolder + "/window.lock", QByteArray()));
        SingleInstance first(paths().stateFolder);
        QVERIFY(first.claim());
        QVERIFY(!SingleInstance(paths().stateFolder).claim());
    }

    void anOldLockOfALiveWindowStillHolds() {
        const QString path = paths().stateFolder + "/window.lock";
        QLockFile held(path);
        QFile file(path);
        QVERIFY(held.lock() && file.open(QIODevice::ReadOnly));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        QVERIFY(!SingleInstance(paths().stateFolder).claim());
    }

    void aDeadWindowsLockInAReadOnlyFolderKeepsNobodyOut() {
        QVERIFY(writeWholeFile(paths().stateFolder + "/window.lock", QByteArray()));
        const ReadOnlyFolder readOnly(m_home->folder.path());
        if (!readOnly.holds())
            QSKIP("There is no user whom permissions stop.");
        QVERIFY(SingleInstance(paths().stateFolder).claim());
    }
};

QTEST_MAIN(WindowDurabilityTest)
#include "window_durability_test.moc"
