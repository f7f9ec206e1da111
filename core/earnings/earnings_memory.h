#pragma once

#include "core/earnings/feeds/feed_fetch.h"
#include "core/earnings/feeds/feed_state.h"
#include "core/earnings/profit.h"

namespace headframe {

/// What is remembered between runs, and shared by the programs of one user.
struct EarningsMemory {
    Market market;
    /// By the feed's name and route, so that miners with different settings each keep their own pace.
    std::map<QString, FeedState> feeds;
    /// By device, then algorithm.
    std::map<QString, std::map<QString, Speed>> speeds;
    std::map<QString, JobFigures> jobs;

    /// `route` tells one URL and proxy from another, without holding a password. A feed that has moved is due at once.
    void take(const QString& feed, const QString& route, const FeedOutcome& outcome, const QDateTime& now);

    static QString fileIn(const QString& stateFolder) { return stateFolder + "/earnings.json"; }
    /// Empty if the file is missing or damaged, since all of it can be had again.
    static EarningsMemory read(const QString& path);
    /// Changes the file while no other program does, and gives what it then holds.
    static Result<EarningsMemory> update(const QString& path, const std::function<void(EarningsMemory&)>& change);
};

void describe(EarningsMemory& memory, auto& field) {
    field("market", memory.market);
    field("feeds", memory.feeds);
    field("speeds", memory.speeds);
    field("jobs", memory.jobs);
}

} // namespace headframe
