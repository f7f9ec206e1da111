#include "core/api/cgminer_api.h"
#include "core/api/http_api.h"
#include "core/api/metrics.h"
#include "core/api/request_server.h"
#include "core/api/snapshot_json.h"
#include "tests/coins/known_addresses.h"
#include "tests/rigs/client.h"
#include "tests/support/file_tree.h"
#include "tests/types/marking_translator.h"
#include "tests/ui/made_up.h"

#include <QRegularExpression>
#include <QTcpSocket>
#include <QTest>

using namespace headframe;
using namespace headframe::api;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

constexpr int kPatience = 120'000;
const QByteArray kToken = "0123456789abcdef-secret";

Report reportOf(const Snapshot& snapshot) {
    Report report;
    report.update(snapshot);
    return report;
}

QJsonObject cgminerJson(const QString& command, const Report& report) {
    const QByteArray request = QJsonDocument(QJsonObject{{"command", command}}).toJson();
    const QByteArray answer = answerCgminer(request, false, report).value();
    return QJsonDocument::fromJson(answer.chopped(1)).object();
}

QJsonValue summaryOf(const Snapshot& snapshot) {
    return cgminerJson("summary", reportOf(snapshot)).value("SUMMARY")[0];
}

int statusOf(const QByteArray& response) {
    return response.mid(9, 3).toInt();
}

} // namespace

class ApiTest : public QObject {
    Q_OBJECT

    const Report m_report = reportOf(madeUpSnapshot(8));

private slots:
    void addresses_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* written, const char* says) { QTest::newRow(written) << written << says; };
        row("4038", "127.0.0.1:4038");
        row(" LocalHost:80 ", "127.0.0.1:80");
        row("http://127.0.0.2:4038/", "127.0.0.2:4038");
        row("[::1]:4038", "[::1]:4038");
        for (const char* open : {"0.0.0.0:4038", "[::]:4038", "192.168.1.5:4038"})
            row(open, "Other computers can reach");
        for (const char* bad : {"65536", "-1", "on", "rig.example:80", "127.0.0.1", ":4038", "300.0.0.1:1", "[x]:1"})
            row(bad, "must be a port");
    }

    void addresses() {
        QFETCH(const QString, written);
        QFETCH(const QString, says);
        const auto textOf = [](const auto& plan) {
            return plan ? plan->address->toString() : plan.error().message.english();
        };
        QVERIFY(textOf(planHttp({.http = written})).contains(says));
        QVERIFY(textOf(planCgminer({.cgminer = written})).contains(says));
    }

    void programsReadEnglishInEveryLanguage() {
        Snapshot snapshot = madeUpSnapshot(8);
        const Text words = Text::tr("Waiting for a job.");
        snapshot.devices[0].reason = snapshot.devices[0].kernel.explanation = words;
        snapshot.profiles[0].pools.resize(1);
        snapshot.profiles[0].pools[0].status = {.label = kPracticeLabel, .state = PoolState::Retrying, .detail = words};
        snapshot.findings = {{"rule", Severity::Warning, words, words, words, words}};
        const auto everything = [&] {
            const Report report = reportOf(snapshot);
            const QJsonArray objects{toJson(snapshot), toJson(report.snapshot()), toJson(snapshot.devices[0].kernel),
                                     toJson(LogEntry{snapshot.time, LogLevel::Info, kDoctorSource, words})};
            QByteArray all = QJsonDocument(objects).toJson() + toMetrics(report);
            for (const char* command : {"summary", "devs", "pools", "version", "nonsense"})
                all += answerCgminer(command, true, report).value();
            return all + answerHttp(httpRequest("/nowhere"), true, {}, &report).value();
        };
        QVERIFY(everything().contains("Waiting for a job."));
        const MarkingTranslator translator;
        QCOMPARE(words.translated(), "¤Waiting for a job.");
        QVERIFY(everything().contains("Waiting for a job.") && !everything().contains("¤"));
    }

    void bothAreOffByDefault() {
        QVERIFY(!planHttp(Settings().monitoring)->address && !planCgminer(Settings().monitoring)->address);
    }

    void tokensAreCheckedAndNeverQuoted() {
        const FileTree files;
        files.write({}, {{"notepad", "\xEF\xBB\xBF" + kToken + '\r'}, {"empty", " "}, {"two", kToken + "\nmore"}});
        const auto plan = [](const QString& token, const QString& file) {
            return planHttp({.http = "0.0.0.0:1", .token = token, .tokenFile = file});
        };
        const QString token = QString::fromLatin1(kToken);
        QCOMPARE(plan(token, {})->token, kToken);
        QCOMPARE(plan({}, files.path("notepad"))->token, kToken);
        for (const auto& refused : {plan("secret", {}), plan(token + " x", {}), plan(token, files.path("notepad")),
                                    plan({}, files.path("empty")), plan({}, files.path("two")), plan({}, token)})
            QVERIFY(!refused && !refused.error().message.english().contains("secret"));
    }

    void theAllowListAdmitsOnlyItsOwn() {
        const auto plan = planCgminer({.cgminer = "[::]:1", .cgminerAllow = {"10.0.0/24", "192.168.1.20", "fd00::/8"}});
        for (const char* client : {"10.0.0.7", "::ffff:10.0.0.7", "192.168.1.20", "fd00::5", "127.0.0.1", "::1"})
            QVERIFY2(plan->admits(QHostAddress(client)), client);
        for (const char* client : {"10.0.1.7", "::ffff:10.0.1.7", "192.168.1.21", "fe80::5", "::", ""})
            QVERIFY2(!plan->admits(QHostAddress(client)), client);
        for (const char* bad : {"192.168.1", "10", "W:10.0.0.1", "10.0.0.0/33", "farm.example", ""})
            QVERIFY2(!planCgminer({.cgminer = "1", .cgminerAllow = {bad}}), bad);
    }

    void http_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QByteArray>("token");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const QByteArray& request, int status, const QByteArray& token = {}) {
            QTest::newRow(name) << request << token << status;
        };
        const auto with = [](const QByteArray& headers) { return httpRequest("/metrics", headers + "\r\n"); };
        row("status", httpRequest("/status?x=1"), 200);
        row("typed by hand", "GET /metrics HTTP/1.0\n\n", 200);
        row("IPv6", with("host: [::1]:4038"), 200);
        row("address bar", with("Host: 127.0.0.1:4038\r\nSec-Fetch-Site: none"), 200);
        row("unfinished", "GET /metrics HTTP/1.1\r\nHost: localhost\r\n", 0);
        row("rebound name", with("Host: page.example:4038"), 403);
        row("lookalike name", with("Host: 127.0.0.1.page.example"), 403);
        row("two hosts", with("Host: page.example\r\nHost: localhost"), 403);
        row("script", with("Host: localhost\r\nOrigin: https://page.example"), 403);
        row("image", with("Host: localhost\r\nSec-Fetch-Site: cross-site"), 403);
        row("post", "POST /status HTTP/1.1\r\n\r\n", 405);
        row("file", httpRequest("/../etc/passwd"), 404);
        row("TLS", "\x16\x03\x01", 400);
        row("no header", with("nonsense"), 400);
        row("token", with("Host: rig7\r\nauthorization: bearer " + kToken), 200, kToken);
        row("no token", with("Host: localhost"), 401, kToken);
        row("short token", with("Authorization: Bearer " + kToken.chopped(1)), 401, kToken);
        row("long token", with("Authorization: Bearer " + kToken + 'x'), 401, kToken);
        row("token in the path", httpRequest("/metrics?token=" + kToken), 401, kToken);
    }

    void http() {
        QFETCH(const QByteArray, request);
        QFETCH(const QByteArray, token);
        QFETCH(const int, status);
        const QByteArray response = answerHttp(request, false, token, &m_report).value_or(QByteArray());
        QCOMPARE(statusOf(response), status);
        QCOMPARE(response.contains("RTX 4090"), status == 200);
        QVERIFY(!response.contains("Access-Control") && !response.contains(kToken));
    }

    void metricsHoldTheReadings() {
        Snapshot snapshot = madeUpSnapshot(8);
        for (DeviceSnapshot& device : snapshot.devices)
            device.facts.id = "gpu";
        snapshot.devices[2].enabled = false;
        snapshot.devices[3].facts.name = "a\"b\\c\nd";
        const QByteArray text = toMetrics(reportOf(snapshot));
        for (const char* line :
             {"headframe_devices 7", "# TYPE headframe_device_hashes_total counter",
              R"(headframe_device_hashes_per_second{device="gpu",index="0",algorithm="kawpow"} 66198000)",
              R"(headframe_device_hashes_per_second{device="gpu",index="5",algorithm="kawpow"} 0)",
              R"(headframe_device_state{device="gpu",index="5",state="paused"} 1)",
              R"(headframe_device_temperature_celsius{device="gpu",index="1",sensor="memory"} 92)",
              R"(headframe_device_shares_total{device="gpu",index="1",result="stale"} 1)"})
            QVERIFY2(text.contains(line + QByteArray("\n")), line);
        QVERIFY(text.contains("name=\"a\\\"b\\\\c\\nd\""));
        QVERIFY(!text.contains(R"(index="2")") && !text.contains(R"(power_watts{device="gpu",index="7")"));
    }

    void cgminerAnswersInJson() {
        const QJsonValue all = cgminerJson("version+summary+devs+pools+devs+quit", m_report);
        QCOMPARE(all.toObject().keys(), QStringList({"devs", "id", "pools", "quit", "summary", "version"}));
        QCOMPARE(all["version"][0]["VERSION"][0]["CGMiner"], HEADFRAME_VERSION);
        QCOMPARE(all["quit"][0]["STATUS"][0]["STATUS"], "E");
        const QJsonValue summary = all["summary"][0]["SUMMARY"][0];
        QCOMPARE(summary["Elapsed"], 7500);
        QCOMPARE(summary["MHS 5s"], 221.663);
        QCOMPARE(summary["Accepted"].toInteger(), qint64(m_report.snapshot().shares().accepted));
        QCOMPARE(summary["Difficulty Accepted"], summary["Accepted"]);
        const QJsonValue gpu = all["devs"][0]["DEVS"][1];
        QVERIFY(gpu["GPU"] == 1 && gpu["Temperature"] == 71 && gpu["Fan Percent"] == 62);
        QVERIFY(gpu["Status"] == "Alive" && gpu["MHS av"] == 47.141 && gpu["Last Share Pool"] == 0);
        QCOMPARE(all["devs"][0]["DEVS"][6]["Status"], "Initialising");
        const QJsonValue pools = QJsonValue(cgminerJson("pools", m_report))["POOLS"];
        QVERIFY(pools[0]["URL"] == "rvn.pool.invalid:5555" && pools[0]["Stratum Active"] == true);
        QVERIFY(pools[1]["POOL"] == 1 && pools[1]["Last Share Time"] == 0 && pools[0]["User"] == "");
    }

    void algorithmsAreNotAddedUp() {
        Snapshot snapshot = madeUpSnapshot(4);
        snapshot.profiles.push_back({.name = "cpu", .algorithm = "randomx"});
        snapshot.profiles.push_back({.name = "more", .algorithm = "kawpow"});
        snapshot.profiles.push_back({.name = "idle", .algorithm = "etchash"});
        const QStringList profiles{"cpu", "main", "more", "idle"};
        for (int i = 0; i < profiles.size(); ++i) {
            snapshot.devices[i].profile = profiles[i];
            snapshot.devices[i].hashrate = i < 3 ? std::optional((i + 1) * 1e6) : std::nullopt;
            snapshot.devices[i].totals.hashes = (i + 1) * 7'500'000'000;
        }
        const QJsonObject status = toJson(snapshot);
        QCOMPARE(status["hashrate"].toDouble(), 5e6);
        QCOMPARE(status["algorithm"].toString(), "kawpow");
        QCOMPARE(status["hashrates"].toObject(),
                 QJsonObject({{"kawpow", 5e6}, {"randomx", 1e6}, {"etchash", QJsonValue()}}));

        const QJsonValue summary = summaryOf(snapshot);
        for (const char* field : {"MHS 5s", "MHS av", "MHS 5s kawpow", "MHS av kawpow"})
            QCOMPARE(summary[field].toDouble(), 5);
        QCOMPARE(summary["Total MH"].toDouble(), 37'500);
        QCOMPARE(summary["MHS 5s randomx"].toDouble(), 1);
        QCOMPARE(summary["Algorithm"].toString(), "kawpow");
        QCOMPARE(summary["Accepted"].toInteger(), qint64(snapshot.shares().accepted));

        snapshot.profiles[1].algorithm = "a\",b=|";
        QCOMPARE(summaryOf(snapshot)["MHS 5s a\",b=|"].toDouble(), 1);
    }

    void aShareKeepsItsTimeAndAProcessorItsHashes() {
        Snapshot snapshot = madeUpSnapshot(1);
        snapshot.devices[0].hashrate = 412;
        Report report = reportOf(snapshot);
        const qint64 start = snapshot.time.toSecsSinceEpoch();
        for (const int found : {0, 1, 0}) {
            snapshot.time = snapshot.time.addSecs(10);
            snapshot.devices[0].shares.accepted += found;
            report.update(snapshot);
        }
        const QByteArray text = answerCgminer("devs", false, report).value();
        QVERIFY(text.contains(",Last Share Time=" + QByteArray::number(start + 20) + ','));
        QVERIFY(text.contains(",MHS 5s=0.000412,"));
    }

    void cgminer_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const QByteArray& request, const char* pattern) {
            QTest::newRow(request.toPercentEncoding(" {}\":+|").constData()) << request << pattern;
        };
        row("summary", R"(^STATUS=S,When=1800007500,Code=11,Msg=Summary,Description=[^|]+\|SUMMARY,Elapsed=7500,)");
        row("version|0\r\n", R"(Code=22,.*\|VERSION,CGMiner=[\d.]+,API=3.1,[^|]+\|$)");
        row(QByteArray("devs\0", 5), R"(Code=9,Msg=8 GPU\(s\)[^|]+\|(GPU=\d,Enabled=[^|]+\|){8}$)");
        row("+pools++summary", R"(^CMD=pools\|STATUS=S.*\|POOL=1,[^|]+\|CMD=summary\|STATUS=S)");
        row("summ", "^waits$");
        row("summary+de", "^waits$");
        row("{\"command\":\"su", "^waits$");
        row("summ\n", "^STATUS=E.*Code=14");
        row("addpool|a,b,c", "^STATUS=E[^|]+\\|$");
        row("GET /+summary+ HTTP/1.1\r\n\r\n", "^STATUS=E[^|]+\\|$");
        row("a+b+c+d+e+f+g+h+i+j+k+l+m+n+o+p+q", "^STATUS=E[^|]+\\|$");
        row("{\"command\": \"version\", \"parameter\": \"\"}\n", R"(^\{"STATUS":\[\{"STATUS":"S".*\],"id":1\}$)");
        row("{nonsense}", R"("Code":23)");
        row("{}", R"("Code":24)");
        row(R"({"command":7})", R"("Code":14)");
    }

    void cgminer() {
        QFETCH(const QByteArray, request);
        QFETCH(const QString, pattern);
        const QByteArray answer = answerCgminer(request, false, m_report).value_or(QByteArray("waits\0", 6));
        QVERIFY(answer.endsWith('\0'));
        QVERIFY2(QString::fromUtf8(answer.chopped(1)).contains(QRegularExpression(pattern)), answer.constData());
    }

    void cgminerEscapesNames() {
        Snapshot snapshot = madeUpSnapshot(1);
        snapshot.devices[0].facts.name = "a,b|c=d\\e\"f\ng";
        const Report report = reportOf(snapshot);
        QVERIFY(answerCgminer("devs", false, report)->contains("Name=a\\,b\\|c\\=d\\\\e\"f g|"));
        QCOMPARE(QJsonValue(cgminerJson("devs", report))["DEVS"][0]["Name"], "a,b|c=d\\e\"f g");
    }

    void noWalletIsRevealed() {
        const QString wallet = kRavencoinAddress;
        Snapshot snapshot = madeUpSnapshot(2);
        ProfileSnapshot& profile = snapshot.profiles[0];
        profile.name = snapshot.devices[0].profile = snapshot.devices[1].profile = "to " + wallet;
        profile.pools[0].status.label = wallet.toLower() + ".pool.invalid:1";
        snapshot.problem = profile.problem = profile.pools[1].status.detail =
            Text::verbatim("No user " + wallet.first(12) + "….alice");
        snapshot.devices[0].reason = Text::verbatim("Refused " + wallet);
        const Text quoted = Text::verbatim(wallet);
        snapshot.findings = {{"rule", Severity::Note, quoted, Text::verbatim("/home/alice"), quoted, quoted, wallet}};
        const ServedSnapshot served(snapshot);
        for (const QByteArray& answer : {httpGet(served.httpPort(), "/metrics"), httpGet(served.httpPort(), "/status"),
                                         exchange(served.cgminerPort(), "version+summary+devs+pools")}) {
            QVERIFY(answer.contains("(hidden).pool.invalid:1") && answer.contains("kawpow"));
            QVERIFY(!answer.toLower().contains(wallet.first(8).toLower().toLatin1()) && !answer.contains("alice"));
        }
    }

    void idleClientsKeepNobodyOut() {
        const ServedSnapshot served(madeUpSnapshot(160));
        std::array<QTcpSocket, 3 * RequestServer::mostClients> idle;
        for (QTcpSocket& socket : idle) {
            socket.connectToHost(QHostAddress::LocalHost, served.httpPort());
            socket.write("GET /metr");
        }
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count(idle, QAbstractSocket::UnconnectedState, &QTcpSocket::state),
                                  2 * RequestServer::mostClients, kPatience);
        QCOMPARE(httpJson(served.httpPort(), "/status")["devices"].toArray().size(), 160);
    }

    void slowAndOversizedRequestsEnd() {
        const ServedSnapshot hasty(madeUpSnapshot(1), {.http = "0"}, {.patience = 50ms});
        QCOMPARE(statusOf(exchange(hasty.httpPort(), "GET /metrics HTTP/1.1\r\n")), 400);
        const ServedSnapshot served(madeUpSnapshot(1));
        QCOMPARE(statusOf(exchange(served.httpPort(), QByteArray(RequestServer::longestRequest, 'A'))), 400);
        QVERIFY(
            exchange(served.cgminerPort(), QByteArray(RequestServer::longestRequest, '{')).contains("Invalid JSON"));
    }

    void aSilentEngineIsNotServed() {
        const ServedSnapshot served(madeUpSnapshot(1), {.http = "0", .cgminer = "0"}, {.freshFor = 0ms});
        QCOMPARE(statusOf(exchange(served.httpPort(), httpRequest("/metrics"))), 503);
        QCOMPARE(exchange(served.cgminerPort(), "summary"), QByteArray());
    }

    void settingsTakeEffectWhileItRuns() {
        ServedSnapshot served(madeUpSnapshot(1));
        const quint16 port = served.httpPort();
        served.monitor.apply({.http = "0", .token = QString::fromLatin1(kToken)});
        QTRY_VERIFY_WITH_TIMEOUT(served.cgminerPort() == 0, kPatience);
        QCOMPARE(statusOf(exchange(port, httpRequest("/metrics"))), 401);
        served.monitor.apply({.http = "0", .token = "short"});
        QTRY_VERIFY_WITH_TIMEOUT(served.monitor.state()->http.problem.english().contains("token must be"), kPatience);
        QCOMPARE(served.httpPort(), 0);
    }

    void aTakenPortIsTriedAgain() {
        std::optional<ServedSnapshot> first(madeUpSnapshot(1));
        const quint16 port = first->httpPort();
        const ServedSnapshot second(madeUpSnapshot(2), {.http = QString::number(port)}, {.retry = 20ms});
        QVERIFY(second.monitor.state()->http.problem.english().startsWith("Cannot listen on 127.0.0.1:"));
        first.reset();
        QTRY_COMPARE_WITH_TIMEOUT(second.httpPort(), port, kPatience);
    }
};

QTEST_GUILESS_MAIN(ApiTest)
#include "api_test.moc"
