#include "core/earnings/feeds/feed.h"

#include <QFile>
#include <QJsonDocument>
#include <QUrl>

namespace headframe {

const std::vector<Feed>& allFeeds() {
    static const std::vector<Feed> feeds{whatToMineFeed(), kryptexFeed()};
    return feeds;
}

QStringList feedHosts(const EarningsSettings& settings) {
    QStringList hosts;
    for (const Feed& feed : allFeeds()) {
        if (const QString host = QUrl(settings.*feed.url).host(); !host.isEmpty() && !hosts.contains(host))
            hosts.append(host);
    }
    return hosts;
}

Result<QJsonObject> parseFeedPage(const QByteArray& body) {
    const QJsonDocument document = body.size() > kLargestFeedPage ? QJsonDocument() : QJsonDocument::fromJson(body);
    if (!document.isObject())
        return fail(Text::tr("Its answer is not the JSON that was expected."));
    return document.object();
}

QJsonObject feedIds(const QString& feedKey) {
    static const QJsonObject all = [] {
        QFile file(":/resources/feeds.json");
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    }();
    return all[feedKey].toObject();
}

std::optional<double> positiveNumber(const QJsonValue& json) {
    const double number = json.isString() ? json.toString().toDouble() : json.toDouble();
    return number >= 1e-30 && number <= 1e30 ? std::optional(number) : std::nullopt;
}

std::optional<double> product(std::optional<double> one, std::optional<double> other) {
    return one && other ? std::optional(*one * *other) : std::nullopt;
}

} // namespace headframe
