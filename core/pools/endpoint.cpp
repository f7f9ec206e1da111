#include "core/pools/endpoint.h"

#include "core/coins/login.h"
#include "core/coins/secrets.h"
#include "core/settings/settings_secrets.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace headframe {
namespace {

constexpr qsizetype kLongestUrl = 2000;
constexpr const char* kExampleUrl = "stratum+tcp://pool.example:3333";
constexpr const char* kExampleProxy = "socks5://127.0.0.1:9050";

/// The parts of `scheme://user:password@host:port/path`. QUrl refuses the passwords that people paste unencoded.
struct UrlParts {
    QString scheme;
    QString user;
    QString password;
    QString host;
    std::optional<quint16> port;
    QString path;
};

QString hostAndPort(const QString& host, quint16 port) {
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

enum class UrlOf { Pool, Proxy };

Text exampleOf(UrlOf kind) {
    return Text::tr("Write it like %1.").arg(kind == UrlOf::Pool ? kExampleUrl : kExampleProxy);
}

/// `what` names the URL in errors, which never quote it because it can hold a password.
Result<UrlParts> splitUrl(const QString& written, UrlOf kind) {
    const auto refuse = [kind](const Text& forPool, const Text& forProxy) {
        return fail(Text::sentences({kind == UrlOf::Pool ? forPool : forProxy, exampleOf(kind)}));
    };
    if (written.size() > kLongestUrl)
        return refuse(Text::tr("The Pool URL is over %1 characters long.").arg(kLongestUrl),
                      Text::tr("The proxy address is over %1 characters long.").arg(kLongestUrl));
    const QString text = unwrapped(written);

    if (text.isEmpty())
        return refuse(Text::tr("The Pool URL is empty."), Text::tr("The proxy address is empty."));

    static const QString form = R"(^(?:([\w+]{1,20})://)?(?!.*://)(?:(%1)@)?(\[[^\]]+\]|[^\s:/@?#\[\]]+)%2([/?#].*)?$)";
    static const QRegularExpression withPort(form.arg(".*", R"(:(\d+))"));
    // Here the user may hold no slash, or an e-mail address in the path would pass for the login and the host.
    static const QRegularExpression withoutPort(form.arg("[^:/]*(?::.*)?", ":?()"));
    auto match = withPort.match(text);
    if (!match.hasMatch())
        match = withoutPort.match(text);
    QUrl checked;
    checked.setHost(match.captured(3), QUrl::StrictMode);
    if (!checked.isValid() || checked.host().isEmpty())
        return text.contains("::")
                   ? refuse(Text::tr("The Pool URL needs brackets around its IPv6 address, as in [::1]:3333."),
                            Text::tr("The proxy address needs brackets around its IPv6 address, as in [::1]:3333."))
                   : refuse(Text::tr("The Pool URL has no valid host and port."),
                            Text::tr("The proxy address has no valid host and port."));

    const QString credentials = match.captured(2);
    UrlParts parts{.scheme = match.captured(1).toLower(),
                   .user = QUrl::fromPercentEncoding(credentials.section(u':', 0, 0).toUtf8()),
                   .password = QUrl::fromPercentEncoding(credentials.section(u':', 1).toUtf8()),
                   .host = checked.host(QUrl::FullyEncoded),
                   .path = match.captured(5).section(u'#', 0, 0)};
    if (!match.captured(4).isEmpty()) {
        parts.port = match.captured(4).toUShort();
        if (parts.port == 0)
            return refuse(Text::tr("The Pool URL has a port outside 1 to 65535."),
                          Text::tr("The proxy address has a port outside 1 to 65535."));
    }
    return parts;
}

/// Stratum schemes are a protocol, a transport or both, joined by a plus.
bool applyStratumScheme(const QString& scheme, Endpoint& endpoint) {
    static const std::map<QString, QString> protocols{{"stratum", ""},
                                                      {"stratums", ""},
                                                      {"stratumss", ""},
                                                      {"stratum1", "ethproxy"},
                                                      {"stratum2", "ethereumstratum"},
                                                      {"ethproxy", "ethproxy"},
                                                      {"ethstratum", "ethereumstratum"},
                                                      {"nicehash", "ethereumstratum"}};
    static const QStringList secure{"stratums", "stratumss", "ssl", "tls", "tls12", "tcps"};
    for (const QString& word : scheme.split(u'+', Qt::SkipEmptyParts)) {
        if (protocols.contains(word))
            endpoint.dialect = protocols.at(word);
        else if (word != "tcp" && !secure.contains(word))
            return false;
        endpoint.tls = endpoint.tls || secure.contains(word);
    }
    return true;
}

/// ethminer's form, which pools print: `wallet@host:port/worker/e-mail` logs in as `wallet/worker/e-mail`.
QString stratumUser(const UrlParts& parts) {
    const bool continues = !parts.user.isEmpty() && parts.path.startsWith(u'/') && parts.path != "/";
    return continues ? parts.user + QUrl::fromPercentEncoding(parts.path.toUtf8()) : parts.user;
}

Result<QString> parseProxy(const QString& text) {
    if (text.trimmed().isEmpty())
        return QString();
    const auto parts = splitUrl(text, UrlOf::Proxy);
    if (!parts)
        return tl::unexpected(parts.error());
    const bool isSocks = QStringList{"", "socks", "socks5", "socks5h"}.contains(parts->scheme);
    if (!isSocks && parts->scheme != "http")
        return fail(
            Text::tr("Proxies of the kind %1:// are not supported. Use socks5:// or http://.").arg(parts->scheme));
    if (!parts->port)
        return fail(Text::sentences({Text::tr("The proxy address has no port."), exampleOf(UrlOf::Proxy)}));
    const QString credentials = QString::fromLatin1(QUrl::toPercentEncoding(parts->user) + ':' +
                                                    QUrl::toPercentEncoding(parts->password) + '@');
    // With socks5h the proxy resolves names, so that the local resolver never learns of the pool.
    return (isSocks ? "socks5h://" : "http://") + (parts->user.isEmpty() ? QString() : credentials) +
           hostAndPort(parts->host, *parts->port);
}

Result<std::optional<Hash256>> parseFingerprint(const QString& text) {
    static const QRegularExpression decoration(R"(^sha-?256\s*(fingerprint)?\s*[=:]?|[\s:])",
                                               QRegularExpression::CaseInsensitiveOption);
    if (text.trimmed().isEmpty())
        return std::nullopt;
    if (const auto hash = parseHash(unwrapped(text.left(kLongestUrl)).remove(decoration)))
        return hash;
    return fail(Text::tr("The TLS fingerprint is not a SHA-256 one. Give the certificate's 64 hex digits."));
}

} // namespace

QString unwrapped(QString text) {
    static const QRegularExpression wrapping(
        R"(\p{Cf}|^[\s\p{Cf}"'\x{2018}-\x{201d}]+|[\s\p{Cf}"'\x{2018}-\x{201d}]+$)",
        QRegularExpression::UseUnicodePropertiesOption);
    return text.remove(wrapping);
}

QString Endpoint::label() const {
    return hostAndPort(host, port);
}

Result<Endpoint> parseEndpoint(const PoolSettings& pool) {
    if (const Result<> safe = checkForWalletSecrets(pool); !safe)
        return tl::unexpected(safe.error());
    const auto parts = splitUrl(pool.url, UrlOf::Pool);
    if (!parts)
        return tl::unexpected(parts.error());

    Endpoint endpoint{.isNode = parts->scheme == "http" || parts->scheme == "https", .host = parts->host};
    if (endpoint.isNode) {
        endpoint.tls = parts->scheme == "https";
        endpoint.port = parts->port.value_or(endpoint.tls ? 443 : 80);
        endpoint.path =
            QUrl("http://host" + parts->path).toString(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::FullyEncoded);
        while (endpoint.path.endsWith(u'/'))
            endpoint.path.chop(1);
    } else if (!applyStratumScheme(parts->scheme, endpoint)) {
        return fail(Text::tr("The Pool URL starts with %1://, which is not a mining protocol. Use stratum+tcp:// "
                             "or stratum+ssl:// for a pool, or http:// for a node.")
                        .arg(parts->scheme));
    } else if (!parts->port) {
        return fail(
            Text::tr("The Pool URL has no port. Add the one from the pool's help page, as in %1.").arg(kExampleUrl));
    } else {
        endpoint.port = *parts->port;
        if (endpoint.host.startsWith("randomx") && endpoint.host.endsWith(".nicehash.com"))
            endpoint.dialect = "monero-nicehash";
    }

    const QString user = withoutWalletUri(unwrapped(pool.user.left(kLongestUrl)));
    const QString userInUrl = endpoint.isNode ? parts->user : stratumUser(*parts);
    endpoint.user = user.isEmpty() ? userInUrl : user;
    endpoint.password = pool.password.isEmpty() ? parts->password : pool.password;

    const auto proxy = parseProxy(pool.proxy);
    const auto fingerprint = parseFingerprint(pool.tlsFingerprint);
    if (!proxy || !fingerprint)
        return tl::unexpected(proxy ? fingerprint.error() : proxy.error());
    if (*fingerprint && !endpoint.tls)
        return fail(Text::tr("A TLS fingerprint is set, but the Pool URL does not use TLS. Start it with "
                             "stratum+ssl:// or https://, or remove the fingerprint."));
    endpoint.proxy = *proxy;
    endpoint.fingerprint = *fingerprint;
    return endpoint;
}

Result<Endpoint> parseWebUrl(const QString& url, const QString& proxy) {
    const QUrl parsed(url.size() > kLongestUrl ? QString() : unwrapped(url));
    const bool tls = parsed.scheme() == "https";
    if (!parsed.isValid() || parsed.host().isEmpty() || parsed.port() == 0 || (!tls && parsed.scheme() != "http"))
        return fail(Text::tr("The URL is not valid. Write it like https://example.org/path, in at most %1 characters.")
                        .arg(kLongestUrl));
    return parseProxy(proxy).map([&](const QString& usableProxy) {
        return Endpoint{.tls = tls,
                        .host = parsed.host(QUrl::FullyEncoded),
                        .port = static_cast<quint16>(parsed.port(tls ? 443 : 80)),
                        .path = parsed.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment |
                                                QUrl::FullyEncoded),
                        .user = parsed.userName(),
                        .password = parsed.password(),
                        .proxy = usableProxy,
                        .isWebService = true};
    });
}

bool isNode(const PoolSettings& pool) {
    const auto endpoint = parseEndpoint({.url = pool.url});
    return endpoint && endpoint->isNode;
}

QString payeeOf(const PoolSettings& pool) {
    const auto endpoint = parseEndpoint({.url = pool.url, .user = pool.user});
    if (!endpoint)
        return holdsWalletSecret(pool.user) ? QString() : pool.user;
    return endpoint->isNode ? withoutWalletUri(pool.coinbaseAddress) : endpoint->user;
}

} // namespace headframe
