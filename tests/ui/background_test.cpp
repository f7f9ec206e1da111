#include "core/desktop/login_entry.h"
#include "core/service/parts/log_copy.h"
#include "core/settings/settings_file.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/background/background.h"

#include <QTest>
#include <QTimeEdit>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 240'000)

namespace {

/// The computer and the clock that the engine is given.
struct World {
    std::mutex mutex;
    QDateTime now{QDate(2027, 1, 4), QTime(12, 0)};
    Circumstances facts{.idleFor = 0s};
    GpuUse gpu{.drivesDisplay = true};
    double celsius = 50;
    Questions asked;
    int looks = 0;

    auto with(const auto& use) {
        const std::scoped_lock lock(mutex);
        return use(*this);
    }
};

struct WorldView : Surroundings, Sensors {
    explicit WorldView(std::shared_ptr<World> shared) : world(std::move(shared)) {}

    Circumstances look(const Questions& questions) override {
        return world->with([&](World& w) {
            w.asked = questions;
            ++w.looks;
            Circumstances seen = w.facts;
            for (const DeviceFacts& device : questions.devices)
                seen.gpus[device.id] = w.gpu;
            if (!questions.programs.contains(seen.listedProgram))
                seen.listedProgram.clear();
            return seen;
        });
    }
    SensorReading read(const DeviceFacts& /*device*/) override {
        return world->with([](World& w) { return SensorReading{.coreCelsius = w.celsius}; });
    }

    std::shared_ptr<World> world;
};

/// The real window and the real engine, in a made-up world.
struct Desk : Rig {
    explicit Desk(const Paths& paths) : Rig(paths) {
        EngineOptions options{model.registry(), paths.cacheFolder, paths.stateFolder};
        options.snapshotInterval = 100ms;
        options.lookInterval = 50ms;
        options.openSensors = [shared = world] { return std::make_unique<WorldView>(shared); };
        options.openSurroundings = [shared = world] { return std::make_unique<WorldView>(shared); };
        options.wallClock = [shared = world] { return shared->with([](World& w) { return w.now; }); };
        engine = std::make_unique<Engine>(options);
        miner.connectTo(*engine);
        window.showPage("background");
    }

    const DeviceSnapshot& device() const { return model.snapshot().devices.at(0); }
    bool isMining() const {
        return text("status").startsWith("Mining ") && device().hashrate && device().reason.isEmpty();
    }
    bool isPausedFor(const QString& reason) const {
        return text("status") == "Paused" && text("statusDetail").contains(reason);
    }
    /// Moves the clock once the engine has seen the world as it is, and waits until it has looked again.
    void pass(std::chrono::seconds time) const {
        const auto looks = [this] { return world->with([](World& w) { return w.looks; }); };
        for (const auto step : {0s, time}) {
            world->with([step](World& w) { w.now = w.now.addSecs(step.count()); });
            const int before = looks();
            EVENTUALLY(looks() > before + 6);
        }
    }
    void trigger(const QString& text) const {
        for (QAction* action : window.menu()->actions()) {
            if (action->text().remove(u'&') == text && action->isEnabled())
                return action->trigger();
        }
        QFAIL(qPrintable(text + " is not offered"));
    }

    std::shared_ptr<World> world = std::make_shared<World>();
    Background background{window, model, {"/opt/headframe", "--in-tray"}};
};

QString contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

class BackgroundTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    std::unique_ptr<Desk> m_desk;

    /// With a processor that practises, not yet started.
    Desk& openDesk() {
        saveSettings({.profiles = {{.algorithm = "sha256d"}}}, m_home->paths().settingsFile);
        m_desk = std::make_unique<Desk>(m_home->paths());
        return *m_desk;
    }

private slots:
    void init() {
        m_home.emplace();
        qputenv("XDG_CONFIG_HOME", m_home->folder.path().toUtf8());
    }
    void cleanup() { m_desk.reset(); }

    void onBatteryNothingStartsAndAPauseLetsGoOfTheDevice() {
        Desk& desk = openDesk();
        desk.world->with([](World& w) { w.facts.onBattery = true; });
        desk.click("startStop");
        EVENTUALLY(desk.isPausedFor("on battery"));
        QCOMPARE(desk.device().totals.hashes, 0U);
        QCOMPARE(desk.background.tray().look(), Tray::Look::Paused);
        desk.world->with([](World& w) { w.facts.onBattery = false; });
        EVENTUALLY(desk.isMining());
        QCOMPARE(desk.background.tray().look(), Tray::Look::Mining);

        desk.world->with([](World& w) { w.celsius = 99; });
        EVENTUALLY(desk.isPausedFor("cut-off"));
        QCOMPARE(desk.background.tray().look(), Tray::Look::Trouble);
        QVERIFY(desk.device().holdsMemory);
        desk.world->with([](World& w) { w.facts.onBattery = true; });
        EVENTUALLY(desk.isPausedFor("on battery") && !desk.device().holdsMemory);

        desk.choose("onBattery", "Slow down");
        desk.type("slowPercent", "2");
        desk.world->with([](World& w) { w.celsius = 50; });
        EVENTUALLY(desk.device().hashrate &&
                   desk.device().reason.english() == "Slowed to 2%. The computer is on battery.");
        QVERIFY(desk.text("statusDetail").contains("Slowed to 2%"));
        EVENTUALLY(loadSettings(m_home->paths().settingsFile) == desk.model.settings());
    }

    void inUseWaitsForIdlenessAndSaysWhenItCannotTell() {
        Desk& desk = openDesk();
        desk.click("startStop");
        EVENTUALLY(desk.isMining());
        desk.choose("whileInUse", "Pause");
        desk.type("idleMinutes", "10");
        desk.world->with([](World& w) { w.facts.idleFor = 599s; });
        EVENTUALLY(desk.isPausedFor("left alone for 10 min"));
        desk.world->with([](World& w) { w.facts.idleFor = 600s; });
        EVENTUALLY(desk.isMining());
        desk.world->with([](World& w) { w.facts.idleFor = fail(Text::verbatim("No clue here.")); });
        EVENTUALLY(desk.isPausedFor("cannot tell whether the computer is in use. No clue here."));
        QVERIFY(desk.text("whileInUseNote").contains("No clue here."));
    }

    void gamesAndListedProgramsPause() {
        Desk& desk = openDesk();
        desk.click("startStop");
        EVENTUALLY(desk.isMining());
        desk.world->with([](World& w) { w.facts.fullScreenProgram = "Racer"; });
        EVENTUALLY(desk.isPausedFor("\"Racer\" is full screen"));
        desk.world->with([](World& w) { w.facts.fullScreenProgram = QString(); });
        desk.pass(29s);
        QVERIFY(desk.isPausedFor("Racer"));
        desk.pass(1s);
        EVENTUALLY(desk.isMining());

        desk.world->with([](World& w) { w.gpu = {false, "racer", 80}; });
        desk.pass(5s);
        QVERIFY(desk.device().state != DeviceState::Paused);
        desk.choose("everyCard", "Every GPU");
        EVENTUALLY(desk.isPausedFor("\"racer\" is using this GPU"));
        desk.choose("whileCardLoaded", "Keep mining");
        EVENTUALLY(desk.isMining());

        desk.world->with([](World& w) { w.facts.listedProgram = "My Editor"; });
        desk.type("programs", " obs ;; My Editor, ");
        QCOMPARE(desk.model.settings().background.rules.programs, (QStringList{"obs", "My Editor"}));
        EVENTUALLY(desk.isPausedFor("\"My Editor\" is running"));
    }

    void theScheduleFollowsTheClock() {
        Desk& desk = openDesk();
        desk.click("addHours");
        desk.click("day1");
        desk.find<QTimeEdit>("until")->setTime({6, 30});
        desk.click("startStop");
        EVENTUALLY(desk.isPausedFor("Tuesday at 22:00"));
        desk.pass(34h);
        EVENTUALLY(desk.isMining());
        desk.pass(8h + 30min);
        EVENTUALLY(desk.isPausedFor("Wednesday at 22:00"));
        desk.click("removeHours");
        EVENTUALLY(desk.isMining());
    }

    void noRuleUndoesTheOwnersPause() {
        Desk& desk = openDesk();
        const auto keptAwake = [&] { return desk.world->with([](World& w) { return w.asked.keepAwake; }); };
        desk.click("keepAwake");
        desk.click("startStop");
        EVENTUALLY(desk.isMining() && keptAwake());
        desk.click("pauseResume");
        EVENTUALLY(desk.isPausedFor("You paused mining.") && !keptAwake());
        for (const bool onBattery : {true, false}) {
            desk.world->with([onBattery](World& w) { w.facts.onBattery = onBattery; });
            desk.pass(24h);
            QVERIFY(desk.isPausedFor("You paused mining."));
        }
        QCOMPARE(desk.text("pauseResume"), "Resume");
        desk.click("pauseResume");
        EVENTUALLY(desk.isMining());

        desk.trigger("Pause for an hour");
        EVENTUALLY(desk.isPausedFor("until 13:00"));
        desk.pass(59min);
        QVERIFY(desk.isPausedFor("until 13:00") && keptAwake());
        desk.pass(1min);
        EVENTUALLY(desk.isMining());
        desk.click("startStop");
        EVENTUALLY(desk.text("status") == "Stopped" && !keptAwake());
    }

    void aMeasurementIgnoresTheRules() {
        Desk& desk = openDesk();
        desk.world->with([](World& w) { w.facts.onBattery = true; });
        desk.miner.startMeasuring(desk.model.settings());
        EVENTUALLY(desk.isMining());
    }

    void miningBeginsOnlyByChoiceAndWithoutATrayTheWindowShows() {
        const auto startsOn = [this](bool chosen, const std::optional<supervision::Restart>& restart) {
            saveSettings({.background = {.mineWhenOpened = chosen}}, m_home->paths().settingsFile);
            Rig rig(m_home->paths());
            rig.window.hide();
            Background background(rig.window, rig.model, {});
            const QSignalSpy starts(&rig.miner, &LocalMiner::startRequested);
            background.open(true, restart);
            return std::pair(starts.size() == 1, rig.window.isVisible());
        };
        QCOMPARE(startsOn(false, {}), std::pair(false, true));
        QCOMPARE(startsOn(true, {}), std::pair(true, true));
        QCOMPARE(startsOn(true, supervision::Restart{.wasHidden = true}), std::pair(false, true));

        Rig rig(m_home->paths());
        const Background background(rig.window, rig.model, {});
        const QSignalSpy quits(&background, &Background::quitWanted);
        rig.miner.takeSnapshot(madeUpSnapshot(1));
        rig.window.close();
        QCOMPARE(quits.size(), 1);
    }

    void miningOnlyWhenAwayIsOneChoice() {
        const Home home;
        Rig rig(home.paths());
        const Background background(rig.window, rig.model, {"headframe"});
        const BackgroundSettings& chosen = rig.model.settings().background;
        rig.window.showPage("background");
        rig.click("onlyWhenAway");
        QVERIFY(chosen.mineWhenOpened && chosen.rules.whileInUse == Reaction::Pause && rig.shows("idleMinutes"));
        EVENTUALLY(startsAtLogin() && rig.find<QCheckBox>("onlyWhenAway")->isChecked());
        rig.click("onlyWhenAway");
        QVERIFY(chosen == BackgroundSettings());
        EVENTUALLY(!startsAtLogin());
    }

    void openingAtLoginTakesEffectAtFinishAndIsOneClickToUndo() {
        Rig rig(m_home->paths());
        const Background background(rig.window, rig.model, {"/opt/headframe"});
        rig.miner.takeSnapshot(madeUpSnapshot(1));
        for (const bool finishes : {false, true}) {
            rig.window.openWizard();
            for (int step = 0; step < 5 && !rig.shows("openAtLogin"); ++step)
                rig.click("next");
            QVERIFY(!rig.find<QCheckBox>("openAtLogin")->isChecked() &&
                    !rig.find<QCheckBox>("mineWhenOpened")->isChecked());
            QCOMPARE(rig.find<QComboBox>("onBattery")->currentText(), "Pause");
            rig.click("openAtLogin");
            rig.click("mineWhenOpened");
            rig.click("next");
            QVERIFY(!startsAtLogin());
            rig.click(finishes ? "next" : "cancel");
            QCOMPARE(rig.model.settings().background.mineWhenOpened, finishes);
        }
        EVENTUALLY(startsAtLogin());
        rig.window.showPage("background");
        EVENTUALLY(rig.find<QCheckBox>("openAtLogin")->isChecked());
        rig.click("openAtLogin");
        EVENTUALLY(!startsAtLogin());

        qputenv("XDG_CONFIG_HOME", m_home->paths().settingsFile.toUtf8());
        rig.click("openAtLogin");
        EVENTUALLY(rig.text("openAtLoginNote").startsWith("Cannot write"));
        QVERIFY(!rig.find<QCheckBox>("openAtLogin")->isChecked());
    }

    void theLogFileRotatesAndKeepsEntriesOnOneLine() {
        const LogFile file{m_home->folder.filePath("Zoë/logs"), 1000, 2};
        {
            Rig rig(m_home->paths());
            const QDateTime time({2027, 1, 4}, {12, 0}, Qt::OffsetFromUTC, 3600);
            rig.miner.takeLogEntry({time, LogLevel::Info, {}, Text::verbatim("Before")});
            rig.miner.addPart<LogCopy>(file);
            rig.miner.takeLogEntry({time, LogLevel::Warning, "pool", Text::verbatim("two\nlines %1")});
            EVENTUALLY(contentOf(file.path()).count(u'\n') == 2);
            QCOMPARE(contentOf(file.path()), "2027-01-04T12:00:00.000+01:00 info    Before\n"
                                             "2027-01-04T12:00:00.000+01:00 warning pool: two lines %1\n");
            for (int line = 100; line < 300; ++line)
                rig.miner.takeLogEntry({time, LogLevel::Info, {}, Text::verbatim(QString::number(line))});
        }
        const QFileInfoList files = QDir(file.folder).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 3);
        for (const QFileInfo& each : files)
            QVERIFY(each.size() <= 1000 && !each.permission(QFile::ReadOther));
        const QStringList lines =
            (contentOf(file.path(2)) + contentOf(file.path(1)) + contentOf(file.path())).trimmed().split(u'\n');
        for (qsizetype index = 0; index < lines.size(); ++index)
            QCOMPARE(lines[index].right(3).toInt(), 300 - lines.size() + index);
    }

    void aLogThatCannotBeWrittenComplainsOnce() {
        QVERIFY(saveSettings({}, m_home->paths().settingsFile));
        Rig rig(m_home->paths());
        rig.miner.addPart<LogCopy>(LogFile{m_home->paths().settingsFile});
        const auto& entries = rig.model.log().entries();
        rig.miner.takeLogEntry({.text = Text::verbatim("One")});
        EVENTUALLY(entries.back().text.english().startsWith("Cannot write the log"));
        rig.model.disk().write([] { return fail(Text::verbatim("Last")); });
        EVENTUALLY(entries.back().text.english() == "Last");
        QCOMPARE(entries.size(), 3U);
    }
};

QTEST_MAIN(BackgroundTest)
#include "background_test.moc"
