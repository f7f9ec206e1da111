#pragma once

#include "core/earnings/feeds/feed_state.h"
#include "core/earnings/profit_table.h"
#include "core/service/request.h"

namespace headframe {

/// The topic of what pays. It is published when a figure changes, and each minute, since figures grow stale.
struct WhatPays {
    static constexpr auto name = "whatPays";

    /// What was remembered has been read, and the devices are known.
    bool isReady = false;
    /// The miner's own, which `table` was made at. Ages count from it.
    QDateTime time;
    /// For `quoteFor` and `profitOf`, and for a `profitTable` of settings that are not saved yet.
    ProfitBasis basis;
    ProfitTable table;
    std::vector<FeedState> feeds;
    bool isAsking = false;
};

void describe(WhatPays& pays, auto& field) {
    field("ready", pays.isReady);
    field("time", pays.time);
    field("basis", pays.basis);
    field("table", pays.table);
    field("feeds", pays.feeds);
    field("asking", pays.isAsking);
}

namespace request {

/// Asks those feeds that are due, if the owner has agreed to that, and answers once they have.
struct RefreshPrices {
    static constexpr auto name = "refreshPrices";
    static constexpr Effect effect = Effect::Reads;
    using Reply = WhatPays;
};

} // namespace request

} // namespace headframe
