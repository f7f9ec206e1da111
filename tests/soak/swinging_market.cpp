#include "tests/soak/swinging_market.h"

#include "core/earnings/earnings_memory.h"
#include "core/service/parts/earnings_requests.h"
#include "tests/soak/pretended_algorithm.h"

namespace headframe::soak {
namespace {

const QStringList kRivals{"ravencoin", "quantus"};
const QString kDecoy = "ethereum-classic";
/// A device earns 2.88 dollars a day at this price, and uses 2.4 kWh.
constexpr double kDollars = 10;
constexpr double kCheapElectricity = 0.1;
constexpr double kDearElectricity = 5;
/// More than the margin for a switch, and less than a jump.
constexpr double kLead = 1.4;
constexpr double kDecoyPart = 0.25;
/// A jump and a change of unit. Either would make the decoy the best, if it were believed.
constexpr std::array kLies{7.0, 1000.0};
/// HTTP statuses, of which 0 hangs up.
constexpr std::array kFeedFailures{0, 404, 429, 503};

test::FeedFigures pricedAt(double dollars) {
    return {.dollars = dollars, .networkHashrate = 1e6, .blockSeconds = 60, .blockReward = 1};
}

QString coinOf(const Settings& settings, const QString& name) {
    const auto profile = std::ranges::find(settings.profiles, name, &ProfileSettings::name);
    return profile == settings.profiles.end() ? QString() : profile->coin;
}

} // namespace

SwingingMarket::SwingingMarket(SoakRig& rig, LocalMiner& miner) : ServiceAspect(rig, miner) {
    connect(&miner, &LocalMiner::engineSettingsChanged, this, &SwingingMarket::judgeOrders);
    openFeeds(Mood::Honest);
    miner.edit([](Settings& settings) {
        settings.currency = "USD";
        settings.pricePerKilowattHour = kCheapElectricity;
        settings.switching = {.switchToBest = true, .leadMinutes = 0, .shortestRunMinutes = 0, .pauseAtLoss = true};
    });
}

void SwingingMarket::openFeeds(Mood mood) {
    Dice& dice = m_rig.dice;
    auto feeds = std::make_unique<test::FeedStandIn>();
    m_leader = dice.among(kRivals);
    feeds->coins = {{kDecoy, pricedAt(kDollars * kDecoyPart * (mood == Mood::Lying ? dice.among(kLies) : 1))}};
    for (const QString& coin : kRivals)
        feeds->coins[coin] = pricedAt(kDollars * (coin == m_leader ? kLead : 1));
    const auto spoil = [&](test::MockNode& server, const Feed& feed) {
        const QString& path = dice.among(feed.firstPaths);
        if (mood == Mood::Failing)
            server.on(path, HttpReply{dice.among(kFeedFailures)});
        else if (mood == Mood::Garbled)
            server.on(path,
                      HttpReply{200, dice.oneIn(2) ? R"({"coins":{"Ravenc)" : QByteArray(kLargestFeedPage + 1, '[')});
        else if (mood == Mood::Mute)
            server.on(path, [](const test::MockNode::Call&) { return std::nullopt; });
    };
    spoil(feeds->whatToMine, whatToMineFeed());
    if (dice.oneIn(2))
        spoil(feeds->kryptex, kryptexFeed());

    // As another program of the owner's might. Forgetting when the feeds were asked saves waiting for 20 minutes.
    const auto updated =
        EarningsMemory::update(EarningsMemory::fileIn(m_rig.options.stateFolder), [this](EarningsMemory& memory) {
            memory.feeds.clear();
            for (const DeviceFacts& device : m_rig.devices) {
                for (const auto& pool : m_rig.pools)
                    memory.speeds[device.id][pool->algorithm()] = {kPretendedHashrate, 100};
            }
        });
    m_rig.require(updated.has_value(), "The file of earnings cannot be shared.");
    m_miner.edit([&](Settings& settings) {
        feeds->pointAtIt(settings);
        settings.earnings.lookUpPrices = true;
    });
    // Only now do the old ones close, so that no request goes to a port that is free.
    m_feeds = std::move(feeds);
}

void SwingingMarket::judgeOrders(const Settings& inForce) {
    for (const auto& [id, device] : inForce.devices) {
        const bool isSwitched = device.profile != m_miner.settings().device(id).profile;
        const QString before = std::exchange(m_switchedTo[id], isSwitched ? device.profile : QString());
        if (!isSwitched)
            continue;
        m_counts["switches"] += before != device.profile ? 1 : 0;
        m_rig.require(inForce.switching.switchToBest, "A device was switched without the owner's wish.");
        m_rig.require(coinOf(inForce, device.profile) != kDecoy, "A device was switched to a coin that does not pay.");
    }
    m_rig.require(inForce.lossPauses.empty() || inForce.pricePerKilowattHour == kDearElectricity,
                  "A device was paused although it pays.");
}

void SwingingMarket::settle() {
    calmDown();
    openFeeds(Mood::Honest);
    const auto haveAnswered = [this] {
        const auto pays = m_miner.topic<WhatPays>();
        return m_feeds->requests() > 0 && !pays.isAsking &&
               std::ranges::all_of(pays.feeds, [](const FeedState& feed) { return feed.answeredAt.isValid(); });
    };
    const auto follows = [this](const DeviceSnapshot& device) {
        return !m_rig.snapshot.running || !device.enabled || coinOf(m_miner.settings(), device.profile) == m_leader;
    };
    if (m_rig.await(haveAnswered, "The miner did not hear feeds that were well.")) {
        m_rig.await([&] { return std::ranges::all_of(m_rig.snapshot.devices, follows); },
                    "A device did not switch to the coin that pays best.");
    }
}

void SwingingMarket::probe() {
    settle();
    m_miner.edit([](Settings& settings) { settings.pricePerKilowattHour = kDearElectricity; });
    const auto allPause = [this] {
        return std::ranges::all_of(m_rig.snapshot.devices, [](const DeviceSnapshot& device) {
            return !device.enabled || device.state == DeviceState::Paused;
        });
    };
    m_counts["pauses_at_a_loss"] += m_rig.await(allPause, "A device mined on at a loss.") ? 1 : 0;
    calmDown();
}

QString SwingingMarket::disturb() {
    struct Round {
        const char* name;
        Mood mood;
    };
    static constexpr auto rounds = std::to_array<Round>({{"prices_swing", Mood::Honest},
                                                         {"feeds_lie", Mood::Lying},
                                                         {"feeds_lie", Mood::Lying},
                                                         {"feed_fails", Mood::Failing},
                                                         {"feed_garbled", Mood::Garbled},
                                                         {"feed_mute", Mood::Mute}});
    if (m_rig.dice.oneIn(6)) {
        m_miner.edit([](Settings& settings) { settings.switching.switchToBest ^= true; });
        return "switching_toggled";
    }
    const Round& round = m_rig.dice.among(rounds);
    openFeeds(round.mood);
    return round.name;
}

void SwingingMarket::calmDown() {
    m_miner.edit([](Settings& settings) {
        settings.pricePerKilowattHour = kCheapElectricity;
        settings.switching.switchToBest = true;
    });
}

} // namespace headframe::soak
