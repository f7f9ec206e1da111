// status, start, stop and pause, and edits, against the real headframe-cli mine.

#include "core/service/parts/control_requests.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/requests.h"
#include "core/settings/settings_file.h"
#include "tests/pools/scripted_pool.h"
#include "tests/service/german.h"
#include "tests/service/running_cli.h"
#include "tests/support/supervised.h"

using namespace headframe;
using namespace headframe::test;

namespace {

constexpr auto kPractice = "mine --practice --algo sha256d --device cpu";
constexpr LinkTimes kQuickRetries{.firstRetry = std::chrono::milliseconds(50),
                                  .longestRetry = std::chrono::milliseconds(50)};

} // namespace

class ControlTest : public QObject {
    Q_OBJECT

    std::optional<FileTree> m_files;
    const ClosedPort m_noPool;

    QString file() const { return m_files->path("settings.json"); }
    /// It needs no kernel, since no job comes.
    Settings waitingSettings() const {
        return {.profiles = {{.algorithm = "sha256d", .practice = false, .pools = {m_noPool.settings()}}}};
    }

private slots:
    void init() { useFolders(m_files.emplace()); }

    void withoutAMinerTheySaySo() {
        for (const char* line : {"status", "start", "stop", "pause", "pause 1h 30 min", "pause 1,5h"})
            QVERIFY2(outcomeOf(line).startsWith("1 No miner is running"), line);
        for (const char* line :
             {"pause 10", "pause 0s", "pause 5ms", "pause 400d", "pause 1h30", "status --pid 0", "stop --rig \"\"\"\""})
            QVERIFY2(outcomeOf(line).startsWith("2 "), line);
    }

    void anEnglishMinerIsReadInTheLanguageOfWhoeverWatches() {
        const German german(
            {{"%1 stopped mining.", "%1 hat das Mining beendet."},
             {"A pause lasts from a second to a year.", "Eine Pause dauert eine Sekunde bis ein Jahr."}});
        const Cli mine(kPractice);
        RemoteMiner watcher({}, Watch::Everything, kQuickRetries);
        AWAIT(watcher.isCurrent());
        Text refusal;
        connect(&watcher, &Miner::refused, &watcher, [&](const Text& reason) { refusal = reason; });
        watcher.command(request::Pause{.duration = std::chrono::seconds(0)});
        AWAIT(!refusal.isEmpty());
        QCOMPARE(refusal.translated(), "Eine Pause dauert eine Sekunde bis ein Jahr.");
        QCOMPARE(refusal.english(), "A pause lasts from a second to a year.");

        watcher.command(request::Stop());
        AWAIT(watcher.topic<OutsideChange>().time.isValid());
        const Text change = watcher.topic<OutsideChange>().text;
        QVERIFY(change.translated().endsWith(" hat das Mining beendet.") &&
                change.english().endsWith(" stopped mining."));
        AWAIT(std::ranges::any_of(watcher.recentLog(), [&](const LogEntry& entry) {
            return entry.text.translated() == change.translated();
        }));
    }

    void mineStaysIdleAfterStopAndAddsUpItsRuns() {
        Cli mine(kPractice + QString(" --json"));
        const RemoteMiner watcher({}, Watch::Status, kQuickRetries);
        AWAIT(watcher.summary().shares.accepted > 0);
        Cli status("status --json", "XDG_RUNTIME_DIR=/nowhere");
        QCOMPARE(status.exitCode(), 0);
        QCOMPARE(status.lastJson()["event"], "status");
        QVERIFY(outcomeOf("status").contains("edits hold until it ends"));
        QVERIFY(outcomeOf("status", "XDG_DATA_HOME=" + m_files->path("other")).startsWith("1 No miner"));

        QVERIFY(outcomeOf("pause 2h").startsWith("0 Mining is paused until 2"));
        QCOMPARE(outcomeOf("stop"), "0 Mining is stopped.");
        AWAIT(watcher.summary().activity == RigActivity::Stopped);
        const quint64 firstRun = watcher.summary().shares.accepted;
        QVERIFY(outcomeOf("start").startsWith("0 ") && mine.prints(" started mining."));
        AWAIT(watcher.snapshot().starts == 2 && watcher.summary().shares.accepted > 0);
        const quint64 secondRun = watcher.summary().shares.accepted;
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
        QCOMPARE(mine.lastJson().keys(), status.lastJson().keys());
        QVERIFY(std::cmp_greater_equal(mine.lastJson()["accepted"].toInteger(), firstRun + secondRun));
    }

    void statusAndMinePrintTheSameObject() {
        Settings settings = waitingSettings();
        settings.switching.pauseAtLoss = true;
        QVERIFY(saveSettings(settings, file()));
        Cli mine("mine --json --device cpu --config " + file());
        AWAIT(outcomeOf("status --json").contains("decisions"));
        Cli stop("stop --json");
        QCOMPARE(stop.exitCode(), 0);
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
        QVERIFY(mine.lastJson().contains("decisions"));
        QCOMPARE(stop.lastJson().keys(), mine.lastJson().keys());
    }

    void itsTimeRunsOutWhileItIsStopped() {
        QVERIFY(saveSettings(waitingSettings(), file()));
        RemoteMiner watcher({}, Watch::Summary, kQuickRetries);
        connect(&watcher, &RemoteMiner::caughtUp, [&] { watcher.command(request::Stop()); });
        Cli mine("mine --device cpu --seconds 2 --config " + file());
        QCOMPARE(mine.exitCode(), 0);
        QVERIFY(mine.output().contains(" stopped mining.") && mine.output().contains("0 accepted"));
    }

    void startEndsNoRulesPause() {
        Settings settings{.profiles = {{.algorithm = "sha256d"}}};
        settings.background.rules.programs = QStringList{"control_test"};
        QVERIFY(saveSettings(settings, file()));
        Cli mine("mine --device cpu --config " + file());
        QVERIFY(mine.prints("Paused."));
        QVERIFY(outcomeOf("start").contains(QRegularExpression("^0 Mining is started, but waits.*control_test")));
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
    }

    void aCrashEndsNoPauseAndKillLeavesNoMiner() {
        // Only a crash in a driver is survived, so this one hangs in its first launch.
        m_files->write("vendors", {{"faulty.icd", FAULTY_DRIVER}});
        qputenv("FAULTY_BEHAVIOUR", "hang");
        Cli mine(kPractice, "OCL_ICD_VENDORS=" + m_files->path("vendors"));
        QVERIFY(mine.prints("Checking the results"));
        QCOMPARE(outcomeOf("pause"), "0 Mining is paused until it is started again.");
        QVERIFY(crashChildOf(mine.processId()));
        AWAIT(mine.processId() == 0 || outcomeOf("status").contains("paused until it is started again"));
        QVERIFY2(mine.processId() != 0, mine.errors().constData());

        QVERIFY(saveSettings(waitingSettings(), file()));
        Cli second("mine --device cpu --config " + file());
        AWAIT(outcomeOf("status").contains(QString("%1 (mine)").arg(second.processId())));
        QVERIFY(outcomeOf("stop").startsWith("1 Several miners"));
        QVERIFY(outcomeOf(QString("status --pid %1").arg(mine.processId())).contains("paused until"));
        for (Cli* each : {&mine, &second})
            each->signal(SIGKILL);
        QVERIFY(mine.exitCode() == -1 && second.exitCode() == -1);
        AWAIT(outcomeOf("status").startsWith("1 No miner"));
    }

    void aServicesStopOutlastsAReloadAndACrash() {
        m_files->write("vendors", {{"faulty.icd", FAULTY_DRIVER}});
        qputenv("FAULTY_BEHAVIOUR", "hang");
        QVERIFY(saveSettings({.profiles = {{.algorithm = "sha256d"}}}, file()));
        Cli service("mine --service --device cpu --config " + file(), "OCL_ICD_VENDORS=" + m_files->path("vendors"));
        QVERIFY(service.prints("Checking the results"));
        QCOMPARE(outcomeOf("stop"), "0 Mining is stopped.");
        service.signal(SIGUSR2);
        QVERIFY(service.prints("were reloaded"));
        QVERIFY(outcomeOf("status").contains("Mining is stopped."));
        QVERIFY(crashChildOf(service.processId()));
        // It holds requests until it has begun, so this is answered after any start of its own.
        RemoteMiner remote({}, Watch::Status, kQuickRetries);
        QCOMPARE(editAndSave(remote, [](Settings& s) { s.currency = "€"; }), "");
        AWAIT(remote.snapshot().settingsApplied > 2);
        QCOMPARE(remote.snapshot().starts, 0);
        service.signal(SIGKILL);
        QCOMPARE(service.exitCode(), -1);
    }

    void editsGoIntoItsFileWithoutItsOptions() {
        QVERIFY(saveSettings(waitingSettings(), file()));
        Cli mine("mine --device cpu --http 0 --config " + file());
        RemoteMiner remote({}, Watch::Summary, kQuickRetries);
        AWAIT(remote.isCurrent());
        Settings expected = waitingSettings();
        expected.currency = "typed meanwhile";
        QVERIFY(saveSettings(expected, file()));
        const ScriptedPool pool;
        QCOMPARE(editAndSave(remote, [&](Settings& s) { s.profiles[0].pools = {pool.settings()}; }), "");
        AWAIT(!pool.received("mining.authorize").empty());
        expected.profiles[0].pools = {pool.settings()};
        QVERIFY(loadSettings(file()).value() == expected);

        QVERIFY(
            editAndSave(remote, [](Settings& s) { s.profiles[0].pools[0].url = "127.0.0.1"; }).contains("has no port"));
        QVERIFY(editAndSave(remote, [](Settings& s) {
                    s.monitoring.http.clear();
                }).contains("fixes these settings: monitoring.http"));
        QVERIFY(editAndSave(remote, [](Settings& s) { s.currency = "€"; }).contains("not saved"));
        QVERIFY(loadSettings(file()).value() == expected);
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
    }

    void theServicesEditsHoldUntilItsFileChanges() {
        QVERIFY(saveSettings(waitingSettings(), file()) && QDir().mkpath(m_files->path("run")));
        const QString line = "mine --service --device cpu --config " + file();
        const QString copy = m_files->path("data/headframe/edited-settings.json");
        m_files->write(
            ".", {{"pool-presets.json", R"({"pools": [{"coin": "ravencoin", "name": "K1Pool", "hidden": true}]})"}});
        std::optional<Cli> service(line);
        RemoteMiner remote({.serviceOnly = true}, Watch::Everything, kQuickRetries);
        QCOMPARE(editAndSave(remote, [](Settings& s) { s.profiles[0].pools[0].worker = "shed"; }), "");
        QVERIFY(loadSettings(file()).value() == waitingSettings());
        QVERIFY(outcomeOf("status").contains("in force are those of " + copy));
        QVERIFY(editAndSave(remote, [&](Settings& s) {
                    s.monitoring.tokenFile = file();
                }).contains("which files it reads"));

        service->signal(SIGTERM);
        QCOMPARE(service->exitCode(), 0);
        AWAIT(!remote.isCurrent());
        service.emplace(line);
        QVERIFY(service->prints("in force are those of " + copy.toUtf8()));
        service->signal(SIGUSR2);
        QVERIFY(service->prints("were reloaded"));
        AWAIT(remote.isCurrent());
        QCOMPARE(remote.settings().profiles[0].pools[0].worker, "shed");
        // They stay beside the administrator's file.
        QVERIFY(remote.topic<OwnPresetsTopic>().own.presets.size() == 1);

        Settings changed = waitingSettings();
        changed.currency = "€";
        QVERIFY(saveSettings(changed, file()));
        service->signal(SIGUSR2);
        QVERIFY(service->prints("undoes the edits to these settings: groups[0].pools[0].worker."));
        AWAIT(remote.settings() == changed && remote.state().paths.settingsFile == file());
        QCOMPARE(loadSettings(copy + ".replaced")->profiles[0].pools[0].worker, "shed");
        service->signal(SIGTERM);
        QCOMPARE(service->exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(ControlTest)
#include "control_test.moc"
