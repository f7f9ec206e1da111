// Made-up wallet secrets in every field, through the real headframe-cli: none reaches a pool, a file or the output.

#include "core/pools/transport/web_request.h"
#include "core/settings/settings_file.h"
#include "core/settings/settings_json.h"
#include "core/settings/settings_secrets.h"
#include "core/storage/whole_file.h"
#include "tests/alerts/mock_services.h"
#include "tests/cli/cli_process.h"
#include "tests/coins/known_addresses.h"
#include "tests/coins/made_up_wallets.h"
#include "tests/pools/scripted_pool.h"
#include "tests/support/unread_output.h"

#include <QDirIterator>

using namespace headframe;
using namespace headframe::test;

namespace {

constexpr std::array kFields{
    &PoolSettings::url,     &PoolSettings::user,  &PoolSettings::password,       &PoolSettings::worker,
    &PoolSettings::dialect, &PoolSettings::proxy, &PoolSettings::coinbaseAddress};

QString encoded(const QString& text) {
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

PoolSettings withSecret(PoolSettings pool, QString PoolSettings::* field, const MadeUpSecret& secret) {
    if (field == &PoolSettings::url)
        pool.url = "stratum+tcp://account:" + encoded(secret.text) + u'@' + pool.url.section("//", -1);
    else if (field == &PoolSettings::proxy)
        pool.proxy = "socks5://" + encoded(secret.text) + ":x@" + pool.url.section("//", -1);
    else
        pool.*field = secret.text;
    return pool;
}

/// For `QProcess::splitCommand`.
QString quoted(QString word) {
    return u'"' + word.replace("\"", R"(""")") + "\" ";
}

QByteArray filesIn(const QString& folder) {
    QByteArray all;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        if (QFile file(files.next()); file.open(QIODevice::ReadOnly))
            all += file.readAll();
    }
    return all;
}

} // namespace

class LeakTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    QString path() const { return m_home->filePath("settings.json"); }

private slots:
    void init() { qputenv("XDG_DATA_HOME", m_home.emplace().path().toLocal8Bit()); }

    void theCommandLineRefusesThem() {
        QRandomGenerator random(1);
        ScriptedPool pool;
        const QString mine = "mine --json --algo sha256d --device cpu --seconds 1 ";
        const QString url = "-o " + pool.settings().url + u' ';
        const QStringList lines{mine + url + "-u @",
                                mine + url + "-u me -p @",
                                mine + url + "-u me --worker @",
                                mine + url + "-u me --dialect @",
                                mine + url + "-u me --coin @",
                                mine + url + "-u me --coinbase-addr @",
                                mine + url + "-u me --http @",
                                mine + url + "-u me @",
                                mine + "-u me -o @",
                                "settings -a sha256d " + url + "-u @",
                                "settings -a sha256d " + url + "-u me -p @",
                                "benchmark --algo @",
                                "@"};
        for (int round = 0; round < 4; ++round) {
            for (QString line : lines) {
                const MadeUpSecret secret = madeUpSecret(random);
                Cli cli(line.replace(u'@', quoted(secret.text)));
                QVERIFY2(cli.exitCode() == 2, qPrintable(line));
                const QByteArray said = cli.output() + cli.errors();
                QVERIFY2(said.contains("private key or recovery phrase") && !secret.showsIn(said), said.constData());
            }
        }
        QCOMPARE(pool.connections, 0);
    }

    void mistakesInTypingThemRepeatNothing() {
        for (const QString& line : {"mine -" + kPrivateKey, "mine --" + kPrivateKey, "import " + kPrivateKey,
                                    "mine --config " + kPrivateKey, "mine -u " + QString("abandon ").repeated(12)}) {
            Cli cli(line);
            QCOMPARE(cli.exitCode(), 2);
            QVERIFY2(cli.errors().startsWith(line.contains("config") ? "--config holds" : "The command line holds"),
                     qPrintable(line));
        }
    }

    void aStoredFileOpensWithThosePoolsDisabled() {
        QRandomGenerator random(2);
        ScriptedPool unsafe;
        ScriptedPool backup;
        Settings settings{.profiles = {{.algorithm = "sha256d", .practice = false}}};
        std::vector<MadeUpSecret> secrets;
        for (size_t index = 0; index < 4 * kFields.size(); ++index) {
            secrets.push_back(madeUpSecret(random));
            settings.profiles[0].pools.push_back(
                withSecret(unsafe.settings(), kFields.at(index % kFields.size()), secrets.back()));
        }
        settings.profiles[0].pools.push_back(backup.settings());
        QVERIFY(writeWholeFile(path(), QJsonDocument(toJson(settings)).toJson()));
        const QByteArray stored = filesIn(m_home->path());

        Cli mine("mine --device cpu -v --config " + path());
        QTRY_VERIFY_WITH_TIMEOUT(backup.bytesReceived + unsafe.bytesReceived > 0 || mine.processId() == 0, kPatience);
        QVERIFY(mine.processId() != 0);
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
        QCOMPARE(unsafe.connections, 0);
        QByteArray seen = mine.output() + mine.errors();
        QVERIFY(seen.contains("pool 2: The login holds a private key"));
        QVERIFY(filesIn(m_home->path()).contains(stored));

        QVERIFY(writeWholeFile(m_home->filePath("a.sh"), "cgminer -o stratum+tcp://127.0.0.1:1 -u wallet"));
        for (const QString& command : {QString("settings"), "import " + m_home->filePath("a.sh")}) {
            Cli cli(command + " --config " + path());
            QCOMPARE(cli.exitCode(), 0);
            const QByteArray errors = cli.errors();
            QVERIFY(errors.contains("the pool is disabled"));
            seen += cli.output() + errors;
        }
        seen += filesIn(m_home->path());
        for (const MadeUpSecret& secret : secrets)
            QVERIFY2(!secret.showsIn(seen), qPrintable(secret.text));
        QCOMPARE(loadSettings(path())->profiles[0].pools.size(), secrets.size() + 2);
    }

    void aReloadSendsNone() {
        ScriptedPool pool;
        Settings settings{.profiles = {{.algorithm = "sha256d", .practice = false, .pools = {pool.settings()}}}};
        QVERIFY(saveSettings(settings, path()));
        Cli mine("mine --json --watch --device cpu --config " + path());
        QTRY_VERIFY_WITH_TIMEOUT(!pool.received("mining.authorize").empty(), kPatience);

        ScriptedPool unsafe;
        std::vector<PoolSettings>& pools = settings.profiles[0].pools;
        pools.insert(pools.begin(), {.url = unsafe.settings().url, .user = "me", .password = kPrivateKey});
        QVERIFY(writeWholeFile(path(), QJsonDocument(toJson(settings)).toJson()));
        QVERIFY(mine.prints("The settings were reloaded."));
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
        QVERIFY(mine.output().contains("pool 1: The password holds a private key"));
        QVERIFY(!(mine.output() + mine.errors()).contains(kPrivateKey.toLatin1()));
        QCOMPARE(unsafe.connections, 0);
    }

    void anImportSavesAndRepeatsNone() {
        QRandomGenerator random(3);
        const QTemporaryDir scripts;
        const QString pool = "stratum+tcp://127.0.0.1:1";
        for (int round = 0; round < 30; ++round) {
            const MadeUpSecret secret = madeUpSecret(random);
            const auto config = [&](const QString& key) {
                QJsonObject entry{{"url", pool}, {"user", "me"}, {"algo", "kawpow"}};
                entry[key] = secret.text;
                return QJsonDocument(QJsonObject{{"pools", QJsonArray{entry}}}).toJson();
            };
            const QString line = "t-rex -a kawpow -o " + pool;
            const QString word = " '" + secret.text.simplified() + u'\'';
            const QByteArrayList texts{config("user"),
                                       config("pass"),
                                       config("rig-id"),
                                       config("url"),
                                       config("algo"),
                                       config("coin"),
                                       (line + " -u" + word).toUtf8(),
                                       (line + " -u me --key" + word).toUtf8(),
                                       (line + " -u me -w" + word).toUtf8(),
                                       ("kawpowminer -P stratum://" + encoded(secret.text) + "@127.0.0.1:1").toUtf8()};
            QVERIFY(writeWholeFile(scripts.filePath("start.sh"), texts[round % texts.size()]));
            Cli cli("import " + scripts.filePath("start.sh") + " --config " + path() + (round < 15 ? "" : " --json"));
            QVERIFY(cli.exitCode() >= 0);
            const QByteArray seen = cli.output() + cli.errors() + filesIn(m_home->path());
            QVERIFY2(!secret.showsIn(seen), seen.left(600).constData());
        }
    }

    void savingWritesNone() {
        QRandomGenerator random(4);
        for (size_t round = 0; round < 70; ++round) {
            const MadeUpSecret secret = madeUpSecret(random);
            const PoolSettings pool = withSecret({.url = "127.0.0.1:1"}, kFields.at(round % kFields.size()), secret);
            QVERIFY(saveSettings(
                {.profiles = {{.name = secret.text, .pools = {pool}}}, .devices = {{"a", {.profile = secret.text}}}},
                path()));
            QVERIFY2(!secret.showsIn(filesIn(m_home->path())), qPrintable(secret.text));
        }
    }

    void anAlertChannelSendsAndSavesNone() {
        MockServices services;
        Settings settings{.alerts = services.settings()};
        for (QString* field : {&settings.alerts.rigName, &settings.alerts.ntfy.topic, &settings.alerts.webhook.token})
            *field = kPrivateKey;
        QVERIFY(writeWholeFile(path(), QJsonDocument(toJson(settings)).toJson()));
        Cli cli("alerts test --config " + path());
        QCOMPARE(cli.exitCode(), 1);
        QVERIFY(!(cli.output() + cli.errors()).contains(kPrivateKey.toLatin1()));
        QVERIFY(!services.attempts.contains(Channel::Ntfy) && !services.attempts.contains(Channel::Webhook));
        QVERIFY(!services.received[Channel::Discord].at(0).body["content"].toString().contains(kPrivateKey));
        QVERIFY(saveSettings(settings, path()) && !filesIn(m_home->path()).contains(kPrivateKey.toLatin1()));
    }

    void theSecretsOfAlertChannelsShowNowhere() {
        MockServices services;
        // Each server quotes what it was sent.
        const QStringList sent{kNtfyTopic + u' ' + kNtfyToken, kTelegramToken, kDiscordToken,
                               kWebhookPath + u' ' + kWebhookToken, kHeartbeatPath};
        for (const Channel channel : kAllChannels) {
            const QJsonObject error{{"message", sent.at(static_cast<int>(channel))}};
            services.scripted[channel].assign(50, {403, QJsonDocument(error).toJson()});
        }
        const QTemporaryDir settingsFolder;
        const QString file = settingsFolder.filePath("settings.json");
        QVERIFY(saveSettings({.alerts = services.settings()}, file));

        QByteArray seen;
        const QString port = QString::number(ClosedPort().port());
        Cli mine("mine -v --practice --algo sha256d --device cpu --http " + port + " --config " + file);
        QVERIFY(mine.prints("Nothing can be sent to Heartbeat"));
        for (const char* page : {"/metrics", "/status"}) {
            QByteArray body;
            sendToUrl("http://127.0.0.1:" + port + page, {}, {}, this,
                      [&](const HttpOutcome& reply) { body = reply ? reply->body : QByteArray("none"); });
            QTRY_VERIFY_WITH_TIMEOUT(!body.isEmpty(), kPatience);
            QVERIFY(body.contains("sha256d"));
            seen += body;
        }
        QFile arguments(QString("/proc/%1/cmdline").arg(mine.processId()));
        QVERIFY(arguments.open(QIODevice::ReadOnly));
        seen += arguments.readAll();
        const QString option = " --config " + file;
        for (const QString& line : {"alerts test --json" + option, QString("doctor --report"),
                                    QString("status --json --pid %1").arg(mine.processId())}) {
            Cli cli(line);
            QVERIFY(cli.exitCode() >= 0);
            seen += cli.output() + cli.errors();
        }
        UnreadOutput terminal(UnreadOutput::Terminal);
        QProcess print;
        terminal.attach(print, {STDOUT_FILENO, STDERR_FILENO});
        print.start("env", {"TERM=xterm", qEnvironmentVariable("HEADFRAME_CLI"), "settings", "--config", file});
        QTRY_VERIFY_WITH_TIMEOUT((terminal.resume(), print.state() == QProcess::NotRunning), kPatience);
        seen += terminal.resume();
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
        seen += mine.output() + mine.errors() + filesIn(m_home->path());
        QVERIFY(seen.contains("(hidden)") && seen.contains("status 403"));
        for (const QString& secret : kAlertSecrets)
            QVERIFY2(!seen.contains(secret.toLatin1()), qPrintable(secret));
    }

    void onlyANodesPasswordAndAFingerprintMayBeHex() {
        const QString hex = QString("4c").repeated(32);
        QVERIFY(checkForWalletSecrets({.url = "https://127.0.0.1:1", .password = hex, .tlsFingerprint = hex}));
        QVERIFY(checkForWalletSecrets({.url = "http://__cookie__:" + hex + "@127.0.0.1:1"}));
        QVERIFY(!checkForWalletSecrets({.url = "stratum+tcp://me:" + hex + "@127.0.0.1:1"}));
        QVERIFY(!checkForWalletSecrets({.url = "127.0.0.1:1", .password = hex}));
        QVERIFY(!checkForWalletSecrets({.url = "http://127.0.0.1:1", .user = hex}));
        QVERIFY(!checkForWalletSecrets({.url = "http://127.0.0.1:1", .password = kPrivateKey}));
        QVERIFY(!checkForWalletSecrets({.tlsFingerprint = kPrivateKey}));
        QVERIFY(!checkForWalletSecrets({.cookieFile = kPrivateKey}));
    }

    void aWalletsUriGoesOutAsItsAddress() {
        ScriptedPool pool;
        Cli cli("mine --algo sha256d --device cpu -o " + pool.settings().url + " -u bitcoin:" + kBitcoinAddress +
                "?amount=1");
        QTRY_VERIFY_WITH_TIMEOUT(!pool.received("mining.authorize").empty(), kPatience);
        QCOMPARE(pool.received("mining.authorize").front().params[0], kBitcoinAddress);
        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(LeakTest)
#include "leak_test.moc"
