#include "core/alerts/rules/wallet_filter.h"

#include "core/pools/endpoint.h"

#include <QRegularExpression>

namespace headframe {
namespace {

constexpr qsizetype kShortestAddress = 26;

/// Each login, and the account or addresses in it, the longest first.
QStringList loginsOf(const Settings& settings) {
    static const QRegularExpression beforeWorker(R"(^[^./+]+)");
    static const QRegularExpression separator(R"([^\p{L}\p{N}]+)");
    QStringList logins;
    for (const ProfileSettings& profile : settings.profiles) {
        for (const PoolSettings& pool : profile.pools) {
            const Endpoint inUrl = parseEndpoint({.url = pool.url}).value_or(Endpoint());
            logins << pool.password << inUrl.password;
            for (const QString& login : {unwrapped(pool.user), inUrl.user, pool.coinbaseAddress}) {
                logins << login << beforeWorker.match(login).captured();
                std::ranges::copy_if(login.split(separator), std::back_inserter(logins),
                                     [](const QString& part) { return part.size() >= kShortestAddress; });
            }
        }
    }
    // Such as the usual password, x.
    logins.removeIf([](const QString& login) { return login.size() < 3; });
    logins.removeDuplicates();
    std::ranges::sort(logins, std::greater(), &QString::size);
    return logins;
}

} // namespace

QString withoutAddresses(QString text) {
    static const QRegularExpression address(QString("[0-9A-Za-z]{%1,}").arg(kShortestAddress));
    // By way of UTF-8, since a regular expression matches nothing in a text with half a surrogate pair.
    text = QString::fromUtf8(text.toUtf8());
    return text.replace(address, kLeftOut);
}

QString withoutLogins(QString text, const Settings& settings) {
    static const QRegularExpression piece(R"([0-9A-Za-z]{6,}|[0-9A-Za-z]{3,}(?=\.\.|…)|(?<=\.\.|…)[0-9A-Za-z]{3,})");
    text = withoutAddresses(text);
    const QStringList logins = loginsOf(settings);
    for (const QString& login : logins) {
        text.replace(QRegularExpression(R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(login) + R"((?!\p{L}))",
                                        QRegularExpression::CaseInsensitiveOption),
                     kLeftOut);
    }
    const QString whole = text;
    for (const QRegularExpressionMatch& match : piece.globalMatch(whole)) {
        const auto holdsIt = [&](const QString& login) {
            return login.size() >= kShortestAddress && login.contains(match.captured(), Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(logins, holdsIt))
            text.replace(match.captured(), kLeftOut);
    }
    return text;
}

} // namespace headframe
