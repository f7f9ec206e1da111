#include "core/service/parts/balance_watch_requests.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/parts/switcher_requests.h"
#include "tests/coins/known_addresses.h"
#include "tests/nodes/mock_node.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

Q_DECLARE_METATYPE(Theme)

namespace {

/// The window of an owner with two profiles, whose first pool has a stand-in on loopback.
struct Owner {
    explicit Owner(Theme theme) {
        pool.on("/" + kRavencoinAddress, {200, R"({"balance":6.4,"immature":0.35,"paid":120})"});
        rig.miner.publish(OwnPresetsTopic{
            {.presets = {{.coin = "ravencoin",
                          .name = "Example Pool",
                          .servers = {{.url = url}},
                          .minimumPayout = 10,
                          .idleDays = 90,
                          .balanceApi = BalanceApi{pool.url() + "/{wallet}", "balance", "immature", "paid"}}}}});
        rig.model.edit([&](Settings& settings) {
            settings = {
                .profiles = {{"main", "kawpow", "ravencoin", false, {{url, kRavencoinAddress}}},
                             {"ergo", "autolykos2", "ergo", false, {{"stratum+tcp://127.0.0.1:2", kErgoAddress}}}},
                .pricePerKilowattHour = 0.3,
                .currency = "EUR",
                .theme = theme};
        });
        rig.miner.takeSnapshot(madeUpSnapshot(1));
        rig.window.resize(1366, 768);
    }

    void open(int tab) {
        rig.window.showPage("earnings");
        rig.find<QTabWidget>("earningsTabs")->setCurrentIndex(tab);
        QCoreApplication::processEvents();
    }
    /// With HEADFRAME_SCREENSHOTS naming a folder, it also saves a picture there.
    bool fits(const QString& name) {
        for (int pass = 0; pass < 4; ++pass)
            QCoreApplication::processEvents();
        if (const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS"); !folder.isEmpty())
            rig.window.grab().save(
                QString("%1/%2-%3.png")
                    .arg(folder, name, rig.model.settings().theme == Theme::Dark ? "dark" : "light"));
        return std::ranges::none_of(rig.window.findChildren<QScrollArea*>(), [](const QScrollArea* area) {
            return area->isVisible() &&
                   area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum() > 0;
        });
    }

    const QString url = "stratum+tcp://127.0.0.1:1";
    MockNode pool;
    Home home;
    Rig rig{home.paths()};
};

} // namespace

class PayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<Theme>("theme");
        QTest::newRow("light") << Theme::Light;
        QTest::newRow("dark") << Theme::Dark;
    }

    void asksAfterConsentAndWarnsBeforeStranding() {
        QFETCH_GLOBAL(const Theme, theme);
        Owner owner(theme);
        Rig& rig = owner.rig;
        owner.open(1);
        QVERIFY(rig.text("balanceConsent").contains("wallet's address is sent to 127.0.0.1"));
        QVERIFY(owner.fits("payouts-consent") && owner.pool.calls("/" + kRavencoinAddress).empty());
        rig.click("agreeToBalance");
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("unpaid").contains("minimum of 10"), 60'000);
        QVERIFY(owner.fits("payouts"));

        rig.window.showPage("devices");
        rig.choose("deviceProfile", "ergo");
        rig.click("keepPool");
        QVERIFY(rig.model.settings().devices.empty());
        QTRY_VERIFY(rig.window.findChildren<QWidget*>("strandingQuestion").isEmpty());
        rig.choose("deviceProfile", "ergo");
        rig.click("switchAnyway");
        QCOMPARE(rig.model.settings().device(rig.model.snapshot().devices[0].facts.id).profile, "ergo");

        owner.open(1);
        rig.click("withdrawAllBalances");
        QVERIFY(rig.model.settings().balanceHosts.isEmpty());
    }

    void editsSwitchingAndShowsItsReasons() {
        QFETCH_GLOBAL(const Theme, theme);
        Owner owner(theme);
        Rig& rig = owner.rig;
        owner.open(2);
        rig.click("switchToBest");
        rig.click("pauseAtLoss");
        rig.type("marginPercent", "8");
        QVERIFY(rig.model.settings().switching ==
                SwitchingSettings({.switchToBest = true, .marginPercent = 8, .pauseAtLoss = true}));
        rig.click("addHours");
        rig.type("hoursPrice", "12,5");
        QVERIFY(!rig.model.settings().electricityHours.at(0).pricePerKilowattHour);
        rig.click("useLikelyPrice");
        QCOMPARE(rig.model.settings().electricityHours.at(0).pricePerKilowattHour, 0.125);
        rig.model.edit(
            [](Settings& settings) { settings.electricityHours.push_back({{.days = {Weekday::Sunday}}, 0.2}); });
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("decisions").startsWith("GPU 0: "), 60'000);
        rig.miner.takeSnapshot(madeUpSnapshot(1));
        QCOMPARE(rig.text("statusDecision"), rig.text("decisions"));
        QVERIFY(owner.fits("switching"));
        rig.click("removeHours");
        QVERIFY(rig.model.settings().electricityHours ==
                std::vector<PricedHours>({{{.days = {Weekday::Sunday}}, 0.2}}));
    }
};

QTEST_MAIN(PayoutsTest)
#include "payouts_test.moc"
