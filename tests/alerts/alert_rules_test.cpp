#include "core/alerts/rules/alert_rules.h"

#include "core/alerts/rules/wallet_filter.h"
#include "core/types/utilities/wire.h"
#include "tests/coins/known_addresses.h"
#include "tests/service/german.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

constexpr int kMinute = 60;
constexpr int kHour = 3600;

/// A rig that mines well until a test changes its snapshot.
struct Rig {
    explicit Rig(int gpus = 2) {
        for (int index = 0; index < gpus; ++index) {
            well.devices.push_back({.facts = {.id = QString("gpu%1").arg(index), .index = index, .name = "RTX 3080"},
                                    .enabled = true,
                                    .profile = "main",
                                    .state = DeviceState::Mining,
                                    .hashrate = 40e6,
                                    .sensors = {.coreCelsius = 60},
                                    .targetCelsius = 75});
        }
        well.profiles = {{.name = "main", .pools = {{{"pool.invalid:1", PoolState::Active}}, {{"backup.invalid:2"}}}}};
    }

    /// The titles of what is told in this time.
    QString run(int seconds, const std::function<void(Snapshot&)>& change = {}) {
        QStringList titles;
        const int step = seconds >= 2 * kMinute ? 5 : 1;
        for (int done = 0; done < seconds; done += step) {
            well.time = well.time.addSecs(step);
            Snapshot snapshot = well;
            if (change)
                change(snapshot);
            for (const Alert& alert : rules.review(snapshot, settings)) {
                titles << alert.title.english();
                last = alert;
                troubles += alert.kind == AlertKind::Trouble ? 1 : 0;
            }
        }
        return titles.join(u'|');
    }

    void restart() {
        const QJsonValue kept = toWire(rules.memory());
        rules = AlertRules();
        rules.recall(fromWire<AlertRules::Memory>(kept));
    }

    ShareCounts& shares() { return well.profiles[0].pools[0].shares; }

    Settings settings{
        .profiles = {{.practice = false, .pools = {{.url = "pool.invalid:1", .user = kRavencoinAddress + ".rig"}}}}};
    Snapshot well{.time = QDateTime::fromSecsSinceEpoch(1'800'000'000), .devicesKnown = true, .running = true};
    AlertRules rules;
    Alert last;
    int troubles = 0;
};

void halt(DeviceSnapshot& device, DeviceState state, const QString& reason = {}) {
    device.state = state;
    device.reason = Text::verbatim(reason);
    device.hashrate.reset();
}

void failFirst(Snapshot& snapshot) {
    halt(snapshot.devices[0], DeviceState::Recovering, "The driver lost the device.");
}

void overheat(Snapshot& snapshot) {
    halt(snapshot.devices[1], DeviceState::Paused, "The GPU temp reached its cut-off of 85 °C.");
    snapshot.devices[1].pausedByHeat = true;
}

void losePool(Snapshot& snapshot) {
    snapshot.profiles[0].pools[0].status = {"pool.invalid:1", PoolState::Retrying, Text::verbatim("It hung up.")};
    for (DeviceSnapshot& device : snapshot.devices)
        halt(device, DeviceState::Waiting);
}

void halve(Snapshot& snapshot) {
    snapshot.devices[0].hashrate = 20e6;
}

void stop(Snapshot& snapshot) {
    snapshot.running = false;
    snapshot.profiles[0].pools.clear();
    for (DeviceSnapshot& device : snapshot.devices)
        halt(device, DeviceState::Off);
}

const QString kFailed = "GPU 0 (RTX 3080) has failed";
const QString kDropped = "The hashrate of GPU 0 (RTX 3080) has dropped";

} // namespace

class AlertRulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachTroubleAndItsEndAreToldOnce() {
        const auto backupTakesOver = [](Snapshot& s) {
            s.profiles[0].pools[0].status.state = PoolState::Retrying;
            s.profiles[0].pools[1].status.state = PoolState::Active;
        };
        const std::vector<std::tuple<std::function<void(Snapshot&)>, QString, QString, QString>> cases{
            {failFirst, kFailed, "The driver lost the device.\nHeadframe keeps trying",
             "GPU 0 (RTX 3080) is mining again"},
            {[](Snapshot& s) { s.devices.erase(s.devices.begin()); }, kFailed, "no longer lists it",
             "GPU 0 (RTX 3080) is mining again"},
            {overheat, "GPU 1 (RTX 3080) is paused to protect it from heat", "85 °C.\nCheck the fans",
             "GPU 1 (RTX 3080) has cooled down"},
            {halve, kDropped, "20.00 MH/s, where 40.00 MH/s is usual", "The hashrate of GPU 0 (RTX 3080) is back"},
            {[](Snapshot& s) { halt(s.devices[0], DeviceState::Waiting); }, kDropped, "It does not hash",
             "The hashrate of GPU 0 (RTX 3080) is back"},
            {losePool, "The profile \"main\" has no pool", "pool.invalid:1: It hung up.",
             "The profile \"main\" has a pool again"},
            {backupTakesOver, "Lost the pool pool.invalid:1", "another pool", "The pool pool.invalid:1 is back"}};
        for (const auto& [fault, title, text, end] : cases) {
            Rig rig;
            QCOMPARE(rig.run(2 * kMinute), "");
            QCOMPARE(rig.run(kHour, fault), title);
            QVERIFY2(rig.last.text.english().contains(text) && rig.last.kind == AlertKind::Trouble,
                     qPrintable(rig.last.text.english()));
            QCOMPARE(rig.run(kHour), end);
            QCOMPARE(toString(rig.last.kind), "recovery");
        }
    }

    void whatTheOwnerAskedForIsNoTrouble() {
        const auto slowed = [](const QString& reason, double celsius) {
            return [=](Snapshot& s) {
                halve(s);
                s.devices[0].reason = Text::verbatim(reason);
                s.devices[0].sensors.coreCelsius = celsius;
            };
        };
        const auto paused = [](Snapshot& s) {
            losePool(s);
            for (DeviceSnapshot& device : s.devices)
                halt(device, DeviceState::Paused, "A game is running.");
        };
        const std::vector<std::function<void(Snapshot&)>> cases{
            stop,
            paused,
            [&](Snapshot& s) { losePool(s), s.ownerPause = OwnerPause(); },
            slowed("Slowed while you use the computer.", 50),
            [](Snapshot& s) { halt(s.devices[0], DeviceState::Preparing); },
            [](Snapshot& s) { halt(s.devices[0], DeviceState::BeingTuned); },
            [](Snapshot& s) { halve(s), s.devices[0].progress = Progress{Text::verbatim("Building the DAG")}; },
            [](Snapshot& s) { halve(s), s.devices[0].power.search.progress = 0.5; },
            [](Snapshot& s) { halve(s), s.devices[0].power.inForce.watts = 100; },
            [](Snapshot& s) { halt(s.devices[0], DeviceState::Off), s.devices[0].enabled = false; },
            [](Snapshot& s) { s.profiles[0].practice = true, s.profiles[0].blocksFound = 3; }};
        for (const auto& excuse : cases) {
            Rig rig;
            rig.run(2 * kMinute);
            QCOMPARE(rig.run(10 * kMinute, excuse), "");
            QCOMPARE(rig.run(5 * kMinute), "");
        }

        const std::vector<std::function<void(Settings&)>> edits{
            [](Settings& s) { s.devices["gpu0"].intensityPercent = 50; },
            [](Settings& s) { s.profiles[0].algorithm = "etchash"; }, [](Settings& s) { s.profiles[0].coin = "clore"; },
            [](Settings& s) { s.alerts.hashrateDropPercent = 60; }};
        for (const auto& edit : edits) {
            Rig rig;
            rig.run(2 * kMinute);
            edit(rig.settings);
            QCOMPARE(rig.run(10 * kMinute, halve), "");
        }

        for (const bool ownersTarget : {true, false}) {
            Rig rig;
            rig.settings.devices["gpu0"].targetCelsius = ownersTarget ? std::optional(75) : std::nullopt;
            rig.run(2 * kMinute);
            QCOMPARE(rig.run(10 * kMinute, slowed("Throttling to 50% to hold 75 °C.", 75)),
                     ownersTarget ? "" : kDropped);
        }
    }

    void aFlappingFaultIsOneAlert() {
        for (const auto& fault : {failFirst, overheat, losePool}) {
            Rig rig;
            QStringList told;
            for (int round = 0; round < 40; ++round)
                told << rig.run(15, fault) << rig.run(20);
            told.removeAll("");
            QCOMPARE(told.size(), 1);
            QVERIFY(!rig.run(11 * kMinute).isEmpty());
        }
        Rig rig;
        for (int round = 0; round < 20; ++round)
            QCOMPARE(rig.run(20, losePool) + rig.run(3 * kMinute), "");
    }

    void aSlowlyFlappingFaultIsOneAlertToo() {
        for (const auto& fault : {failFirst, overheat, losePool}) {
            for (const int quiet : {3 * kMinute, 20 * kMinute}) {
                Rig rig;
                for (int round = 0; round < 8; ++round)
                    rig.run(40, fault), rig.run(quiet);
                QCOMPARE(rig.troubles, 1);
            }
        }
        Rig hot;
        for (int round = 0; round < 8; ++round)
            hot.run(4 * kMinute, overheat), hot.run(6 * kMinute);
        QCOMPARE(hot.troubles, 1);
    }

    void aTroubleThatReturnsAndCostsMuchIsToldOnceMore() {
        Rig lasting;
        lasting.run(kMinute, failFirst);
        QVERIFY(lasting.run(2 * kMinute).endsWith("is mining again"));
        QCOMPARE(lasting.run(6 * kMinute, failFirst), kFailed);

        Rig rig;
        for (int round = 0; round < 12; ++round)
            rig.run(2 * kMinute, failFirst), rig.run(2 * kMinute);
        QCOMPARE(rig.troubles, 2);
        QVERIFY(rig.last.kind == AlertKind::Trouble && rig.last.text.english().contains("happened before"));
        QVERIFY(rig.run(13 * kHour).endsWith("is mining again"));
        QVERIFY(!rig.run(30, failFirst).isEmpty() && !rig.last.text.english().contains("happened before"));
    }

    void aGpuThatIsGoneAfterARestartIsToldOnce() {
        const auto vanish = [](Snapshot& s) { s.devices.erase(s.devices.begin()); };
        for (const bool isStoppedFirst : {true, false}) {
            Rig rig;
            rig.run(5);
            if (isStoppedFirst)
                rig.run(1, stop);
            QString told;
            for (int start = 0; start < 3; ++start) {
                rig.restart();
                told += rig.run(10, vanish);
                told += rig.run(1, [&](Snapshot& s) { vanish(s), stop(s); });
            }
            QCOMPARE(told, kFailed);
            QCOMPARE(rig.run(2 * kMinute), "GPU 0 (RTX 3080) is mining again");
        }
        Rig unused;
        unused.run(5);
        unused.run(5, [](Snapshot& s) { halt(s.devices[0], DeviceState::Off), s.devices[0].enabled = false; });
        unused.restart();
        QCOMPARE(unused.run(10, vanish), "");
    }

    void eightGpusAreOneAlert() {
        Rig rig(8);
        const auto failFrom = [](size_t first) {
            return [first](Snapshot& s) {
                for (size_t index = first; index < 8; ++index)
                    halt(s.devices[index], DeviceState::AwaitingRetry,
                         QString::number(index % 7).repeated(2).append(" x").repeated(200));
            };
        };
        QCOMPARE(rig.run(2, failFrom(5)), "");
        QCOMPARE(rig.run(kMinute, failFrom(0)), "8 GPUs have failed");
        for (int index = 0; index < 8; ++index)
            QVERIFY2(rig.last.text.english().contains(QString("GPU %1 ").arg(index)),
                     qPrintable(rig.last.text.english()));
        QVERIFY(rig.last.text.english().size() < 1100 && rig.last.text.english().endsWith("run the doctor."));
        QCOMPARE(rig.run(2 * kMinute), "8 GPUs are mining again");
    }

    void aRunOfRejections() {
        Rig rig;
        const auto answer = [&](int rejectEvery, int count) {
            QString told;
            for (int share = 1; share <= count; ++share) {
                ++(share % rejectEvery == 0 ? rig.shares().rejected : rig.shares().accepted);
                told += rig.run(10);
            }
            return told;
        };
        QCOMPARE(answer(20, 301), "");
        rig.shares().stale += 50;
        QCOMPARE(answer(1, 4), "");
        rig.rules.reader().noteLogEntry({{},
                                         LogLevel::Warning,
                                         "pool.invalid:1",
                                         Text::verbatim("Share rejected: bad nonce from " + kRavencoinAddress)});
        QCOMPARE(answer(1, 50), "Shares of the profile \"main\" are being rejected");
        QVERIFY2(rig.last.text.english().contains("bad nonce from ***"), qPrintable(rig.last.text.english()));
        QCOMPARE(answer(20, 100), "Shares of the profile \"main\" are accepted again");
        QCOMPARE(answer(2, 100), "Shares of the profile \"main\" are being rejected");
    }

    void tooFewSharesForBadLuck() {
        // A share is due every ten seconds, and `part` of them come.
        const auto mine = [](Rig& rig, int seconds, double part, const std::function<void(Snapshot&)>& change = {}) {
            constexpr double hashesPerShare = 4e8;
            rig.well.profiles[0].hashesPerShare = hashesPerShare;
            DeviceSnapshot& device = rig.well.devices[0];
            QString told;
            double due = 0;
            for (int second = 0; second < seconds; ++second) {
                rig.well.runningFor += Seconds(1);
                device.totals.hashes += 40'000'000;
                if (due += part / 10; due >= 1) {
                    due -= 1;
                    device.shares.count(Verdict::Accepted, hashesPerShare);
                    ++rig.shares().accepted;
                }
                told += rig.run(1, change);
            }
            return told;
        };
        Rig unlucky(1);
        QCOMPARE(mine(unlucky, 10 * kMinute, 0.6), "");
        QCOMPARE(mine(unlucky, kHour, 0.6), "The profile \"main\" has too few shares");
        QVERIFY(unlucky.last.text.english().contains("the devices count 40.00 MH/s"));
        unlucky.restart();
        QCOMPARE(mine(unlucky, kHour, 0.6), "");
        QCOMPARE(mine(unlucky, 2 * kHour, 1.2), "The profile \"main\" has enough shares again");

        Rig none(1);
        QCOMPARE(mine(none, 3 * kMinute, 0), "The profile \"main\" has too few shares");

        Rig cutOff(1);
        const auto hashesWithoutPool = [](Snapshot& s) { s.profiles[0].pools[0].status.state = PoolState::Retrying; };
        QVERIFY(mine(cutOff, kHour, 0, hashesWithoutPool).endsWith("has no pool"));
        QCOMPARE(mine(cutOff, kHour, 1), "The profile \"main\" has a pool again");
        cutOff.shares().rejected += 5;
        QCOMPARE(mine(cutOff, kHour, 0), "Shares of the profile \"main\" are being rejected");
        QCOMPARE(mine(cutOff, kHour, 1), "Shares of the profile \"main\" are accepted again");
    }

    void blocksAreCountedTogether() {
        Rig rig;
        int& found = rig.well.profiles[0].blocksFound;
        ++found;
        QCOMPARE(rig.run(1), "You found a block");
        QCOMPARE(rig.run(100, [&](Snapshot&) { ++found; }), "");
        QCOMPARE(rig.run(kHour), "You found 100 blocks");
        found = 0;
        QCOMPARE(rig.run(kHour), "");
    }

    void whatIsHeldBackIsToldAtTheEnd() {
        Rig rig;
        QCOMPARE(rig.run(1, failFirst), "");
        QCOMPARE(rig.run(1, stop), kFailed);
        rig.run(1, overheat);
        QCOMPARE(rig.rules.finish(rig.settings).size(), 1U);
    }

    void restartsRepeatNothing() {
        const auto cannotMine = [](Snapshot& s) { failFirst(s), s.problem = Text::verbatim("It cannot mine."); };
        Rig crashing;
        Rig exiting;
        Rig watchdog;
        QStringList told(3);
        for (int round = 0; round < 30; ++round) {
            crashing.rules.reader().noteCrash(Text::verbatim("Segmentation fault"));
            told[0] += crashing.run(5, failFirst);
            told[1] += exiting.run(1, cannotMine);
            told[1] += exiting.run(1, stop);
            told[2] += watchdog.run(kMinute, failFirst);
            told[2] += watchdog.run(1, stop);
            for (Rig* rig : {&crashing, &exiting, &watchdog})
                rig->restart();
        }
        QCOMPARE(told[0], kFailed + "|A driver crashed, and Headframe has started again");
        QCOMPARE(told[1], kFailed);
        // The owner may have tried a fix, and is told that it failed, but not for ever.
        QCOMPARE(told[2], kFailed.repeated(3));
        QCOMPARE(exiting.run(2 * kMinute), "GPU 0 (RTX 3080) is mining again");

        Rig slow;
        slow.run(2 * kMinute);
        QCOMPARE(slow.run(5 * kMinute, halve), kDropped);
        slow.restart();
        QCOMPARE(slow.run(kHour, halve), "");
        QVERIFY(slow.run(5 * kMinute).endsWith("is back"));
    }

    void aSleepIsNoOutage() {
        Rig rig;
        rig.run(2, losePool);
        rig.well.time = rig.well.time.addDays(1);
        QCOMPARE(rig.run(10, losePool), "");
    }

    void aMissingGpuIsToldButNotOneThatIsSwitchedOff() {
        Rig rig;
        rig.well.problem = Text::verbatim("No OpenCL device was found.");
        for (DeviceSnapshot& device : rig.well.devices)
            device = {device.facts};
        QCOMPARE(rig.run(kMinute), "");
        rig.well.devices.clear();
        QCOMPARE(rig.run(kMinute), "There is no GPU to mine with");
    }

    void aTranslatedAlertHoldsNoWallet() {
        const German german({{"%1 has failed", "%1 ist ausgefallen"}, {"It refused %1.", "Er hat %1 abgelehnt."}});
        const auto told = [](const Text& reason) {
            Rig rig;
            rig.run(kMinute, [&](Snapshot& snapshot) {
                failFirst(snapshot);
                snapshot.devices[0].reason = reason;
            });
            return rig.last;
        };
        const Alert alert = told(Text::tr("It refused %1.").arg(kRavencoinAddress));
        QCOMPARE(alert.title.translated(), "GPU 0 (RTX 3080) ist ausgefallen");
        QVERIFY(alert.text.translated().startsWith("Er hat *** abgelehnt.\n"));
        // Neither the last letters nor a source is out of the filter's sight.
        const Text split = Text::tr("It refused %1%2.").arg(kRavencoinAddress.chopped(4), kRavencoinAddress.right(4));
        for (const Text& reason :
             {split, Text::fromJson(QJsonObject{{"text", "It refused " + kRavencoinAddress + u'.'}})})
            QVERIFY(told(reason).text.translated().startsWith("It refused ***.\n"));
    }

    void noWalletIsTold() {
        const QString& wallet = kRavencoinAddress;
        const Settings settings{.profiles = {{.pools = {{.user = wallet + ".rig1", .password = "x"},
                                                        {.url = "stratum+tcp://anna_k.rig:hunter22@pool.invalid:1"},
                                                        {.user = "zoë@example.org"}}}}};
        const auto told = [&](const QString& text) { return withoutLogins(text, settings); };
        QCOMPARE(told("Bad login '" + wallet + ".rig1', try again"), "Bad login '***.rig1', try again");
        QCOMPARE(told("user=" + wallet.toLower() + " or " + kBitcoinAddress), "user=*** or ***");
        QCOMPARE(told("Banned: " + wallet.left(5) + "..." + wallet.right(4)), "Banned: ***...***");
        QCOMPARE(told("Cut at " + wallet.left(20) + "…"), "Cut at ***…");
        QCOMPARE(told("No account ANNA_K with password hunter22."), "No account *** with password ***.");
        QCOMPARE(told("Unknown: zoë@example.org"), "Unknown: ***");
        QCOMPARE(told(QChar(0xd800) + wallet).contains(wallet), false);
        QCOMPARE(told("Fix the x in CL_MEM_OBJECT_ALLOCATION_FAILURE."),
                 "Fix the x in CL_MEM_OBJECT_ALLOCATION_FAILURE.");
    }
};

QTEST_GUILESS_MAIN(AlertRulesTest)
#include "alert_rules_test.moc"
