#include "core/practice/practice_pool.h"
#include "core/settings/settings_file.h"
#include "tests/ui/rig.h"
#include "ui/dashboard/history_plot.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;

constexpr int patience = 240'000;

/// The real window on the real engine.
class WindowMiningTest : public QObject {
    Q_OBJECT

private slots:
    void startGivesSharesAndAPlotAndEditsApplyWhileMining() {
        const Home home;
        QVERIFY(saveSettings({.profiles = {{.algorithm = "sha256d"}}}, home.paths().settingsFile));
        Rig rig(home.paths(), Rig::Kind::RealEngine);
        const Snapshot& snapshot = rig.model.snapshot();
        QTRY_VERIFY_WITH_TIMEOUT(snapshot.devicesKnown, patience);
        if (snapshot.devices[0].facts.runtime != Runtime::OpenCl)
            QSKIP("No OpenCL device");
        QCOMPARE(rig.text("status"), "Stopped");

        rig.click("startStop");
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("accepted").toInt() > 0, patience);
        const auto* plot = rig.find<HistoryPlot>("plot");
        QTRY_VERIFY_WITH_TIMEOUT(plot->hashratePoints() > 0, patience);
        const int points = plot->hashratePoints();
        QTRY_VERIFY_WITH_TIMEOUT(plot->hashratePoints() > points, patience);
        QVERIFY(rig.text("totalHashrate").endsWith("H/s"));
        QVERIFY(rig.text("practiceBadge").contains("earns nothing"));
        QCOMPARE(rig.text("reading0"), "—");

        // A processor mines for a real pool only once it is picked.
        PracticePool server(*rig.model.registry().find("sha256d"), {.expectedHashrate = 1e5});
        const PoolSettings pool = server.listen().value();
        rig.window.showPage("pools");
        rig.click("addPool");
        rig.type("user", pool.user);
        rig.type("url", pool.url);
        rig.click("apply");
        QTRY_VERIFY_WITH_TIMEOUT(!snapshot.devices[0].enabled, patience);
        rig.window.showPage("devices");
        rig.click("deviceEnabled");
        QTRY_VERIFY_WITH_TIMEOUT(
            !snapshot.profiles[0].pools.empty() && snapshot.profiles[0].pools[0].shares.accepted > 0, patience);
        QCOMPARE(rig.text("practiceBadge"), "");

        const TuningParameter parameter = snapshot.devices[0].kernel.space.at(0);
        const QString value = QString::number(parameter.values.back());
        rig.showTab("deviceTabs", "Tuning");
        rig.choose("kernel_" + parameter.name, value);
        QTRY_COMPARE_WITH_TIMEOUT(snapshot.devices[0].kernel.values.at(parameter.name), parameter.values.back(),
                                  patience);
        const quint64 accepted = snapshot.shares().accepted;
        QTRY_VERIFY_WITH_TIMEOUT(snapshot.shares().accepted > accepted, patience);
        QCOMPARE(snapshot.shares().rejected + snapshot.shares().hardwareErrors, 0U);

        rig.click("retune");
        QTRY_COMPARE_WITH_TIMEOUT(snapshot.devices[0].kernel.tuningRuns, 1, patience);
        QCOMPARE(snapshot.devices[0].kernel.tuningError.english(), "");
        QVERIFY(rig.text("kernelExplanation").endsWith(snapshot.devices[0].kernel.explanation.english()));

        rig.click("startStop");
        QTRY_COMPARE_WITH_TIMEOUT(rig.text("status"), "Stopped", patience);
    }

    void wizardLeadsFromFirstStartToAPracticeShare() {
        const Home home;
        Rig rig(home.paths(), Rig::Kind::RealEngine);
        const Snapshot& snapshot = rig.model.snapshot();
        QVERIFY(rig.model.state().isFirstStart);
        rig.window.openWizard();
        QTRY_VERIFY_WITH_TIMEOUT(snapshot.devicesKnown, patience);
        if (snapshot.devices[0].facts.runtime != Runtime::OpenCl)
            QSKIP("No OpenCL device");
        rig.click("next");
        QVERIFY(!QFile::exists(home.paths().settingsFile));

        rig.walkToSummary();
        QVERIFY(rig.text("summaryCoin").contains("earns nothing"));
        rig.click("next");
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("status").startsWith("Mining ") && rig.text("accepted").toInt() > 0,
                                 patience);
        QTRY_VERIFY_WITH_TIMEOUT(loadSettings(home.paths().settingsFile) == rig.model.settings(), patience);
    }

    void theProcessorIsOneMoreDevice() {
        const Home home;
        const Settings quick{
            .profiles = {{.algorithm = "sha256d"}},
            .devices = {{"processor", {.tuning = {{"randomx", {{"light", 1}, {"low-priority", 0}}}}}}}};
        QVERIFY(saveSettings(quick, home.paths().settingsFile));
        Rig rig(home.paths(), Rig::Kind::RealEngine);
        const Snapshot& snapshot = rig.model.snapshot();
        QTRY_VERIFY_WITH_TIMEOUT(snapshot.devicesKnown && snapshot.settingsApplied > 0, patience);
        const auto processor = [&] { return snapshot.devices.back(); };
        const QWidget* card = rig.find(QString("deviceCard%1").arg(processor().facts.index));
        QVERIFY(!processor().enabled);
        rig.click("enabled", card);
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("reason", card).contains("profile for RandomX"), patience);

        rig.window.openWizard();
        rig.click("next");
        QVERIFY(rig.coinRow("monero").startsWith("Monero"));
        rig.click("cancel");

        rig.window.showPage("pools");
        rig.choose("algorithm", "RandomX");
        rig.click("apply");
        rig.click("startStop");
        QTRY_VERIFY_WITH_TIMEOUT(processor().shares.accepted > 0 && processor().hashrate, patience);
        QCOMPARE(snapshot.shares().accepted, processor().shares.accepted);
    }
};

QTEST_MAIN(WindowMiningTest)
#include "window_mining_test.moc"
