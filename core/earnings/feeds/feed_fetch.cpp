#include "core/earnings/feeds/feed_fetch.h"

#include "core/pools/transport/web_request.h"

namespace headframe {
namespace {

constexpr int kNotFound = 404;

Result<QJsonObject> pageOf(const HttpOutcome& outcome) {
    if (!outcome)
        return fail(outcome.error().message);
    if (outcome->status != 200)
        return fail(Text::tr("It answered with HTTP status %1.").arg(outcome->status));
    return parseFeedPage(outcome->body);
}

} // namespace

FeedFetch::FeedFetch(Feed feed, const EarningsSettings& settings, std::chrono::milliseconds patience,
                     std::function<void(const FeedOutcome&)> done)
    : m_feed(std::move(feed)), m_url(unwrapped(settings.*m_feed.url)), m_proxy(settings.proxy), m_patience(patience),
      m_done(std::move(done)) {
    while (m_url.endsWith(u'/'))
        m_url.chop(1);
    ask(m_feed.firstPaths);
}

void FeedFetch::ask(const QStringList& paths) {
    m_unanswered = paths.size();
    for (const QString& path : paths) {
        const HttpRequest request{.timeout = m_patience, .largestReplyBytes = kLargestFeedPage};
        sendToUrl(m_url + path, m_proxy, request, this, [this, path](const HttpOutcome& outcome) {
            // A feed need not have a page for every coin.
            const bool mayLack = m_hasFirstPages && outcome && outcome->status == kNotFound;
            if (const Result<QJsonObject> page = pageOf(outcome))
                m_pages[path] = *page;
            else if (!mayLack)
                m_outcome.problem = page.error().message;
            if (outcome)
                m_outcome.askedToWait = std::max(m_outcome.askedToWait,
                                                 std::chrono::seconds(outcome->headers.value("retry-after").toInt()));
            if (--m_unanswered == 0)
                advance();
        });
    }
}

void FeedFetch::advance() {
    if (!m_hasFirstPages && !m_outcome.problem.isEmpty())
        return m_done(m_outcome);
    Result<FeedAnswer> answer = m_feed.read(m_pages);
    if (!answer)
        m_outcome.problem = answer.error().message;
    else if (!std::exchange(m_hasFirstPages, true))
        return ask(m_feed.laterPaths(m_pages));
    else
        m_outcome.answer = *std::move(answer);
    if (m_outcome.answer && m_outcome.problem.isEmpty())
        m_outcome.problem = m_outcome.answer->problem;
    if (m_outcome.answer && !m_outcome.problem.isEmpty())
        m_outcome.problem = Text::tr("Some of its figures are missing. %1").arg(m_outcome.problem);
    m_done(m_outcome);
}

} // namespace headframe
