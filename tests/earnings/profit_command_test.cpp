#include "core/settings/paths.h"
#include "core/settings/pool_presets.h"
#include "core/settings/settings_file.h"
#include "tests/cli/cli_process.h"
#include "tests/coins/known_addresses.h"
#include "tests/earnings/feed_stand_in.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace headframe;
using namespace headframe::test;

class ProfitCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<FeedStandIn> m_feeds;

    static Settings saved() { return loadSettings(Paths::standard().settingsFile).value(); }

    void save(const std::function<void(Settings&)>& change = [](Settings&) {}) {
        Settings settings;
        m_feeds->pointAtIt(settings);
        change(settings);
        QVERIFY(saveSettings(settings, Paths::standard().settingsFile));
    }

    static QJsonObject rowOf(const QJsonObject& answer, const QString& coin) {
        for (const QJsonValue row : answer["coins"].toArray()) {
            if (row["coin"] == coin)
                return row.toObject();
        }
        return {};
    }

    /// What it connects to and sends, by the system calls of all its threads and children.
    QString traced(const QStringList& arguments) {
        const QString file = m_home->filePath("trace");
        QProcess strace;
        strace.start("strace", QStringList{"-f", "-s", "4096", "-e", "trace=%network", "-o", file,
                                           qEnvironmentVariable("HEADFRAME_CLI")} +
                                   arguments);
        QFile trace(file);
        if (!QTest::qWaitFor([&] { return strace.state() == QProcess::NotRunning; }, kPatience) ||
            strace.exitCode() != 0 || !trace.open(QIODevice::ReadOnly))
            throw std::runtime_error("The traced command failed: " + strace.readAllStandardError().toStdString());
        return QString::fromLatin1(trace.readAll());
    }

private slots:
    void init() {
        m_home.emplace();
        m_feeds.emplace();
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
            qputenv(name, m_home->filePath(name).toUtf8());
        qputenv("OCL_ICD_VENDORS", m_home->path().toUtf8());
        qputenv("LC_ALL", "de_DE.UTF-8");
    }

    void answersWithNoGpuSettingsOrConsent() {
        Cli text("profit");
        QCOMPARE(text.exitCode(), 0);
        QVERIFY(text.output().contains("whattomine.com, pool.kryptex.com") && text.output().contains("profit --agree"));
        Cli json("profit --json");
        QCOMPARE(json.exitCode(), 0);
        QCOMPARE(json.lastJson()["lookUpPrices"], false);
        QCOMPARE(json.lastJson()["currency"], "EUR");
        QVERIFY(json.lastJson()["recommended"].isNull());
        QVERIFY(!QFile::exists(Paths::standard().settingsFile));
    }

    void aHintActsOnTheSameSettings() {
        const QString file = m_home->filePath("other.json");
        QVERIFY(saveSettings({}, file));
        Cli text("profit --config " + file);
        QCOMPARE(text.exitCode(), 0);
        QVERIFY(text.output().contains("profit --config " + file.toUtf8() + " --agree"));
    }

    void noConnectionBeforeConsentAndNoWalletAfter() {
        if (QStandardPaths::findExecutable("strace").isEmpty())
            QSKIP("strace is not installed.");
        save([](Settings& settings) {
            settings.profiles = {{.coin = "ravencoin",
                                  .practice = false,
                                  .pools = {{.url = "127.0.0.1:1", .user = kRavencoinAddress, .worker = "attic"}}}};
        });
        const QRegularExpression reachesOut(R"((connect|sendto|sendm?msg)\(.*AF_INET)");
        QVERIFY(!traced({"profit"}).contains(reachesOut));
        QCOMPARE(m_feeds->requests(), 0);

        const QString agreed = traced({"profit", "--agree"});
        const QRegularExpression wholeRequest(
            R"("GET /[\w/.-]+ HTTP/1.1\\r\\nHost: 127.0.0.1:\d+\\r\\nUser-Agent: Headframe/[\w.]+\\r\\nAccept: \*/\*\\r\\n\\r\\n")");
        QVERIFY(m_feeds->requests() > 2 && agreed.contains(reachesOut));
        QCOMPARE(agreed.count(wholeRequest), m_feeds->requests());
        QVERIFY(!agreed.contains(kRavencoinAddress) && !agreed.contains("attic"));

        QVERIFY(QFile::remove(Paths::standard().stateFolder + "/earnings.json"));
        QVERIFY(!traced({"profit", "--withdraw"}).contains(reachesOut));
        QVERIFY(!saved().earnings.lookUpPrices);
    }

    void queriesAnImplausiblePriceAndConvertsStoredOnes() {
        save();
        Cli cents("profit --electricity-price 32,5");
        QCOMPARE(cents.exitCode(), 2);
        QVERIFY(cents.errors().contains("Did you mean 0,325?") && !saved().pricePerKilowattHour);
        QCOMPARE(Cli("profit --electricity-price 0,36 --other-watts 60").exitCode(), 0);
        QVERIFY(saved().currency == "EUR" && saved().earnings.otherWatts == 60);

        QCOMPARE(Cli("profit --currency SEK").exitCode(), 2);
        Cli agreed("profit --agree --json");
        QCOMPARE(agreed.exitCode(), 0);
        QCOMPARE(agreed.lastJson()["lookUpPrices"], true);
        QCOMPARE(Cli("profit --currency sek").exitCode(), 0);
        QVERIFY(saved().currency == "SEK" && saved().pricePerKilowattHour == 4);
    }

    void aPayoutThatBalanceSeesGetsTheDaysPrice() {
        save([](Settings& settings) {
            settings.profiles = {
                {.coin = "ravencoin", .practice = false, .pools = {{"127.0.0.1:1", kRavencoinAddress}}}};
            settings.earnings.lookUpPrices = true;
            settings.balanceHosts = {"127.0.0.1"};
        });
        MockNode pool;
        QFile presets(OwnPresets::fileBeside(Paths::standard().settingsFile));
        QVERIFY(presets.open(QIODevice::WriteOnly));
        const QByteArray own =
            "{'pools': [{'coin': 'rvn', 'name': 'Own', 'servers': [{'url': 'stratum+tcp://127.0.0.1:1'}],"
            "'balanceApi': {'unpaid': 'due', 'paid': 'paid', 'url': 'HOST/{wallet}'}}]}";
        presets.write(QByteArray(own).replace('\'', '"').replace("HOST", pool.url().toUtf8()));
        presets.close();
        for (const QByteArray paid : {"100", "600"}) {
            pool.on(u'/' + kRavencoinAddress, {200, R"({"due": 1, "paid": )" + paid + '}'});
            QCOMPARE(Cli("balance").exitCode(), 0);
        }
        Cli tax("history --tax");
        QCOMPARE(tax.exitCode(), 0);
        QVERIFY2(tax.output().contains(",ravencoin,500,0.0018,0.9,EUR,"), qPrintable(tax.output()));
    }

    void measuresOnlyWhenToldAndRemembers() {
        // With so little memory, only the coin without a DAG fits.
        QFile icd(m_home->filePath("posed.icd"));
        QVERIFY(icd.open(QIODevice::WriteOnly) && icd.write(qgetenv("FAULTY_DRIVER")) > 0 && icd.flush());
        const QString posed =
            "FAULTY_PROPERTIES=CL_DEVICE_TYPE=4;CL_DEVICE_GLOBAL_MEM_SIZE=1073741824;CL_DEVICE_HOST_UNIFIED_MEMORY=0";
        save([](Settings& settings) { settings.earnings.lookUpPrices = true; });
        Cli before("profit --json", posed);
        QCOMPARE(before.exitCode(), 0);
        QVERIFY(rowOf(before.lastJson(), "quantus")["hashrate"].isNull());

        Cli measuring("profit --measure --json", posed);
        QCOMPARE(measuring.exitCode(), 0);
        QVERIFY(measuring.errors().contains("Measuring quantus"));
        const QJsonObject row = rowOf(measuring.lastJson(), "quantus");
        const double hashrate = row["hashrate"].toDouble();
        QVERIFY(hashrate > 0 && row["profitPerDay"].isNull());
        QCOMPARE(row["incomePerDay"].toDouble() * 1e9, hashrate / 3.76e13 * 86400 / 12 * 0.3 *
                                                           (1 - row["feePercent"].toDouble() / 100) * 30 *
                                                           kEurosPerDollar * 1e9);

        Cli after("profit --json", posed);
        QCOMPARE(after.exitCode(), 0);
        QCOMPARE(rowOf(after.lastJson(), "quantus")["hashrate"], hashrate);
    }
};

QTEST_GUILESS_MAIN(ProfitCommandTest)
#include "profit_command_test.moc"
