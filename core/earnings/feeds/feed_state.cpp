#include "core/earnings/feeds/feed_state.h"

#include "core/earnings/market.h"

#include <algorithm>

namespace headframe {

using namespace std::chrono_literals;
using std::chrono::seconds;

bool FeedState::isDue(const QDateTime& now) const {
    return !isRecent(askedAt, now, std::clamp<seconds>(wait, 0s, 24h));
}

void FeedState::noteAnswer(const QDateTime& now) {
    askedAt = answeredAt = now;
    wait = 20min;
    failures = 0;
    problem = {};
}

void FeedState::noteFailure(const Text& why, const QDateTime& now, seconds askedToWait) {
    askedAt = now;
    failures = std::clamp(failures, 0, 1000) + 1;
    const seconds backOff = std::min<seconds>(1min * (1 << std::min(failures, 8)), 4h);
    wait = std::clamp<seconds>(askedToWait, backOff, 24h);
    problem = why;
}

} // namespace headframe
