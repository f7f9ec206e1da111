// The real window and a real `mine`, with a real sshd on loopback between them.

#include "tests/pools/scripted_pool.h"
#include "tests/service/loopback_sshd.h"
#include "tests/service/running_cli.h"
#include "tests/ui/rigs_window.h"
#include "ui/dashboard/history_plot.h"

using namespace headframe;
using namespace headframe::test;

class RigsSshTest : public QObject {
    Q_OBJECT

private slots:
    void aRigIsAddedEditedLostFoundAndDistrusted() {
        if (const QString missing = LoopbackSshd::whatIsMissing(); !missing.isEmpty())
            QSKIP(qPrintable(missing));
        const FileTree files;
        useFolders(files);
        LoopbackSshd sshd(files.path("rig"));
        Cli mine("mine --practice --algo sha256d --device cpu", "XDG_DATA_HOME=" + files.path("rig"));
        QVERIFY(mine.prints("Mining SHA"));
        const Home home;
        RigsWindow desk(home.paths());

        desk.add(LoopbackSshd::host(), "Garage");
        EVENTUALLY(desk.cell("Garage", RigTable::State) == "Mining");
        desk.picture("ssh-1-added");

        desk.turnTo("Garage");
        EVENTUALLY(desk.mark().endsWith("Live") && desk.text("status").startsWith("Mining SHA"));
        const auto* plot = desk.find("dashboardPage")->findChild<HistoryPlot*>();
        QVERIFY(plot && plot->isVisible());
        EVENTUALLY(!plot->plotted().series.isEmpty() && plot->plotted().series.first().trace.samples.size() >= 3);
        desk.picture("ssh-2-plots");

        const ScriptedPool pool;
        desk.window.showPage("pools");
        desk.click("addPool");
        desk.type("url", pool.settings().url);
        desk.type("user", "account");
        desk.click("apply");
        EVENTUALLY(!pool.received("mining.authorize").empty());
        QVERIFY(mine.prints("from 127.0.0.1 changed"));
        QVERIFY(desk.model.settings().profiles == Settings().profiles);
        desk.picture("ssh-3-pool-changed");

        desk.window.showPage("dashboard");
        sshd.stop();
        EVENTUALLY(desk.mark().contains("Out of date") && desk.shows("retryLink"));
        desk.click("startStop");
        QVERIFY(desk.text("refusal").startsWith("Not done on Garage."));
        desk.click("dismissRefusal");
        desk.picture("ssh-4-cut");
        sshd.start();
        EVENTUALLY(desk.mark().endsWith("Live") && !desk.shows("linkProblem"));
        desk.picture("ssh-5-returned");

        sshd.changeHostKey();
        desk.click("backHome");
        desk.select({"Garage"});
        EVENTUALLY(desk.cell("Garage", RigTable::State) == "Host key changed" &&
                   desk.text("rigDetail").contains("host key"));
        QCOMPARE(desk.cell("Garage", RigTable::Hashrate), "—");
        desk.picture("ssh-6-host-key-changed");
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
    }
};

QTEST_MAIN(RigsSshTest)
#include "rigs_ssh_test.moc"
