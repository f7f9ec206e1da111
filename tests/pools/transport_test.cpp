#include "core/pools/transport/http_client.h"
#include "core/pools/transport/line_socket.h"
#include "tests/pools/fixtures.h"
#include "tests/pools/scripted_pool.h"

#include <QHostInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

/// Another program's server, on a free loopback port until this is destroyed.
class Daemon {
public:
    Daemon() { m_process.setProcessChannelMode(QProcess::MergedChannels); }
    ~Daemon() {
        m_process.kill();
        m_process.waitForFinished(kWaitMs);
    }

    /// `configuration` is written to a file, whose name goes last among the arguments.
    bool start(const QString& program, QStringList arguments, const QString& configuration = {}) {
        if (!configuration.isEmpty()) {
            QFile file(m_folder.filePath("configuration"));
            if (!file.open(QIODevice::WriteOnly) || file.write(configuration.toUtf8()) < 0)
                return false;
            arguments << file.fileName();
        }
        m_process.start(program, arguments);
        const auto isReady = [this] {
            QTcpSocket probe;
            probe.connectToHost(QHostAddress::LocalHost, port);
            return m_process.state() == QProcess::NotRunning || probe.waitForConnected();
        };
        return m_process.waitForStarted() && QTest::qWaitFor(isReady, kWaitMs) &&
               m_process.state() == QProcess::Running;
    }

    QString output() { return m_output += QString::fromUtf8(m_process.readAll()); }

    const quint16 port = ClosedPort().port();

private:
    QTemporaryDir m_folder;
    QProcess m_process;
    QString m_output;
};

/// Answers each request with its own body, except for those to `/never`.
class EchoServer : public QTcpServer {
public:
    EchoServer() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, [this] {
            QTcpSocket* peer = nextPendingConnection();
            connect(peer, &QTcpSocket::readyRead, this, [this, peer] { read(peer); });
        });
    }

    Endpoint endpoint() const {
        return *parseEndpoint({.url = QString("http://127.0.0.1:%1/base/").arg(serverPort())});
    }

    QStringList heads;
    QSet<QTcpSocket*> peers;

private:
    void read(QTcpSocket* peer) {
        peers.insert(peer);
        const QByteArray bytes = peer->peek(peer->bytesAvailable());
        const qsizetype bodyAt = bytes.indexOf("\r\n\r\n") + 4;
        const QString head = QString::fromUtf8(bytes.left(bodyAt));
        const int length = QRegularExpression(R"(Content-Length: (\d+))").match(head).captured(1).toInt();
        if (bodyAt < 4 || bytes.size() < bodyAt + length)
            return;
        peer->skip(bytes.size());
        heads << head;
        if (!head.contains("/never"))
            peer->write("HTTP/1.1 418 Teapot\r\nContent-Length: " + QByteArray::number(length) + "\r\n\r\n" +
                        bytes.mid(bodyAt));
    }
};

HttpOutcome fetch(HttpClient& client, const HttpRequest& request) {
    std::optional<HttpOutcome> outcome;
    client.send(request, [&](const HttpOutcome& got) { outcome = got; });
    if (!QTest::qWaitFor([&] { return outcome.has_value(); }, kWaitMs))
        client.cancelAll();
    return outcome.value_or(tl::unexpected(Failure{Text::verbatim("no outcome")}));
}

/// `connected`, or the failure.
QString outcomeOfConnecting(const Endpoint& endpoint) {
    QString outcome;
    const LineSocket socket(endpoint, nullptr);
    QObject::connect(&socket, &LineSocket::connected, [&] { outcome = "connected"; });
    QObject::connect(&socket, &LineSocket::failed,
                     [&](const Failure& failure) { outcome = failure.message.english(); });
    return QTest::qWaitFor([&] { return !outcome.isEmpty(); }, kWaitMs) ? outcome : "no outcome";
}

} // namespace

#define NEEDS(program)                                                                                                 \
    if (QStandardPaths::findExecutable(program).isEmpty())                                                             \
    QSKIP(program " is not installed.")

/// TLS and proxies against other people's servers: stunnel, microsocks and tinyproxy.
class TransportTest : public QObject {
    Q_OBJECT

    bool startTls(Daemon& daemon, quint16 to) {
        return daemon.start("stunnel4", {},
                            QString("foreground = yes\nsyslog = no\n[pool]\naccept = 127.0.0.1:%1\nconnect = "
                                    "127.0.0.1:%2\ncert = %3\nkey = %4\n")
                                .arg(daemon.port)
                                .arg(to)
                                .arg(m_certificate, m_folder.filePath("key.pem")));
    }

    static PoolSettings overTls(const Daemon& daemon, const QString& fingerprint = {}) {
        return {.url = QString("stratum+ssl://localhost:%1").arg(daemon.port),
                .user = "wallet",
                .tlsFingerprint = fingerprint};
    }

    const AlgorithmTraits m_sha256d = traitsOf("sha256d");
    QTemporaryDir m_folder;
    const QString m_certificate = m_folder.filePath("certificate.pem");
    /// As openssl prints it.
    QString m_fingerprint;

private slots:
    void initTestCase() {
        NEEDS("openssl");
        const auto openssl = [](const QStringList& arguments) {
            QProcess process;
            process.start("openssl", arguments);
            process.waitForFinished(kWaitMs);
            return QString::fromUtf8(process.readAllStandardOutput());
        };
        openssl({"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj",
                 "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-keyout", m_folder.filePath("key.pem"),
                 "-out", m_certificate});
        m_fingerprint = openssl({"x509", "-in", m_certificate, "-noout", "-fingerprint", "-sha256"});
        QVERIFY(m_fingerprint.contains(u'='));
    }

    void refusesASelfSignedPoolAndSaysHowToPinIt() {
        NEEDS("stunnel4");
        ScriptedPool pool;
        Daemon tls;
        QVERIFY(startTls(tls, pool.port()));
        const QString digits = m_fingerprint.section(u'=', 1).remove(u':').trimmed().toLower();
        for (const QString& pin : {QString(), QString(64, u'a')}) {
            Miner miner({overTls(tls, pin)}, m_sha256d);
            AWAIT(miner.status().state == PoolState::Refused);
            QVERIFY2(miner.status().detail.english().contains(digits), qPrintable(miner.said));
            QVERIFY(
                miner.status().detail.english().contains(pin.isEmpty() ? "--tls-fingerprint" : "not the pinned one"));
        }
        QCOMPARE(pool.bytesReceived, 0);
    }

    void minesOverPinnedTls() {
        NEEDS("stunnel4");
        ScriptedPool pool;
        Daemon tls;
        QVERIFY(startTls(tls, pool.port()));
        Miner miner({overTls(tls, m_fingerprint)}, m_sha256d);
        AWAIT(miner.job);
        // Far more than one TLS record, in both directions.
        constexpr int many = 1500;
        QByteArray jobs;
        for (int job = 0; job < many; ++job)
            jobs += pool.rules.notify(QString::number(job), job, true);
        pool.send(jobs);
        AWAIT(miner.jobs.size() == many + 1);
        for (quint32 share = 0; share < many; ++share)
            miner.profile.submit(mineSha256d(miner.job, 0, share));
        AWAIT(miner.count(Verdict::Accepted) == many);

        pool.hangUp();
        AWAIT(miner.jobs.size() == many + 2);
    }

    void trustsAnAuthorityOnlyForTheNameItSigned() {
        NEEDS("stunnel4");
        ScriptedPool pool;
        Daemon tls;
        QVERIFY(startTls(tls, pool.port()));
        Endpoint endpoint = *parseEndpoint(overTls(tls));
        endpoint.authorityFile = m_certificate;
        QCOMPARE(outcomeOfConnecting(endpoint), "connected");
        endpoint.host = "127.0.0.1";
        QVERIFY(outcomeOfConnecting(endpoint).contains("is not trusted"));
    }

    void namesAMismatchOfTlsAndPort() {
        NEEDS("stunnel4");
        ScriptedPool pool;
        Daemon tls;
        QVERIFY(startTls(tls, pool.port()));
        Miner miner({{.url = QString("127.0.0.1:%1").arg(tls.port), .user = "wallet"}}, m_sha256d);
        AWAIT(miner.status().detail.english().contains("needs stratum+ssl://"));

        pool.onConnection = [&] { pool.hangUp(); };
        const QString outcome =
            outcomeOfConnecting(*parseEndpoint({.url = QString("ssl://127.0.0.1:%1").arg(pool.port())}));
        QVERIFY2(outcome.contains("Check that this port uses TLS"), qPrintable(outcome));
    }

    void aRedirectionNeverDropsTls() {
        NEEDS("stunnel4");
        ScriptedPool pool;
        ScriptedPool plain;
        plain.onConnection = [&] { plain.hangUp(); };
        Daemon tls;
        QVERIFY(startTls(tls, pool.port()));
        Miner miner({overTls(tls, m_fingerprint), plain.settings()}, m_sha256d);
        AWAIT(miner.job);
        pool.send(json(QString("{'method':'client.reconnect','params':['127.0.0.1',%1]}\n").arg(plain.port())));
        AWAIT(miner.said.contains(QString("The TLS handshake with 127.0.0.1:%1 failed").arg(plain.port())));
    }

    void minesThroughAProxyThatResolvesTheName_data() {
        QTest::addColumn<bool>("socks");
        QTest::addColumn<bool>("secure");
        QTest::newRow("SOCKS5") << true << false;
        QTest::newRow("SOCKS5 and TLS") << true << true;
        QTest::newRow("HTTP") << false << false;
        QTest::newRow("HTTP and TLS") << false << true;
    }

    void minesThroughAProxyThatResolvesTheName() {
        QFETCH(bool, socks);
        QFETCH(bool, secure);
        NEEDS("stunnel4");
        NEEDS("microsocks");
        NEEDS("tinyproxy");
        // microsocks tries only the first address that the name has.
        ScriptedPool pool(secure ? QHostAddress(QHostAddress::LocalHost)
                                 : QHostInfo::fromName("localhost").addresses().first());
        Daemon tls;
        Daemon proxy;
        QVERIFY(!secure || startTls(tls, pool.port()));
        QVERIFY(socks ? proxy.start("microsocks",
                                    {"-i", "127.0.0.1", "-p", QString::number(proxy.port), "-u", "me", "-P", "hunter2"})
                      : proxy.start(
                            "tinyproxy", {"-d", "-c"},
                            QString("Listen 127.0.0.1\nPort %1\nTimeout 600\nBasicAuth me hunter2\n").arg(proxy.port)));
        const QString destination =
            QString(secure && socks ? "127.0.0.1:%1" : "localhost:%1").arg(secure ? tls.port : pool.port());
        PoolSettings settings{.url = (secure ? "ssl://" : "") + destination,
                              .user = "wallet",
                              .tlsFingerprint = secure ? m_fingerprint : ""};
        const QString proxyUrl =
            QString(socks ? "socks5" : "http") + "://me:%1@127.0.0.1:" + QString::number(proxy.port);
        {
            settings.proxy = proxyUrl.arg("hunter3");
            Miner miner({settings}, m_sha256d);
            AWAIT(miner.status().detail.english().startsWith("The proxy did not connect"));
            QVERIFY(!miner.said.contains("hunter"));
            QCOMPARE(pool.bytesReceived, 0);
        }
        settings.proxy = proxyUrl.arg("hunter2");
        Miner miner({settings}, m_sha256d);
        AWAIT(miner.job);
        miner.profile.submit(mineSha256d(miner.job));
        AWAIT(miner.count(Verdict::Accepted) == 1);
        QTRY_VERIFY2_WITH_TIMEOUT(proxy.output().contains(destination), qPrintable(proxy.output()), kWaitMs);
    }

    void onlyTheSettingsDecideOnAProxy() {
        ScriptedPool pool;
        const ClosedPort closed;
        const QByteArray deadProxy = "socks5://127.0.0.1:" + QByteArray::number(closed.port());
        const auto restore = qScopeGuard([] { qunsetenv("all_proxy"), qunsetenv("no_proxy"); });
        PoolSettings settings = pool.settings();
        settings.proxy = QString::fromLatin1(deadProxy);
        qputenv("no_proxy", "*");
        QVERIFY(outcomeOfConnecting(*parseEndpoint(settings)).contains("cannot be reached"));
        QCOMPARE(pool.connections, 0);

        qunsetenv("no_proxy");
        qputenv("all_proxy", deadProxy);
        QCOMPARE(outcomeOfConnecting(*parseEndpoint(pool.settings())), "connected");
    }

    void httpRequestsRunSideBySideAndReuseConnections() {
        EchoServer server;
        HttpClient client(server.endpoint());
        bool longPollEnded = false;
        client.send({.path = "/never", .timeout = 0ms}, [&](const HttpOutcome&) { longPollEnded = true; });
        const QByteArray block(3 << 20, 'b');
        QCOMPARE(fetch(client, {.body = block, .largestReplyBytes = block.size()}).value().body, block);
        QCOMPARE(fetch(client, {.path = "/a", .user = "u", .password = "p:q"}).value().status, 418);
        QVERIFY(server.heads.last().startsWith("GET /base/a ") && server.heads.last().contains("Basic dTpwOnE="));
        QCOMPARE(server.peers.size(), 2);

        QVERIFY(fetch(client, {.body = block}).error().message.english().contains("over the size limit"));
        QVERIFY(fetch(client, {.path = "/never", .timeout = 30ms})
                    .error()
                    .message.english()
                    .contains("did not answer in time"));
        client.cancelAll();
        QVERIFY(fetch(client, {}) && !longPollEnded);
    }

    void anHttpClientMayBeDestroyedByItsOwnReply() {
        EchoServer server;
        auto client = std::make_unique<HttpClient>(server.endpoint());
        int replies = 0;
        for (int request = 0; request < 3; ++request)
            client->send({}, [&](const HttpOutcome&) { ++replies, client.reset(); });
        QTRY_VERIFY_WITH_TIMEOUT(!client, kWaitMs);
        QCOMPARE(replies, 1);
    }

    void httpsSendsNothingPastAWrongPin() {
        NEEDS("stunnel4");
        EchoServer server;
        Daemon tls;
        QVERIFY(startTls(tls, server.serverPort()));
        const QString url = QString("https://localhost:%1").arg(tls.port);
        for (const QString& pin : {QString(), QString(64, u'a')}) {
            HttpClient client(*parseEndpoint({.url = url, .tlsFingerprint = pin}));
            // The later attempts would get through if the refused connection were kept for them.
            for (int attempt = 0; attempt < 3; ++attempt)
                QVERIFY(fetch(client, {.password = "hunter2"}).error().needsOwner);
        }
        HttpClient client(*parseEndpoint({.url = url, .tlsFingerprint = m_fingerprint}));
        QCOMPARE(fetch(client, {.body = "1"}).value().body, "1");
        QCOMPARE(fetch(client, {.body = "2"}).value().body, "2");
        QCOMPARE(server.heads.size(), 2);
    }
};

QTEST_GUILESS_MAIN(TransportTest)
#include "transport_test.moc"
