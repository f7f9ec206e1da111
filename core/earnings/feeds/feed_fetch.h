#pragma once

#include "core/earnings/feeds/feed.h"

#include <QObject>

#include <functional>

namespace headframe {

struct FeedOutcome {
    /// Unset if the feed failed.
    std::optional<FeedAnswer> answer;
    /// A sentence. With an answer, it is about a part that is missing.
    Text problem;
    /// What the feed said in Retry-After.
    std::chrono::seconds askedToWait{};
};

/// Asks one feed for all of its pages. Destruction drops what is under way.
class FeedFetch : public QObject {
public:
    /// `done` runs once, later, from the event loop, within twice `patience`.
    FeedFetch(Feed feed, const EarningsSettings& settings, std::chrono::milliseconds patience,
              std::function<void(const FeedOutcome&)> done);

private:
    void ask(const QStringList& paths);
    void advance();

    const Feed m_feed;
    QString m_url;
    const QString m_proxy;
    const std::chrono::milliseconds m_patience;
    const std::function<void(const FeedOutcome&)> m_done;
    FeedPages m_pages;
    FeedOutcome m_outcome;
    qsizetype m_unanswered = 0;
    bool m_hasFirstPages = false;
};

} // namespace headframe
