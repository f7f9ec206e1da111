#include "core/import/import.h"
#include "tests/coins/known_addresses.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryFile>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

const QStringList kAlgorithms{"kawpow", "etchash", "ethash", "autolykos2", "scrypt", "sha256d", "randomx"};

/// The samples name wallets by their coin's ticker.
QString withWallets(QString text) {
    return text.replace("RVN", kRavencoinAddress)
        .replace("0xETC", kEthereumAddress)
        .replace("9ERG", kErgoAddress)
        .replace("4XMR", kMoneroAddress)
        .replace("BTC", kBitcoinAddress);
}

/// The algorithm and coin, then the fields of each pool that are set.
QString summary(const Result<Import>& import) {
    if (!import)
        return import.error().message;
    QStringList lines{import->group.algorithm + u'/' + import->group.coin};
    for (const PoolSettings& pool : import->group.pools) {
        QString line = pool.url + (pool.enabled ? "" : " disabled");
        for (const auto& [name, value] : {std::pair(" u=", pool.user),
                                          {" p=", pool.password},
                                          {" w=", pool.worker},
                                          {" as=", pool.dialect},
                                          {" proxy=", pool.proxy},
                                          {" pays=", pool.coinbaseAddress}})
            line += value.isEmpty() ? QString() : name + value;
        lines += line;
    }
    return lines.join(" | ");
}

Result<Import> read(const QString& text) {
    return importText(withWallets(text), kAlgorithms);
}

const QString kBatchFile = "@echo off\nsetlocal enableDelayedExpansion\nRem miner -o old.example:1 -u old\n"
                           "set \"POOL=a.example:1010\"\nset WALLET=0xETC.rig\nset EXTRA=--apiport 8020 --fan 70\n"
                           "setx GPU_MAX_ALLOC_PERCENT 100\ncd /d \"%~dp0\"\n:start\n"
                           "\"C:\\My Miners\\lolMiner.exe\" --algo ETCHASH ^\n  --pool !POOL! --user %WALLET% %EXTRA%\n"
                           "goto start\npause\n";
const QString kXmrigConfig =
    "{\n // made by the wizard\n \"donate-level\": 1, \"cpu\": {\"enabled\": true}, \"log-file\": null,\n"
    " \"tls\": {\"enabled\": false, \"cert\": null},\n"
    " \"pools\": [\n  {\"algo\": \"kawpow\", \"coin\": null, \"url\": \"a.example:1\", \"user\": \"RVN\",\n"
    "   \"pass\": \"x//y\", \"rig-id\": \"rig\", \"tls\": true, \"enabled\": true, \"socks5\": \"127.0.0.1:9050\"},\n"
    "  {\"algo\": \"rx/0\", \"url\": \"c.example:3\", \"user\": \"other\"},\n"
    "  {\"algo\": null, \"url\": \"b.example:2\", \"user\": \"RVN\", \"tls\": false, \"enabled\": false},\n ]\n}\n";

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void setups_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text << withWallets(expected).replace("tcp:", "stratum+tcp://");
        };
        row("T-Rex", "t-rex.exe -a kawpow -o stratum+tcp://a.example:1 -u RVN -p x -w rig --url2 b.example:2 --user2 z",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN p=x w=rig");
        row("NBMiner", "nbminer -a ergo -o a.example:1 -u 9ERG.rig -o1 b.example:2 -u1 9ERG.two -log",
            "autolykos2/ergo | tcp:a.example:1 u=9ERG.rig | tcp:b.example:2 u=9ERG.two");
        row("GMiner", "miner.exe --algo etchash -s a.example -n 1 --ssl 1 -u 0xETC -p x",
            "etchash/ethereum-classic | stratum+ssl://a.example:1 u=0xETC p=x");
        row("lolMiner", "./lolMiner -c ETC -p a.example:1 -u 0xETC --tls on -p b.example:2 -u 0xETC --tls off",
            "etchash/ethereum-classic | stratum+ssl://a.example:1 u=0xETC | tcp:b.example:2 u=0xETC");
        row("BzMiner", "bzminer -a rvn -w RVN -p stratum+tcp://a.example:1 stratum+tcp://b.example:2",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN | tcp:b.example:2 u=RVN");
        row("Rigel", "rigel -a etchash+zil -o [1]a.example:1 -u [1]0xETC -o [2]b.example:2 -u [2]zil1 -w rig",
            "etchash/ethereum-classic | tcp:a.example:1 u=0xETC w=rig");
        row("Rigel with three coins", "rigel -a kawpow+x+zil -o [1]a.example:1 -u [1]RVN -o [3]b.example:2 -u [3]zil1",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN");
        row("TeamRedMiner with a second coin",
            "teamredminer -a kawpow -o a.example:1 -u RVN --zil -o b.example:2 -u 0xETC.zil1 -p y --zil_end -p x",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN p=x");
        row("BzMiner's worker", "bzminer -a ergo -w 9ERG -p a.example:1 -r rig --a2 zil --w2 1 --p2 b.example:2",
            "autolykos2/ergo | tcp:a.example:1 u=9ERG w=rig");
        row("ethminer's path", "ethminer -P stratum1+ssl://0xETC@etc.example:1/rig/me@mail.example",
            "etchash/ethereum-classic | stratum1+ssl://etc.example:1 u=0xETC/rig/me@mail.example");
        row("a hint before the command", "echo Try: m -o b.example:2 -u author\nm -a kawpow -o a.example:1 -u RVN",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN");
        row("nanominer with two coins",
            "[Kawpow]\nwallet = RVN\npool1 = a.example:1\n[Autolykos]\nwallet = 9ERG\npool1 = b.example:2",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN");
        row("as sgminer writes it",
            R"({"pools": [{"url": "a.example:1", "user": "me", "state": "disabled"}], "kernel": "ckolivas,ckolivas"})",
            "scrypt/ | tcp:a.example:1 disabled u=me");
        row("kawpowminer", "kawpowminer -U -P stratum+tcp://RVN.rig:secret@a.example:1",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN.rig p=secret");
        row("Phoenix", "PhoenixMiner -pool ssl://a.example:1 -pool2 b.example:2 -wal 0xETC -worker rig -coin etc",
            "etchash/ethereum-classic | ssl://a.example:1 u=0xETC w=rig | tcp:b.example:2 u=0xETC w=rig");
        row("Phoenix choosing the coin", "PhoenixMiner -pool etc.example:1 -wal 0xETC -coin auto",
            "etchash/ethereum-classic | tcp:etc.example:1 u=0xETC");
        row("cgminer", "cgminer --scrypt -w 256 -o a.example:1 -o b.example:2 -u me.1 -u me.2 -p -1a -p \"two words\"",
            "scrypt/ | tcp:a.example:1 u=me.1 p=-1a | tcp:b.example:2 u=me.2 p=two words");
        row("a backup without a login", "xmrig --algo=kawpow -o a.example:1 -u me -p pw --tls -o b.example:2",
            "kawpow/ | stratum+ssl://a.example:1 u=me p=pw | tcp:b.example:2 u=me p=pw");
        row("solo", "minerd -a sha256d -o http://127.0.0.1:8332 -O rpc:p:w --coinbase-addr=BTC",
            "sha256d/bitcoin | http://127.0.0.1:8332 u=rpc p=p:w pays=BTC");
        row("algorithm from the host", "miner -o rvn.pool.example:1 -u BTC", "kawpow/ | tcp:rvn.pool.example:1 u=BTC");
        row("no algorithm", "-o a.example:1 -u me", "/ | tcp:a.example:1 u=me");
        row("from a web page",
            QString::fromUtf16(u"$ miner \u2013algo\u00a0kawpow \u2013o \u201ca.example:1\u201d\n-u RVN\u200b"),
            "kawpow/ravencoin | tcp:a.example:1 u=RVN");
        row("batch file", kBatchFile, "etchash/ethereum-classic | tcp:a.example:1010 u=0xETC.rig");
        row("shell script",
            "#!/bin/sh\nexport POOL=a.example:1 # Europe\nW=\"9ERG\"; RIG=rig\ncd \"$(dirname \"$0\")\"\nset -o "
            "pipefail\n"
            "wget -O m.tgz https://x.example/m && GPU=1 ./m -a autolykos2 \\\n -o $POOL -u \"${W}.$RIG\" -p 'a$RIG' $@ "
            ">log",
            "autolykos2/ergo | tcp:a.example:1 u=9ERG.rig p=a$RIG");
        row("lolMiner.cfg", "# settings\nalgo=AUTOLYKOS2\npool=a.example:1\nuser=9ERG\n#pool=b.example:2\napiport=8020",
            "autolykos2/ergo | tcp:a.example:1 u=9ERG");
        row("nanominer", "[Kawpow]\nwallet = RVN\nrigName = rig\npool1 = a.example:1\npool2 = b.example:2",
            "kawpow/ravencoin | tcp:a.example:1 u=RVN w=rig | tcp:b.example:2 u=RVN w=rig");
        row("XMRig", kXmrigConfig,
            "kawpow/ravencoin | stratum+ssl://a.example:1 u=RVN p=x//y w=rig proxy=127.0.0.1:9050 | "
            "tcp:b.example:2 disabled u=RVN");
        row("XMRig for Monero", "xmrig -o a.example:443 -u 4XMR+5000 -k --tls --rig-id rig -x 9050 --nicehash",
            "randomx/monero | stratum+ssl://a.example:443 u=4XMR+5000 w=rig as=monero-nicehash proxy=127.0.0.1:9050");
        row("XMRig by coin", "xmrig --coin=monero -o a.example:1 -u me", "randomx/monero | tcp:a.example:1 u=me");
        row("XMRig for a sister chain", "xmrig --coin ZEPH -o a.example:1 -u me", "randomx/ | tcp:a.example:1 u=me");
        row("XMRig on P2Pool", ".\\xmrig.exe -o 127.0.0.1:3333", "randomx/ | tcp:127.0.0.1:3333 u=x");
        row("XMRig solo, with a pool behind", "xmrig -o 127.0.0.1:18081 --daemon -u 4XMR -p x -o a.example:1",
            "randomx/monero | http://127.0.0.1:18081 pays=4XMR | tcp:a.example:1 u=4XMR p=x");
        row("XMRig solo by scheme", "xmrig -a rx/0 -o daemon+https://a.example:18089 -u 4XMR",
            "randomx/monero | https://a.example:18089 pays=4XMR");
        row("XMRig's file for Monero",
            R"({"randomx": {"mode": "auto"}, "pools": [{"algo": null, "coin": null, "url": "127.0.0.1:3333", "user": "x+9000",)"
            R"("nicehash": false, "daemon": false}, {"url": "a.example:1", "user": "4XMR", "daemon": true, "tls": true}]})",
            "randomx/ | tcp:127.0.0.1:3333 u=x+9000 | https://a.example:1 pays=4XMR");
        row("NiceHash nonces mean nothing to KawPow", "xmrig -a kawpow -o a.example:1 -u me --nicehash",
            "kawpow/ | tcp:a.example:1 u=me");
        row("fenced, with the algorithm on a backup",
            "# Mine\n```json\n{\"pools\": [{\"url\": \"a.example:1\", \"user\": \"me#1\"}, "
            "{\"algo\": \"kawpow\", \"url\": \"b.example:2\", \"user\": \"me\"}]}\n```",
            "kawpow/ | tcp:a.example:1 u=me#1 | tcp:b.example:2 u=me");
        row("sgminer.conf",
            "{\"pools\": [{\"quota\": \"2;stratum+tcp://a.example:1\", \"user\": \"me.1\", \"pass\": 1234567}], "
            "\"kernel\": \"scrypt\", \"gpu-engine\": \"1100\"}",
            "scrypt/ | tcp:a.example:1 u=me.1 p=1234567");
        row("lolMiner profiles",
            "{\"DEFAULTS\": {\"DEVICES\": \"AUTO\"}, \"Z\": {\"COIN\": \"ETC\", \"POOLS\": [{\"POOL\": \"a.example\", "
            "\"PORT\": \"1\", \"USER\": \"0xETC\"}]}, \"A\": {\"COIN\": \"BEAM\", \"POOLS\": []}}",
            "etchash/ethereum-classic | tcp:a.example:1 u=0xETC");
    }

    void setups() {
        QFETCH(QString, text);
        const auto import = read(text);
        QTEST(summary(import), "expected");
        QCOMPARE(import->problems, QStringList());
        QVERIFY(!import->group.practice);
    }

    void saysWhatItLeftOutButNoValues() {
        const auto import = read("m -a kawpow -o a.example:1 -u RVN --api-password hunter2 --cclock -200 --fan 70 "
                                 "--pl 120 -phunter2 -d 0,1 --donate-level 1\nm -a kawpow -o b.example:2 -u RVN");
        QCOMPARE(import->leftOut.size(), 5);
        QVERIFY(import->leftOut[0].startsWith("Clock") && import->leftOut[0].contains("(--cclock, --fan, --pl)"));
        QVERIFY(import->leftOut[1].contains("(-d)") && import->leftOut[2].contains("(--donate-level)"));
        QCOMPARE(import->leftOut[3], "Other options (--api-password, -p…).");
        QVERIFY(import->leftOut[4].startsWith("Later commands"));
        QVERIFY(read(kXmrigConfig)->leftOut.last().contains("another algorithm, randomx"));
    }

    void neverKeepsAPlaceholderAsTheWallet() {
        for (const QString user :
             {"YOUR_WALLET.rig", "<address>", "%WALLET%.rig", "$ADDR", "username.worker", "0000",
              "0xffffffffffffffffffffffffffffffffffffffff", "Rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}) {
            const auto import = read("m -a kawpow -o a.example:1 -u " + user);
            QCOMPARE(import->group.pools.at(0).user, "");
            QVERIFY(import->problems.join("").contains("placeholder"));
        }
        const auto solo = read("xmrig --daemon -o 127.0.0.1:18081 -u YOUR_WALLET_ADDRESS");
        QCOMPARE(summary(solo), "randomx/ | http://127.0.0.1:18081");
        QVERIFY(solo->problems.at(0).contains("placeholder"));
        const auto import = read("m -a kawpow -o a.example:1 -u RVN.$(date +%s)");
        QCOMPARE(import->group.pools.at(0).user, kRavencoinAddress);
        QVERIFY(import->problems.at(0).contains("worker name"));
        QVERIFY(read("m --coin rvn -o a.example:1 -u 9ERG")->problems.at(0).contains("address of Ergo"));
    }

    void refusals() {
        QVERIFY(summary(read("")).startsWith("No pool"));
        for (const QString other : {"rx/2", "rx/wow", "cn/r"})
            QVERIFY(summary(read("xmrig -o a.example:1 -u 4XMR -a " + other))
                        .contains(other + ", which Headframe does not"));
        QVERIFY(summary(read("m -a kawpow -o a.example -u me")).contains("no port"));
        QVERIFY(summary(read("{\n/* a\nb */\"pools\": [\n{\"url\" \"a\"}]}")).contains("line 4"));
        QVERIFY(summary(read(QString(kLargestImport + 1, u' '))).contains("limits"));
        QVERIFY(summary(read("m -u me " + QString("-o a.example:1 ").repeated(65))).contains("limits"));
        QVERIFY(summary(read("A=x\n" + QString("A=$A$A\n").repeated(60))).contains("far longer"));
        QVERIFY(summary(importFile("/no/such/file", kAlgorithms)).contains("cannot be read"));
    }

    void filesAsEditorsSaveThem() {
        for (const QString& text : {kBatchFile, kXmrigConfig}) {
            for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                QTemporaryFile file;
                QVERIFY(file.open());
                QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
                file.write(QByteArray(encode(withWallets(text).replace("\n", " \r\n"))));
                file.close();
                QCOMPARE(summary(importFile(file.fileName(), kAlgorithms)), summary(read(text)));
            }
        }
    }

    void anyOrderAndSpellingOfOptionsGivesTheSamePool() {
        QRandomGenerator random(3);
        for (int round = 0; round < 200; ++round) {
            QStringList options;
            for (const auto& [brief, full, value] : {std::tuple("-a", "--algo", "KawPow"),
                                                     {"-o", "--url", "stratum+tcp://a.example:1"},
                                                     {"-u", "--user", "RVN"},
                                                     {"-p", "--pass", "d=4,c=x"},
                                                     {"-i", "--intensity", "20"}}) {
                const QString quote = QStringList{"", "\"", "'"}[random.bounded(3)];
                const QStringList names{brief + QString(" "), full + QString("  "), full + QString("=")};
                options += names[random.bounded(3)] + quote + value + quote;
            }
            std::ranges::shuffle(options, random);
            const QString joint = QStringList{" ", "\t", " \\\n ", " ^\r\n", "\n"}[random.bounded(5)];
            QCOMPARE(summary(read("miner " + options.join(joint))),
                     withWallets("kawpow/ravencoin | stratum+tcp://a.example:1 u=RVN p=d=4,c=x"));
        }
    }

    void addingLosesNoPool() {
        Settings settings;
        const GroupSettings first = read("m -a kawpow -o a.example:1 -u RVN")->group;
        const GroupSettings second = read("m -a kawpow -o b.example:1 -u RVN")->group;
        addImportedGroup(settings, first);
        QCOMPARE(settings.groups, std::vector{first});
        QVERIFY(addImportedGroup(settings, first).contains("already"));
        QVERIFY(addImportedGroup(settings, second).contains("backups"));
        QVERIFY(addImportedGroup(settings, read("m -o c.example:1 -u 9ERG")->group).contains("\"autolykos2\""));
        QCOMPARE(settings.groups.size(), 2);
        QCOMPARE(settings.groups[0].pools, (std::vector{first.pools[0], second.pools[0]}));
    }

    void aBackupThatPaysSomeoneElseIsAddedDisabled() {
        Settings settings;
        addImportedGroup(settings, read("m -a scrypt -o a.example:1 -u me.rig")->group);
        const GroupSettings sample = read("m -a scrypt -o b.example:1 -u author.rig -o c.example:1 -u me.two")->group;
        QVERIFY(addImportedGroup(settings, sample).contains("disabled"));
        QVERIFY(addImportedGroup(settings, sample).contains("already"));
        const auto& pools = settings.groups.at(0).pools;
        QCOMPARE(pools.size(), 3);
        QVERIFY(pools[0].enabled && !pools[1].enabled && pools[2].enabled);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
