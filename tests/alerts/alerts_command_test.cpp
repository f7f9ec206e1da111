// Real faults under the real headframe-cli, told to a real ntfy server on loopback and to mocks of the other channels.

#include "core/pools/transport/web_request.h"
#include "core/settings/settings_file.h"
#include "tests/alerts/mock_services.h"
#include "tests/cli/cli_process.h"
#include "tests/coins/known_addresses.h"
#include "tests/pools/scripted_pool.h"
#include "tests/support/file_tree.h"

#include <QSysInfo>

using namespace headframe;
using namespace headframe::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, kPatience)

namespace {

/// Takes messages only with `kNtfyToken`.
class NtfyServer {
public:
    explicit NtfyServer(const FileTree& files) : m_address(QString("127.0.0.1:%1").arg(ClosedPort().port())) {
        files.write("ntfy", {{"server.yml", ""}});
        m_process.setProgram(HEADFRAME_NTFY);
        // The user's password is never used, so any hash will do.
        m_process.setArguments({"serve", "--config", files.path("ntfy/server.yml"), "--listen-http", m_address,
                                "--auth-file", files.path("ntfy/users.db"), "--auth-default-access", "read-only",
                                "--auth-users", "rig:$2a$10$" + QString(53, u'e') + ":admin", "--auth-tokens",
                                "rig:" + kNtfyToken, "--visitor-request-limit-burst", "100000"});
        m_process.setProcessChannelMode(QProcess::MergedChannels);
    }
    ~NtfyServer() {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(NtfyServer)

    void start() {
        m_process.start();
        EVENTUALLY(get("/v1/health").contains("true") || m_process.state() == QProcess::NotRunning);
        QVERIFY2(m_process.state() == QProcess::Running, m_process.readAll().constData());
    }
    NtfySettings settings() const { return {"http://" + m_address, kNtfyTopic, kNtfyToken}; }

    /// As a phone gets them.
    std::vector<QJsonObject> messages() const {
        std::vector<QJsonObject> all;
        for (const QByteArray& line : get(u'/' + kNtfyTopic + "/json?poll=1").split('\n')) {
            if (!line.isEmpty())
                all.push_back(QJsonDocument::fromJson(line).object());
        }
        return all;
    }

private:
    QByteArray get(const QString& path) const {
        QEventLoop loop;
        QByteArray body;
        sendToUrl("http://" + m_address + path, {}, {}, &loop, [&](const HttpOutcome& reply) {
            body = reply.value_or(HttpReply()).body;
            loop.quit();
        });
        loop.exec();
        return body;
    }

    QString m_address;
    QProcess m_process;
};

} // namespace

class AlertsCommandTest : public QObject {
    Q_OBJECT

    std::optional<FileTree> m_files;

    /// The option that names them.
    QString config(const AlertSettings& alerts) const {
        const QString path = m_files->path("settings.json");
        return saveSettings({.alerts = alerts}, path) ? " --config " + path : " --not-saved";
    }

    void useFaultyDriver(const QByteArray& behaviour) const {
        m_files->write("vendors", {{"faulty.icd", FAULTY_DRIVER}});
        qputenv("OCL_ICD_VENDORS", m_files->path("vendors").toUtf8());
        qputenv("FAULTY_BEHAVIOUR", behaviour);
        // At the first launch, so that PoCL need not compile the kernel to its end.
        qputenv("FAULTY_AFTER", "0");
    }

private slots:
    void init() {
        qputenv("XDG_DATA_HOME", m_files.emplace().path("data").toUtf8());
        qputenv("OCL_ICD_VENDORS", "pocl.icd");
    }

    void aCrashedGpuReachesARealNtfyServerAndEveryOtherChannel() {
        if (!QFile::exists(HEADFRAME_NTFY))
            QSKIP("Needs conda-forge's ntfy, which ./run tests installs");
        NtfyServer ntfy(*m_files);
        ntfy.start();
        MockServices services;
        AlertSettings alerts = services.settings();
        alerts.rigName = "Zoë's garage";
        alerts.ntfy = ntfy.settings();
        useFaultyDriver("crash");
        Cli mine("mine --practice --algo sha256d --device all" + config(alerts));
        EVENTUALLY(!ntfy.messages().empty() || mine.processId() == 0);
        for (const Channel channel : {Channel::Telegram, Channel::Discord, Channel::Webhook})
            EVENTUALLY(!services.received[channel].empty() || mine.processId() == 0);
        QVERIFY2(mine.processId() != 0, mine.errors().constData());
        mine.signal(SIGTERM);
        QVERIFY(mine.exitCode() >= 0);

        const std::vector<QJsonObject> messages = ntfy.messages();
        QCOMPARE(messages.size(), 1U);
        qInfo("%s", QJsonDocument(messages[0]).toJson(QJsonDocument::Compact).constData());
        QCOMPARE(messages[0]["title"], "Zoë's garage: CPU 0 (Faulty device) has failed");
        QVERIFY(messages[0]["message"].toString().contains("The driver crashed and took Headframe with it"));
        QCOMPARE(messages[0]["priority"], 4);
        QCOMPARE(services.received[Channel::Webhook].at(0).body["message"], messages[0]["message"]);
        for (const Channel channel : {Channel::Telegram, Channel::Discord, Channel::Webhook})
            QCOMPARE(services.received[channel].size(), 1U);

        alerts.ntfy.token = "tk_" + QString(29, u'0');
        Cli refused("alerts test --channel ntfy" + config(alerts));
        QCOMPARE(refused.exitCode(), 1);
        QVERIFY(refused.errors().contains("status 401 (unauthorized)"));
    }

    void aMinerThatEndsAtOnceIsHeardOnceEvenAfterAnOutage() {
        ScriptedPool pool;
        pool.script = [&](const stratum::Message& request) {
            if (request.method != "mining.authorize")
                return false;
            pool.send(stratum::errorLine(request.id, 24, "Unauthorized worker " + request.param(0).toString()) + '\n');
            return true;
        };
        MockServices services;
        const AlertSettings all = services.settings();
        const QString line = "mine --algo sha256d --device cpu -o " + pool.settings().url + " -u " + kBitcoinAddress +
                             ".rig" +
                             config({.discord = all.discord, .webhook = all.webhook, .heartbeat = all.heartbeat});
        services.scripted[Channel::Webhook].assign(10, {503});
        QCOMPARE(Cli(line).exitCode(), 1);
        QCOMPARE(services.received[Channel::Discord].size(), 1U);
        QVERIFY(!services.attempts[Channel::Webhook].empty() && services.received[Channel::Webhook].empty());

        services.scripted.clear();
        for (int start = 0; start < 2; ++start)
            QCOMPARE(Cli(line).exitCode(), 1);
        QCOMPARE(services.received[Channel::Discord].size(), 1U);
        QCOMPARE(services.received[Channel::Webhook].size(), 1U);
        QVERIFY(services.attempts[Channel::Heartbeat].empty());
        const QJsonObject alert = services.received[Channel::Webhook][0].body;
        QVERIFY(alert["cause"] == "no-pool" && alert["rig"] == QSysInfo::machineHostName());
        const QString message = alert["message"].toString();
        QVERIFY2(message.contains("Unauthorized worker ***") && !message.contains(kBitcoinAddress.left(8)),
                 qPrintable(message));
    }

    void aHealthyRunSendsOnlyHeartbeatsAndTests() {
        MockServices services;
        Cli mine("mine --practice --algo sha256d --device cpu" + config(services.settings()));
        EVENTUALLY(!services.received[Channel::Heartbeat].empty());
        QCOMPARE(Cli(QString("alerts test --channel webhook --pid %1").arg(mine.processId())).exitCode(), 0);
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
        QCOMPARE(services.attempts.size(), 2U);
        QCOMPARE(services.attempts[Channel::Webhook].size(), 1U);
    }

    void printedSettingsAreAWholeFile() {
        const AlertSettings alerts = MockServices().settings();
        Cli print("settings" + config(alerts));
        QCOMPARE(print.exitCode(), 0);
        m_files->write("copy", {{"settings.json", print.output()}});
        QVERIFY(loadSettings(m_files->path("copy/settings.json")).value().alerts == alerts);
    }

    void theTestCommandNeedsNoMiner() {
        MockServices services;
        Cli unset("alerts test" + config({}));
        QVERIFY(unset.exitCode() == 1 && unset.errors().contains("No alert channel is set up"));
        const QString option = config(services.settings());
        QCOMPARE(Cli("alerts send" + option).exitCode(), 2);
        QCOMPARE(Cli("alerts test --channel pager" + option).exitCode(), 2);
        QVERIFY(services.attempts.empty());

        Cli all("alerts test" + option);
        QVERIFY(all.exitCode() == 0 && all.output().count("The test was sent.") == 5);
        QCOMPARE(services.received[Channel::Ntfy].at(0).body["title"], "garage: This is a test");

        services.scripted[Channel::Telegram] = {
            {403, R"({"ok":false,"description":"Forbidden: bot was blocked by the user"})"}};
        Cli one("alerts test --json --channel Telegram,discord" + option);
        QCOMPARE(one.exitCode(), 1);
        QVERIFY(one.errors().contains("bot was blocked"));
        const QJsonArray rows = one.lastJson()["channels"].toArray();
        QVERIFY(rows.size() == 2 && rows[0]["sent"] == false && rows[1]["sent"] == true);

        Cli check("settings --check" + config({.webhook = {"http://a.invalid/"}}));
        QVERIFY(check.exitCode() == 1 && check.errors().startsWith("alerts.webhook: With http://"));
    }
};

QTEST_GUILESS_MAIN(AlertsCommandTest)
#include "alerts_command_test.moc"
