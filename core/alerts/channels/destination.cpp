#include "core/alerts/channels/destination.h"

#include "core/alerts/rules/wallet_filter.h"
#include "core/coins/secrets.h"
#include "core/pools/endpoint.h"
#include "core/settings/settings_secrets.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrlQuery>

namespace headframe {
namespace {

constexpr qsizetype kLongestToken = 4000;

/// Chats and manuals also put angle brackets or backticks around what is to be copied.
QString cleaned(const QString& pasted) {
    static const QRegularExpression brackets("^[<`]+|[>`]+$");
    return unwrapped(unwrapped(pasted).remove(brackets));
}

QString pathOf(const QUrl& url) {
    return url.adjusted(QUrl::StripTrailingSlash).path().remove(QRegularExpression("^/$"));
}

/// This computer, or its own network.
bool isLocal(const QString& host) {
    static const QRegularExpression localName(R"(^[^.]+\.?$|\.(localhost|local|lan|internal|home\.arpa)\.?$)");
    const QHostAddress address(host);
    if (address.isNull())
        return host.contains(localName);
    const auto holdsIt = [&](const char* network) { return address.isInSubnet(QHostAddress::parseSubnet(network)); };
    return address.isLoopback() || address.isLinkLocal() || address.isUniqueLocalUnicast() ||
           std::ranges::any_of(std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"}, holdsIt);
}

} // namespace

Result<QUrl> Destination::readUrl(const QString& pasted) {
    static const QRegularExpression blank(R"(\s)");
    const QString text = cleaned(pasted);
    if (text.isEmpty())
        return fail(Text::tr("The URL is missing."));
    if (text.contains(blank))
        return fail(Text::tr("The URL has a blank or a line break in it. Paste the URL alone."));
    const QString whole = text.section(u'?', 0, 0).contains(":/") ? text : "https://" + text;
    return parseWebUrl(whole).map([&](const Endpoint&) { return QUrl(whole).adjusted(QUrl::RemoveFragment); });
}

Result<QByteArray> Destination::readToken(const QString& pasted, bool mayBeLogin) {
    static const QRegularExpression header(R"(^(?:authorization:\s*)?(?:(bearer|basic)\s+)?(.*)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression visible("^[!-~]+$");
    if (cleaned(pasted).isEmpty())
        return QByteArray();
    const QRegularExpressionMatch match = header.match(cleaned(pasted));
    const QString scheme = match.captured(1).toLower();
    const QString token = match.captured(2);
    if (mayBeLogin && scheme.isEmpty() && token.contains(u':') && token.size() <= kLongestToken)
        return "Basic " + token.toUtf8().toBase64();
    if (!token.contains(visible) || token.size() > kLongestToken)
        return fail(
            Text::tr("The token is too long, or has blanks or other characters that no token has. Copy it again."));
    return (scheme == "basic" ? "Basic " : "Bearer ") + token.toLatin1();
}

Result<Destination> Destination::ofNtfy(const NtfySettings& ntfy) {
    static const QRegularExpression topicName("^[-_A-Za-z0-9]{1,64}$");
    static const QRegularExpression slashes("^/|/$");
    QString topic = cleaned(ntfy.topic).remove(slashes);
    const bool isUrl = topic.contains(u'/');
    Result<QUrl> url = readUrl(isUrl ? topic : (ntfy.server.isEmpty() ? NtfySettings().server : ntfy.server));
    const Result<QByteArray> authorization = readToken(ntfy.token, true);
    if (!url || !authorization)
        return tl::unexpected(url ? authorization.error() : url.error());
    QString path = pathOf(*url);
    if (isUrl || topic.isEmpty() || path.endsWith(u'/' + topic)) {
        topic = path.section(u'/', -1);
        path = path.section(u'/', 0, -2);
    }
    if (!topic.contains(topicName))
        return fail(Text::tr("The topic must be 1 to 64 letters, digits, hyphens or underscores, as in the ntfy app."));
    // A message in JSON goes to the server's root.
    url->setPath(path + u'/');
    return Destination{.url = *url, .recipient = topic, .authorization = *authorization};
}

Result<Destination> Destination::ofTelegram(const TelegramSettings& telegram) {
    // Alone, or in BotFather's message or a URL of the API.
    static const QRegularExpression token(R"((?|^(?:bot)?(\d+:[\w-]+)$|(\d{5,}:[\w-]{30,})))");
    static const QRegularExpression chatId(R"(^-?\d{1,19}$)");
    static const QRegularExpression channelName(R"(^(?:@|(?:https?://)?t\.me/)([A-Za-z]\w{3,31})/?$)");
    static const QRegularExpression dash(R"(^[\x{2010}-\x{2015}\x{2212}])");
    const QString found = token.match(cleaned(telegram.token)).captured(1);
    if (found.isEmpty())
        return fail(Text::tr("The bot's token must be digits, a colon and letters, as BotFather gives it."));
    QString chat = cleaned(telegram.chat).replace(dash, "-");
    if (const QRegularExpressionMatch named = channelName.match(chat); named.hasMatch())
        chat = u'@' + named.captured(1);
    else if (!chat.contains(chatId))
        return fail(
            Text::tr("The chat must be its ID, such as 123456789 or -1001234567890, or a public channel's @name."));
    return readUrl(telegram.server.isEmpty() ? TelegramSettings().server : telegram.server).map([&](QUrl url) {
        static const QRegularExpression method(R"(/bot(?:\d.*)?$)");
        url.setPath(pathOf(url).remove(method) + "/bot" + found + "/sendMessage");
        return Destination{.url = url, .recipient = chat};
    });
}

Result<Destination> Destination::ofDiscord(const DiscordSettings& discord) {
    static const QRegularExpression ownHost(R"((^|\.)discord(app)?\.(com|gg)$)");
    static const QRegularExpression webhook(R"(^.*/webhooks/\d+/[\w-]+)");
    return readUrl(discord.url).and_then([](QUrl url) -> Result<Destination> {
        // Without the /slack or /github that selects another format.
        if (const QRegularExpressionMatch match = webhook.match(url.path()); match.hasMatch())
            url.setPath(match.captured());
        else if (url.host().contains(ownHost))
            return fail(
                Text::tr("That is not a webhook's URL. Copy it from the channel's settings, under Integrations."));
        // Otherwise Discord answers before it knows whether the message was saved.
        QUrlQuery query(url);
        query.removeAllQueryItems("wait");
        query.addQueryItem("wait", "true");
        url.setQuery(query);
        return Destination{.url = url};
    });
}

Result<Destination> Destination::ofUrl(const QString& url, const QString& token) {
    return readUrl(url).and_then([&](const QUrl& read) {
        return readToken(token, false).map([&](const QByteArray& authorization) {
            return Destination{.url = read, .authorization = authorization};
        });
    });
}

Result<Destination> Destination::of(Channel channel, const AlertSettings& settings) {
    if (!isSetUp(channel, settings))
        return fail(Text::tr("It is not set up."));
    QStringList fields{settings.proxy};
    Result<Destination> read;
    switch (channel) {
    case Channel::Ntfy:
        fields << settings.ntfy.server << settings.ntfy.topic << settings.ntfy.token;
        read = ofNtfy(settings.ntfy);
        break;
    case Channel::Telegram:
        fields << settings.telegram.server << settings.telegram.token << settings.telegram.chat;
        read = ofTelegram(settings.telegram);
        break;
    case Channel::Discord:
        fields << settings.discord.url;
        read = ofDiscord(settings.discord);
        break;
    case Channel::Webhook:
        fields << settings.webhook.url << settings.webhook.token;
        read = ofUrl(settings.webhook.url, settings.webhook.token);
        break;
    case Channel::Heartbeat:
        fields << settings.heartbeat.url;
        read = ofUrl(settings.heartbeat.url, {});
        break;
    }
    if (fields.contains(kHiddenSetting))
        return fail(Text::tr("One of its settings reads \"(hidden)\", where a secret was left out. Enter it again."));
    if (std::ranges::any_of(fields, alertFieldHoldsWalletSecret))
        return walletSecretRefusal(Text::tr("One of its fields holds a private key or recovery phrase."));
    if (!read)
        return read;

    const Result<Endpoint> endpoint = parseWebUrl(read->url.toString(QUrl::FullyEncoded), settings.proxy);
    if (!endpoint)
        return tl::unexpected(endpoint.error());
    const bool staysLocal =
        isLocal(endpoint->host) && (endpoint->proxy.isEmpty() || isLocal(QUrl(endpoint->proxy).host()));
    if (!endpoint->tls && !staysLocal && !settings.allowUnencrypted)
        return fail(
            Text::tr("With http://, anyone on the way could read its secrets. Use https://, or allow unencrypted "
                     "alerts (alerts.allowUnencrypted)."));
    read->channel = channel;
    read->proxy = settings.proxy;
    return read;
}

QString Destination::withoutSecrets(QString text) const {
    static const QRegularExpression separator("[/?&=:]");
    QStringList secrets = (url.path() + u'?' + url.query()).split(separator);
    secrets.removeIf([](const QString& part) { return part.size() < 6 || part == "webhooks"; });
    // Some services give each user a host name that nobody can guess.
    std::ranges::copy_if(url.host().split(u'.'), std::back_inserter(secrets),
                         [](const QString& label) { return label.size() >= 15; });
    secrets << url.password() << QString::fromLatin1(authorization).section(u' ', 1)
            << (channel == Channel::Ntfy ? recipient : QString());
    secrets.removeAll("");
    std::ranges::sort(secrets, std::greater(), &QString::size);
    for (const QString& secret : secrets)
        text.replace(secret, kLeftOut);
    return text;
}

} // namespace headframe
