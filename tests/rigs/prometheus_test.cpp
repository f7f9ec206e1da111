// A real Prometheus scrapes two real miners, and a made-up rig for the sensors that no test machine has.

#include "tests/cli/cli_process.h"
#include "tests/rigs/client.h"
#include "tests/support/file_tree.h"
#include "tests/ui/made_up.h"

#include <QRegularExpression>
#include <QStandardPaths>

using namespace headframe;
using namespace headframe::test;

namespace {

QString program(const QString& name) {
    const QString unpacked = QStandardPaths::findExecutable(name, {qEnvironmentVariable("HEADFRAME_PROMETHEUS")});
    return unpacked.isEmpty() ? QStandardPaths::findExecutable(name) : unpacked;
}

QString source(const QString& path) {
    return qEnvironmentVariable("HEADFRAME_SOURCE") + u'/' + path;
}

QByteArray shipped(const QString& name) {
    QFile file(source("packaging/monitoring/" + name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Empty if it is content.
QString complaintsOfPromtool(const QStringList& arguments, const QByteArray& input = {}) {
    QProcess promtool;
    promtool.setProcessChannelMode(QProcess::MergedChannels);
    promtool.start(program("promtool"), arguments);
    promtool.write(input);
    promtool.closeWriteChannel();
    const bool content = promtool.waitForFinished(kPatience) && promtool.exitCode() == 0;
    return content ? QString() : "promtool: " + QString::fromUtf8(promtool.readAll());
}

} // namespace

class PrometheusTest : public QObject {
    Q_OBJECT

    const FileTree m_files;
    std::optional<ServedSnapshot> m_madeUp;
    std::optional<Cli> m_open;
    std::optional<Cli> m_guarded;
    QProcess m_prometheus;
    quint16 m_port = 0;

    QJsonValue ask(const QByteArray& path) const { return QJsonValue(httpJson(m_port, "/api/v1/" + path))["data"]; }
    QJsonArray query(const QString& expression) const {
        return ask("query?query=" + QUrl::toPercentEncoding(expression))["result"].toArray();
    }

private slots:
    void initTestCase() {
        if (program("prometheus").isEmpty() || program("promtool").isEmpty())
            QSKIP("Prometheus is missing; build the target \"prometheus\".");
        m_files.write({}, {{"token", "a-token-for-this-test"}, {"alerts.yml", shipped("alerts.yml")}});
        m_madeUp.emplace(madeUpSnapshot(16));
        const QString mine = "mine --practice --algo sha256d --device cpu --http 0";
        m_open.emplace(mine, "POCL_MAX_PTHREAD_COUNT=1");
        m_guarded.emplace(mine + " --token-file " + m_files.path("token"), "POCL_MAX_PTHREAD_COUNT=1");
        QVERIFY(m_open->prints("Listening") && m_guarded->prints("Listening"));

        // The shipped example, with the token switched on and these rigs listed.
        const QString targets = QString(R"("127.0.0.1:%1", "127.0.0.1:%2", "127.0.0.1:%3")")
                                    .arg(m_madeUp->httpPort())
                                    .arg(loggedPort(m_open->output(), "HTTP endpoint"))
                                    .arg(loggedPort(m_guarded->output(), "HTTP endpoint"));
        const QByteArray config = shipped("prometheus.yml")
                                      .replace("15s", "1s")
                                      .replace("# authorization", "authorization")
                                      .replace("#   credentials", "  credentials")
                                      .replace("/etc/prometheus/headframe-token", "token")
                                      .replace(R"("localhost:4038")", targets.toUtf8());
        m_files.write({}, {{"prometheus.yml", config + "global: {evaluation_interval: 1s}"}});
        m_prometheus.setWorkingDirectory(m_files.path());
        m_prometheus.start(program("prometheus"), {"--config.file=prometheus.yml", "--storage.tsdb.path=data",
                                                   "--web.listen-address=127.0.0.1:0"});
        QByteArray log;
        QTRY_VERIFY2_WITH_TIMEOUT(log.append(m_prometheus.readAllStandardError()).contains("Server is ready"),
                                  log.constData(), kPatience);
        m_port = QRegularExpression(R"("Listening on".* address=127.0.0.1:(\d+))")
                     .match(QString::fromUtf8(log))
                     .captured(1)
                     .toUShort();
        QVERIFY2(m_port != 0, log.constData());
    }

    void cleanupTestCase() {
        m_prometheus.kill();
        m_prometheus.waitForFinished();
        for (std::optional<Cli>* miner : {&m_open, &m_guarded}) {
            if (!*miner)
                continue;
            (*miner)->signal(SIGTERM);
            QCOMPARE((*miner)->exitCode(), 0);
            QVERIFY(!(*miner)->output().contains("a-token"));
        }
    }

    void promtoolPassesTheRules() {
        QCOMPARE(
            complaintsOfPromtool({"check", "config", "--lint-fatal", source("packaging/monitoring/prometheus.yml")}),
            "");
        QCOMPARE(complaintsOfPromtool({"test", "rules", source("tests/rigs/alerts_test.yml")}), "");
    }

    void everyRigIsScraped() {
        QTRY_COMPARE_WITH_TIMEOUT(query("sum by (instance) (headframe_device_hashes_per_second) > 0").size(), 3,
                                  kPatience);
        QVERIFY(httpGet(loggedPort(m_guarded->output(), "HTTP endpoint"), "/metrics").startsWith("Send the token"));
    }

    void promtoolPassesTheMetrics() {
        for (const quint16 port : {m_madeUp->httpPort(), loggedPort(m_open->output(), "HTTP endpoint")}) {
            const QByteArray metrics = httpGet(port, "/metrics");
            QVERIFY(metrics.contains("headframe_device_info{"));
            QCOMPARE(complaintsOfPromtool({"check", "metrics"}, metrics), "");
        }
    }

    void theRulesAskForMetricsThatExist() {
        static const QRegularExpression selector(R"(headframe_\w+(\{[^}]*\})?)");
        int count = 0;
        for (const auto& match : selector.globalMatch(QString::fromUtf8(shipped("alerts.yml")))) {
            QVERIFY2(!query(match.captured()).isEmpty(), qPrintable(match.captured()));
            ++count;
        }
        QVERIFY(count > 15);
        QTRY_COMPARE_WITH_TIMEOUT(query(R"(ALERTS{alertname="HeadframePractising"})").size(), 2, kPatience);
        const QByteArray rules = httpGet(m_port, "/api/v1/rules");
        QVERIFY(rules.contains(R"("health":"ok")") && !rules.contains(R"("health":"err")"));
    }

    void everyQueryOfTheDashboardHasAnAnswer() {
        const QJsonDocument dashboard = QJsonDocument::fromJson(shipped("grafana-dashboard.json"));
        QCOMPARE(dashboard["templating"]["list"][1]["query"], R"(label_values(up{job="headframe"}, instance))");
        QCOMPARE(query(R"(up{job="headframe"})").size(), 3);
        int count = 0;
        for (const QJsonValue panel : dashboard["panels"].toArray()) {
            for (const QJsonValue target : panel["targets"].toArray()) {
                const QString expression =
                    target["expr"].toString().replace("$rig", ".+").replace("$__rate_interval", "5m");
                QTRY_VERIFY2_WITH_TIMEOUT(!query(expression).isEmpty(), qPrintable(expression), kPatience);
                ++count;
            }
        }
        QVERIFY(count > 20);
    }
};

QTEST_GUILESS_MAIN(PrometheusTest)
#include "prometheus_test.moc"
