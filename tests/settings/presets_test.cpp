#include "core/settings/pool_presets.h"
#include "core/settings/preset_facts.h"
#include "core/storage/whole_file.h"
#include "tests/coins/known_addresses.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

class PresetsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A backtick stands for a double quote.
    OwnPresets own(QByteArray text) const {
        const QString path = m_folder.filePath("pool-presets.json");
        if (!writeWholeFile(path, text.replace('`', '"')))
            throw std::runtime_error("The presets file cannot be written");
        return OwnPresets::read(path);
    }
    static const PoolPreset& named(const PoolPresets& presets, const QString& coin, const QString& name) {
        for (const PoolPreset* preset : presets.ofCoin(coin)) {
            if (preset->name == name)
                return *preset;
        }
        throw std::logic_error("No preset is named " + name.toStdString());
    }

private slots:
    void builtInPresetsMeetTheRulesForTheOwnersFile() {
        const PoolPresets presets;
        QFile file(":/resources/pools.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const OwnPresets copy = own("{\"pools\": " + file.readAll() + '}');
        QCOMPARE(english(copy.problems), QStringList());
        QVERIFY(copy.presets == presets.all());
        for (const PoolPreset& preset : presets.all()) {
            QVERIFY(!preset.source.isEmpty() && preset.evidence != Evidence::Owner);
            QVERIFY2(!preset.website.contains(u'?') && !preset.login.contains(u'#'), "A referral code");
            for (const PoolServer& server : preset.servers)
                QCOMPARE(presets.find(preset.coin, {.url = preset.urlOf(server)}), &preset);
        }
    }

    void builtInNotesAndRegionsCanBeTranslated() {
        const PoolPresets presets;
        for (const PoolPreset& preset : presets.all()) {
            // Only what is left as written is a plain string in JSON.
            QVERIFY2(preset.note.isEmpty() || PresetFacts::cautions({.note = preset.note}).toJson().isObject(),
                     qPrintable(preset.note));
            for (const PoolServer& server : preset.servers)
                QVERIFY2(server.region.isEmpty() || PresetFacts::region(server).toJson().isObject(),
                         qPrintable(server.region));
        }
        QCOMPARE(PresetFacts::cautions({.note = "Ask Ann first."}).english(), "Ask Ann first.");
        QCOMPARE(PresetFacts::region({.region = "Shed"}).english(), "Shed");
    }

    void coinsHaveAChoiceOfPools() {
        const PoolPresets presets;
        for (const char* coin : {"quantus", "conflux", "firo", "zano", "quai", "ravencoin", "neurai", "ergo",
                                 "ethereum-classic", "ethereum-pow", "evrmore", "monero"}) {
            QVERIFY2(presets.ofCoin(coin).size() >= 2, coin);
            QCOMPARE(presets.recommended(coin)->isDoubtful(), coin == QLatin1String("evrmore"));
        }
        QVERIFY(!presets.find("ETC", {.url = "stratum+tcp://etc-eu1.nanopool.org:19999"}));
        QVERIFY(presets.ofCoin({}).empty());
    }

    void loginsTakeEachPoolsForm() {
        const PoolPresets presets;
        const PoolSettings typed{.user = "wallet", .worker = "rig"};
        for (const auto& [name, user] :
             {std::pair("2Miners", "wallet"), {"Kryptex", "wallet/rig"}, {"unMineable", "BTC:wallet"}}) {
            const PoolPreset& preset = named(presets, "ergo", name);
            const PoolSettings formed = withLoginForm(typed, preset);
            QCOMPARE(formed.user, user);
            QVERIFY(withLoginForm(formed, preset) == formed && withoutLoginForm(formed, preset) == typed);
        }
        QVERIFY(withLoginForm(typed, named(presets, "monero", "HashVault")) == PoolSettings{.user = "wallet"});
    }

    void backupsPayTheSameWallet() {
        const PoolPresets presets;
        const PoolSettings first{.url = "stratum+ssl://rvn.2miners.com:16060", .user = kRavencoinAddress};
        QVERIFY(presets.backupFor("ravencoin", first) ==
                PoolSettings({"stratum+ssl://us-rvn.2miners.com:16060", kRavencoinAddress}));
        // A pool with one server is backed by another, which gets no password of the first.
        const auto other = presets.backupFor("zano", {"stratum+tcp://zano.luckypool.io:8877", "w", "secret", "rig"});
        QVERIFY(other == PoolSettings({"stratum+ssl://de.zano.herominers.com:1110", "w", "", "rig"}));
        const auto bitcoin = presets.backupFor(
            "ergo", {.url = "stratum+tcp://autolykos.unmineable.com:3333", .user = "BTC:w", .payoutCoin = "BTC"});
        QVERIFY(bitcoin && bitcoin->user == "w" && bitcoin->payoutCoin == "BTC" && bitcoin->url.contains("2miners"));
        QVERIFY(!presets.backupFor("monero", {"stratum+tcp://127.0.0.1:3333", "w"}));
        QVERIFY(!presets.backupFor("ergo", {"stratum+ssl://autolykos.auto.nicehash.com:443", "w"}));
    }

    void theOwnerAddsCorrectsAndHides() {
        const OwnPresets file =
            own("{`pools`: ["
                "{`coin`: `RVN`, `name`: `2miners`, `feePercent`: 2, `balanceApi`: null},"
                "{`coin`: `Ravencoin`, `name`: `Kryptex`, `hidden`: true},"
                "{`coin`: `ravencoin`, `name`: `Mine`, `servers`: [{`url`: `stratum+tcp://pool.invalid:1`}]}]}");
        QCOMPARE(english(file.problems), QStringList());
        const PoolPresets presets(file);
        QCOMPARE(presets.recommended("ravencoin")->name, "Mine");
        QCOMPARE(presets.ofCoin("ravencoin").size(), PoolPresets().ofCoin("ravencoin").size());
        const PoolPreset* corrected = presets.find("ravencoin", {.url = "RVN.2miners.com:6060"});
        QVERIFY(corrected->feePercent == 2 && corrected->scheme == "PPLNS" && !corrected->balanceApi);
        QVERIFY(OwnPresets::read(m_folder.filePath("missing.json")).problems.empty());
    }

    void aFaultyEntryCostsOnlyItself_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("problem");
        const QString known = "`coin`: `ergo`, `name`: `2Miners`, ";
        QTest::newRow("coin") << "`coin`: `doge`, `name`: `A`" << "pools[1].coin must name a known coin";
        QTest::newRow("no server") << "`coin`: `ergo`, `name`: `A`" << "adds a pool with its servers";
        QTest::newRow("twice") << "`coin`: `zano`, `name`: `luckypool`" << "no other preset";
        QTest::newRow("key") << known + "`fee`: 1" << "use one of";
        QTest::newRow("text") << known + "`feePercent`: `1%`" << "a number, without quotes";
        QTest::newRow("range") << known + "`feePercent`: 100" << "below 100";
        QTest::newRow("port") << known + "`servers`: [{`url`: `stratum+tcp://a`}]" << "must be a Pool URL";
        QTest::newRow("login") << known + "`login`: `someone.{worker}`" << "login must be {wallet}";
        QTest::newRow("api") << known + "`balanceApi`: {`url`: `file:///{wallet}`}" << "starts with https://";
    }
    void aFaultyEntryCostsOnlyItself() {
        QFETCH(const QString, fields);
        QFETCH(const QString, problem);
        const OwnPresets file = own("{`pools`: [{`coin`: `zano`, `name`: `LuckyPool`, `feePercent`: 3},"
                                    "\n{" +
                                    fields.toUtf8() + "}]}");
        QVERIFY2(english(file.problems).value(0).contains(problem), qPrintable(english(file.problems).value(0)));
        QVERIFY(english(file.problems).first().contains("pool-presets.json, line 2"));
        const PoolPresets presets(file);
        QCOMPARE(named(presets, "zano", "LuckyPool").feePercent, 3);
        QVERIFY(named(presets, "ergo", "2Miners") == named(PoolPresets(), "ergo", "2Miners"));
    }

    void aFaultyFileLeavesTheBuiltInPresets() {
        for (const QByteArray& text : QByteArrayList{"", "[]", "{}", "{\"pools\": [", QByteArray(2 << 20, ' ')}) {
            const OwnPresets file = own(text);
            QCOMPARE(file.problems.size(), 1);
            QVERIFY(PoolPresets(file).all() == PoolPresets().all());
        }
    }
};

QTEST_GUILESS_MAIN(PresetsTest)
#include "presets_test.moc"
