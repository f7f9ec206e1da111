#include "core/earnings/switching/electricity_price.h"
#include "core/service/parts/balance_watch_requests.h"
#include "core/service/parts/book_keeper.h"
#include "core/service/parts/earnings_requests.h"
#include "core/service/parts/switcher.h"
#include "core/service/parts/switcher_requests.h"
#include "tests/coins/known_addresses.h"
#include "tests/earnings/posed_miner.h"

#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

/// At 0.10 a kWh, 250 W cost 0.60 a day.
Settings twoProfiles(const SwitchingSettings& switching) {
    Settings settings{
        .profiles = {{"raven", "kawpow", "ravencoin", false, {{"stratum+tcp://127.0.0.1:1", test::kRavencoinAddress}}},
                     {"ergo", "autolykos2", "ergo", false, {{"stratum+tcp://127.0.0.1:2", test::kErgoAddress}}}},
        .pricePerKilowattHour = 0.10,
        .currency = "USD",
        .switching = switching};
    settings.earnings.lookUpPrices = true;
    return settings;
}

const SwitchingSettings kSwitching{.switchToBest = true};
const SwitchingSettings kPausing{.pauseAtLoss = true};

struct Rig : test::PosedMiner {
    Rig(const QTemporaryDir& folder, const Settings& settings, int gpus = 1) : PosedMiner(folder, settings, gpus) {
        miner.addPart<Switcher>(miner.addPart<BookKeeper>(), clock);
        const Speed speed{kHashrate, 250};
        for (const DeviceFacts& gpu : facts)
            pays.basis.devices.push_back(
                {gpu.id, {}, {"ravencoin", "ergo"}, {{"kawpow", speed}, {"autolykos2", speed}}});
        pass();
    }

    /// The feed says, every ten minutes for `time`, that each coin earns so much a day after the pool's fee.
    void quote(double raven, double ergo, std::chrono::minutes time = {}) {
        const auto reading = [](double income, std::optional<double> volume = {}) {
            return MarketReading{income / 0.99, kHashrate * 86'400, 1, volume};
        };
        wait(time, [&] {
            pays.basis.market.take("feed", {{{"ravencoin", reading(raven, ravenVolume)}, {"ergo", reading(ergo)}}},
                                   now);
        });
    }
    void wait(std::chrono::minutes time, const std::function<void()>& hear = [] {}) {
        for (std::chrono::minutes passed{}; passed <= time; passed += 10min) {
            pass(passed == 0min ? 1s : 10min);
            hear();
            pays.time = now;
            miner.publish(pays);
            pass();
        }
    }

    QString profile(size_t gpu = 0) const { return miner.snapshot().devices.at(gpu).profile; }
    bool isPaused() const { return miner.settingsInForce().lossPauses.contains("gpu0"); }
    QString headline() const { return miner.topic<Decisions>().headline.english(); }

    WhatPays pays{.isReady = true};
    std::optional<double> ravenVolume;
};

} // namespace

class SwitchingTest : public QObject {
    Q_OBJECT

private slots:
    void electricityFollowsTheClock() {
        Settings settings{.pricePerKilowattHour = 0.30};
        settings.electricityHours = {{{.days = {Weekday::Sunday}}, 0.05}, {{.from = {22, 0}, .until = {6, 0}}, 0.12}};
        QCOMPARE(electricityPriceAt(settings, {{2027, 1, 4}, {5, 59}}), 0.12);
        QCOMPARE(electricityPriceAt(settings, {{2027, 1, 4}, {6, 0}}), 0.30);
        QCOMPARE(electricityPriceAt(settings, {{2027, 1, 3}, {23, 0}}), 0.05);
        QCOMPARE(averageElectricityPrice(settings).value_or(0), (24 * 0.05 + 6 * (8 * 0.12 + 16 * 0.30)) / 168);
        settings.pricePerKilowattHour.reset();
        QVERIFY(!averageElectricityPrice(settings) && !electricityPriceAt(settings, {{2027, 1, 4}, {12, 0}}));
    }

    void bothAreOffByDefault() {
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles({}));
        rig.quote(0.1, 5, 2h);
        QVERIFY(rig.miner.settingsInForce() == rig.miner.settings() && rig.log.isEmpty() && rig.headline().isEmpty());
    }

    void aLeadMustLastAndARunToo() {
        const QTemporaryDir folder;
        Rig rig(folder,
                twoProfiles({.switchToBest = true, .marginPercent = 10, .leadMinutes = 30, .shortestRunMinutes = 120}));
        rig.quote(1, 1.09, 1h);
        QVERIFY(rig.headline().contains("no other profile pays 10% more"));
        rig.quote(1, 1.5, 20min);
        rig.quote(1, 1);
        rig.quote(1, 1.5, 20min);
        QCOMPARE(rig.profile(), "raven");
        rig.quote(1, 1.5, 10min);
        QCOMPARE(rig.profile(), "ergo");
        QVERIFY(rig.headline().startsWith(R"(GPU 0: It switched from "raven" to "ergo")") &&
                rig.log.contains("It switched"));
        QVERIFY(rig.miner.settings().devices.empty());
        rig.quote(1.8, 1.5, 110min);
        QVERIFY(rig.profile() == "ergo" && rig.headline().contains("shortest run"));
        rig.quote(1.8, 1.5, 10min);
        QCOMPARE(rig.profile(), "raven");
    }

    void oneAnswerIsNoLastingLead() {
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles(kSwitching));
        rig.quote(1, 1.5);
        rig.wait(4h);
        QVERIFY(rig.profile() == "raven" && rig.headline().contains("stale"));
    }

    void rebuildAndElectricityCount() {
        const auto switches = [](Prospect other) {
            Course course{"a"};
            return decide(course,
                          {QDateTime::currentDateTime(), {"a", 1, {}, 100}, {std::move(other)}, 0.1, {"USD", "$"}},
                          {true, 3, 0, 60})
                       .kind == Decision::Kind::Switch;
        };
        QVERIFY(switches({"b", 1.1, {}, 100, {}, 30s}));
        QVERIFY(!switches({"b", 1.1, {}, 100, {}, 300s}));
        QVERIFY(!switches({"b", 1.1, {}, 150, {}, 30s}));
        QVERIFY(switches({"b", 0.95, {}, 50, {}, 30s}));
    }

    void neverSwitches_data() {
        using Spoil = std::function<void(Rig&, Settings&)>;
        QTest::addColumn<Spoil>("spoil");
        const auto row = [](const char* name, const Spoil& spoil) { QTest::newRow(name) << spoil; };
        row("to practice", [](Rig&, Settings& settings) { settings.profiles[1].practice = true; });
        row("from practice", [](Rig&, Settings& settings) { settings.profiles[0].practice = true; });
        row("no pool", [](Rig&, Settings& settings) { settings.profiles[1].pools[0].enabled = false; });
        row("wrong wallet",
            [](Rig&, Settings& settings) { settings.profiles[1].pools[0].user = test::kRavencoinAddress; });
        row("custom coin", [](Rig&, Settings& settings) { settings.profiles[1].coin.clear(); });
        row("ambiguous currency", [](Rig&, Settings& settings) { settings.currency = "kr"; });
        row("switched off", [](Rig&, Settings& settings) { settings.devices["gpu0"].enabled = false; });
        row("too large", [](Rig& rig, Settings&) { rig.pays.basis.devices[0].coins = {"ravencoin"}; });
        row("unmeasured", [](Rig& rig, Settings&) { rig.pays.basis.devices[0].speeds.erase("autolykos2"); });
        row("owner's pause", [](Rig& rig, Settings&) { rig.pause.emplace(); });
        row("measuring", [](Rig& rig, Settings& settings) { rig.miner.startMeasuring(settings); });
        row("jumped", [](Rig& rig, Settings&) { rig.quote(1, 0.5); });
        row("changed unit", [](Rig& rig, Settings&) { rig.quote(1, 0.0015); });
    }

    void neverSwitches() {
        QFETCH(const std::function<void(Rig&, Settings&)>, spoil);
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles(kSwitching));
        Settings settings = rig.miner.settings();
        spoil(rig, settings);
        rig.miner.edit([&](Settings& edited) { edited = settings; });
        rig.quote(1, 1.5, 1h);
        QVERIFY(rig.miner.settingsInForce() == settings);
    }

    void aThinMarketDoesNotHoldAGpu() {
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles({.switchToBest = true, .pauseAtLoss = true}));
        rig.ravenVolume = 900;
        rig.quote(0.5, 0.55, 1h);
        QVERIFY(rig.isPaused());
        rig.quote(0.5, 0.9, 1h);
        QVERIFY(!rig.isPaused() && rig.profile() == "ergo");
        rig.quote(0.9, 0.65, 3h);
        QCOMPARE(rig.profile(), "ergo");
    }

    void eachGpuHasItsOwnBest() {
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles(kSwitching), 2);
        rig.pays.basis.devices[0].speeds["autolykos2"].hashrate /= 2;
        rig.quote(1, 1.5, 1h);
        QVERIFY(rig.profile(0) == "raven" && rig.profile(1) == "ergo");
        // The first GPU still feeds that balance.
        QVERIFY(!rig.log.contains("unpaid"));
    }

    void warnsBeforeItStrandsABalance() {
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles(kSwitching), 2);
        const Wallet wallet{{.profile = "raven", .payoutCoin = "ravencoin", .pool = "Pool", .minimumPayout = 10},
                            {Balance{4}}};
        rig.miner.publish(Balances{{{wallet, true}}});
        rig.quote(1, 1.5);
        QVERIFY(rig.profile() == "raven" && rig.log.contains("RVN stays unpaid at Pool") &&
                rig.headline().contains("unpaid"));
    }

    void leavesAProfileThatGivesNoWork() {
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles(kSwitching));
        rig.downUrls << "stratum+tcp://127.0.0.1:2";
        rig.quote(1, 1.5, 5h);
        QCOMPARE(rig.profile(), "raven");
        QVERIFY(rig.log.count("It switched") == 1 && rig.log.count("It went back") == 1);
        rig.downUrls.clear();
        rig.quote(1, 1.5, 3h);
        QCOMPARE(rig.profile(), "ergo");
    }

    void theOwnersEditsWin() {
        const QTemporaryDir folder;
        for (const auto& edit : std::vector<std::function<void(Settings&)>>{
                 [](Settings& settings) { settings.switching.switchToBest = false; },
                 [](Settings& settings) { settings.profiles.pop_back(); },
                 [](Settings& settings) { settings.profiles[1].practice = true; },
                 [](Settings& settings) { settings.profiles[1].pools[0].enabled = false; },
                 [](Settings& settings) { settings.devices["gpu0"].enabled = false; }}) {
            Rig rig(folder, twoProfiles(kSwitching));
            rig.quote(1, 1.5, 1h);
            QCOMPARE(rig.profile(), "ergo");
            rig.miner.edit(edit);
            QVERIFY(rig.miner.settingsInForce() == rig.miner.settings());
        }
    }

    void pausesByTheHourAndResumes() {
        const QTemporaryDir folder;
        Settings settings = twoProfiles(kPausing);
        settings.electricityHours = {{{.from = {12, 30}, .until = {13, 0}}, 0.12}};
        Rig rig(folder, settings);
        rig.quote(0.7, 1.2, 20min);
        QVERIFY(!rig.isPaused());
        rig.quote(0.7, 1.2, 10min);
        QVERIFY(rig.isPaused() && rig.profile() == "raven");
        QVERIFY2(rig.headline().contains(QRegularExpression("paused at a loss.*0\\.70.*0\\.72")),
                 qPrintable(rig.headline()));
        rig.miner.command(request::Start());
        rig.quote(0.7, 1.2, 20min);
        QVERIFY(rig.isPaused());
        rig.quote(0.7, 1.2, 10min);
        QVERIFY(!rig.isPaused() && rig.headline().contains("mines again"));
        QVERIFY(rig.log.count("paused at a loss") == 1 && rig.log.count("mines again") == 1);
    }

    void doesNotFlapRoundBreakEven() {
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles(kPausing));
        for (int round = 0; round < 12; ++round)
            rig.quote(round % 2 == 0 ? 0.59 : 0.62, 1, 10min);
        QVERIFY(rig.log.count("paused at a loss") == 1 && !rig.log.contains("mines again"));
        for (int round = 0; round < 12; ++round)
            rig.quote(round % 2 == 0 ? 0.66 : 0.55, 1, 10min);
        QCOMPARE(rig.log.count("mines again"), 1);
    }

    void aPausedGpuTakesAProfileThatPays() {
        const QTemporaryDir folder;
        Rig rig(folder, twoProfiles({.switchToBest = true, .pauseAtLoss = true}));
        rig.quote(0.3, 0.5, 1h);
        QVERIFY(rig.isPaused() && rig.profile() == "raven");
        rig.quote(0.3, 0.8, 1h);
        QVERIFY(!rig.isPaused() && rig.profile() == "ergo");
    }

    void noPauseOutlastsItsGrounds() {
        for (const auto& edit : std::vector<std::function<void(Settings&)>>{
                 [](Settings& settings) { settings.switching.pauseAtLoss = false; },
                 [](Settings& settings) { settings.pricePerKilowattHour.reset(); },
                 [](Settings& settings) { settings.pricePerKilowattHour = 0; },
                 [](Settings& settings) { settings.currency = "kr"; },
                 [](Settings& settings) { settings.profiles[0].practice = true; },
                 [](Settings& settings) { settings.devices["gpu0"].profile = "ergo"; }}) {
            const QTemporaryDir folder;
            Rig rig(folder, twoProfiles(kPausing));
            rig.quote(0.3, 1);
            QVERIFY(rig.isPaused());
            rig.miner.edit(edit);
            QVERIFY(!rig.isPaused());
        }
    }

    void failingFeedsKeepTheDecisionAcrossARestart() {
        const QTemporaryDir folder;
        const Settings settings = twoProfiles({.switchToBest = true, .pauseAtLoss = true});
        WhatPays pays;
        {
            Rig rig(folder, settings);
            rig.quote(0.7, 0.9, 1h);
            rig.quote(0.4, 0.5, 10min);
            QVERIFY(rig.isPaused() && rig.profile() == "ergo");
            rig.pays.feeds = {{.failures = 1}};
            rig.wait(10min);
            QVERIFY(rig.isPaused() && rig.headline().contains("feeds fail") && rig.log.contains("feeds fail"));
            pays = rig.pays;
        }
        Rig rig(folder, settings);
        QVERIFY(rig.isPaused());
        rig.pays = pays;
        rig.now = rig.now.addDays(1);
        rig.wait(1h);
        QVERIFY(rig.isPaused() && rig.profile() == "ergo" && rig.headline().contains("last good decision"));
        QCOMPARE(rig.log.count("stays paused"), 1);
        rig.quote(0.4, 0.9);
        QVERIFY(!rig.isPaused());
    }
};

QTEST_GUILESS_MAIN(SwitchingTest)
#include "switching_test.moc"
