#pragma once

#include "core/earnings/market.h"
#include "core/settings/earnings_settings.h"
#include "core/types/utilities/result.h"

#include <QJsonObject>

namespace headframe {

constexpr qsizetype kLargestFeedPage = 1 << 20;

/// A feed's JSON answers, by their paths.
using FeedPages = std::map<QString, QJsonObject>;

/// How one feed is asked and read. No path depends on what the owner has or mines, so none tells of that.
struct Feed {
    QString name;
    QString EarningsSettings::* url;
    /// Without all of these there is no answer.
    QStringList firstPaths;
    /// What to ask once those have come. Any of them may be missing.
    QStringList (*laterPaths)(const FeedPages& first);
    /// The error is a sentence.
    Result<FeedAnswer> (*read)(const FeedPages& pages);
};

/// The preferred one first.
const std::vector<Feed>& allFeeds();
Feed whatToMineFeed();
Feed kryptexFeed();

/// Those that these settings would have asked, for the owner's consent.
QStringList feedHosts(const EarningsSettings& settings);

/// Refuses more than `kLargestFeedPage`, and all but a JSON object.
Result<QJsonObject> parseFeedPage(const QByteArray& body);

/// A feed's own ids by `Coin::id`, from resources/feeds.json.
QJsonObject feedIds(const QString& feedKey);
/// From a number or a text. Unset for anything else, and outside 1e-30 to 1e30.
std::optional<double> positiveNumber(const QJsonValue& json);
/// Unset unless both are set.
std::optional<double> product(std::optional<double> one, std::optional<double> other);

} // namespace headframe
