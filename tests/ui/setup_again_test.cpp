#include "tests/coins/known_addresses.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;

/// Guided set-up by mouse, over settings that the owner has already made.
class SetupAgainTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Rig> m_rig;
    Settings m_before;

    const Settings& settings() const { return m_rig->model.settings(); }
    const std::vector<PoolSettings>& pools() const { return settings().profiles.front().pools; }
    void openCoinStep() {
        m_before = settings();
        m_rig->window.openWizard();
        m_rig->click("next");
    }
    void openWalletStep(const QString& coin) {
        openCoinStep();
        m_rig->chooseCoin(coin);
        m_rig->click("next");
    }
    void save() const {
        m_rig->walkToSummary();
        m_rig->click("saveOnly");
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale("en_US"));
        m_rig.emplace(m_home.emplace().paths());
        // Nothing of the window itself is looked at, and it is slow to paint.
        m_rig->window.setUpdatesEnabled(false);
    }
    void cleanupTestCase() { m_rig.reset(); }
    void init() {
        Snapshot snapshot = madeUpSnapshot(2);
        snapshot.running = false;
        m_rig->miner.takeSnapshot(snapshot);
        m_rig->model.edit([&](Settings& all) {
            all = madeUpSettings();
            all.currency = "USD";
            all.profiles.push_back({"small", "autolykos2", "ergo", false, {{"erg.pool.invalid:1", kErgoAddress}}});
            all.devices[snapshot.devices[1].facts.id] = {.profile = "small", .intensityPercent = 70};
        });
    }
    void cleanup() { qDeleteAll(m_rig->window.findChildren<SetupWizard*>()); }

    void walkingThroughChangesNothing() {
        m_rig->model.edit([](Settings& all) { all.profiles[0].pools[0].enabled = false; });
        openWalletStep("ravencoin");
        QCOMPARE(m_rig->text("url"), pools().at(1).url);
        save();
        QVERIFY(settings() == m_before);
    }

    void anotherCoinKeepsTheFormerOneAsAProfile() {
        openWalletStep("quantus");
        m_rig->type("user", kQuantusAddress);
        m_rig->walkToSummary();
        QCOMPARE(m_rig->text("caution"), "");
        QCOMPARE(m_rig->text("summaryProfiles"), "small: Ergo, on RTX 3080\nravencoin: Ravencoin, on no device");
        save();
        QCOMPARE(settings().profiles.size(), 3);
        QCOMPARE(settings().profiles[0].coin, "quantus");
        QVERIFY(settings().profiles[1] == m_before.profiles[1] && settings().devices == m_before.devices);
        QVERIFY(settings().profiles[2].pools == m_before.profiles[0].pools &&
                settings().profiles[2].coinPrice == 0.012);
    }

    void aCoinThatHasAProfileStartsFromIt() {
        for (const char* coin : {"ergo", "ravencoin", "ergo"}) {
            openWalletStep(coin);
            QCOMPARE(m_rig->text("user"), coin == QLatin1String("ergo") ? kErgoAddress : kRavencoinAddress);
            save();
            QCOMPARE(settings().profiles.size(), 3);
            QCOMPARE(settings().profiles[0].name, "main");
            cleanup();
        }
    }

    void practiceAfterALookAtAnotherCoinKeepsThePools() {
        openWalletStep("quantus");
        m_rig->click("back");
        m_rig->chooseCoin("practice");
        save();
        m_before.profiles[0].practice = true;
        QVERIFY(settings() == m_before);
    }

    void aBackupGetsNoAddressOfACoinThatItDoesNotPay() {
        openWalletStep("ravencoin");
        m_rig->type("user", kBitcoinAddress);
        m_rig->choose("payoutCoin", "Bitcoin");
        save();
        QCOMPARE(pools().at(0).user, kBitcoinAddress);
        QCOMPARE(pools().at(1).user, kRavencoinAddress);
        QVERIFY(!pools()[1].enabled);
    }

    void aBackupWithAnotherLoginKeepsIt() {
        m_rig->model.edit([](Settings& all) {
            all.profiles[0].pools[1].user = "miner";
            all.profiles[0].pools.push_back({.url = "stratum+tcp://inside@third.pool.invalid:1"});
        });
        openWalletStep("ravencoin");
        m_rig->type("user", "miner2");
        save();
        m_before.profiles[0].pools[0].user = "miner2";
        QVERIFY(settings() == m_before);
    }

    void whatChangedMeanwhileStays() {
        openWalletStep("ravencoin");
        m_rig->type("worker", "attic");
        m_rig->model.edit([](Settings& all) { all.profiles[1].pools[0].worker = "cellar"; });
        save();
        QCOMPARE(pools().at(0).worker, "attic");
        QCOMPARE(settings().profiles[1].pools[0].worker, "cellar");
    }

    void aClashWithSuchAChangeIsAsked() {
        openWalletStep("ravencoin");
        m_rig->type("worker", "attic");
        m_rig->model.edit([](Settings& all) { all.profiles[0].pools[0].worker = "cellar"; });
        save();
        QCOMPARE(pools().at(0).worker, "cellar");
        m_rig->click("replaceChanges");
        QCOMPARE(pools().at(0).worker, "attic");
    }

    void aPriceThatIsWithdrawnLeavesTheFormerOne() {
        openCoinStep();
        m_rig->type("electricityPrice", "32,5");
        m_rig->click("cancelPrice");
        QCOMPARE(m_rig->text("electricityPrice"), "0.14");
        save();
        QVERIFY(settings() == m_before);
    }

    void theSummarySaysWhenNoDeviceWouldMine() {
        m_rig->model.edit(
            [this](Settings& all) { all.devices[m_rig->model.snapshot().devices[0].facts.id].profile = "small"; });
        openCoinStep();
        m_rig->walkToSummary();
        QVERIFY(m_rig->text("caution").startsWith("No device would mine this"));
    }
};

QTEST_MAIN(SetupAgainTest)
#include "setup_again_test.moc"
