#include "tests/earnings/switching_month.h"

#include "core/earnings/earnings_memory.h"
#include "core/earnings/switching/outlook.h"
#include "tests/earnings/feed_stand_in.h"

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
    /// The network's hashrate, over its usual one.
    ByCoin<double> network{1, 1, 1, 1};
    /// What each feed multiplies the true price by, by mistake and by its unit.
    std::array<ByCoin<double>, kFeeds> error{};
    std::array<ByCoin<double>, kFeeds> unit{{{1, 1, 1, 1}, {1, 1, 1, 1}}};
    std::array<bool, kFeeds> isSilent{};
    bool hasSpike = false;
    bool hasChangedUnit = false;

    double profit(size_t coin) const { return (income[coin] - kMined[coin].electricity()) / kDay; }
    double dollars(size_t coin) const { return income[coin] * network[coin] / kMined[coin].coinsPerDay(); }
};

/// A random walk that strays by about `spread`, and forgets in `memory` steps.
double wander(double from, double spread, int memory, Dice& dice) {
    const double kept = std::exp(-1.0 / memory);
    return from * kept + spread * std::sqrt(1 - kept * kept) * dice.normal();
}

/// Twelve rallies of 25 to 60%, three for each coin in a random order, which build and fade over about three hours.
/// Under them each coin wanders by 6%, with a memory of half a day.
std::vector<Moment> makeCalmPrices(Dice& dice) {
    constexpr int rallies = 12;
    std::vector<Moment> month(kSteps);
    ByCoin<size_t> order{0, 1, 2, 3};
    ByCoin<double> rally{};
    ByCoin<double> walk{};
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
                walk[coin] = wander(walk[coin], 0.06, 12 * kHour, dice);
                month[step].income[coin] =
                    (kUsualProfit + kMined[coin].electricity()) * (1 + rally[coin]) * std::exp(walk[coin]);
            }
        }
    }
    return month;
}

/// Each price walks by about 6% a day, and each network by 4% within hours. On top, each coin has eight rallies of 20
/// to 60% at any time, which last 6 to 30 hours, and build and fade in about one.
std::vector<Moment> makeRoughPrices(Dice& dice) {
    std::vector<Moment> month(kSteps);
    for (size_t coin = 0; coin < kCoins; ++coin) {
        std::vector<double> heights(kSteps);
        for (int number = 0; number < 8; ++number) {
            const int length = dice.whole(6 * kHour, 30 * kHour);
            const int first = dice.whole(0, kSteps - length);
            std::fill_n(heights.begin() + first, length, dice.uniform(0.2, 0.6));
        }
        double rally = 0;
        double walk = 0;
        double network = 0;
        for (int step = 0; step < kSteps; ++step) {
            rally += (heights[step] - rally) / kHour;
            walk = wander(walk, 0.08, 3 * kDay, dice);
            network = wander(network, 0.04, 6 * kHour, dice);
            month[step].network[coin] = std::exp(network);
            month[step].income[coin] =
                (kUsualProfit + kMined[coin].electricity()) * (1 + rally) * std::exp(walk - network);
        }
    }
    return month;
}

void addTroubles(std::vector<Moment>& month, Month kind, Dice& dice) {
    for (Moment& moment : month) {
        for (ByCoin<double>& error : moment.error)
            std::ranges::generate(error, [&] { return std::exp(0.01 * dice.normal()); });
    }
    const auto during = [&](int shortest, int longest, const auto& change) {
        const int length = dice.whole(shortest, longest);
        const auto first = month.begin() + dice.whole(0, kSteps - length);
        std::for_each(first, first + length, change);
    };
    // Spikes of up to an hour: most are only reported, by one feed or both, and one in six would really have paid.
    for (int spike = 0; spike < (kind == Month::Calm ? 24 : 48); ++spike) {
        const int coin = dice.whole(0, kCoins - 1);
        const int spared = dice.whole(0, 2 * kFeeds - 1);
        const bool isReal = spike % 6 == 0;
        const double factor = isReal ? dice.uniform(1.3, 2.5) : 1.3 * std::pow(15, dice.uniform(0, 1));
        during(1, kHour, [&](Moment& moment) {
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
        month[step].unit[feed][coin] = 1000;
        month[step].hasChangedUnit = true;
    }
    if (kind == Month::Calm)
        return;
    // Both do, for another coin and up to two days.
    const size_t other = (coin + dice.whole(1, kCoins - 1)) % kCoins;
    during(kDay, 2 * kDay, [&](Moment& moment) { moment.unit[0][other] = moment.unit[1][other] = 1000; });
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

FeedOutcome answerOf(const std::vector<Moment>& month, int step, size_t feed, const QDateTime& now) {
    const Moment& moment = month[step];
    if (moment.isSilent[feed])
        return {.problem = Text::verbatim("It is silent.")};
    FeedCoins coins;
    for (size_t coin = 0; coin < kCoins; ++coin) {
        const Mined& mined = kMined[coin];
        const auto reported = [&](int at) { return month[at].dollars(coin) * month[at].error[feed][coin]; };
        double average = 0;
        for (int hours = 0; hours < 24; ++hours)
            average += reported(std::max(step - hours * kHour, 0)) / 24;
        coins[mined.coin] = {.dollars = reported(step) * moment.unit[feed][coin],
                             .networkHashrate = mined.hashesPerBlock * moment.network[coin] / 60,
                             .blockSeconds = 60,
                             .blockReward = mined.blockReward,
                             .averageToLatest = average / reported(step)};
    }
    return {allFeeds()[feed].read(feed == 0 ? whatToMinePages(coins, now) : kryptexPages(coins)).value()};
}

void mine(const std::vector<Moment>& month, const SwitchingSettings& rules, MonthResult& result) {
    Settings settings{
        .profiles = {}, .pricePerKilowattHour = kDollarsPerKilowattHour, .currency = "USD", .switching = rules};
    settings.earnings.lookUpPrices = true;
    ProfitBasis basis{.devices = {{.id = "gpu"}}};
    for (const Mined& mined : kMined) {
        settings.profiles.push_back({mined.coin, mined.algorithm, mined.coin, false});
        basis.devices.front().coins << mined.coin;
        basis.devices.front().speeds[mined.algorithm] = {mined.hashrate, mined.watts};
    }
    const QDateTime start = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC();
    EarningsMemory memory;
    DeviceStanding standing{"gpu"};
    Course course{kMined.front().coin};
    size_t coin = 0;
    for (int step = 0; step < kSteps; ++step) {
        const Moment& moment = month[step];
        const QDateTime now = start.addSecs(qint64(step) * kStepSeconds);
        for (size_t feed = 0; feed < kFeeds; ++feed) {
            if (const QString& name = allFeeds()[feed].name; memory.feeds[name].isDue(now))
                memory.take(name, {}, answerOf(month, step, feed, now), now);
        }
        basis.market = memory.market;
        standing.profile = course.profile;
        if (decide(course, outlookOf(standing, basis, settings, now), rules).kind == Decision::Kind::Switch) {
            coin = std::ranges::find(settings.profiles, course.profile, &ProfileSettings::name) -
                   settings.profiles.begin();
            standing.rebuildTimes[kMined[coin].algorithm] = Seconds(kMined[coin].rebuildSeconds);
            result.switching -= rebuildCost(moment, coin);
            ++result.switches;
        }
        result.switching += moment.profit(coin);
    }
}

} // namespace

MonthResult simulateMonth(Month kind, quint64 seed, const SwitchingSettings& rules) {
    Dice dice(seed);
    std::vector<Moment> month = kind == Month::Calm ? makeCalmPrices(dice) : makeRoughPrices(dice);
    addTroubles(month, kind, dice);
    MonthResult result;
    lookBack(month, result);
    mine(month, rules, result);
    return result;
}

} // namespace headframe::test
