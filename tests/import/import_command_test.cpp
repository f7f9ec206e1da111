#include "core/settings/settings_file.h"
#include "tests/coins/known_addresses.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

class ImportCommandTest : public QObject {
    Q_OBJECT

    /// The exit code, then all that it printed.
    static QString import(const QString& pasted, const QTemporaryDir& folder, const QStringList& options = {}) {
        QProcess cli;
        cli.setProcessChannelMode(QProcess::MergedChannels);
        cli.start(qEnvironmentVariable("HEADFRAME_CLI"),
                  QStringList{"import", "-", "--config", folder.filePath("settings.json")} + options);
        cli.write(pasted.toUtf8());
        cli.closeWriteChannel();
        cli.waitForFinished(120000);
        return QString::number(cli.exitCode()) + u' ' + QString::fromUtf8(cli.readAll());
    }

private slots:
    void savesThePoolsAndShowsNoPassword() {
        const QTemporaryDir folder;
        const QString command = "miner -a kawpow -o a.example:1 -u " + kRavencoinAddress + " -p hunter2 --fan 70";
        for (const QStringList& options : {QStringList{"--dry-run"}, {"--dry-run", "--json"}, {}}) {
            QVERIFY(QDir(folder.path()).isEmpty());
            const QString said = import(command, folder, options);
            QVERIFY2(said.startsWith("0 ") && said.contains(kRavencoinAddress) && said.contains("--fan"),
                     qPrintable(said));
            QVERIFY(!said.contains("hunter2"));
        }
        const PoolSettings pool{.url = "stratum+tcp://a.example:1", .user = kRavencoinAddress, .password = "hunter2"};
        QCOMPARE(loadSettings(folder.filePath("settings.json"))->profiles,
                 (std::vector<ProfileSettings>{{.coin = "ravencoin", .practice = false, .pools = {pool}}}));
    }

    void keepsTheFieldsOfItsJson() {
        const QTemporaryDir folder;
        const auto json = [&](const QString& text) {
            return QJsonDocument::fromJson(import(text, folder, {"--json", "--dry-run"}).mid(2).toUtf8()).object();
        };
        const QJsonObject said = json("m -a kawpow -o a.example:1 -u " + kRavencoinAddress +
                                      " -w rig -o b.example:2 -u YOUR_WALLET --log --temp-limit 80");
        const auto pool = [](const char* url, const QString& pays) {
            return QJsonObject{{"url", url}, {"pays", pays}, {"worker", "rig"}, {"enabled", true}};
        };
        QCOMPARE(
            said,
            (QJsonObject{{"algorithm", "kawpow"},
                         {"coin", "ravencoin"},
                         {"pools", QJsonArray{pool("stratum+tcp://a.example:1", kRavencoinAddress),
                                              pool("stratum+tcp://b.example:2", "")}},
                         {"gpuSettings", QString::fromUtf16(u"GPU temp cut-off 80 \u00b0C")},
                         {"proposedPower", ""},
                         {"problems",
                          QJsonArray{"Pool 2: It has a placeholder where the wallet belongs. Enter your own address."}},
                         {"leftOut", QJsonArray{"Other options (--log)."}},
                         {"outcome", "Nothing was saved."}}));
        QVERIFY(import("hello", folder, {"--json"}).contains("{\"error\":\"No pool was found."));
    }

    void neitherSavesNorShowsAPrivateKey() {
        const QTemporaryDir folder;
        const QString said = import("m -a kawpow -o a.example:1 -u " + kPrivateKey, folder);
        QVERIFY2(said.contains("private key") && !said.contains(kPrivateKey), qPrintable(said));
        QFile saved(folder.filePath("settings.json"));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        QVERIFY(!saved.readAll().contains(kPrivateKey.toLatin1()));
    }

    void asksForAMissingAlgorithm() {
        const QTemporaryDir folder;
        const QString command = "miner -o a.example:1 -u " + kEthereumAddress;
        QVERIFY(import(command, folder).startsWith("2 The text does not say what to mine. Add --algo"));
        QVERIFY(import("hello", folder).startsWith("1 No pool was found."));
        QVERIFY(import(command, folder, {"--algo", "etchash"}).startsWith("0 Ethereum Classic, with etchash"));
        QVERIFY(
            import(command + " -a ethash", folder, {"--algo", "etchash"}).startsWith("1 That set-up is for ethash"));
    }
};

QTEST_GUILESS_MAIN(ImportCommandTest)
#include "import_command_test.moc"
