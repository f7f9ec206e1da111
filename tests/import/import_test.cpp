#include "tests/import/import_summary.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryFile>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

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
            QTest::newRow(name) << text << expectedSummary(expected);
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
            "kawpow/ravencoin | tls:a.example:1 u=RVN");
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
        row("typed in wide letters",
            QString::fromUtf16(u"m --coin \uff52\uff56\uff4e. -o a.example:1 -u me -p \u0645\u200c\u06cc"),
            QString::fromUtf16(u"kawpow/ravencoin | tcp:a.example:1 u=me p=\u0645\u200c\u06cc"));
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
            "kawpow/ravencoin | tls:a.example:1 u=RVN w=rig | tls:b.example:2 u=RVN w=rig");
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
            "# Mine\n```json\n{\"pools\": [{\"url\": \"a.example:1\", \"user\": \"me#1\"}, {\"algo\": \"kawpow\", "
            "\"url\": \"b.example:2\", \"user\": \"me\"}]}\n```",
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
        QCOMPARE(english(import->problems), QStringList());
        QVERIFY(!import->profile.practice);
    }

    void saysWhatItLeftOutButNoValues() {
        const auto import = read("m -a kawpow -o a.example:1 -u RVN --api-password hunter2 --cclock -200 --fan 70 --pl "
                                 "120 -phunter2 -d 0,1 --donate-level 1\nm -a kawpow -o b.example:2 -u RVN");
        QCOMPARE(import->leftOut.size(), 5);
        QVERIFY(english(import->leftOut)[0].startsWith("Clock") &&
                english(import->leftOut)[0].contains("(--cclock, --fan, --pl)"));
        QVERIFY(english(import->leftOut)[1].contains("(-d)") &&
                english(import->leftOut)[2].contains("(--donate-level)"));
        QCOMPARE(english(import->leftOut)[3], "Other options (--api-password, -p…).");
        QVERIFY(english(import->leftOut)[4].startsWith("Later commands"));
        QVERIFY(english(read(kXmrigConfig)->leftOut).last().contains("another algorithm, randomx"));
    }

    void neverKeepsAPlaceholderAsTheWallet() {
        for (const QString user : {"YOUR_WALLET.rig", "<address>", "%WALLET%.rig", "$ADDR", "username.worker", "0000",
                                   "put your wallet here", "etc-wallet", "0xffffffffffffffffffffffffffffffffffffffff",
                                   "Rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}) {
            const auto import = read("m -a kawpow -o a.example:1 -u " + user);
            QCOMPARE(import->profile.pools.at(0).user, "");
            QVERIFY(english(import->problems).join("").contains("placeholder"));
        }
        const auto solo = read("xmrig --daemon -o 127.0.0.1:18081 -u YOUR_WALLET_ADDRESS");
        QCOMPARE(summary(solo), "randomx/ | http://127.0.0.1:18081");
        QVERIFY(english(solo->problems).at(0).contains("placeholder"));
        QVERIFY(english(read("xmrig --daemon -o YOUR_NODE_IP:18081 -u 4XMR")->problems)
                    .at(0)
                    .contains("where the host belongs"));
        const auto import = read("m -a kawpow -o a.example:1 -u RVN.$(date +%s)");
        QCOMPARE(import->profile.pools.at(0).user, kRavencoinAddress);
        QVERIFY(english(import->problems).at(0).contains("worker name"));
        QVERIFY(english(read("m --coin rvn -o a.example:1 -u 9ERG")->problems).at(0).contains("address of Ergo"));
    }

    void keepsRealLoginsThatOnlyResemblePlaceholders() {
        for (const QString user :
             {"walletfan.rig", "yourgos.rig", "addressbook7", "aaaaron", "barn.wallet", "4XMR%10%4XMR"}) {
            const auto import = read("m -a randomx -o a.example:1 -u " + user);
            QCOMPARE(import->profile.pools.at(0).user, withWallets(user));
            QCOMPARE(english(import->problems), QStringList());
        }
    }

    void repeatsNoPieceOfASecretAsTheNameOfAnOption() {
        const QString front = kPrivateKey.left(26);
        const QString back = kPrivateKey.mid(26);
        for (const QString& options :
             QStringList{"--" + front + u' ' + back, "-k" + front + u' ' + back, "--" + front + u'=' + back,
                         "--" + front + " --" + back, "--" + kPrivateKey.left(9) + u' ' + kPrivateKey.mid(9),
                         "--legal winner thank year wave sausage worth useful legal winner thank yellow"}) {
            QCOMPARE(english(read("m -a kawpow -o a.example:1 -u me --quiet " + options)->leftOut),
                     QStringList{"Other options (--quiet, …)."});
        }
        QCOMPARE(english(read("m -a kawpow -o a.example:1 -u me --api-key " + QString("4c").repeated(32))->leftOut),
                 QStringList{"Other options (--api-key)."});
    }

    void takesNoWalletSecretFromAnyPlace() {
        const QString phrase = "legal winner thank year wave sausage worth useful legal winner thank yellow";
        const QString hexKey = "0c28fca386c7a227600b2fe50b7cae11ec86d3bf1fbe471be89827e19d72aa1d";
        const QString brokenKey = kPrivateKey.left(20) + u' ' + kPrivateKey.mid(20);
        const QString command = "m -a kawpow -o a.example:1 -u me ";
        const QString json = R"({"algo": "kawpow", "pools": [{"url": "a.example:1", "user": "me"}, )";
        const QStringList places{"m -a kawpow -o a.example:1 -u \"%1\"",
                                 "m -a kawpow -o a.example:1 -u %1",
                                 "m -a kawpow -o a.example:1 -u 'RVN.%1'",
                                 command + "-p %1",
                                 command + "-w '%1'",
                                 command + "--proxy 'me:%1@127.0.0.1:1'",
                                 command + "--coinbase-addr %1",
                                 command + "-o 'stratum://%1@b.example:2'",
                                 command + "-o 'stratum://me:%1@b.example:2'",
                                 command + "-o '%1://b.example:2'",
                                 command + "-o 'http://b.example:2/%1'",
                                 command + "'--%1' 1",
                                 command + "-O 'me:%1'",
                                 command + "\nm -o b.example:2 -a %1",
                                 "m -o a.example:1 -u me -a %1",
                                 "m -o a.example:1 -u me --coin '%1'",
                                 "m -a kawpow -o a.example:1 --user=%1",
                                 "set W=%1\nm -a kawpow -o a.example:1 -u %W%",
                                 "W='%1'\nm -a kawpow -o a.example:1 -u $W",
                                 "[Kawpow]\nwallet = %1\npool1 = a.example:1",
                                 "[%1]\nwallet = me\npool1 = a.example:1",
                                 json + R"({"url": "b.example:2", "algo": "%1"}]})",
                                 json + R"({"%1": 1}]})",
                                 json + R"({"url": "b.example:2", "pass": "%1"}]})",
                                 R"({"%1": {"POOLS": [{"POOL": "a.example:1", "USER": "me"}]}, "B": {"POOLS": []}})"};
        for (const QString& secret : {kPrivateKey, "p2wpkh:" + kPrivateKey, brokenKey, hexKey, phrase,
                                      phrase + u' ' + phrase, QString(phrase).replace(u' ', u'\n')}) {
            for (const QString& place : places) {
                const auto import = importText(withWallets(place).replace("%1", secret), kAlgorithms);
                const QString said =
                    summary(import) +
                    (import ? (english(import->problems) + english(import->leftOut)).join(u' ') : QString());
                for (const QString& piece :
                     {kPrivateKey.left(12), kPrivateKey.right(12), hexKey.left(12), QString("legal")})
                    QVERIFY2(!said.contains(piece, Qt::CaseInsensitive), qPrintable(place + ": " + said));
            }
        }
        QVERIFY(english(read(command + "-p " + kPrivateKey)->problems)
                    .at(0)
                    .contains("password was not taken. It holds a private key"));
        QCOMPARE(read("m -a sha256d -o http://127.0.0.1:1 -u rpc --coinbase-addr BTC -p " + hexKey)
                     ->profile.pools.at(0)
                     .password,
                 hexKey);
        QCOMPARE(read(command + "--tls --tls-fingerprint " + hexKey)->profile.pools.at(0).tlsFingerprint, hexKey);
    }

    void proseAndManyOptionsAreNoRecoveryPhrase() {
        const QString words = "this script starts the miner and restarts the same miner whenever any pool fails";
        const auto import = read("m -a kawpow --" + QString(words).replace(" ", " --").remove("--pool") +
                                 " -o a.example:1 -u miner\nrem " + words);
        QCOMPARE(summary(import), expectedSummary("kawpow/ | tcp:a.example:1 u=miner"));
        QVERIFY(english(import->leftOut).at(0).contains("--whenever"));
    }

    void bytesThatAreNotUtf8HarmOnlyValuesThatAreTaken() {
        const QByteArray command = "rem f\xfcr mich\r\nm -a kawpow --log-file m\xe4rz.txt -o a.example:1 -u me";
        QCOMPARE(english(readFile("a.bat", command)->problems), QStringList());
        for (const QByteArray rest : {" -p gr\xfcn", " -p caf\xe9", " -w b\xfcro -p x", ".b\xfcro"}) {
            const auto import = readFile("a.bat", command + rest);
            QCOMPARE(summary(import).remove(" p=x"), expectedSummary("kawpow/ | tcp:a.example:1 u=me"));
            QVERIFY(english(import->problems).at(0).contains("not UTF-8"));
        }
        QVERIFY(summary(readFile("a.bat", "m -a kawpow -o b\xfcro.example:1 -u me")).contains("not UTF-8"));
        QCOMPARE(readFile("a.bat", command + " -p gr\xc3\xbcn")->profile.pools.at(0).password,
                 QString::fromUtf16(u"gr\u00fcn"));
    }

    void aPoolIsNotUsedWithoutItsProxy() {
        QCOMPARE(summary(read("m -a kawpow -o a.example:1 -u me --proxy $TOR")),
                 expectedSummary("kawpow/ | tcp:a.example:1 disabled u=me"));
    }

    void refusals() {
        QVERIFY(summary(read("")).startsWith("No pool"));
        for (const QString other : {"rx/2", "rx/wow", "cn/r"})
            QVERIFY(summary(read("xmrig -o a.example:1 -u 4XMR -a " + other))
                        .contains(other + ", which Headframe does not"));
        QVERIFY(summary(read("m -a kawpow -o a.example -u me")).contains("no port"));
        QVERIFY(summary(read("coin = rvn\nwallet = RVN")).contains("nanominer would use its built-in"));
        QVERIFY(summary(read("{\n/* a\nb */\"pools\": [\n{\"url\" \"a\"}]}")).contains("line 4"));
        QVERIFY(summary(read(QString(kLargestImport + 1, u' '))).contains("limits"));
        QVERIFY(summary(read("m -o a.example:1 -u " + QString(5000, u'a'))).contains("limits"));
        QVERIFY(summary(read("m -u me " + QString("-o a.example:1 ").repeated(65))).contains("limits"));
        QVERIFY(summary(read("A=x\n" + QString("A=$A$A\n").repeated(60) + "m -u $A")).contains("far longer"));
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
        const ProfileSettings first = read("m -a kawpow -o a.example:1 -u RVN")->profile;
        const ProfileSettings second = read("m -a kawpow -o b.example:1 -u RVN")->profile;
        addImportedProfile(settings, first);
        QCOMPARE(settings.profiles, std::vector{first});
        QVERIFY(addImportedProfile(settings, first).english().contains("already"));
        QVERIFY(addImportedProfile(settings, second).english().contains("backups"));
        QVERIFY(addImportedProfile(settings, read("m -o c.example:1 -u 9ERG")->profile)
                    .english()
                    .contains("\"autolykos2\""));
        QCOMPARE(settings.profiles.size(), 2);
        QCOMPARE(settings.profiles[0].pools, (std::vector{first.pools[0], second.pools[0]}));
    }

    void aBackupThatPaysSomeoneElseIsAddedDisabled() {
        Settings settings;
        addImportedProfile(settings, read("m -a scrypt -o a.example:1 -u me.rig")->profile);
        const ProfileSettings sample =
            read("m -a scrypt -o b.example:1 -u author.rig -o c.example:1 -u me.two")->profile;
        QVERIFY(addImportedProfile(settings, sample).english().contains("disabled"));
        QVERIFY(addImportedProfile(settings, sample).english().contains("already"));
        const auto& pools = settings.profiles.at(0).pools;
        QCOMPARE(pools.size(), 3);
        QVERIFY(pools[0].enabled && !pools[1].enabled && pools[2].enabled);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
