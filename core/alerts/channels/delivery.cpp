#include "core/alerts/channels/delivery.h"

#include "core/pools/transport/web_request.h"
#include "core/types/utilities/outside_text.h"
#include "core/types/utilities/units.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace headframe {
namespace {

using namespace std::chrono_literals;

// ntfy takes 1 KB of title and 4,096 bytes of message, and a character has up to three. Telegram takes 4,096
// characters.
constexpr qsizetype kLongestTitle = 250;
constexpr qsizetype kLongestText = 1300;
constexpr qsizetype kLongestDiscordMessage = 2000;
constexpr int kDiscordSuppressEmbeds = 1 << 2;
constexpr qsizetype kLargestReply = 256 << 10;
constexpr Seconds kLongestAskedWait = 24h;

QString cut(QString text, qsizetype longest) {
    if (text.size() <= longest)
        return text;
    text.truncate(longest - 1);
    if (text.back().isHighSurrogate())
        text.chop(1);
    return text + u'…';
}

/// Apps make a link of what a pool has written, if it looks like one.
QString withoutLinks(QString text) {
    static const QRegularExpression scheme(R"(\b(https?|tg|discord):(?=//\w))",
                                           QRegularExpression::CaseInsensitiveOption);
    return text.replace(scheme, "\\1[:]");
}

QString withoutMarkdown(QString text) {
    static const QRegularExpression mark(R"([\\*_~`|\[\]<>#@]|^-)", QRegularExpression::MultilineOption);
    qsizetype added = 0;
    for (const QRegularExpressionMatch& match : mark.globalMatch(QString(text)))
        text.insert(match.capturedStart() + added++, u'\\');
    return text;
}

QJsonObject bodyOf(const Destination& destination, const QString& rig, const Alert& alert) {
    // A webhook is read by programs.
    const auto written = destination.channel == Channel::Webhook ? &Text::english : &Text::translated;
    const QString title = withoutLinks(rig + ": " + std::invoke(written, alert.title));
    const QString shortTitle = cut(title, kLongestTitle);
    const QString text = cut(withoutLinks(std::invoke(written, alert.text)), kLongestText);
    const auto kind = static_cast<size_t>(alert.kind);
    switch (destination.channel) {
    case Channel::Ntfy:
        return {{"topic", destination.recipient},
                {"title", shortTitle},
                {"message", text},
                {"priority", alert.kind == AlertKind::Trouble ? 4 : 3},
                {"tags", QJsonArray{std::array{"warning", "white_check_mark", "bell"}.at(kind)}}};
    case Channel::Telegram:
        // Without a parse_mode nothing is markup, but an @name would still notify that person.
        return {{"chat_id", destination.recipient},
                {"text", QString(shortTitle + u'\n' + text).replace(u'@', u'＠')},
                {"link_preview_options", QJsonObject{{"is_disabled", true}}}};
    case Channel::Discord:
        return {{"content",
                 cut("**" + withoutMarkdown(shortTitle) + "**\n" + withoutMarkdown(text), kLongestDiscordMessage)},
                {"allowed_mentions", QJsonObject{{"parse", QJsonArray()}}},
                {"flags", kDiscordSuppressEmbeds}};
    default:
        return {{"id", alert.id},
                {"rig", rig},
                {"time", alert.time.toUTC().toString(Qt::ISODate)},
                {"kind", toString(alert.kind)},
                {"cause", toString(alert.cause)},
                {"title", shortTitle},
                {"message", text}};
    }
}

Seconds waitAskedBy(const HttpReply& reply, const QJsonObject& body) {
    const QByteArray header = reply.headers.value("retry-after").trimmed();
    const QDateTime date = QDateTime::fromString(QString::fromLatin1(header).replace("GMT", "+0000"), Qt::RFC2822Date);
    const bool isSpent = reply.headers.value("x-ratelimit-remaining") == "0";
    double seconds = 0;
    for (const double asked : {header.toDouble(), static_cast<double>(QDateTime::currentDateTimeUtc().secsTo(date)),
                               body["retry_after"].toDouble(), body["parameters"]["retry_after"].toDouble(),
                               isSpent ? reply.headers.value("x-ratelimit-reset-after").toDouble() : 0})
        seconds = std::fmax(seconds, asked);
    return std::min(Seconds(seconds), kLongestAskedWait);
}

} // namespace

HttpRequest ChannelProtocol::request(const Destination& destination, const QString& rig, const Alert& alert) {
    HttpRequest request{.timeout = 20s, .largestReplyBytes = kLargestReply};
    if (destination.channel != Channel::Heartbeat)
        request.body = QJsonDocument(bodyOf(destination, rig, alert)).toJson(QJsonDocument::Compact);
    if (!destination.authorization.isEmpty())
        request.headers["Authorization"] = destination.authorization;
    if (destination.channel == Channel::Discord)
        request.headers["User-Agent"] = "DiscordBot (Headframe, " HEADFRAME_VERSION ")";
    return request;
}

Text ChannelProtocol::remedyFor(Channel channel, int status, const QJsonObject& body) {
    if (status == 429)
        return Text::tr("It takes no more messages for now.");
    if (status >= 500 || status == 408)
        return Text::tr("It is out of order for now.");
    if (status >= 300 && status < 400)
        return Text::tr("It has moved, and Headframe follows no redirect with a secret. Enter the new URL.");
    if (const qint64 chat = body["parameters"]["migrate_to_chat_id"].toInteger())
        return Text::tr("The group has a new ID. Enter %1 as the chat.").arg(chat);
    switch (channel) {
    case Channel::Ntfy:
        return Text::tr("Check the server, the token, and that it may write to this topic.");
    case Channel::Telegram:
        return status == 401 || status == 404
                   ? Text::tr("Check the bot's token.")
                   : Text::tr("Check the chat's ID, and press Start in the chat with the bot.");
    case Channel::Discord:
        return Text::tr("Check that the webhook still exists, and copy its URL again.");
    default:
        return Text::tr("Check the URL, and any token.");
    }
}

Delivery ChannelProtocol::read(const Destination& destination, const HttpOutcome& outcome) {
    using enum Delivery::Outcome;
    if (!outcome)
        return {Failed, filtered(outcome.error().message,
                                 [&](const QString& words) { return destination.withoutSecrets(words); })};
    const Channel channel = destination.channel;
    const int status = outcome->status;
    // The owner's own server may answer with anything.
    const bool isKnown = channel != Channel::Webhook && channel != Channel::Heartbeat;
    const QJsonObject body = isKnown ? QJsonDocument::fromJson(outcome->body).object() : QJsonObject();
    const Seconds wait = waitAskedBy(*outcome, body);
    if (status / 100 == 2 && isKnown && outcome->body.trimmed().startsWith('<'))
        return {Failed, Text::tr("A web page answered in place of %1. Check the server's URL.").arg(titleOf(channel))};
    if (status / 100 == 2 && body["ok"].toBool(true))
        return {Sent, {}, wait};

    const QString words = body["description"].toString(body["error"].toString(body["message"].toString()));
    const QString said = printable(destination.withoutSecrets(words), 150);
    const Text answer = said.isEmpty()
                            ? Text::tr("The server answered with status %1.").arg(status)
                            : Text::tr("The server answered with status %1 (%2).").arg(QString::number(status), said);
    Delivery failure{Refused, Text::sentences({answer, remedyFor(channel, status, body)}), wait};
    if (status == 408 || status == 429 || status >= 500)
        failure.outcome = Failed;
    else if (channel == Channel::Discord && (status == 401 || status == 404))
        failure.outcome = Gone;
    return failure;
}

void deliver(const Destination& destination, const QString& rig, const Alert& alert, QObject* context,
             std::function<void(const Delivery&)> done) {
    sendToUrl(destination.url.toString(QUrl::FullyEncoded), destination.proxy,
              ChannelProtocol::request(destination, rig, alert), context,
              [destination, tell = std::move(done)](const HttpOutcome& outcome) {
                  tell(ChannelProtocol::read(destination, outcome));
              });
}

} // namespace headframe
