#pragma once

#include "core/types/utilities/text.h"

// What the feeds have said, and how far it is believed. Nothing here reads a clock or the network.

#include <QDateTime>

#include <chrono>
#include <map>
#include <optional>
#include <vector>

namespace headframe {

/// The feeds' own currency.
inline const QString kDollar = QStringLiteral("USD");

/// Not older than `longest`, and not in the future, where a clock that was set back leaves it.
bool isRecent(const QDateTime& time, const QDateTime& now, std::chrono::seconds longest = std::chrono::hours(2));

/// A reason not to recommend a coin, and not to act on its figures.
enum class Doubt {
    /// Over two hours old, dated in the future, or called lagging by its feed.
    Stale,
    ThinlyTraded,
    /// The two feeds are more than half apart.
    Conflicting,
    /// It doubled or halved, and has not stayed there for long enough.
    Jumped,
    /// It cannot be true, as after a change of unit.
    Absurd,
    /// Its price could not be converted to the owner's currency.
    OtherCurrency,
};

constexpr Doubt lastOf(Doubt) {
    return Doubt::OtherCurrency;
}

/// What one feed says about one coin. Each figure that is set is finite and above zero, but for the volume.
struct MarketReading {
    std::optional<double> dollars;
    /// The network's hashrate times the seconds between blocks.
    std::optional<double> hashesPerBlock;
    std::optional<double> blockReward;
    /// Dollars traded in a day.
    std::optional<double> volume;
    /// The feed's own date for it, if it gives one.
    QDateTime time;
    bool isLagging = false;
    /// Where `dollars` is the day's average, the price of the moment.
    std::optional<double> latestDollars;
};

struct FeedAnswer {
    /// By `Coin::id`.
    std::map<QString, MarketReading> coins;
    /// What a dollar buys, by ISO 4217 code.
    std::map<QString, double> perDollar;
    /// A sentence on a part that was left out, or empty.
    Text problem;
};

/// One figure of one feed over time.
struct FigureTrack {
    /// The last value that was believed, and its date.
    double believed = 0;
    QDateTime time;
    /// A later value far from it, since when the feed has said about that, and when it last did.
    std::optional<double> disputed;
    QDateTime disputedSince;
    QDateTime disputedLast;
};

void describe(FigureTrack& track, auto& field) {
    field("believed", track.believed);
    field("time", track.time);
    field("disputed", track.disputed);
    field("disputedSince", track.disputedSince);
    field("disputedLast", track.disputedLast);
}

struct CoinTracks {
    std::optional<FigureTrack> dollars;
    std::optional<FigureTrack> hashesPerBlock;
    std::optional<FigureTrack> blockReward;
    std::optional<double> volume;
    bool isLagging = false;
    std::optional<double> latestDollars;
};

void describe(CoinTracks& tracks, auto& field) {
    field("dollars", tracks.dollars);
    field("hashesPerBlock", tracks.hashesPerBlock);
    field("blockReward", tracks.blockReward);
    field("volume", tracks.volume);
    field("lagging", tracks.isLagging);
    field("latestDollars", tracks.latestDollars);
}

struct FeedTracks {
    QString name;
    std::map<QString, CoinTracks> coins;
    std::map<QString, FigureTrack> perDollar;
};

void describe(FeedTracks& feed, auto& field) {
    field("name", feed.name);
    field("coins", feed.coins);
    field("perDollar", feed.perDollar);
}

/// What one coin is worth and how hard it is to find, with where that comes from.
struct Quote {
    /// Of one coin, in `currency`.
    std::optional<double> price;
    QString currency;
    /// The block reward over the hashes that a block takes.
    std::optional<double> coinsPerHash;
    std::optional<double> blockReward;
    /// The feeds' names. Empty for what the owner typed, or a pool's jobs told.
    QString priceSource;
    QString networkSource;
    /// Of its oldest figure. Invalid if all were typed.
    QDateTime time;
    std::vector<Doubt> doubts;

    /// Complete, and without any doubt.
    bool isReliable() const { return price && coinsPerHash && doubts.empty(); }
    bool has(Doubt doubt) const;
    void add(Doubt doubt);
};

void describe(Quote& quote, auto& field) {
    field("price", quote.price);
    field("currency", quote.currency);
    field("coinsPerHash", quote.coinsPerHash);
    field("blockReward", quote.blockReward);
    field("priceSource", quote.priceSource);
    field("networkSource", quote.networkSource);
    field("time", quote.time);
    field("doubts", quote.doubts);
}

struct Market {
    /// The preferred one first. `take` appends a feed that is not listed.
    std::vector<FeedTracks> feeds;

    /// Judges an answer against this feed's earlier ones and the other feed. A figure that doubles or halves is
    /// believed after six hours, or one if the other feed moved with it. One that changes eightfold needs the other
    /// feed, and one that changes a hundredfold is believed only where the other feed has said so all along.
    /// Returns the coins and currencies whose figures it set aside as absurd.
    QStringList take(const QString& feed, const FeedAnswer& answer, const QDateTime& now);

    /// From the figures last believed: in that currency, or else in dollars and with `Doubt::OtherCurrency`. Empty for
    /// a coin that no feed has told of.
    Quote quote(const QString& coin, const QString& currencyCode, const QDateTime& now) const;
    /// Its two halves, for where the owner typed the other one.
    Quote networkQuote(const QString& coin, const QDateTime& now) const;
    void addPrice(Quote& quote, const QString& coin, const QString& currencyCode, const QDateTime& now) const;
    /// What a dollar buys of that currency, however old the rate is.
    std::optional<double> perDollar(const QString& currencyCode) const;
};

void describe(Market& market, auto& field) {
    field("feeds", market.feeds);
}

} // namespace headframe
