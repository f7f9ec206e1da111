#include "core/earnings/market.h"

#include <algorithm>
#include <utility>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// One feed alone has exchange rates, and in a quarter most move by less than the feeds differ.
constexpr auto kRateStaleAfter = 90 * 24h;
/// Clocks differ a little. A figure from further in the future shows that this one was set back.
constexpr auto kClockSlack = 10min;
constexpr auto kLastingAlone = 6h;
constexpr auto kLastingTogether = 1h;
/// What was believed longer ago says too little about today to hold back any but the wildest figure.
constexpr auto kForgottenAfter = 14 * 24h;

constexpr double kAgreement = 1.5;
/// Below two, so that a halving counts whichever way it is rounded.
constexpr double kJump = 1.9;
/// Below ten, which is the smallest change of unit.
constexpr double kAbsurdAlone = 8;
constexpr double kAbsurdTogether = 80;
constexpr double kThinDollarsADay = 5000;

struct Figure {
    std::optional<double> MarketReading::* reading;
    std::optional<FigureTrack> CoinTracks::* track;
    /// How far the feeds may be apart.
    double tolerance;
    bool moreIsBetter;
};

constexpr Figure kPrice{&MarketReading::dollars, &CoinTracks::dollars, kAgreement, true};
constexpr Figure kHashes{&MarketReading::hashesPerBlock, &CoinTracks::hashesPerBlock, kAgreement, false};
/// The second feed's reward can be a halving behind, which is no reason to doubt the first's.
constexpr Figure kReward{&MarketReading::blockReward, &CoinTracks::blockReward, kAbsurdAlone, true};

double apart(double one, double other) {
    return std::max(one / other, other / one);
}

bool isAbsurd(const FigureTrack& track) {
    return track.disputed && apart(*track.disputed, track.believed) >= kAbsurdAlone;
}

bool isConfirmed(const FigureTrack& track, const FigureTrack* other, const QDateTime& now) {
    const auto lasted = now - track.disputedSince;
    const bool otherAgrees = other && isRecent(other->disputed ? other->disputedLast : other->time, now) &&
                             apart(*track.disputed, other->disputed.value_or(other->believed)) <= kAgreement;
    if (otherAgrees && !other->disputed)
        return true;
    if (otherAgrees && apart(*track.disputed, track.believed) < kAbsurdTogether)
        return lasted >= kLastingTogether;
    return !isAbsurd(track) && lasted >= kLastingAlone;
}

void judge(FigureTrack& track, double value, const QDateTime& time, const FigureTrack* other, const QDateTime& now) {
    const bool isForgotten = !track.disputed && now - track.time > kForgottenAfter;
    if (track.believed > 0 && apart(value, track.believed) > (isForgotten ? kAbsurdTogether : kJump)) {
        if (!track.disputed || apart(value, *track.disputed) > kJump || track.disputedSince > now)
            track.disputedSince = now;
        track.disputed = value;
        track.disputedLast = now;
        if (!isConfirmed(track, other, now))
            return;
    }
    track = {.believed = value, .time = time};
}

/// What one feed has on one figure of one coin.
struct Witness {
    const FeedTracks* feed;
    const FigureTrack* track;
    bool isFresh;

    bool isValid() const { return isFresh && !track->disputed; }
};

std::vector<Witness> witnessesOf(const Market& market, const QString& coin, const Figure& figure,
                                 const QDateTime& now) {
    std::vector<Witness> witnesses;
    for (const FeedTracks& feed : market.feeds) {
        const auto found = feed.coins.find(coin);
        if (found == feed.coins.end())
            continue;
        if (const std::optional<FigureTrack>& track = found->second.*figure.track; track && track->believed > 0) {
            const bool isFresh = isRecent(track->disputed ? track->disputedLast : track->time, now);
            witnesses.push_back({&feed, &*track, isFresh && !found->second.isLagging});
        }
    }
    return witnesses;
}

/// The witness to go by. Its doubts and its date are added to `quote`.
std::optional<Witness> choose(const std::vector<Witness>& witnesses, const Figure& figure, const QDateTime& now,
                              Quote& quote) {
    if (witnesses.empty())
        return std::nullopt;
    const auto valid = std::ranges::find_if(witnesses, &Witness::isValid);
    Witness chosen = valid != witnesses.end()
                         ? *valid
                         : std::ranges::max(witnesses, {}, [](const Witness& each) { return each.track->time; });
    if (chosen.isValid()) {
        for (const Witness& other : witnesses) {
            const double says = other.track->disputed.value_or(other.track->believed);
            if (!other.isFresh || isAbsurd(*other.track) || apart(says, chosen.track->believed) <= figure.tolerance)
                continue;
            quote.add(Doubt::Conflicting);
            // The less hopeful of the two is shown.
            if (other.isValid() && (says < chosen.track->believed) == figure.moreIsBetter)
                chosen = other;
        }
    }
    if (chosen.track->disputed)
        quote.add(isAbsurd(*chosen.track) ? Doubt::Absurd : Doubt::Jumped);
    if (!chosen.isFresh || !isRecent(chosen.track->time, now))
        quote.add(Doubt::Stale);
    if (!quote.time.isValid() || chosen.track->time < quote.time)
        quote.time = chosen.track->time;
    return chosen;
}

/// A day's average lags half a day behind. It gives way as far as two answers in a row have left it.
std::optional<double> caughtUp(const MarketReading& reading, std::optional<double> latestBefore) {
    if (!reading.dollars || !reading.latestDollars || !latestBefore)
        return reading.dollars;
    const auto [low, high] = std::minmax(*reading.latestDollars, *latestBefore);
    return std::clamp(*reading.dollars, low, high);
}

const FigureTrack* rateOf(const Market& market, const QString& currencyCode) {
    for (const FeedTracks& feed : market.feeds) {
        if (const auto found = feed.perDollar.find(currencyCode);
            found != feed.perDollar.end() && found->second.believed > 0)
            return &found->second;
    }
    return nullptr;
}

} // namespace

bool isRecent(const QDateTime& time, const QDateTime& now, std::chrono::seconds longest) {
    return time.isValid() && now - time <= longest && time - now <= kClockSlack;
}

bool Quote::has(Doubt doubt) const {
    return std::ranges::find(doubts, doubt) != doubts.end();
}

void Quote::add(Doubt doubt) {
    if (!has(doubt))
        doubts.push_back(doubt);
}

QStringList Market::take(const QString& feed, const FeedAnswer& answer, const QDateTime& now) {
    if (std::ranges::find(feeds, feed, &FeedTracks::name) == feeds.end())
        feeds.push_back({.name = feed});
    FeedTracks& own = *std::ranges::find(feeds, feed, &FeedTracks::name);
    QStringList absurd;
    for (auto [coin, reading] : answer.coins) {
        CoinTracks& tracks = own.coins[coin];
        reading.dollars = caughtUp(reading, std::exchange(tracks.latestDollars, reading.latestDollars));
        const QDateTime time = reading.time.isValid() ? std::min(reading.time, now) : now;
        for (const Figure& figure : {kPrice, kHashes, kReward}) {
            const std::optional<double>& value = reading.*figure.reading;
            if (!value)
                continue;
            const FigureTrack* other = nullptr;
            for (const Witness& witness : witnessesOf(*this, coin, figure, now))
                other = witness.feed == &own ? other : witness.track;
            FigureTrack track = (tracks.*figure.track).value_or(FigureTrack());
            judge(track, *value, time, other, now);
            if (isAbsurd(track) && !absurd.contains(coin))
                absurd.append(coin);
            tracks.*figure.track = track;
        }
        tracks.volume = reading.volume;
        tracks.isLagging = reading.isLagging;
    }
    for (const auto& [code, rate] : answer.perDollar) {
        judge(own.perDollar[code], rate, now, nullptr, now);
        if (isAbsurd(own.perDollar[code]))
            absurd.append(code);
    }
    return absurd;
}

Quote Market::networkQuote(const QString& coin, const QDateTime& now) const {
    Quote quote;
    const auto hashes = choose(witnessesOf(*this, coin, kHashes, now), kHashes, now, quote);
    const auto reward = choose(witnessesOf(*this, coin, kReward, now), kReward, now, quote);
    if (!hashes || !reward)
        return {};
    quote.blockReward = reward->track->believed;
    quote.coinsPerHash = reward->track->believed / hashes->track->believed;
    quote.networkSource = hashes->feed->name;
    return quote;
}

void Market::addPrice(Quote& quote, const QString& coin, const QString& currencyCode, const QDateTime& now) const {
    const auto price = choose(witnessesOf(*this, coin, kPrice, now), kPrice, now, quote);
    if (!price)
        return;
    quote.price = price->track->believed;
    quote.currency = kDollar;
    quote.priceSource = price->feed->name;
    for (const FeedTracks& feed : feeds) {
        if (const auto found = feed.coins.find(coin);
            found != feed.coins.end() && found->second.volume.value_or(kThinDollarsADay) < kThinDollarsADay)
            quote.add(Doubt::ThinlyTraded);
    }
    if (currencyCode == kDollar)
        return;
    const FigureTrack* rate = rateOf(*this, currencyCode);
    if (!rate)
        return quote.add(Doubt::OtherCurrency);
    *quote.price *= rate->believed;
    quote.currency = currencyCode;
    if (!isRecent(rate->time, now, kRateStaleAfter))
        quote.add(Doubt::Stale);
}

Quote Market::quote(const QString& coin, const QString& currencyCode, const QDateTime& now) const {
    Quote quote = networkQuote(coin, now);
    addPrice(quote, coin, currencyCode, now);
    return quote;
}

std::optional<double> Market::perDollar(const QString& currencyCode) const {
    if (currencyCode == kDollar)
        return 1;
    const FigureTrack* rate = rateOf(*this, currencyCode);
    return rate ? std::optional(rate->believed) : std::nullopt;
}

} // namespace headframe
