// The window with several rigs. Their miners, sockets and relays are real; their engines and ssh are not.

#include "core/settings/settings_file.h"
#include "tests/coins/known_addresses.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rigs_made_up.h"
#include "tests/ui/rigs_window.h"
#include "ui/background/background.h"
#include "ui/rigs/order_dialog.h"

#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

using namespace headframe;
using namespace headframe::test;

class RigsPageTest : public QObject {
    Q_OBJECT

    std::optional<StandInSsh> m_ssh;
    std::map<QString, MadeUpRig> m_rigs;
    std::optional<Home> m_home;
    std::optional<RigsWindow> m_desk;

    MadeUpRig& serve(const QString& host, int gpus = 2, Face face = Face::Service) {
        Settings settings = madeUpSettings();
        for (PoolSettings& pool : settings.profiles[0].pools)
            pool.worker = host;
        m_desk->add(host);
        return m_rigs.try_emplace(host, StandInSsh::stateFolder(m_ssh->folder(), host), gpus, settings, face)
            .first->second;
    }
    bool allMine() const {
        return std::ranges::all_of(
            m_rigs, [&](const auto& rig) { return m_desk->cell(rig.first, RigTable::State).startsWith("Mining"); });
    }
    QString orderCell(const QString& name, OrderDialog::Column column) const {
        return m_desk->find<QTreeWidget>("orderList")->findItems(name, Qt::MatchExactly).at(0)->text(column);
    }
    QString workerOf(const QString& host) const { return m_rigs.at(host).miner.settings().profiles[0].pools[0].worker; }
    void editWorker(const QString& host, const QString& worker) {
        m_desk->turnTo(host);
        EVENTUALLY(m_desk->mark().endsWith("Live"));
        m_desk->window.showPage("pools");
        m_desk->type("worker", worker);
    }

private slots:
    void init() {
        m_ssh.emplace(qEnvironmentVariable("HEADFRAME_CLI"));
        m_desk.emplace(m_home.emplace().paths());
    }

    void cleanup() {
        m_desk.reset();
        m_rigs.clear();
    }

    void aRigsTokenFileIsReadThereAndNotHere() {
        RigsWindow& desk = *m_desk;
        serve("garage").miner.edit([](Settings& settings) { settings.monitoring.tokenFile = "/nowhere/token"; });
        EVENTUALLY(allMine());
        desk.turnTo("garage");
        EVENTUALLY(desk.mark().endsWith("Live"));
        desk.window.showPage("settings");
        const QSignalSpy refused(&desk.window.fleet().members().back()->miner(), &Miner::refused);
        desk.click("http");
        EVENTUALLY(!refused.isEmpty());
        QVERIFY(desk.text("refusal").contains("Cannot read the token file"));
    }

    void troubleComesFirstAndAlgorithmsAreAddedApart() {
        RigsWindow& desk = *m_desk;
        serve("garage", 4);
        serve("attic", 3);
        serve("cellar", 5).snapshot.devices[1] = {.facts = {.index = 1},
                                                  .enabled = true,
                                                  .profile = "main",
                                                  .state = DeviceState::AwaitingRetry,
                                                  .reason = Text::verbatim("The driver <b>failed</b>.")};
        MadeUpRig& other = serve("office", 1);
        other.miner.edit([](Settings& settings) { settings.profiles = {{.algorithm = "etchash"}}; });
        other.snapshot.profiles[0] = {.name = "main", .algorithm = "etchash", .practice = true};
        desk.add("shed.invalid", "Shed");
        for (const char* bad : {"-oProxyCommand=x", "a b", "garage", " garage ", "", "anna:secret@garage"}) {
            desk.add(bad);
            QCOMPARE(desk.model.settings().rigs.size(), 5);
        }
        QVERIFY(desk.text("addRigNote").contains("is no host"));
        desk.type("rigHost", "");
        EVENTUALLY(allMine() && desk.cell("Shed", RigTable::State) == "Unreachable" &&
                   desk.cell("office", RigTable::Coin).endsWith("practice") &&
                   desk.cell("cellar", RigTable::State) == "Mining on 4 of 5");
        const auto* table = desk.find<RigTable>("rigList");
        QCOMPARE(table->topLevelItem(0), desk.row("Shed"));
        QCOMPARE(table->topLevelItem(1), desk.row("cellar"));
        QCOMPARE(table->topLevelItem(2), desk.row("This computer"));
        QCOMPARE(desk.cell("Shed", RigTable::Hashrate), "—");
        QCOMPARE(desk.cell("garage", RigTable::Coin), "Ravencoin");
        QVERIFY(desk.cell("garage", RigTable::Hottest).endsWith("GPU 1"));
        const auto total = [&](const QString& title) {
            for (const QWidget* tile : desk.window.findChildren<QWidget*>("rigTotal")) {
                if (const auto labels = tile->findChildren<QLabel*>(); labels[0]->text() == title)
                    return labels[1]->text().section(u' ', 0, 0).toDouble();
            }
            return 0.0;
        };
        // The made-up GPUs make 181, 143 and 157 MH/s, give or take 1%.
        EVENTUALLY(std::abs(total("KawPow") - 482) < 6 && std::abs(total("Etchash practice") - 66) < 1);
        desk.select({"Shed"});
        EVENTUALLY(desk.shows("retryRig"));
        desk.picture("list");

        desk.turnTo("Shed");
        QVERIFY(desk.shows("noAnswerYet") && desk.shows("linkProblem") && !desk.shows("startStop"));
        QVERIFY(!desk.window.showPage("pools") && !desk.window.openWizard());
        desk.select({"Shed"});
        desk.click("removeRigs");
        desk.click("confirmRemoveRigs");
        EVENTUALLY(!desk.row("Shed") && desk.mark().isEmpty());
        EVENTUALLY(loadSettings(m_home->paths().settingsFile).value_or(Settings()).rigs.size() == 4);
    }

    void theWholeWindowTurnsButKeepsWhatIsItsOwn() {
        RigsWindow& desk = *m_desk;
        const Background background(desk.window, desk.model, {});
        MadeUpRig& rig = serve("garage", 8);
        rig.miner.samples() = madeUpHistory(rig.snapshot, 1);
        rig.miner.log(LogLevel::Info, Text::verbatim("Said at the garage."));
        EVENTUALLY(allMine());
        desk.turnTo("garage");
        EVENTUALLY(desk.mark().endsWith("Live") && desk.text("status") == "Mining Ravencoin");
        QCOMPARE(desk.window.windowTitle(), "garage – Headframe");
        EVENTUALLY(!desk.window.fleet().members().at(1)->miner().history().marks.isEmpty());
        desk.picture("dashboard");
        for (const QString& page : desk.window.pageNames())
            QVERIFY(desk.window.showPage(page) && desk.mark().startsWith("garage"));
        const auto* log = desk.window.showPage("log")->findChild<QAbstractItemView*>()->model();
        QVERIFY(!log->match(log->index(0, LogModel::Message), Qt::DisplayRole, "Said at the garage.").isEmpty());

        desk.window.showPage("settings");
        QVERIFY(!desk.shows("openFolder") && !desk.find("allowOtherComputers")->isEnabled());
        desk.picture("settings");
        desk.choose("theme", "Dark");
        desk.window.showPage("background");
        QVERIFY(desk.mark().contains("this computer's"));
        desk.click("keepAwake");
        const QSignalSpy ownStops(&desk.miner, &LocalMiner::stopRequested);
        desk.click("startStop");
        EVENTUALLY(!rig.snapshot.running);
        QVERIFY(ownStops.isEmpty());
        QVERIFY(desk.model.settings().theme == Theme::Dark && desk.model.settings().background != BackgroundSettings());
        QVERIFY(rig.miner.settings().theme == Theme::System && rig.miner.settings().background == BackgroundSettings());
        desk.click("backHome");
        QVERIFY(desk.mark().isEmpty());
    }

    void poolEditsStayWithTheirRig() {
        RigsWindow& desk = *m_desk;
        for (const char* host : {"garage", "attic", "cellar"})
            serve(host);
        EVENTUALLY(allMine());
        editWorker("garage", "one");
        editWorker("attic", "two");
        editWorker("cellar", "three");
        desk.click("apply");
        EVENTUALLY(workerOf("cellar") == "three");
        desk.click("backHome");
        QVERIFY(desk.cell("garage", RigTable::Remark).contains("not applied"));

        const QSignalSpy quits(&desk.window, &MainWindow::quitWanted);
        desk.window.quit();
        QVERIFY(desk.mark().startsWith("garage"));
        QCOMPARE(desk.text("worker"), "one");
        desk.click("applyAndQuit");
        EVENTUALLY(desk.mark().startsWith("attic") && desk.shows("discardAndQuit"));
        QVERIFY(quits.isEmpty());
        desk.click("discardAndQuit");
        QCOMPARE(quits.size(), 1);
        QCOMPARE(workerOf("garage"), "one");
        QCOMPARE(workerOf("attic"), "attic");
    }

    void aRefusedEditIsToldAndKept() {
        RigsWindow& desk = *m_desk;
        MadeUpRig& rig = serve("garage", 2, Face::Window);
        EVENTUALLY(allMine());
        editWorker("garage", "mine");
        desk.click("apply");
        EVENTUALLY(desk.text("refusal").contains("takes no changes from other computers"));
        QTRY_COMPARE(desk.text("worker"), "mine");
        desk.picture("refused");

        // The change from the other place has not reached the window when Apply is pressed.
        rig.miner.edit([](Settings& settings) {
            settings.allowOtherComputers = true;
            settings.profiles[0].pools[0].worker = "theirs";
        });
        desk.find<QAbstractButton>("apply")->click();
        EVENTUALLY(!desk.text("refusal").contains("takes no changes"));
        QCOMPARE(workerOf("garage"), "theirs");
        QTRY_COMPARE(desk.text("worker"), "mine");
        desk.click("apply");
        desk.click("replacePools");
        EVENTUALLY(workerOf("garage") == "mine");
    }

    void ordersShowTheWalletFirstAndTheOutcomeAfter() {
        RigsWindow& desk = *m_desk;
        desk.model.edit([](Settings& settings) {
            settings.profiles = madeUpSettings().profiles;
            settings.profiles[0].pools = {{.url = "stratum+tcp://new.invalid:1", .user = "account", .worker = "desk"}};
        });
        MadeUpRig& garage = serve("garage");
        MadeUpRig& attic = serve("attic");
        const MadeUpRig& office = serve("office", 1, Face::Window);
        desk.add("shed.invalid");
        EVENTUALLY(allMine());
        const auto order = [&](const char* button) {
            desk.select({"garage", "attic", "office", "shed.invalid"});
            desk.click(button);
        };
        const auto send = [&](int done) {
            desk.click("sendOrder");
            EVENTUALLY(desk.text("orderNote").startsWith(QString("Done on %1 of 4").arg(done)) &&
                       !orderCell("office", OrderDialog::Outcome).startsWith("Waiting"));
        };
        const auto close = [&] {
            desk.click("closeOrder");
            EVENTUALLY(!desk.window.findChild<OrderDialog*>());
        };

        order("stopRigs");
        send(2);
        QVERIFY(!garage.snapshot.running && !attic.snapshot.running && office.snapshot.running);
        QVERIFY(orderCell("office", OrderDialog::Outcome).contains("takes no changes"));
        QVERIFY(orderCell("shed.invalid", OrderDialog::Outcome).contains("does not answer"));
        close();

        order("startRigs");
        QCOMPARE(orderCell("attic", OrderDialog::Wallet), kRavencoinAddress);
        attic.miner.edit([](Settings& settings) { settings.profiles[0].pools[0].user = "unseen"; });
        EVENTUALLY(desk.window.fleet().members().at(2)->miner().settings().profiles == attic.miner.settings().profiles);
        QVERIFY(!garage.snapshot.running);
        send(1);
        QVERIFY(garage.snapshot.running && !attic.snapshot.running);
        desk.picture("start", desk.find("rigOrder"));
        close();

        order("profileForRigs");
        QCOMPARE(orderCell("garage", OrderDialog::Wallet), "account");
        QVERIFY(orderCell("garage", OrderDialog::Outcome).contains("will be replaced"));
        desk.picture("profile", desk.find("rigOrder"));
        send(2);
        QCOMPARE(attic.miner.settings().profiles[0].pools[0].user, "account");
        QCOMPARE(workerOf("attic"), "attic");
        QVERIFY(!attic.snapshot.running);
        close();

        order("pauseRigs");
        send(2);
        QVERIFY(garage.snapshot.ownerPause);
    }

    void aProfileForGpusLeavesTheProcessorItsOwn() {
        Settings rig{.profiles = {{.algorithm = "randomx"}, {.name = "old"}}};
        rig.devices["processor"].profile = "main";
        rig.devices["gpu"].profile = "old";
        const ProfileSettings profile = madeUpSettings().profiles[0];
        const Settings once = withProfile(rig, profile, "rig 7.lan", m_desk->model.registry());
        QCOMPARE(once.profiles.size(), 3);
        QCOMPARE(once.profiles[0].pools[0].worker, "rig7");
        QCOMPARE(once.device("gpu").profile, once.profiles[0].name);
        QVERIFY(once.device("processor").profile == "main" && once.profiles[1] == rig.profiles[0]);
        QVERIFY(withProfile(once, profile, "rig 7.lan", m_desk->model.registry()) == once);
    }

    void itsOwnWindowSaysWhoChangedWhat() {
        RigsWindow& desk = *m_desk;
        const Caller anna{Caller::Origin::OtherComputer, Text::verbatim("anna from 192.0.2.7")};
        desk.miner.handle("stop", {}, anna, [](const auto& reply) { QVERIFY(!reply); });
        QVERIFY(!desk.shows("outsideChange"));
        desk.window.showPage("settings");
        desk.click("allowOtherComputers");
        desk.miner.handle("stop", {}, anna, [](const auto& reply) { QVERIFY(reply); });
        QVERIFY(desk.text("outsideChange").contains("anna from 192.0.2.7 stopped mining."));
        desk.picture("changed-from-outside");
        desk.click("dismissOutsideChange");
        QVERIFY(!desk.shows("outsideChange"));
    }

    void aRunningServiceIsOffered() {
        RigsWindow& desk = *m_desk;
        m_rigs.try_emplace("service", m_home->paths().stateFolder, 2, madeUpSettings());
        desk.window.showPage("dashboard");
        desk.window.fleet().lookForNeighbours();
        EVENTUALLY(desk.text("neighbour").contains("service is running"));
        desk.picture("service-found");
        desk.click("showNeighbour");
        EVENTUALLY(desk.text("status") == "Mining Ravencoin" && !desk.shows("neighbour"));
        m_rigs.clear();
        EVENTUALLY(desk.mark().contains("Out of date"));
    }

    void everyPageHasAKeyAndIsInSight() {
        RigsWindow& desk = *m_desk;
        while (desk.window.pageNames().size() < 13) {
            const QString name = QString::number(desk.window.pageNames().size());
            desk.window.addPage({name, name, "window", Glyph::Log, [](AppModel&) { return new QWidget; }});
        }
        desk.window.resize(desk.window.minimumSize());
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        const auto* list = desk.find<QListWidget>("pages");
        QTRY_VERIFY(list->viewport()->rect().contains(list->visualItemRect(list->item(12))));
        const std::vector<std::pair<Qt::Key, int>> steps{{Qt::Key_0, 9},       {Qt::Key_PageDown, 10},
                                                         {Qt::Key_Comma, 12},  {Qt::Key_PageDown, 0},
                                                         {Qt::Key_PageUp, 12}, {Qt::Key_9, 8}};
        for (const auto& [key, row] : steps) {
            QTest::keyClick(&desk.window, key, Qt::ControlModifier);
            QCOMPARE(list->currentRow(), row);
        }
    }
};

QTEST_MAIN(RigsPageTest)
#include "rigs_page_test.moc"
