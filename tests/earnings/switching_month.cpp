#include "tests/earnings/switching_month.h"

#include "core/earnings/feeds/feed_state.h"
#include "core/earnings/switching/outlook.h"

#include <array>
#include <cmath>
#include <numbers>
#include <random>

namespace headframe::test {
namespace {

constexpr int kStepSeconds = 600;
constexpr int kHour = 6;
constexpr int kDay = 24 * kHour;
constexpr int kSteps = 30 * kDay;
constexpr size_t kCoins = 4;
constexpr size_t kFeeds = 2;
constexpr double kDollarsPerKilowattHour = 0.10;
/// Each coin's usual profit a day. Electricity takes between a quarter and two fifths of the income.
constexpr double kUsualProfit = 1;
constexpr double kAfterFee = 0.99;

struct Mined {
    const char* coin;
    const char* algorithm;
    double hashrate;
    double watts;
    double rebuildSeconds;
    double hashesPerBlock;
    double blockReward;

    double electricity() const { return watts * 24 / 1000 * kDollarsPerKilowattHour; }
    double coinsPerDay() const { return hashrate * 86'400 / hashesPerBlock * blockReward * kAfterFee; }
};

constexpr std::array<Mined, kCoins> kMined{{{"ravencoin", "kawpow", 45e6, 260, 45, 4e13, 1250},
                                            {"ergo", "autolykos2", 200e6, 170, 30, 3e14, 3},
                                            {"ethereum-classic", "etchash", 95e6, 220, 60, 2e15, 2},
                                            {"conflux", "octopus", 80e6, 250, 120, 5e11, 0.8}}};

template <class T>
using ByCoin = std::array<T, kCoins>;

/// The standard's distributions differ between libraries, and its engine does not.
class Dice {
public:
    explicit Dice(quint64 seed) : m_engine(seed) {}
    double uniform(double lowest, double highest) {
        return lowest + (highest - lowest) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    int whole(int lowest, int highest) { return static_cast<int>(uniform(lowest, highest + 1)); }
    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform(0, 1)));
        return radius * std::cos(uniform(0, 2 * std::numbers::pi));
    }

private:
    std::mt19937_64 m_engine;
};

struct Moment {
    /// The true income a day.
    ByCoin<double> income{};
    /// What each feed multiplies the true price by.
    std::array<ByCoin<double>, kFeeds> error{};
    std::array<bool, kFeeds> isSilent{};
    bool hasSpike = false;
    bool hasChangedUnit = false;

    double profit(size_t coin) const { return (income[coin] - kMined[coin].electricity()) / kDay; }
};

/// Twelve rallies of 25 to 60%, three for each coin in a random order, which build and fade over about three hours.
/// Under them each coin wanders by 6%, with a memory of half a day.
std::vector<Moment> makePrices(Dice& dice) {
    constexpr int rallies = 12;
    std::vector<Moment> month(kSteps);
    ByCoin<size_t> order{0, 1, 2, 3};
    ByCoin<double> rally{};
    ByCoin<double> wander{};
    const double kept = std::exp(-1.0 / (12 * kHour));
    size_t leader = kCoins;
    for (int number = 0, step = 0; number < rallies; ++number) {
        const size_t place = number % kCoins;
        do {
            std::swap(order[place], order[dice.whole(static_cast<int>(place), kCoins - 1)]);
        } while (order[place] == leader);
        leader = order[place];
        const double height = dice.uniform(0.25, 0.6);
        const int end =
            number + 1 == rallies ? kSteps : kSteps * (number + 1) / rallies + dice.whole(-kDay / 2, kDay / 2);
        for (; step < end; ++step) {
            for (size_t coin = 0; coin < kCoins; ++coin) {
                rally[coin] += ((coin == leader ? height : 0) - rally[coin]) / (3 * kHour);
                wander[coin] = wander[coin] * kept + 0.06 * std::sqrt(1 - kept * kept) * dice.normal();
                month[step].income[coin] =
                    (kUsualProfit + kMined[coin].electricity()) * (1 + rally[coin]) * std::exp(wander[coin]);
                for (ByCoin<double>& error : month[step].error)
                    error[coin] = std::exp(0.01 * dice.normal());
            }
        }
    }
    return month;
}

void addTroubles(std::vector<Moment>& month, Dice& dice) {
    const auto during = [&](int shortest, int longest, const auto& change) {
        const int length = dice.whole(shortest, longest);
        const auto first = month.begin() + dice.whole(0, kSteps - length);
        std::for_each(first, first + length, change);
    };
    // Spikes of up to an hour: 20 that only one feed or both report, and 4 that would really have paid.
    for (int spike = 0; spike < 24; ++spike) {
        const int coin = dice.whole(0, kCoins - 1);
        const int spared = dice.whole(0, 2 * kFeeds - 1);
        const bool isReal = spike < 4;
        const double factor = isReal ? dice.uniform(1.3, 2.5) : 1.3 * std::pow(15, dice.uniform(0, 1));
        during(2, kHour, [&](Moment& moment) {
            moment.hasSpike = true;
            moment.income[coin] *= isReal ? factor : 1;
            for (int feed = 0; feed < std::ssize(moment.error); ++feed)
                moment.error[feed][coin] *= isReal || feed == spared ? 1 : factor;
        });
    }
    // Gaps: six of both feeds for up to half a day, and six of one for up to a day.
    for (size_t gap = 0; gap < 6; ++gap) {
        during(kHour, 12 * kHour, [](Moment& moment) { moment.isSilent = {true, true}; });
        during(2 * kHour, kDay, [&](Moment& moment) { moment.isSilent[gap % kFeeds] = true; });
    }
    // One feed gives one coin's price in thousandths, from some day to the end.
    const int feed = dice.whole(0, kFeeds - 1);
    const int coin = dice.whole(0, kCoins - 1);
    for (int step = dice.whole(5 * kDay, 20 * kDay); step < kSteps; ++step) {
        month[step].error[feed][coin] *= 1000;
        month[step].hasChangedUnit = true;
    }
}

/// The income that is lost while the GPU, drawing its power, gets ready for the coin.
double rebuildCost(const Moment& moment, size_t coin) {
    return moment.income[coin] * kMined[coin].rebuildSeconds / 86'400;
}

size_t bestOf(const ByCoin<double>& amounts) {
    return std::ranges::max_element(amounts) - amounts.begin();
}

void lookBack(const std::vector<Moment>& month, MonthResult& result) {
    ByCoin<double> endingOn{};
    ByCoin<double> alone{};
    ByCoin<double> today{};
    std::optional<size_t> bestYesterday;
    for (int step = 0; step < kSteps; ++step) {
        const Moment& moment = month[step];
        const double best = std::ranges::max(endingOn);
        for (size_t coin = 0; coin < kCoins; ++coin) {
            endingOn[coin] = std::max(endingOn[coin], best - rebuildCost(moment, coin)) + moment.profit(coin);
            alone[coin] += moment.profit(coin);
            today[coin] += moment.profit(coin);
        }
        if ((step + 1) % kDay == 0) {
            const size_t bestToday = bestOf(std::exchange(today, {}));
            result.changesOfBestCoin +=
                std::exchange(bestYesterday, bestToday).value_or(bestToday) != bestToday ? 1 : 0;
        }
        result.spikeSteps += moment.hasSpike ? 1 : 0;
        result.gapSteps += moment.isSilent[0] && moment.isSilent[1] ? 1 : 0;
        result.changedUnitSteps += moment.hasChangedUnit ? 1 : 0;
    }
    result.hindsight = std::ranges::max(endingOn);
    result.bestSingleCoin = std::ranges::max(alone);
}

FeedAnswer answerOf(const Moment& moment, size_t feed) {
    FeedAnswer answer;
    for (size_t coin = 0; coin < kCoins; ++coin) {
        const Mined& mined = kMined[coin];
        answer.coins[mined.coin] = {.dollars = moment.income[coin] / mined.coinsPerDay() * moment.error[feed][coin],
                                    .hashesPerBlock = mined.hashesPerBlock,
                                    .blockReward = mined.blockReward};
    }
    return answer;
}

void mine(const std::vector<Moment>& month, const SwitchingSettings& rules, MonthResult& result) {
    Settings settings{
        .groups = {}, .pricePerKilowattHour = kDollarsPerKilowattHour, .currency = "USD", .switching = rules};
    settings.earnings.lookUpPrices = true;
    ProfitBasis basis{.devices = {{.id = "gpu"}}};
    for (const Mined& mined : kMined) {
        settings.groups.push_back({mined.coin, mined.algorithm, mined.coin, false});
        basis.devices.front().coins << mined.coin;
        basis.devices.front().speeds[mined.algorithm] = {mined.hashrate, mined.watts};
    }
    const QDateTime start = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC();
    std::array<FeedState, kFeeds> feeds{{{"first"}, {"second"}}};
    Standing standing{"gpu"};
    Course course{kMined.front().coin};
    size_t coin = 0;
    for (int step = 0; step < kSteps; ++step) {
        const Moment& moment = month[step];
        const QDateTime now = start.addSecs(qint64(step) * kStepSeconds);
        for (size_t feed = 0; feed < kFeeds; ++feed) {
            if (!feeds[feed].isDue(now))
                continue;
            if (moment.isSilent[feed]) {
                feeds[feed].noteFailure("It is silent.", now);
            } else {
                basis.market.take(feeds[feed].name, answerOf(moment, feed), now);
                feeds[feed].noteAnswer(now);
            }
        }
        standing.profile = course.profile;
        if (decide(course, outlookOf(standing, basis, settings, now), rules).kind == Decision::Kind::Switch) {
            coin = std::ranges::find(settings.groups, course.profile, &GroupSettings::name) - settings.groups.begin();
            standing.rebuildTimes[kMined[coin].algorithm] = Seconds(kMined[coin].rebuildSeconds);
            result.switching -= rebuildCost(moment, coin);
            ++result.switches;
        }
        result.switching += moment.profit(coin);
    }
}

} // namespace

MonthResult simulateMonth(quint64 seed, const SwitchingSettings& rules) {
    Dice dice(seed);
    std::vector<Moment> month = makePrices(dice);
    addTroubles(month, dice);
    MonthResult result;
    lookBack(month, result);
    mine(month, rules, result);
    return result;
}

} // namespace headframe::test
