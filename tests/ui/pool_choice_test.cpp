#include "core/coins/coin.h"
#include "core/pools/profile_pools.h"
#include "core/service/pool_faults.h"
#include "core/storage/whole_file.h"
#include "tests/coins/known_addresses.h"
#include "tests/pools/scripted_pool.h"
#include "tests/ui/made_up.h"
#include "tests/ui/own_presets.h"
#include "tests/ui/rig.h"

#include <QComboBox>
#include <QTest>
#include <QTimer>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

/// Presets on the Pools page, and what the status strip says of pools. Built-in presets are only ever edited here.
class PoolChoiceTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Rig> m_rig;

    const std::vector<PoolSettings>& pools() const { return m_rig->model.settings().profiles.front().pools; }
    void addPool(const QString& coin) {
        m_rig.emplace(m_home->paths());
        m_rig->window.showPage("pools");
        m_rig->choose("coin", coin);
        m_rig->click("addPool");
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }
    void init() { m_home.emplace(); }
    void cleanup() { m_rig.reset(); }

    void everyPresetAndItsBackupTakeOnlyTheWalletThatTheyPay() {
        // Neurai's and Neoxa's are made from the key hash 01 02 … 14.
        const QMap<QString, QString> wallets{{"quantus", kQuantusAddress},
                                             {"conflux", kConfluxAddress},
                                             {"ravencoin", kRavencoinAddress},
                                             {"quai", kQuaiAddress},
                                             {"zano", kZanoAddress},
                                             {"firo", "aLgRaYSFk6iVw2FqY1oei8Tdn2aTsGPVmP"},
                                             {"evrmore", "EXBurnXXXXXXXXXXXXXXXXXXXXXXZ8ZjfN"},
                                             {"neurai", "NL1JGjDe22U44R57ZXVSeRa4T7Jo1HDLF4"},
                                             {"neoxa", "GHwFW6kKNKWunuypCEVfNYVG1YSeGB63vr"},
                                             {"ergo", kErgoAddress},
                                             {"ethereum-classic", kEthereumAddress},
                                             {"ethereum-pow", kEthereumAddress},
                                             {"litecoin", kLitecoinAddress},
                                             {"monero", kMoneroAddress},
                                             {"bitcoin", kBitcoinAddress}};
        const Registry registry = Registry::standard({});
        const PoolPresets presets;
        for (const PoolPreset& preset : presets.all()) {
            const ProfileSettings profile{.algorithm = findCoin(preset.coin)->algorithm, .coin = preset.coin};
            const QString name = preset.coin + u' ' + preset.name;
            const auto passes = [&](const PoolSettings& pool) {
                return !PoolFaults::find(pool, profile, registry).any();
            };
            for (const QString& payout : {preset.payoutCoin, preset.payoutCoin + preset.alsoPaysIn}) {
                const QString wallet = wallets[payout.isEmpty() ? preset.coin : payout];
                PoolSettings typed{.user = wallet, .worker = "rig", .payoutCoin = payout};
                for (const PoolServer& server : preset.servers) {
                    typed.url = preset.urlOf(server);
                    QVERIFY2(passes(withLoginForm(typed, preset)), qPrintable(name));
                }
                if (const auto backup = presets.backupFor(preset.coin, withLoginForm(typed, preset))) {
                    const PoolPreset& other = *presets.find(preset.coin, *backup);
                    QVERIFY2(passes(*backup) && backup->url != typed.url && backup->payoutCoin == payout,
                             qPrintable(name));
                    QVERIFY2(withoutLoginForm(*backup, other).user == wallet, qPrintable(name));
                    QVERIFY2(other.payoutCoin == payout || (!payout.isEmpty() && other.alsoPaysIn == payout),
                             qPrintable(name));
                }
                typed.user = payout.isEmpty() ? kBitcoinAddress : wallets[preset.coin];
                QVERIFY2(!passes(withLoginForm(typed, preset)), qPrintable(name));
            }
        }
    }

    void aPresetFillsInLoginTlsAndABackup() {
        addPool("Ravencoin");
        QVERIFY(m_rig->text("userNote").contains("ravencoin.org. An exchange's address may not"));
        m_rig->choose("preset", "2Miners");
        QVERIFY(m_rig->text("presetFacts").startsWith("Fee 1% · PPLNS · minimum payout not known · as of 2026-11"));
        m_rig->type("user", kRavencoinAddress);
        m_rig->type("worker", "desk");
        m_rig->choose("region", "Asia");
        m_rig->click("apply");
        QVERIFY(pools() ==
                std::vector<PoolSettings>({{"stratum+ssl://asia-rvn.2miners.com:16060", kRavencoinAddress, "", "desk"},
                                           {"stratum+ssl://us-rvn.2miners.com:16060", kRavencoinAddress, "", "desk"}}));

        m_rig->choose("preset", "Kryptex");
        m_rig->click("apply");
        const QString login = kRavencoinAddress + "/desk";
        QVERIFY(pools() ==
                std::vector<PoolSettings>({{"stratum+tcp://rvn.kryptex.network:7031", login, "", "desk"},
                                           {"stratum+tcp://rvn-eu.kryptex.network:7031", login, "", "desk"}}));
        QCOMPARE(m_rig->text("user"), kRavencoinAddress);

        m_rig->type("url", "own.invalid:1");
        m_rig->click("apply");
        QVERIFY(pools() == std::vector<PoolSettings>({{"own.invalid:1", kRavencoinAddress, "", "desk"}}));
    }

    void aBitcoinAddressNeedsAPoolThatPaysInBitcoin() {
        addPool("Ergo");
        m_rig->choose("preset", "HeroMiners");
        m_rig->type("user", kBitcoinAddress);
        QVERIFY(m_rig->text("userNote").contains("is to pay in Ergo") && !m_rig->shows("payoutCoin"));
        m_rig->choose("preset", "unMineable (pays in Bitcoin)");
        QCOMPARE(m_rig->text("userNote"), "✓ A valid Bitcoin address.");
        m_rig->click("apply");
        QCOMPARE(pools().at(0).user, "BTC:" + kBitcoinAddress);
        QVERIFY(pools().at(1).user == kBitcoinAddress && pools().at(1).payoutCoin == "bitcoin");

        m_rig->type("url", "another-region.invalid:1");
        QCOMPARE(m_rig->text("user"), "BTC:" + kBitcoinAddress);

        m_rig->choose("preset", "2Miners");
        QCOMPARE(m_rig->text("user"), kBitcoinAddress);
        QVERIFY(m_rig->text("presetFacts").contains("minimum payout not known"));
        m_rig->choose("payoutCoin", "Ergo");
        QVERIFY(m_rig->text("userNote").contains("is to pay in Ergo"));
        m_rig->type("user", kErgoAddress);
        m_rig->click("apply");
        QVERIFY(pools().at(1).user == kErgoAddress && pools().at(1).payoutCoin.isEmpty());
    }

    void theConnectionTestFindsTheNearestRegion() {
        std::array<ScriptedPool, 4> regions;
        auto& [closed, distant, closer, nearest] = regions;
        closed.onConnection = [&] { regions[0].hangUp(); };
        for (const auto& [region, delay] : {std::pair(&distant, 1200ms), {&closer, 600ms}}) {
            region->script = [pool = region, wait = delay](const stratum::Message& request) {
                if (request.method == "mining.authorize")
                    QTimer::singleShot(wait, pool, [pool, request] { pool->behave(request); });
                return request.method == "mining.authorize";
            };
        }
        QStringList urls;
        for (const ScriptedPool& region : regions)
            urls.append(region.settings().url);
        QVERIFY(replacePresets(m_home->paths(), "bitcoin", urls));
        addPool("Bitcoin");
        m_rig->type("user", kBitcoinAddress);
        m_rig->choose("preset", "Loopback");
        QCOMPARE(closed.connections, 0);
        m_rig->click("testConnection");
        EVENTUALLY(m_rig->text("testResult").startsWith("Region 3 answered soonest"));
        m_rig->click("apply");
        QVERIFY(pools() == std::vector<PoolSettings>({{urls[3], kBitcoinAddress}, {urls[2], kBitcoinAddress}}));

        // The owner's own choice stands.
        const int connections = nearest.connections;
        m_rig->choose("region", "Region 2");
        m_rig->click("testConnection");
        EVENTUALLY(m_rig->text("testResult").startsWith("Connected to"));
        QCOMPARE(m_rig->text("url"), urls[2]);
        QCOMPARE(nearest.connections, connections);
    }

    void aFaultyPresetsFileCostsAMessage() {
        QVERIFY(writeWholeFile(m_home->folder.filePath("pool-presets.json"), "\n\npools"));
        addPool("Zano");
        QVERIFY(m_rig->text("presetsProblem").contains("pool-presets.json, line 3"));
        m_rig->choose("preset", "LuckyPool");
    }

    void theStripNamesAPoolWithoutWorkAndABackupInUse() {
        ScriptedPool first;
        ScriptedPool backup;
        for (ScriptedPool* pool : {&first, &backup}) {
            pool->script = [pool](const stratum::Message& request) {
                pool->send(pool->rules.answer(request));
                return true;
            };
        }
        m_rig.emplace(m_home->paths());
        const ProfilePools profile({.algorithm = "sha256d", .pools = {first.settings(), backup.settings()}},
                                   (*m_rig->model.registry().find("sha256d"))->traits(), m_home->paths().stateFolder,
                                   nullptr, {.login = 5min, .probe = 5min, .patience = 50ms});
        const auto strip = [&](DeviceState state) {
            Snapshot snapshot = madeUpSnapshot(1);
            snapshot.devices[0].state = state;
            snapshot.profiles[0].pools = {{profile.statuses().at(0)}, {profile.statuses().at(1)}};
            m_rig->miner.takeSnapshot(snapshot);
            return m_rig->text("status") + '\n' + m_rig->text("statusDetail");
        };
        const auto label = [&](size_t pool) { return profile.statuses().at(pool).label; };
        EVENTUALLY(strip(DeviceState::Waiting) ==
                   "Connected, but no work\nConnected to " + label(0) + ", but it sends no work.");
        EVENTUALLY(profile.statuses().at(1).awaitsWork);
        backup.send(backup.rules.setDifficulty(1) + backup.rules.notify("a", 1, true));
        EVENTUALLY(strip(DeviceState::Mining).contains("On the backup pool " + label(1)));
        first.send(first.rules.setDifficulty(1) + first.rules.notify("a", 2, true));
        EVENTUALLY(!strip(DeviceState::Mining).contains("pool"));
    }
};

QTEST_MAIN(PoolChoiceTest)
#include "pool_choice_test.moc"
