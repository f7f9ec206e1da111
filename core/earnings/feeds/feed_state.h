#pragma once

#include "core/types/utilities/text.h"

#include <QDateTime>

#include <chrono>

namespace headframe {

/// When a feed was asked and how that went, which is remembered so that no number of runs asks it too often.
struct FeedState {
    QString name;
    QDateTime askedAt;
    QDateTime answeredAt;
    /// From `askedAt` until it is due again.
    std::chrono::seconds wait{};
    /// In a row.
    int failures = 0;
    /// A sentence on what was wrong with its last answer, or empty.
    Text problem;

    /// A clock that was set back makes it due, or it would wait for the clock to catch up.
    bool isDue(const QDateTime& now) const;
    /// It is due again in 20 minutes.
    void noteAnswer(const QDateTime& now);
    /// It is due again in 2 minutes, doubling up to 4 hours, or as late within a day as the feed asked for.
    void noteFailure(const Text& why, const QDateTime& now, std::chrono::seconds askedToWait = {});
};

void describe(FeedState& state, auto& field) {
    field("name", state.name);
    field("askedAt", state.askedAt);
    field("answeredAt", state.answeredAt);
    field("wait", state.wait);
    field("failures", state.failures);
    field("problem", state.problem);
}

} // namespace headframe
