#pragma once

#include "core/earnings/feeds/feed.h"
#include "core/settings/settings.h"
#include "tests/nodes/mock_node.h"

namespace headframe::test {

/// What a feed is to say of a coin.
struct FeedFigures {
    double dollars = 0;
    double networkHashrate = 0;
    double blockSeconds = 0;
    double blockReward = 0;
    double dollarsTraded = 1e6;
    /// The last day's average price, over `dollars`.
    double averageToLatest = 1;
};
/// By `Coin::id`.
using FeedCoins = std::map<QString, FeedFigures>;

constexpr double kBitcoinDollars = 80'000;
constexpr double kEurosPerDollar = 0.9;

/// Quantus, Ravencoin, Neurai and Ethereum Classic, with their networks as in October 2026 and made-up prices.
FeedCoins usualCoins();
/// In each feed's documented shape.
FeedPages whatToMinePages(const FeedCoins& coins, const QDateTime& time);
FeedPages kryptexPages(const FeedCoins& coins);

/// Both feeds, on loopback.
class FeedStandIn {
public:
    FeedStandIn();

    /// Sets both URLs, but not the consent.
    void pointAtIt(Settings& settings) const;
    /// To both feeds, so far.
    int requests() const { return m_requests; }

    /// They can be changed at any time.
    FeedCoins coins = usualCoins();
    /// For making a path misbehave.
    MockNode whatToMine;
    MockNode kryptex;

private:
    void serve(MockNode& server, const Feed& feed, const std::function<FeedPages()>& pages);

    int m_requests = 0;
};

} // namespace headframe::test
