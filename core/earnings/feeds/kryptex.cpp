#include "core/coins/coin.h"
#include "core/earnings/currency.h"
#include "core/earnings/feeds/feed.h"

#include <cmath>

namespace headframe {
namespace {

const QString kRates = "/api/v1/rates";
/// A reward that is this much higher than it should be has missed a halving or two.
constexpr Range kTimesWhenStale{1.5, 8};
/// More than years of inflation, and less than a change to cents.
constexpr double kMostTimesOffRough = 40;

QJsonValue idOf(const Coin& coin) {
    return feedIds("kryptex").value(coin.id);
}

QString pathOf(const Coin& coin) {
    return QString("/%1/api/v1/pool/info").arg(idOf(coin)["pool"].toString());
}

QJsonObject pageAt(const FeedPages& pages, const QString& path) {
    const auto page = pages.find(path);
    return page == pages.end() ? QJsonObject() : page->second;
}

/// The stated reward may be null or stale. The coin's own rule and what the pool pays for a hash both tell of it too.
std::optional<double> rewardOf(const Coin& coin, const QJsonObject& info, std::optional<double> hashesPerBlock) {
    const std::optional<double> height = positiveNumber(info["height"]);
    const std::optional<double> byRule =
        height && *height < 1e15 ? coin.blockReward(static_cast<quint64>(*height)) : std::nullopt;
    // The fee is a fraction, and has been taken off the day's pay.
    const double kept = 1 - std::min(positiveNumber(info["fee"]).value_or(0), 0.1);
    const std::optional<double> byPay =
        product(product(positiveNumber(info["estimated_profit_day"]), hashesPerBlock), 1 / (86'400 * kept));
    const std::optional<double> expected = byRule > 0 ? byRule : byPay;
    const std::optional<double> stated = positiveNumber(info["block_reward"]);
    if (!stated || !expected)
        return stated ? stated : expected;
    const double times = *stated / *expected;
    return times > kTimesWhenStale.lowest && times < kTimesWhenStale.highest ? expected : stated;
}

/// No second feed could contradict them, so they are held against the rough rates that are built in.
void readExchangeRates(const QJsonObject& fiat, FeedAnswer& answer) {
    double offAsGiven = 0;
    double offIfTurned = 0;
    bool hasLeftOut = false;
    for (const QString& code : currencyCodes()) {
        const std::optional<double> rate = positiveNumber(fiat[code]);
        if (!rate)
            continue;
        if (const std::optional<double> rough = roughlyPerDollar(code)) {
            const double off = std::abs(std::log(*rate / *rough));
            offAsGiven += off;
            offIfTurned += std::abs(std::log(*rate * *rough));
            if (off > std::log(kMostTimesOffRough)) {
                hasLeftOut = true;
                continue;
            }
        }
        answer.perDollar[code] = *rate;
    }
    // Currencies near the dollar cannot tell by themselves which way round they are.
    const bool areTurned = offAsGiven > offIfTurned + 1;
    if (areTurned)
        answer.perDollar.clear();
    if (areTurned || hasLeftOut)
        answer.problem = Text::tr("Exchange rates that cannot be what a dollar buys are ignored.");
}

QStringList laterPaths(const FeedPages& /*first*/) {
    QStringList paths;
    for (const Coin& coin : knownCoins()) {
        if (idOf(coin)["pool"].isString())
            paths.append(pathOf(coin));
    }
    return paths;
}

Result<FeedAnswer> read(const FeedPages& pages) {
    const QJsonObject rates = pageAt(pages, kRates);
    const QJsonObject crypto = rates["crypto"].toObject();
    const QJsonObject fiat = rates["fiat"].toObject();
    if (crypto.isEmpty())
        return fail(Text::tr("Its answer lists no coins."));
    if (std::abs(positiveNumber(fiat[kDollar]).value_or(1) - 1) > 0.01)
        return fail(Text::tr("It no longer gives its prices in dollars."));
    FeedAnswer answer;
    readExchangeRates(fiat, answer);
    for (const Coin& coin : knownCoins()) {
        const QJsonObject info = pageAt(pages, pathOf(coin));
        const bool isNamesake = !coin.sharesTickerWith.isEmpty() &&
                                info["name"].toString().contains(coin.sharesTickerWith, Qt::CaseInsensitive);
        if (!idOf(coin).isObject() || isNamesake)
            continue;
        MarketReading reading{.dollars = positiveNumber(crypto[idOf(coin)["rate"].toString()]),
                              .hashesPerBlock =
                                  product(positiveNumber(info["net_hashrate"]), positiveNumber(info["block_time"]))};
        reading.blockReward = rewardOf(coin, info, reading.hashesPerBlock);
        if (reading.dollars || reading.hashesPerBlock)
            answer.coins[coin.id] = reading;
    }
    return answer;
}

} // namespace

Feed kryptexFeed() {
    return {"Kryptex", &EarningsSettings::kryptexUrl, {kRates}, laterPaths, read};
}

} // namespace headframe
