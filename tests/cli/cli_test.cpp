// The real headframe-cli, as a person or a script calls it.

#include "core/settings/settings_file.h"
#include "tests/cli/cli_process.h"
#include "tests/pools/scripted_pool.h"

#include <QTemporaryDir>

using namespace headframe;
using test::Cli;
using test::kPatience;

namespace {

// Bitcoin's genesis block.
const QString kHeader = "0100000000000000000000000000000000000000000000000000000000000000000000003ba3edfd7a7b12b27ac72c"
                        "3e67768f617fc81bc3888a51323a9fb8aa4b1e5e4a29ab5f49ffff001d1dac2b7c";
const QString kHash = "6fe28c0ab6f1b372c1a6a246ae63f74f931e8365e15a089c68d6190000000000";

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersion() {
        QVERIFY(Cli("--version").prints("headframe-cli " HEADFRAME_VERSION));
        for (const QString command : {"mine", "benchmark", "tune", "hash", "devices", "doctor", "import"}) {
            QVERIFY(Cli("--help").prints(command.toUtf8()));
            Cli help(command + " --help");
            QVERIFY(help.exitCode() == 0 && help.prints("--json"));
        }
    }

    void mistakesGetOneSentence_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QByteArray>("says");
        const auto row = [](const QString& line, int exitCode, const QByteArray& says) {
            QTest::newRow(qPrintable(line.left(70))) << line << exitCode << says;
        };
        row("dig", 2, "is no command");
        row("mine --fast", 2, "Unknown option");
        row("mine", 2, "try --practice");
        row("mine --algo x11 --practice", 2, "kawpow, etchash");
        row("mine --coin conflux -o 127.0.0.1:1 -u me --dialect kawpow", 2, "not a pool dialect for octopus");
        row("mine --coin firo --practice --height 9,999,999,999", 2, "the last that FiroPow supports");
        row("mine --algo kawpow -o ftp://127.0.0.1:1 -u me", 2, "stratum+tcp://");
        row("mine --algo kawpow -o 127.0.0.1 -u me", 2, "port");
        row("mine --algo kawpow -o 127.0.0.1:1 -o 127.0.0.1:2 -u me -u you", 2, "twice for one pool");
        row("mine --algo kawpow -u me -o 127.0.0.1:1 -u you -o 127.0.0.1:2", 2, "twice for one pool");
        row("mine --algo kawpow -o 127.0.0.1:1 -u me hunter2", 2, "belongs to no option");
        row("mine --practice --seconds soon", 2, "--seconds takes");
        row("mine --practice --device fast", 2, "--device takes");
        row("mine --practice --device 9", 1, "matches --device 9");
        row("mine --practice --algo randomx --device 0", 1, "for this algorithm");
        row("hash --algo randomx --input 00 --height 5", 2, "needs a key");
        row("hash --algo randomx --input 00 --key 00 --nonce 1", 2, "too short to hold a nonce");
        row("mine --practice --set work-size=7", 2, "work-size=16|64");
        row("mine --config /nowhere/settings.json", 1, "/nowhere/settings.json");
        row("mine --algo sha256d -o 127.0.0.1:1 -u me", 1, "--device cpu");
        row("benchmark", 2, "--algo");
        row("benchmark --algo kawpow --height 99,999,999", 2, "past the last");
        row("benchmark --algo autolykos2 --height 4198400", 1, "its 65,428 MiB table");
        row("hash --algo sha256d --input 00ff", 2, "80 bytes");
        row("hash --algo kawpow --nonce 1 --input " + kHash, 2, "needs a block height");
        row("hash --algo sha256d --nonce 100000000 --input " + kHeader, 2, "up to ffffffff");
    }

    void mistakesGetOneSentence() {
        QFETCH(const QString, line);
        QFETCH(const int, exitCode);
        QFETCH(const QByteArray, says);
        Cli cli(line + " --json", "POCL_MEMORY_LIMIT=4");
        QCOMPARE(cli.exitCode(), exitCode);
        const QByteArray sentence = cli.errors().trimmed().split('\n').last();
        QVERIFY2(sentence.contains(says) && !sentence.contains("hunter2"), sentence.constData());
        QCOMPARE(cli.lastJson()["error"].toString().toUtf8(), sentence);
    }

    void jsonIsEnglishInEveryLanguage() {
        const QTemporaryDir folder;
        const QString german = folder.filePath("settings.json");
        QVERIFY(saveSettings({.language = Language::German}, german));
        for (const auto& [line, variable] : {std::pair<QString, QString>{"settings --fast", "LANGUAGE=de"},
                                             {"settings --fast --config " + german, "LANGUAGE=en"}}) {
            Cli forPeople(line, variable);
            QCOMPARE(forPeople.exitCode(), 2);
            const QByteArray complaint = forPeople.errors();
            QVERIFY2(complaint.contains("Unbekannte Option"), complaint.constData());

            Cli forPrograms(line + " --json", variable);
            QCOMPARE(forPrograms.exitCode(), 2);
            QCOMPARE(forPrograms.lastJson()["error"].toString(),
                     "Unknown option 'fast'. See headframe-cli settings --help.");
        }
    }

    void hashesComeFromTheReferenceOrTheKernel() {
        for (const QString& options : {"--input " + kHeader, "--device cpu --input 0x" + kHeader.toUpper(),
                                       "--nonce 7c2bac1d --input " + kHeader.left(152) + "00000000"}) {
            Cli cli("hash --algo sha256d --json " + options);
            QCOMPARE(cli.exitCode(), 0);
            QCOMPARE(cli.lastJson()["hash"].toString(), kHash);
            QVERIFY(cli.lastJson()["mix"].isNull());
        }
        // From RavenCommunity/cpp-kawpow, test/unittests/progpow_test_vectors.hpp.
        Cli kawpow("hash --algo kawpow --json --height 0 --nonce 0 --input " + QString(64, u'0'));
        QCOMPARE(kawpow.exitCode(), 0);
        QCOMPARE(kawpow.lastJson()["mix"].toString(),
                 "6e97b47b134fda0c7888802988e1a373affeb28bcd813b6e9a0fc669c935d03a");
    }

    // Case 1a of tevador/RandomX, src/tests/tests.cpp.
    void randomxTakesAnyKeyAndMessage() {
        for (const QString device : {"", " --device cpu"}) {
            Cli cli("hash --algo randomx --json --key 74657374206b657920303030 --input 5468697320697320612074657374" +
                    device);
            QCOMPARE(cli.exitCode(), 0);
            QCOMPARE(cli.lastJson()["hash"].toString(),
                     "639183aae1bf4c9a35884cb46b09cad9175f04efd7684e7262a0ac1c2f0b4e3f");
        }
    }

    void theProcessorMinesBesideAnOpenClDevice() {
        Cli devices("devices --json");
        QCOMPARE(devices.exitCode(), 0);
        const QString openCl = devices.lastJson()["devices"].toArray().first()[u"id"].toString();
        const QTemporaryDir folder;
        const QString path = folder.filePath("both.json");
        QVERIFY(saveSettings({{{.name = "monero", .algorithm = "randomx"}, {.name = "other", .algorithm = "sha256d"}},
                              {{openCl, {.enabled = true}}}},
                             path));
        Cli cli("mine --json --set light=1 --set low-priority=0 --config " + path);
        const auto bothHaveShares = [&] {
            const QJsonArray all = cli.lastJson()["devices"].toArray();
            return all.size() == 2 && all[0][u"accepted"].toInt() > 0 && all[1][u"accepted"].toInt() > 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(bothHaveShares(), kPatience);
        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
        QCOMPARE(cli.lastJson()["rejected"].toInt() + cli.lastJson()["miscomputed"].toInt(), 0);
    }

    void theDoctorsExitCodeIsAboutWhatIsMined() {
        const QTemporaryDir noDrivers;
        QCOMPARE(Cli("doctor", "OCL_ICD_VENDORS=" + noDrivers.path()).exitCode(), 1);
        Cli monero("doctor --algo randomx", "OCL_ICD_VENDORS=" + noDrivers.path());
        QVERIFY(monero.exitCode() == 0 && monero.prints("computed test hashes"));
    }

    void aSignalStopsMiningCleanly_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
    }

    void aSignalStopsMiningCleanly() {
        QFETCH(const int, number);
        Cli cli("mine --practice --algo sha256d --json");
        QVERIFY(cli.prints("Share accepted"));
        cli.signal(number);
        QCOMPARE(cli.exitCode(), 0);
        const QJsonObject summary = cli.lastJson();
        QCOMPARE(summary["event"].toString(), "summary");
        QVERIFY(summary["accepted"].toInt() > 0 && summary["groups"][0]["practice"].toBool());
        QCOMPARE(summary["groups"][0]["pools"][0]["accepted"].toInt(), summary["accepted"].toInt());
        QVERIFY(summary["devices"][0]["coreCelsius"].isNull());
        QVERIFY(cli.output().contains("processor practises in its place"));
    }

    void aBackupPoolHasItsOwnLogin() {
        const test::ClosedPort closed;
        test::ScriptedPool backup;
        Cli cli(QString("mine --algo sha256d --device cpu -p shared -o 127.0.0.1:%1 -u first -o 127.0.0.1:%2 -u second")
                    .arg(closed.port())
                    .arg(backup.port()));
        QTRY_VERIFY_WITH_TIMEOUT(!backup.received("mining.authorize").empty(), kPatience);
        QCOMPARE(backup.received("mining.authorize").front().params, QJsonArray({"second", "shared"}));
        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
    }

    void aWrongLoginEndsTheRun() {
        test::ScriptedPool pool;
        pool.script = [&](const stratum::Message& request) {
            if (request.method == "mining.authorize")
                pool.send(QJsonDocument(QJsonObject{{"id", request.id}, {"error", QJsonArray{24, "Unknown worker"}}})
                              .toJson(QJsonDocument::Compact) +
                          '\n');
            return request.method == "mining.authorize";
        };
        Cli cli(QString("mine --algo sha256d --device cpu -o 127.0.0.1:%1 -u nobody").arg(pool.port()));
        QCOMPARE(cli.exitCode(), 1);
        QVERIFY(cli.errors().contains("Unknown worker"));
    }

    void anUnreachablePoolIsAFailure() {
        const test::ClosedPort closed;
        Cli cli(QString("mine --algo sha256d --device cpu --seconds 1 -o 127.0.0.1:%1 -u me").arg(closed.port()));
        QCOMPARE(cli.exitCode(), 1);
    }

    void aSettingsFileSaysWhatToMine() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("rig é.json");
        QVERIFY(saveSettings({.profiles = {{.name = "mine", .algorithm = "sha256d"}}}, path));
        Cli cli("mine --json --seconds 1 --config \"" + path + u'"');
        QCOMPARE(cli.exitCode(), 0);
        QCOMPARE(cli.lastJson()["groups"][0]["name"].toString(), "mine");
    }

    void theBenchmarkAgreesWithItsShares() {
        Cli cli("benchmark --algo sha256d --seconds 4 --share-seconds 0.02 --json");
        QCOMPARE(cli.exitCode(), 0);
        const QJsonObject device = cli.lastJson()["devices"].toArray().first().toObject();
        QVERIFY(!device["name"].toString().isEmpty() && device["watts"].isNull());
        QVERIFY(cli.lastJson()["hostCpuPercent"].toDouble() > 0);
        const double ratio = device["shareHashrate"].toDouble() / device["hashrate"].toDouble();
        QVERIFY2(ratio > 0.4 && ratio < 2.5, cli.output().constData());
    }

    void tuningIsRemembered() {
        const QTemporaryDir data;
        const auto why = [&](const QString& options) {
            Cli cli("tune --algo sha256d --json " + options, "XDG_DATA_HOME=" + data.path());
            return cli.exitCode() == 0 ? cli.lastJson()["devices"].toArray().first()[u"kernel"][u"why"].toString()
                                       : QString();
        };
        QVERIFY(why("--show").contains("not tuned yet"));
        QVERIFY(why("--seconds 1").startsWith("Tuned on"));
        QVERIFY(why("--show").startsWith("Tuned on"));
        QVERIFY(why("--show --set versions=4").endsWith("You chose versions=4."));
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
