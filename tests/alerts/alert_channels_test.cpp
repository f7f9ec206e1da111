#include "core/alerts/alert_file.h"
#include "core/alerts/channels/test_alert.h"
#include "core/alerts/heartbeat.h"
#include "core/alerts/outbox.h"
#include "core/settings/settings_secrets.h"
#include "tests/alerts/mock_services.h"
#include "tests/coins/known_addresses.h"
#include "tests/service/german.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace headframe;
using namespace headframe::test;
using enum Channel;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 120'000)

namespace {

constexpr Seconds kQuickSecond{0.001};

Alert trouble(const QString& title, const QString& text = "Look at it.") {
    return makeAlert(AlertKind::Trouble, AlertCause::Heat, QDateTime::currentDateTime(), Text::verbatim(title),
                     Text::verbatim(text));
}

struct QuickOutbox : Outbox {
    QuickOutbox(Channel channel, const MockServices& services, const QString& rig = "garage")
        : Outbox([] {}, kQuickSecond) {
        aim(*Destination::of(channel, services.settings()), rig);
    }
};

/// The URL, recipient and authorization, or the error.
QString read(Channel channel, const AlertSettings& settings) {
    const Result<Destination> to = Destination::of(channel, settings);
    return to ? QStringList{to->url.toString(), to->recipient, QString::fromLatin1(to->authorization)}
                    .join(u' ')
                    .trimmed()
              : to.error().message.english();
}

QString problemOfTest(Channel channel, const AlertSettings& settings) {
    QEventLoop loop;
    QString problem;
    sendTestAlert(channel, settings, "host", &loop, [&](const Result<>& sent) {
        problem = sent ? QString() : sent.error().message.english();
        loop.quit();
    });
    loop.exec();
    return problem;
}

} // namespace

class AlertChannelsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsOffUntilItIsSetUp() {
        for (const Channel channel : kAllChannels)
            QVERIFY(!isSetUp(channel, {.rigName = "garage"}) && !checkChannel(channel, {}));
        QCOMPARE(rigNameOf({}, "desk"), "desk");
        QCOMPARE(rigNameOf({.rigName = kRavencoinAddress + ".rig\n1"}, "desk"), "***.rig 1");
    }

    void settingsAreReadAsPeoplePasteThem() {
        const auto variants = [](const QString& text) {
            return QStringList{text,
                               " " + text + "\r\n",
                               u'"' + text + u'"',
                               u'<' + text + u'>',
                               "“" + text + "”",
                               QChar(0xfeff) + text + QChar(0x200b),
                               text + QChar(0xa0)};
        };
        for (const char* topic : {"rigs", "/rigs", "ntfy.sh/rigs", "https://ntfy.sh/rigs/", "HTTPS://NTFY.SH/rigs#x"}) {
            for (const QString& pasted : variants(topic))
                QCOMPARE(read(Ntfy, {.ntfy = {.topic = pasted}}), "https://ntfy.sh/ rigs");
        }
        for (const NtfySettings& ntfy :
             {NtfySettings{"n.example/", "rigs"}, {"n.example/rigs"}, {"n.example/rigs", "rigs"}})
            QCOMPARE(read(Ntfy, {.ntfy = ntfy}), "https://n.example/ rigs");
        for (const QString& token : variants("tk_1") + variants("Authorization: Bearer tk_1"))
            QCOMPARE(read(Ntfy, {.ntfy = {.topic = "a", .token = token}}), "https://ntfy.sh/ a Bearer tk_1");
        QCOMPARE(read(Ntfy, {.ntfy = {.topic = "a", .token = "me:a b"}}), "https://ntfy.sh/ a Basic bWU6YSBi");

        const QString api = "https://api.telegram.org/bot" + kTelegramToken;
        for (const QString& token :
             variants(kTelegramToken) + QStringList{"bot" + kTelegramToken, api + "/getUpdates",
                                                    "Use this token:\n" + kTelegramToken + "\nKeep it safe"})
            QCOMPARE(read(Telegram, {.telegram = {.token = token, .chat = "−100 "}}), api + "/sendMessage -100");
        QVERIFY(read(Telegram, {.telegram = {.token = kTelegramToken, .chat = "https://t.me/my_rigs"}})
                    .endsWith(" @my_rigs"));

        const QString hook = "discord.com/api/webhooks/12/" + kDiscordToken;
        for (const QString& url :
             variants("https://" + hook) + QStringList{hook, hook + "/slack", hook + "/?wait=false"})
            QCOMPARE(read(Discord, {.discord = {url}}), "https://" + hook + "?wait=true");
        QVERIFY(read(Discord, {.discord = {hook + "?thread_id=7"}}).endsWith("?thread_id=7&wait=true"));
    }

    void mistakesAreNamedAndNotRepeated() {
        const std::vector<std::tuple<Channel, AlertSettings, QString>> cases{
            {Ntfy, {.ntfy = {.topic = "my sesame"}}, "The topic must be"},
            {Ntfy, {.ntfy = {.topic = "https://ntfy.sh"}}, "The topic must be"},
            {Ntfy, {.ntfy = {.token = "sesame"}}, "The topic must be"},
            {Ntfy, {.ntfy = {.topic = kHiddenSetting}}, "(hidden)"},
            {Telegram, {.telegram = {.token = "sesame", .chat = "1"}}, "BotFather"},
            {Telegram, {.telegram = {.token = "1:sesame"}}, "The chat must be"},
            {Discord, {.discord = {"https://discord.com/channels/1/sesame"}}, "not a webhook"},
            {Webhook, {.webhook = {"ftp://a.example/sesame"}}, "not valid"},
            {Webhook, {.webhook = {"a.example/" + QString("sesame1").repeated(900)}}, "at most 2000"},
            {Webhook, {.webhook = {"curl https://a.example/sesame"}}, "Paste the URL alone"},
            {Webhook, {.webhook = {"a.example", "sesame\r\nX-Evil: 1"}}, "The token"},
            {Webhook, {.webhook = {"a.example", kPrivateKey}}, "private key"},
            {Webhook, {.webhook = {"a.example"}, .proxy = "ftp://sesame@a:1"}, "not supported"}};
        for (const auto& [channel, settings, cause] : cases) {
            const QString error = read(channel, settings);
            QVERIFY2(error.contains(cause) && !error.contains("sesame"), qPrintable(cause + " / " + error));
        }
    }

    void nothingGoesUnencryptedBeyondTheLocalNetwork() {
        const auto allowed = [](const QString& host, const QString& proxy = {}) {
            return checkChannel(Webhook, {.webhook = {"http://" + host + "/a"}, .proxy = proxy}).has_value();
        };
        for (const char* host :
             {"127.0.0.1:80", "[::1]", "localhost", "192.168.1.5", "172.31.0.1", "[fd00::1]", "nas", "pi.local"})
            QVERIFY2(allowed(host), host);
        for (const char* host : {"a.example", "192.0.2.1", "172.32.0.1", "3221225985", "[2001:db8::1]",
                                 "10.0.0.1.a.example", "localhost@a.example", "a.local.example"})
            QVERIFY2(!allowed(host), host);
        QVERIFY(allowed("nas", "socks5://127.0.0.1:1") && !allowed("nas", "socks5://a.example:1"));
        QVERIFY(checkChannel(Webhook, {.webhook = {"http://a.example"}, .allowUnencrypted = true}));
    }

    void noRealTokenPassesForAWalletSecret() {
        QRandomGenerator random(1);
        const auto randomText = [&](int size, bool hex = false) {
            QByteArray bytes(size, 0);
            std::ranges::generate(bytes, [&] { return static_cast<char>(random.generate()); });
            return QString::fromLatin1(hex ? bytes.toHex() : bytes.toBase64(QByteArray::Base64UrlEncoding)).left(size);
        };
        for (int round = 0; round < 100; ++round) {
            // A part of Discord's token may be spelt just like a key.
            const QString discord = round == 0 ? kPrivateKey + "-abcdefghijklmno" : randomText(68);
            Settings settings{
                .alerts = {.ntfy = {.topic = randomText(64, true), .token = "tk_" + randomText(29, true)},
                           .telegram = {.token = "7012345678:" + randomText(35), .chat = "1"},
                           .discord = {"https://discord.com/api/webhooks/1234567890123456789/" + discord},
                           .webhook = {"https://a.example/api/webhook/" + randomText(43), randomText(64, true)},
                           .heartbeat = {"https://a.example/" + kHeartbeatPath}}};
            QCOMPARE(english(removeWalletSecrets(settings)), QStringList());
        }
    }

    void outsideTextStaysTextWithinEachLimit() {
        MockServices services;
        const QString hostile = "@everyone <@1> **[a](https://evil.invalid)** `b`\r\nX-Evil: 1\n# ";
        for (const Channel channel : {Ntfy, Telegram, Discord, Webhook}) {
            QuickOutbox outbox(channel, services, "_rig_");
            outbox.push(trouble("Hot", hostile));
            for (const QString& filler : {QString("*"), QString("漢"), QString("😀"), QString("\"")})
                outbox.push(trouble(filler.repeated(5000), filler.repeated(5000)));
            EVENTUALLY(outbox.waiting().empty());
            QCOMPARE(services.attempts[channel].size(), 5U);
            QCOMPARE(services.received[channel].size(), 5U);
            QVERIFY(!services.received[channel][0].head.contains("Evil"));
        }
        const QJsonObject discord = services.received[Discord][0].body;
        QVERIFY2(
            discord["content"].toString().startsWith(
                "**\\_rig\\_: Hot**\n\\@everyone \\<\\@1\\> \\*\\*\\[a\\](https\\[:\\]//evil.invalid)\\*\\* \\`b\\`"),
            qPrintable(discord["content"].toString()));
        QCOMPARE(discord["allowed_mentions"], QJsonObject({{"parse", QJsonArray()}}));
        const QJsonObject telegram = services.received[Telegram][0].body;
        QVERIFY(!telegram.contains("parse_mode") && telegram["text"].toString().startsWith("_rig_: Hot\n＠everyone"));
        QVERIFY(!services.received[Ntfy][0].body.contains("markdown"));
        const QJsonObject hook = services.received[Webhook][0].body;
        QCOMPARE(hook.keys(), QStringList({"cause", "id", "kind", "message", "rig", "time", "title"}));
        QVERIFY(hook["cause"] == "heat" && hook["kind"] == "trouble" && hook["rig"] == "_rig_");
    }

    void aServiceGetsTheWaitThatItAsksFor() {
        MockServices services;
        services.scripted = {
            {Telegram, {{429, R"({"ok":false,"error_code":429,"parameters":{"retry_after":1}})"}}},
            {Discord, {{429, R"({"message":"You are being rate limited.","retry_after":0.95,"global":false})"}}},
            {Ntfy, {{503, "", {{"Retry-After", "1"}}}}},
            {Webhook, {{200, "", {{"X-RateLimit-Remaining", "0"}, {"X-RateLimit-Reset-After", "0.95"}}}}}};
        std::list<QuickOutbox> outboxes;
        for (const Channel channel : {Ntfy, Telegram, Discord, Webhook}) {
            outboxes.emplace_back(channel, services).push(trouble("First"));
            outboxes.back().push(trouble("Second"));
        }
        for (const Channel channel : {Ntfy, Telegram, Discord, Webhook}) {
            EVENTUALLY(services.received[channel].size() == 2);
            QVERIFY(services.attempts[channel][1].time - services.attempts[channel][0].time >= Seconds(0.95));
        }
        const QByteArray date =
            QLocale::c()
                .toString(QDateTime::currentDateTimeUtc().addSecs(7200), "ddd, dd MMM yyyy HH:mm:ss 'GMT'")
                .toLatin1();
        QVERIFY(ChannelProtocol::read({}, HttpReply{429, "", {{"retry-after", date}}}).wait > Seconds(3600));
    }

    void anOutageKeepsTheOrderAndTheQueueBounded() {
        MockServices services;
        services.scripted[Webhook] = {{0}, {502, "<html>"}, {500}, {0}, {404}};
        QuickOutbox outbox(Webhook, services);
        Alert old = trouble("0");
        old.time = old.time.addSecs(-3600);
        outbox.push(old);
        for (int number = 1; number < 60; ++number)
            outbox.push(trouble(QString::number(number)));
        QCOMPARE(outbox.waiting().size(), Outbox::kMostWaiting);
        EVENTUALLY(outbox.waiting().empty());
        const auto& received = services.received[Webhook];
        QCOMPARE(received.size(), Outbox::kMostWaiting);
        QCOMPARE(received[0].body["id"], services.attempts[Webhook][0].body["id"]);
        const QString first = received[0].body["message"].toString();
        QVERIFY2(first.contains("This alert is late") && first.endsWith("could not be sent: 10."), qPrintable(first));
        for (size_t index = 1; index < received.size(); ++index) {
            QCOMPARE(received[index].body["title"], QString("garage: %1").arg(index + 10));
            QCOMPARE(received[index].body["message"], "Look at it.");
        }
        const auto& attempts = services.attempts[Webhook];
        QVERIFY(attempts[5].time - attempts[4].time >= 80 * kQuickSecond);
        QCOMPARE(outbox.problem().english(), "");
    }

    void aPhoneGetsTheOwnersLanguageAndAWebhookEnglish() {
        const German german({{"This is a test", "Dies ist ein Test"}, {"test", "Probe"}, {"news", "Neues"}});
        MockServices services;
        QCOMPARE(problemOfTest(Webhook, services.settings()), "");
        const QJsonObject body = services.received[Webhook].at(0).body;
        QVERIFY(body["title"].toString().endsWith(": This is a test"));
        QVERIFY(body["kind"] == "news" && body["cause"] == "test");
        QCOMPARE(problemOfTest(Ntfy, services.settings()), "");
        QVERIFY(services.received[Ntfy].at(0).body["title"].toString().endsWith(": Dies ist ein Test"));
    }

    void aDeletedDiscordWebhookIsLeftAlone() {
        MockServices services;
        services.scripted[Discord] = {{404, R"({"message":"Unknown Webhook","code":10015})"}};
        QuickOutbox outbox(Discord, services);
        outbox.push(trouble("First"));
        EVENTUALLY(outbox.problem().english().contains("404 (Unknown Webhook)"));
        outbox.push(trouble("Second"));
        QVERIFY(!outbox.isBusyBefore(steadyNow() + std::chrono::hours(48)));
        outbox.noteTestArrived();
        EVENTUALLY(services.received[Discord].size() == 2);
    }

    void aFailedTestNamesTheCauseAndNoSecret() {
        MockServices services;
        const auto quoting = [](const QString& secret) {
            return QJsonDocument(QJsonObject{{"message", "No such " + secret}}).toJson();
        };
        const std::vector<std::tuple<Channel, HttpReply, QString>> cases{
            {Ntfy, {403, quoting(kNtfyTopic + u' ' + kNtfyToken)}, "may write to this topic"},
            {Ntfy, {200, "<!DOCTYPE html>"}, "A web page answered"},
            {Telegram, {401, quoting(kTelegramToken)}, "Check the bot's token"},
            {Telegram, {200, R"({"ok":false,"description":"chat not found"})"}, "chat not found"},
            {Telegram,
             {400, R"({"ok":false,"parameters":{"migrate_to_chat_id":-1009876543210}})"},
             "Enter -1009876543210"},
            {Discord, {404, quoting(kDiscordToken)}, "still exists"},
            {Webhook, {404, quoting(kWebhookPath)}, "status 404"},
            {Webhook, {307, "", {{"Location", "/" + kWebhookPath.toUtf8()}}}, "It has moved"},
            {Channel::Heartbeat, {200, QByteArray(1 << 20, 'x')}, "size limit"}};
        for (const auto& [channel, reply, cause] : cases) {
            services.scripted[channel] = {reply};
            const QString problem = problemOfTest(channel, services.settings());
            QVERIFY2(problem.contains(cause), qPrintable(problem));
            for (const QString& secret : kAlertSecrets)
                QVERIFY2(!problem.contains(secret), qPrintable(problem));
            QCOMPARE(problemOfTest(channel, services.settings()), "");
        }
    }

    void theHeartbeatEndsWhenMiningBreaks() {
        MockServices services;
        int answers = 0;
        headframe::Heartbeat heartbeat([&] { ++answers; });
        heartbeat.configure(services.settings());
        Instant now;
        const auto pass = [&](int seconds, const Snapshot& snapshot) {
            for (int second = 0; second < seconds; ++second)
                heartbeat.observe(snapshot, now += Seconds(1));
            // Each request under way is a child.
            const qsizetype beats = heartbeat.children().size();
            return QTest::qWaitFor([&] { return heartbeat.children().isEmpty(); }, 120'000) ? beats : -1;
        };
        const auto rig = [](DeviceState state, bool byHeat = false, PoolState pool = PoolState::Active) {
            return Snapshot{.running = true,
                            .devices = {{.profile = "main",
                                         .state = state,
                                         .pausedByHeat = byHeat,
                                         .hashrate = state == DeviceState::Mining ? std::optional(1.0) : std::nullopt}},
                            .profiles = {{.name = "main", .pools = {{{"pool", pool}}}}}};
        };
        QCOMPARE(pass(5, {}), 0);
        QCOMPARE(pass(600, rig(DeviceState::Mining)), 2);
        QCOMPARE(pass(600, rig(DeviceState::Paused)), 2);
        QCOMPARE(pass(600, {}), 2);
        QCOMPARE(pass(600, rig(DeviceState::AwaitingRetry)), 0);
        QCOMPARE(pass(600, rig(DeviceState::Paused, true)), 0);
        QCOMPARE(pass(600, rig(DeviceState::Mining, false, PoolState::Retrying)), 0);
        services.scripted[Channel::Heartbeat] = {{503}};
        QCOMPARE(pass(1, rig(DeviceState::Mining)), 1);
        QCOMPARE(pass(40, rig(DeviceState::Mining)), 1);
        QVERIFY(answers == 8 && services.received[Channel::Heartbeat].size() == 7 &&
                heartbeat.status().problem.isEmpty());
    }

    void minersSideBySideKeepAFileEach() {
        const QTemporaryDir folder;
        const AlertSettings settings{.webhook = {"a.example/1"}};
        {
            AlertFile first(folder.path());
            AlertFile second(folder.path());
            first.load(settings);
            first.save({.rules = {.expectedGpus = {{"id", "GPU 0"}}}, .unsent = {{"webhook", {trouble("Hot")}}}},
                       settings);
            QVERIFY(second.load(settings).unsent.empty());
            second.save({}, settings);
        }
        QCOMPARE(AlertFile(folder.path()).load(settings).unsent["webhook"].at(0).title.english(), "Hot");
        const AlertFile::Contents forOthers = AlertFile(folder.path()).load({.webhook = {"a.example/2"}});
        QVERIFY(forOthers.unsent.empty() && forOthers.rules.expectedGpus.contains("id"));
    }
};

QTEST_GUILESS_MAIN(AlertChannelsTest)
#include "alert_channels_test.moc"
