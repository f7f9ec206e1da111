#include "tests/import/import_summary.h"

#include <QSysInfo>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

const QString kTwoPools = "kawpow/ravencoin | tcp:a.example:1 u=RVN w=rig | tcp:b.example:2 u=RVN w=rig";
const QString kTwoCoins = "SRBMiner-MULTI.exe --algorithm-cpu randomx --pool a.example:1 --wallet 4XMR --algorithm-gpu "
                          "kawpow --pool b.example:2 --wallet RVN --password y";

DeviceFacts gpu(const QString& id, Vendor vendor, const QString& pciAddress) {
    return {.id = id, .vendor = vendor, .pciAddress = pciAddress};
}

} // namespace

/// The forms in each miner's own manual and sample files, with made-up values.
class ImportMinersTest : public QObject {
    Q_OBJECT

private slots:
    void pools_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text << expectedSummary(expected);
        };
        row("T-Rex's one worker", "t-rex -a kawpow -o a.example:1 -u RVN -o b.example:2 -u RVN -w rig", kTwoPools);
        row("T-Rex's two coins", "t-rex -a ethash --coin etc+zil -o a.example:1 -u 0xETC --url2 b.example:2 --user2 z",
            "etchash/ethereum-classic | tcp:a.example:1 u=0xETC");
        row("NBMiner's long names",
            "nbminer -a kawpow --url2 c.example:3 --user2 two --url a.example:1 --user me.rig:pw --url1 b.example:2 "
            "--password2 y",
            "kawpow/ | tcp:a.example:1 u=me.rig p=pw | tcp:b.example:2 u=me.rig p=pw | tcp:c.example:3 u=two p=y");
        row("PhoenixMiner in any order",
            "PhoenixMiner -coin etc -pool2 b.example:2 -wal2 two -pool a.example:1 -wal one -pass y",
            "etchash/ethereum-classic | tcp:a.example:1 u=one p=y | tcp:b.example:2 u=two p=y");
        row("epools.txt",
            "# POOL: c.example:3, WAL: author\nPOOL: a.example:1, WAL: 0xETC.rig, COIN: etc\nPOOL: b.example:2, "
            "WALLET: me, PSW: c=x,d=4, ESM: 0",
            "etchash/ethereum-classic | tcp:a.example:1 u=0xETC.rig | tcp:b.example:2 u=me p=c=x,d=4");
        row("GMiner's watchdog", "miner.exe -a kawpow -s a.example:1 -u RVN -w 0 -c 0",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN");
        row("GMiner's file",
            "[common]\nalgo=kawpow ; as -a\n\n[server]\nhost=a.example\nport=1\nuser=RVN\n# "
            "Backup\n[server]\nhost=b.example\nport=2\nuser=me\nssl=1",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN | tls:b.example:2 u=me");
        row("lolMiner.cfg with a backup", "algo=ETCHASH\npool=a.example:1\nuser=one\npool=b.example:2\nuser=two",
            "etchash/ | tcp:a.example:1 u=one | tcp:b.example:2 u=two");
        row("TeamRedMiner's second coin",
            "teamredminer -a kawpow --ton_start -o b.example:2 -u z --ton_end -o a.example:1 -u RVN",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN");
        row("TeamRedMiner's old way to Zilliqa",
            "teamredminer -a kawpow -o a.example:1 -u RVN -o b.example:2 -u z --pool_strategy=min_epoch",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN");
        row("BzMiner's list", "bzminer --a1 rvn --w1 RVN --p1 a.example:1 b.example:2 --r1 rig -o log.txt", kTwoPools);
        row("BzMiner's file",
            R"({"pool_configs": [{"algorithm": "kawpow", "wallet": ["RVN"], "username": "rig", "url": ["a.example:1", "b.example:2"]}]})",
            kTwoPools);
        row("BzMiner's entry in use",
            R"({"pool": [1], "rig_name": "rig", "pool_configs": [{"algorithm": "rvn", "wallet": "author", "url": "c.example:3"},)"
            R"({"algorithm": "rvn", "wallet": "RVN", "url": ["a.example:1", "b.example:2"]}]})",
            kTwoPools);
        row("BzMiner's overrides",
            R"({"wallet_override": ["RVN"], "url_override": [["a.example:1", "b.example:2"]],)"
            R"("pool_configs": [{"algorithm": "rvn", "wallet": "author", "username": "rig", "url": "c.example:3"}]})",
            kTwoPools);
        row("backticks", "kawpowminer -P stratum+tcp://`barn.7`.shed:`a:b`@a.example:1 -P exit",
            "kawpow/ | tcp:a.example:1 u=barn.7.shed p=a:b");
        row("cgminer's proxy for one pool", "cgminer -o \"socks5:127.0.0.1:9050|a.example:1\" -u me -p x",
            "sha256d/ | tcp:a.example:1 u=me p=x proxy=socks5://127.0.0.1:9050");
        row("sgminer's priorities and profiles",
            R"({"pools": [{"url": "c.example:3", "user": "me", "priority": "0", "profile": "x"}, {"url": "b.example:2", "user": "me", "priority": "2"},)"
            R"({"url": "a.example:1", "user": "me", "priority": "1"}], "default-profile": "s", "profiles": [{"name": "x", "algorithm": "x11"}, {"name": "s", "algorithm": "ckolivas"}]})",
            "scrypt/ | tcp:a.example:1 u=me | tcp:b.example:2 u=me");
        row("nanominer's section", "[Kawpow]\nwallet = BTC\npool1 = a.example:1", "kawpow/ | tls:a.example:1 u=BTC");
        row("nanominer without TLS",
            "useSSL=false\nrigName = rig\n[Zilliqa]\nwallet = z\npool1 = c.example:3\n[KawPow]\npool2 = "
            "b.example:2\npool1 = a.example:1\nwallet = RVN ; mine",
            kTwoPools);
        row("nanominer's command",
            "nanominer -useSSL false -rigName rig -algo kawpow -wallet RVN -pool1 a.example:1 -pool2 b.example:2 -algo "
            "randomx -wallet 4XMR -pool1 c.example:3",
            kTwoPools);
        row("SRBMiner's two coins", kTwoCoins, "randomx/monero | tcp:a.example:1 u=4XMR");
        row("SRBMiner's lists",
            "SRBMiner-MULTI --algorithm \"x;kawpow\" --pool \"c.example:3;a.example:1,b.example:2\" --wallet \"z;RVN\" "
            "--tls \"true;false,true\" --password \"z;c=x,d#;4!y\"",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN p=c=x,d;4 | tls:b.example:2 u=RVN p=y");
        row("SRBMiner's pools.txt", R"({"pools": [{"pool": "a.example:1", "wallet": "RVN", "pool_use_tls": true}]})",
            "kawpow/ravencoin | tls:a.example:1 u=RVN");
        row("Team Black Miner",
            "TBMiner --algo kawpow --hostname a.example --port 9 --ssl --ssl-port 1 --wallet RVN --worker-name rig "
            "--server-passwd c=x",
            "kawpow/ravencoin | tls:a.example:1 u=RVN p=c=x w=rig");
        row("Team Black Miner's letters", "TBMiner -a kawpow -H a.example -p 1 -W RVN -w rig -P y -u USD",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN p=y w=rig");
        row("Team Black Miner's file",
            "POOL_IP=\nPOOL_HOSTNAME=a.example\nPOOL_PORT=1\nSSL=0\nALGO=kawpow\nWALLET=RVN\nWORKER_NAME=rig\nFAILOVER_"
            "HOSTNAME=b.example\nFAILOVER_PORT=2",
            kTwoPools);
        row("a launcher's options", "sudo -u miner nice -n 5 ./m -a kawpow -o a.example:1 -o b.example:2 -u RVN -w rig",
            kTwoPools);
        row("broken before values",
            "m -a kawpow --url\n\"a.example:1\" --threads\n4 -o\n\nb.example:2 --user\nRVN -w\nrig", kTwoPools);
        row("PowerShell", "$wallet = \"RVN\"\n.\\m.exe -a kawpow -o a.example:1 `\n  -o b.example:2 -u $wallet -w rig",
            kTwoPools);
        row("an unlisted coin", "PhoenixMiner -coin clo -pool a.example:1 -wal 0xETC",
            "ethash/ | tcp:a.example:1 u=0xETC");
        row("an unknown coin", "rigel -a ethash --coin other -o a.example:1 -u 0xETC",
            "ethash/ | tcp:a.example:1 u=0xETC");
        row("a GPU miner that is paid in bitcoin", "t-rex -o a.example:1 -u BTC", "/ | tcp:a.example:1 u=BTC");
    }

    void pools() {
        QFETCH(QString, text);
        const auto import = read(text);
        QTEST(summary(import), "expected");
        QCOMPARE(english(import->problems), QStringList());
    }

    void theOwnerChoosesAmongSeveralCoins() {
        QVERIFY(english(read(kTwoCoins)->leftOut).last().contains("for kawpow"));
        QCOMPARE(summary(read(kTwoCoins, "kawpow")), expectedSummary("kawpow/ravencoin | tcp:b.example:2 u=RVN p=y"));
    }

    void aFlightSheetWaitsForAnAddress() {
        const QString custom =
            R"({"items": [{"coin": "rvn", "miner": "custom", "miner_config": {"url": "a.example:1 b.example:2", "template": "%WAL%.%WORKER_NAME%"}}]})";
        QCOMPARE(summary(read(custom)), expectedSummary("kawpow/ravencoin | tcp:a.example:1 | tcp:b.example:2"));
        const auto import = read(
            R"({"items": [{"coin": "ETC", "pool_ssl": true, "pool_urls": ["a.example:1", "b.example:2"], "miner": "gminer", "miner_config": )"
            R"({"server": "%URL_HOST%", "port": "%URL_PORT%", "algo": "ethash", "template": "%WAL%", "user_config": "--worker %WORKER_NAME%\n--templimit 70"}}]})");
        QCOMPARE(summary(import),
                 expectedSummary("etchash/ethereum-classic | tls:a.example:1 w=%1 | tls:b.example:2 w=%1")
                     .arg(QSysInfo::machineHostName()));
        QCOMPARE(english(import->problems).filter("Enter your own address").size(), 2);
        QCOMPARE(import->gpus.cutoffCelsius, 70);
    }

    void namesOfAlgorithms_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("algorithm");
        for (const auto& [options, algorithm] :
             std::vector<std::pair<const char*, const char*>>{{"-a Quantus", "quantus"},
                                                              {"--coin QUAN", "quantus"},
                                                              {"-a quantus --coin QTC", "quantus"},
                                                              {"-a qhash --coin QTC", "qhash"},
                                                              {"--algo OCTOPUS", "octopus"},
                                                              {"-a conflux", "octopus"},
                                                              {"--coin CFX", "octopus"},
                                                              {"--algo firo", "firopow"},
                                                              {"-a FiroPoW", "firopow"},
                                                              {"-a EvrProgPow", "evrprogpow"},
                                                              {"--coin evr", "evrprogpow"},
                                                              {"-a progpow_zano", "progpowz"},
                                                              {"-a ProgPowZ", "progpowz"},
                                                              {"-a PROGPOW092 --coin ZANO", "progpowz"},
                                                              {"-a progpow092", "progpow092"},
                                                              {"-a quai", "kawpow"},
                                                              {"-a progpow_quai --coin QUAI", "progpow_quai"}})
            QTest::newRow(options) << options << algorithm;
    }

    void namesOfAlgorithms() {
        QFETCH(QString, options);
        QFETCH(QString, algorithm);
        const QString command = "m -o a.example:1 -u me " + options;
        QCOMPARE(summary(importText(command, {algorithm})).section(u'/', 0, 0), algorithm);
        QVERIFY(summary(importText(command, {"scrypt"})).contains(algorithm + ", which Headframe does not mine"));
    }

    void aSharedTickerChoosesNothing() {
        // Qubitcoin's addresses are like Bitcoin's.
        for (const QString options :
             {"-o a.example:1 -u me -a qtc", "-o qtc.example:1 -u me", "-o qtc.example:1 -u BTC"}) {
            const auto import = importText(withWallets("m " + options), kAlgorithms + QStringList{"quantus"});
            QVERIFY2(summary(import).startsWith("/ | "), qPrintable(summary(import)));
        }
        const QString command = "m -o a.example:1 -u me --coin QTC";
        QVERIFY(summary(importText(command, {"quantus"})).contains("ticker of both Quantus and Qubitcoin"));
        QCOMPARE(importText(command, {"quantus"}, "quantus")->profile.coin, "");
        QCOMPARE(importText("m -o quantus.example:1 -u me --coin QTC", {"quantus"})->profile.algorithm, "quantus");
        QCOMPARE(read("m -a sha256d --coin QTC -o a.example:1 -u BTC")->profile.coin, "");
    }

    void gpuSettings_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        for (const auto& [command, expected] : std::vector<std::pair<const char*, const char*>>{
                 {"t-rex --temperature-limit 80 -d 0,1", "GPU temp cut-off 80"},
                 {"t-rex --temperature-limit 0 --pci-indexing -d 0,2", "only GPUs 0, 2 in PCI order"},
                 {"gminer -t 75 75 -tm 100 --cuda 0", "GPU temp cut-off 75; VRAM temp cut-off 100; no NVIDIA GPUs"},
                 {"gminer -t 75 80", ""},
                 {"rigel --temp-limit tc[60-70]tm[90-98]", "GPU temp cut-off 70; VRAM temp cut-off 98"},
                 {"lolMiner --tstop 96 --tmode memory --devices NVIDIA",
                  "VRAM temp cut-off 96; no AMD GPUs; no Intel GPUs"},
                 {"lolMiner --tstop 90 --tmode junction", ""},
                 {"PhoenixMiner -tstop 80 -ttli 72 -tt 60", "GPU temp target 72; GPU temp cut-off 80"},
                 {"teamredminer --temp_limit=78 --mem_temp_limit=95", "GPU temp cut-off 78; VRAM temp cut-off 95"},
                 {"m --temp_stop 120 --amd-only 0", ""}})
            QTest::newRow(command) << command << expected;
    }

    void gpuSettings() {
        QFETCH(QString, command);
        const auto import = read(command + " -a kawpow --pool a.example:1 -u RVN");
        QTEST(describe(import->gpus).english().remove(QString::fromUtf16(u" \u00b0C")), "expected");
    }

    void gpuSettingsChangeNothingOfTheOwners() {
        const Import import = *read("rigel -a kawpow -o a.example:1 -u RVN --temp-limit tc[60-70] -d 1");
        const std::vector gpus{gpu("late", Vendor::Nvidia, "0000:0a:00.0"),
                               gpu("early", Vendor::Nvidia, "0000:01:00.0")};
        Settings settings;
        settings.devices["late"].cutoffCelsius = 77;
        addImportedProfile(settings, import.profile);
        Settings mixed = settings;
        applyGpuSettings(settings, import, gpus);
        QCOMPARE(settings.device("early"), (DeviceSettings{.enabled = false, .cutoffCelsius = 70}));
        QCOMPARE(settings.device("late"), DeviceSettings{.cutoffCelsius = 77});

        QVERIFY(applyGpuSettings(mixed, import, {gpus[0], gpu("other", Vendor::Amd, "0000:02:00.0")})
                    .english()
                    .contains("not certain"));
        QCOMPARE(mixed.device("other"), DeviceSettings{.cutoffCelsius = 70});
        QVERIFY(applyGpuSettings(mixed, import, {}).english().contains("No GPU"));
    }
};

QTEST_GUILESS_MAIN(ImportMinersTest)
#include "import_miners_test.moc"
