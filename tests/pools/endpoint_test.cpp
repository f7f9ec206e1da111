#include "core/pools/endpoint.h"
#include "tests/pools/fixtures.h"

#include <QTest>

using namespace headframe;

class EndpointTest : public QObject {
    Q_OBJECT

private slots:
    void readsUrls_data() {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& url, const char* expected) {
            QTest::newRow(qPrintable(url)) << url << expected;
        };
        for (const char* url :
             {"stratum+tcp://pool.example:3333", "pool.example:3333", "STRATUM+TCP://Pool.Example:3333/",
              "stratum://pool.example:3333", "tcp://pool.example:3333", "pool.example:3333/#xnsub",
              " \"stratum+tcp://pool.example:3333\"\r\n", "\u201cpool.example:3333\u201d",
              "\ufeff\u00a0pool.\u200bexample:3333\u00a0"})
            row(url, "plain pool.example:3333 ||||");
        for (const char* scheme : {"stratum+ssl", "stratum+tls", "stratum+tls12", "ssl", "stratums", "stratumss"})
            row(QString(scheme) + "://pool.example:443", "tls pool.example:443 ||||");
        row("stratum+tcp://[::1]:3333", "plain [::1]:3333 ||||");
        row("[2001:DB8:0::1]:1", "plain [2001:db8::1]:1 ||||");
        row("192.0.2.1:65535", "plain 192.0.2.1:65535 ||||");
        row("my_rig:3333", "plain my_rig:3333 ||||");
        row("bücher.example:3333", "plain xn--bcher-kva.example:3333 ||||");
        row("stratum+tcp://wallet.rig@pool.example:3333", "plain pool.example:3333 wallet.rig||||");
        row("wallet:c=RVN,d=0.5@pool.example:3333", "plain pool.example:3333 wallet|c=RVN,d=0.5|||");
        row("stratum://me@mail.example:p@s:/#w@pool.example:3333",
            "plain pool.example:3333 me@mail.example|p@s:/#w|||");
        row("stratum://a%2Eb:p%40ss@pool.example:3333", "plain pool.example:3333 a.b|p@ss|||");
        row("stratum://wallet@pool.example:3333/me@mail.example", "plain pool.example:3333 wallet/me@mail.example||||");
        row("stratum://wallet@pool.example:3333/rig/me%40mail.example",
            "plain pool.example:3333 wallet/rig/me@mail.example||||");
        row("stratum://wallet@pool.example:3333/#xnsub", "plain pool.example:3333 wallet||||");
        row("http://node.example/rig/me@mail.example", "plain node.example:80 |||node|/rig/me@mail.example");
        row("http://u:p/w@node.example", "plain node.example:80 u|p/w||node|");
        row("stratum1+tcp://pool.example:4444", "plain pool.example:4444 ||ethproxy||");
        row("stratum2+ssl://pool.example:4444", "tls pool.example:4444 ||ethereumstratum||");
        row("http://u:p@127.0.0.1:8332/", "plain 127.0.0.1:8332 u|p||node|");
        row("https://node.example/wallet/a b?k=1", "tls node.example:443 |||node|/wallet/a%20b?k=1");
    }

    void readsUrls() {
        QFETCH(QString, url);
        const auto endpoint = parseEndpoint({.url = url});
        QVERIFY2(endpoint, qPrintable(endpoint ? "" : endpoint.error().message.english()));
        const QStringList rest{endpoint->user, endpoint->password, endpoint->dialect, endpoint->isNode ? "node" : "",
                               endpoint->path};
        QTEST((endpoint->tls ? "tls " : "plain ") + endpoint->label() + u' ' + rest.join(u'|'), "expected");
    }

    void settingsWinOverTheUrl() {
        const auto endpoint = parseEndpoint({.url = "a:b@pool.example:1", .user = " wallet\n", .password = "word"});
        QCOMPARE(endpoint->user, "wallet");
        QCOMPARE(endpoint->password, "word");
    }

    void proxiesResolveNames() {
        const auto proxyFor = [](const char* proxy) {
            return parseEndpoint({.url = "pool.example:1", .proxy = proxy})->proxy;
        };
        QCOMPARE(proxyFor("socks5://127.0.0.1:9050"), "socks5h://127.0.0.1:9050");
        QCOMPARE(proxyFor("[::1]:9050"), "socks5h://[::1]:9050");
        QCOMPARE(proxyFor("http://me:p@ss@proxy.example:8080/"), "http://me:p%40ss@proxy.example:8080");
        QCOMPARE(proxyFor(" "), "");
    }

    void readsFingerprintsAsToolsPrintThem() {
        const Hash256 hash = sha256d("certificate");
        const QString colons = QString::fromLatin1(toBytes(hash).toHex(':').toUpper());
        for (const QString& text :
             {toHex(hash), colons, QString("sha256 Fingerprint=" + colons + '\n'), QString("SHA-256: " + toHex(hash))})
            QCOMPARE(parseEndpoint({.url = "ssl://pool.example:1", .tlsFingerprint = text})->fingerprint, hash);
    }

    void refusesInPlainWords_data() {
        QTest::addColumn<PoolSettings>("pool");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const PoolSettings& pool, const char* cause) {
            QTest::newRow(name) << pool << cause;
        };
        const QString good = "w:secret@pool.example:3333";
        row("empty", {.url = " "}, "is empty");
        row("no port", {.url = "stratum+tcp://w:secret@pool.example"}, "has no port");
        row("port 0", {.url = "w:secret@pool.example:0"}, "port outside");
        row("port too high", {.url = "w:secret@pool.example:70000"}, "port outside");
        row("port in words", {.url = "w:secret@pool.example:port"}, "no valid host");
        row("no host", {.url = "stratum+tcp://w:secret@:3333"}, "no valid host");
        row("space", {.url = "pool example:3333"}, "no valid host");
        row("two schemes", {.url = "stratum+tcp://stratum+ssl://" + good}, "no valid host");
        row("bare IPv6", {.url = "2001:db8::1:3333"}, "brackets");
        row("other scheme", {.url = "ftp://" + good}, "not a mining protocol");
        row("huge", {.url = QString(100'000, u'@')}, "characters long");
        row("no user", {.url = "pool.example:3333", .password = "secret"}, "whom to pay");
        row("dialect", {.url = good, .dialect = "ethproxy"}, "use one of: kawpow");
        row("proxy kind", {.url = good, .proxy = "socks4://me:secret@proxy.example:1"}, "not supported");
        row("proxy port", {.url = good, .proxy = "socks5://me:secret@proxy.example"}, "has no port");
        row("short fingerprint", {.url = "ssl://" + good, .tlsFingerprint = "ab:cd"}, "64 hex digits");
        row("pin without TLS", {.url = good, .tlsFingerprint = QString(64, u'a')}, "does not use TLS");
        row("coinbase address", {.url = good, .coinbaseAddress = "address"}, "would be ignored");
    }

    void refusesInPlainWords() {
        QFETCH(PoolSettings, pool);
        QFETCH(QString, cause);
        const auto checked = checkPool(pool, {}, test::traitsOf("kawpow"));
        QVERIFY(!checked);
        QVERIFY2(checked.error().message.english().contains(cause), qPrintable(checked.error().message.english()));
        QVERIFY(!checked.error().message.english().contains("secret"));
    }
};

QTEST_GUILESS_MAIN(EndpointTest)
#include "endpoint_test.moc"
