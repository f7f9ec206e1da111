#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/devices/power_panel.h"
#include "ui/pools/import_dialog.h"

#include <QSignalSpy>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

class PowerPanelTest : public QObject {
    Q_OBJECT

    void show(PowerStatus status) {
        Snapshot snapshot = madeUpSnapshot(1);
        status.algorithm = "kawpow";
        snapshot.devices[0].power = status;
        m_rig->miner.takeSnapshot(snapshot);
        m_rig->window.showPage("devices");
        m_rig->showTab("deviceTabs", "Tuning");
        QTest::qWait(0);
    }

    std::map<QString, PowerLimits> saved() const {
        return m_rig->model.settings().device(m_rig->model.snapshot().devices[0].facts.id).power;
    }

    /// With HEADFRAME_SCREENSHOTS naming a folder, it saves a picture there.
    void photograph() const {
        if (const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS"); !folder.isEmpty()) {
            QTest::qWait(300);
            QVERIFY(m_rig->window.findChild<PowerPanel*>()->grab().save(folder + "/power-" +
                                                                        QTest::currentTestFunction() + ".png"));
        }
    }

    const PowerRanges m_ranges{.watts = {{100, 220}}, .percent = {{46, 100}}, .coreMegahertz = {{210, 2100}}};
    std::optional<Home> m_home;
    std::optional<Rig> m_rig;

private slots:
    void init() {
        m_rig.emplace(m_home.emplace().paths());
        m_rig->model.edit([](Settings& settings) { settings = madeUpSettings(); });
    }
    void cleanup() { m_rig.reset(); }

    void limitsAreKeptForTheAlgorithm() {
        show({.ranges = m_ranges});
        m_rig->type("limitWatts", "250");
        QVERIFY(m_rig->text("limitWattsNote").contains("from 100 to 220 W"));
        QVERIFY(saved().empty());
        m_rig->type("limitWatts", "150");
        m_rig->type("coreMegahertz", "1400");
        QVERIFY((saved()["kawpow"] == PowerLimits{.watts = 150, .coreMegahertz = 1400}));
        m_rig->type("limitPercent", "60");
        QVERIFY((saved()["kawpow"] == PowerLimits{.percent = 60, .coreMegahertz = 1400}));
        m_rig->type("limitPercent", "");
        m_rig->type("coreMegahertz", "");
        QVERIFY(saved().empty());
    }

    void withoutTheHelperItSaysWhy() {
        show({.unavailableBecause = Text::verbatim("The helper is missing.")});
        QCOMPARE(m_rig->text("powerSummary"), "The helper is missing.");
        QVERIFY(!m_rig->find("limitWatts")->isEnabled() && !m_rig->find("findBestPower")->isEnabled());
        photograph();
    }

    void theProposalIsKeptOnlyOnRequest() {
        const QSignalSpy requests(&m_rig->miner, &LocalMiner::powerSearchRequested);
        const QSignalSpy cancellations(&m_rig->miner, &LocalMiner::powerSearchCancelled);
        show({});
        m_rig->click("findBestPower");
        QCOMPARE(requests.size(), 1);
        PowerSearchStatus search{.progress = 0.5, .algorithm = "kawpow"};
        for (const auto& [watts, megahashes] :
             {std::pair(220, 31.0), {205, 30.8}, {190, 30.2}, {175, 29.3}, {160, 27.9}, {145, 24.1}, {130, 18.0}})
            search.points.push_back({{.watts = watts}, watts - 1.0, megahashes * 1e6});
        show({.ranges = m_ranges, .search = search});
        QVERIFY(!m_rig->shows("useBestPower"));
        m_rig->click("findBestPower");
        QCOMPARE(cancellations.size(), 1);

        search.progress.reset();
        show({.ranges = m_ranges, .search = search});
        QVERIFY(m_rig->text("powerOutcome").startsWith("Most efficient for KawPow: power limit 160 W"));
        QVERIFY(saved().empty());
        m_rig->click("useBestPower");
        QCOMPARE(saved()["kawpow"].watts, 160);
        photograph();
    }

    void importOffersThePowerSettingsUnticked() {
        show({});
        m_rig->window.showPage("pools");
        for (const bool accepts : {false, true}) {
            m_rig->click("import");
            m_rig->pasteImport("lolMiner --algo ETCHASH --pool a.example:1 --user name --pl 140");
            QTRY_VERIFY(m_rig->text("takePower").contains("power limit 140 W"));
            if (accepts)
                m_rig->find<QAbstractButton>("takePower")->click();
            PowerLimits taken;
            connect(m_rig->find<ImportDialog>("importDialog"), &ImportDialog::imported,
                    [&](const Import& import) { taken = import.gpus.power; });
            m_rig->click("takeImport");
            QCOMPARE(taken.watts, accepts ? std::optional(140) : std::nullopt);
            QTRY_VERIFY(!m_rig->window.findChild<QDialog*>("importDialog"));
        }
    }
};

QTEST_MAIN(PowerPanelTest)
#include "power_panel_test.moc"
