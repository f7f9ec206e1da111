#include "core/service/parts/switcher.h"

#include "core/doctor/placement.h"
#include "core/earnings/switching/electricity_price.h"
#include "core/service/parts/balance_watch_requests.h"
#include "core/service/parts/book_keeper.h"
#include "core/service/parts/earnings_requests.h"
#include "core/service/parts/switcher_requests.h"
#include "core/service/pool_faults.h"
#include "core/types/utilities/units.h"

#include <QTimer>

namespace headframe {
namespace {

using namespace std::chrono_literals;
using Kind = Decision::Kind;

/// A profile that gives a device no work for so long is left, and not switched to again for `kBarredFor`.
constexpr Seconds kLongestIdle = 5min;
constexpr Seconds kBarredFor = 6h;
/// For so long, a switch or a resumption is shown in place of the decisions to stay that follow it.
constexpr Seconds kNewsFor = 1h;

bool hasPool(const Snapshot& snapshot, const QString& name) {
    const auto profile = std::ranges::find(snapshot.profiles, name, &ProfileSnapshot::name);
    return profile != snapshot.profiles.end() && std::ranges::any_of(profile->pools, [](const PoolSnapshot& pool) {
               return pool.status.state == PoolState::Active;
           });
}

bool hasValidPools(const ProfileSettings& profile, const Registry& registry) {
    const auto isFaulty = [&](const PoolSettings& pool) {
        return pool.enabled && PoolFaults::find(pool, profile, registry).any();
    };
    return !profile.practice && std::ranges::any_of(profile.pools, &PoolSettings::enabled) &&
           std::ranges::none_of(profile.pools, isFaulty);
}

Text whyFeedsFail(const WhatPays& pays, const Settings& settings) {
    const auto fails = [](const FeedState& feed) { return feed.failures > 0; };
    if (!settings.earnings.lookUpPrices || pays.feeds.empty() || !std::ranges::all_of(pays.feeds, fails))
        return {};
    return Text::tr("The feeds fail, so the last good prices and decision are kept.");
}

Text strandingWarning(const Balances& balances, const QString& profile) {
    for (const PoolBalance& pool : balances.pools) {
        if (pool.isInUse && pool.wallet.source.profile == profile && pool.wallet.account.balance)
            return pool.wallet.strandingWarning();
    }
    return Text::tr("A balance below the minimum payout stays unpaid at the pool that is left.");
}

/// What the status strip shows first.
int urgencyOf(const Course& course, Kind kind) {
    return course.paused ? 4 : kind == Kind::Keep ? 3 : kind == Kind::Wait ? 2 : kind != Kind::Stay ? 1 : 0;
}

} // namespace

Switcher::Switcher(LocalMiner& miner, BookKeeper& books, std::function<QDateTime()> clock)
    : m_miner(miner), m_clock(std::move(clock)), m_path(miner.state().paths.stateFolder + "/switching.json"),
      m_saved(loadSwitchMemories(m_path)) {
    books.setElectricityPrice([&miner](const QDateTime& time) -> std::optional<Amount> {
        const std::optional<double> price = electricityPriceAt(miner.settings(), time);
        if (!price)
            return std::nullopt;
        const Currency currency = currencyOf(miner.settings());
        return Amount{*price, currency.isKnown() ? currency.code : currency.symbol};
    });
    connect(&miner, &Miner::snapshotChanged, this, &Switcher::followSnapshot);
    connect(&miner, &Miner::settingsChanged, this, &Switcher::reconsider);
    connect(&miner, &Miner::topicChanged, this, [this](const QString& name) {
        if (name == WhatPays::name)
            reconsider();
    });
    connect(&m_disk, &DiskThread::writeFailed, this,
            [&miner](const Text& message) { miner.log(LogLevel::Warning, message); });
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, &Switcher::reconsider);
    timer->start(30s);
}

const ProfileSettings* Switcher::profileNamed(const QString& name) const {
    const auto found = std::ranges::find(m_miner.settings().profiles, name, &ProfileSettings::name);
    return found == m_miner.settings().profiles.end() ? nullptr : &*found;
}

bool Switcher::mayDecide() const {
    const Snapshot& snapshot = m_miner.snapshot();
    return snapshot.running && !snapshot.ownerPause && !m_miner.state().isMeasuring;
}

void Switcher::followSnapshot() {
    for (const DeviceSnapshot& shown : m_miner.snapshot().devices) {
        if (const auto device = m_devices.find(shown.facts.id); device != m_devices.end())
            followProgress(device->second, shown);
    }
    const size_t count = m_miner.snapshot().devices.size();
    if (m_mayDecide == mayDecide() && m_deviceCount == count)
        return;
    m_mayDecide = mayDecide();
    m_deviceCount = count;
    reconsider();
}

void Switcher::followProgress(Device& device, const DeviceSnapshot& shown) {
    if (!mayDecide() || shown.state == DeviceState::Paused)
        device.rebuildingSince = {};
    const ProfileSettings* profile = profileNamed(shown.profile);
    if (!mayDecide() || !profile || shown.profile != device.memory.course.profile) {
        device.idleSince = {};
        return;
    }
    const bool isIdle = !hasPool(m_miner.snapshot(), shown.profile) || shown.state == DeviceState::AwaitingRetry;
    device.idleSince = !isIdle ? QDateTime() : device.idleSince.isValid() ? device.idleSince : m_clock();
    if (shown.hashrate && device.rebuildingSince.isValid()) {
        device.memory.rebuildTimes[profile->algorithm] =
            std::min<Seconds>(abs(m_clock() - std::exchange(device.rebuildingSince, {})), kLongestIdle);
    }
}

void Switcher::reconsider() {
    findDevices();
    if (mayDecide())
        decideAll();
    giveOrders();
    publish();
    SwitchMemories changed;
    for (const auto& [id, device] : m_devices) {
        if (std::exchange(m_saved[id], device.memory) != device.memory)
            changed[id] = device.memory;
    }
    if (!changed.empty())
        m_disk.write([changed, path = m_path] { return saveSwitchMemories(path, changed); });
}

void Switcher::findDevices() {
    const SwitchingSettings& wishes = m_miner.settings().switching;
    if (!wishes.switchToBest && !wishes.pauseAtLoss && m_saved.empty())
        return;
    Settings owners = m_miner.settingsInForce();
    for (const auto& [id, profile] : m_orders.profiles)
        owners.devices[id].profile = m_miner.settings().device(id).profile;
    std::vector<DeviceFacts> facts;
    std::ranges::transform(m_miner.snapshot().devices, std::back_inserter(facts), &DeviceSnapshot::facts);
    const std::vector<DevicePlan> plans = placeDevices(owners, facts, m_miner.registry());

    auto known = std::exchange(m_devices, {});
    for (size_t i = 0; i < plans.size(); ++i) {
        const QString& id = facts[i].id;
        const ProfileSettings* home = profileNamed(plans[i].profile);
        if (!plans[i].enabled || !home || home->practice)
            continue;
        Device& device = m_devices[id] = known.contains(id) ? known[id] : Device{.memory = m_saved[id]};
        device.label = labelOf(facts[i]);
        SwitchMemory& memory = device.memory;
        const ProfileSettings* present = profileNamed(memory.course.profile);
        const bool mayStay = memory.home == home->name && present && present->coin == memory.coin &&
                             (present == home || (wishes.switchToBest && hasValidPools(*present, m_miner.registry())));
        if (!mayStay) {
            if (memory.home == home->name && memory.course.profile != home->name) {
                m_miner.takeLogEntry(
                    {m_clock(), LogLevel::Info, device.label,
                     Text::tr("It goes back to \"%1\", since the settings changed.").arg(printable(home->name, 40))});
            }
            // The owner's own choice gets its shortest run too.
            const bool wasChosen = known.contains(id) && memory.home != home->name;
            memory = {home->name,         {home->name, wasChosen ? m_clock() : QDateTime()}, home->coin, {}, {},
                      memory.rebuildTimes};
            device = {device.label, memory};
        }
        if (!wishes.pauseAtLoss && std::exchange(device.memory.course.paused, false))
            tell(device, {Kind::Resume, Text::tr("It may mine again, since pausing at a loss was turned off.")}, {},
                 false);
    }
}

QStringList Switcher::barredProfiles(const Device& device) const {
    const Snapshot& snapshot = m_miner.snapshot();
    QStringList barred;
    for (const ProfileSettings& profile : m_miner.settings().profiles) {
        const auto shown = std::ranges::find(snapshot.profiles, profile.name, &ProfileSnapshot::name);
        const auto failed = device.memory.failedAt.find(profile.name);
        if (shown == snapshot.profiles.end() || !shown->problem.isEmpty() ||
            !hasValidPools(profile, m_miner.registry()) ||
            (failed != device.memory.failedAt.end() && abs(m_clock() - failed->second) < kBarredFor))
            barred << profile.name;
    }
    return barred;
}

std::optional<Decision> Switcher::retreat(Device& device) {
    SwitchMemory& memory = device.memory;
    const QString from = memory.course.profile;
    const ProfileSettings* previous = profileNamed(memory.previous);
    const bool mayReturn = previous && !barredProfiles(device).contains(memory.previous);
    const QString to = mayReturn ? memory.previous : memory.home;
    if (!m_miner.settings().switching.switchToBest || to == from || !device.idleSince.isValid() ||
        m_clock() - device.idleSince < kLongestIdle)
        return std::nullopt;
    memory.failedAt[from] = m_clock();
    memory.course = {to};
    memory.previous.clear();
    return Decision{Kind::Switch,
                    Text::tr("It went back to \"%1\", since it could not mine for \"%2\".")
                        .arg(printable(to, 40), printable(from, 40)),
                    to};
}

void Switcher::decideAll() {
    const Settings& settings = m_miner.settings();
    if (m_devices.empty() || (!settings.switching.switchToBest && !settings.switching.pauseAtLoss))
        return;
    const auto pays = m_miner.topic<WhatPays>();
    if (!pays.isReady)
        return;
    struct Step {
        Device* device;
        QString from;
        Decision decision;
    };
    std::vector<Step> steps;
    QStringList keptProfiles;
    for (const DeviceSnapshot& shown : m_miner.snapshot().devices) {
        const auto found = m_devices.find(shown.facts.id);
        // Tuning and the power search would have to begin again.
        if (found == m_devices.end() || shown.state == DeviceState::BeingTuned || shown.power.search.progress) {
            keptProfiles << (shown.enabled ? shown.profile : QString());
            continue;
        }
        Device& device = found->second;
        SwitchMemory& memory = device.memory;
        const QString from = memory.course.profile;
        std::optional<Decision> decision = device.idleSince.isValid() ? retreat(device) : std::nullopt;
        if (!decision) {
            const DeviceStanding standing{shown.facts.id, from, barredProfiles(device), memory.rebuildTimes};
            decision = decide(memory.course, outlookOf(standing, pays.basis, settings, m_clock()), settings.switching);
            memory.previous = decision->kind == Kind::Switch ? from : memory.previous;
        }
        if (decision->kind == Kind::Switch) {
            memory.coin = profileNamed(memory.course.profile)->coin;
            device.rebuildingSince = m_clock();
            device.idleSince = {};
        }
        keptProfiles << (decision->better.isEmpty() ? from : decision->better);
        steps.push_back({&device, from, *decision});
    }
    for (const Step& step : steps) {
        const Text stranded =
            keptProfiles.contains(step.from) ? Text() : strandingWarning(m_miner.topic<Balances>(), step.from);
        const Text remark = Text::sentences({stranded, whyFeedsFail(pays, settings)});
        tell(*step.device, step.decision, remark, !remark.isEmpty() || step.decision.kind == Kind::Keep);
    }
}

void Switcher::tell(Device& device, Decision decision, const Text& remark, bool isWarning) {
    const Course& course = device.memory.course;
    const bool isNews = decision.kind == Kind::Switch || decision.kind == Kind::Pause || decision.kind == Kind::Resume;
    // Figures change with each answer of a feed, and that alone is not worth a line.
    const QString gist = QStringList{course.profile, course.paused ? "paused" : "",
                                     decision.kind == Kind::Switch ? QString() : decision.better,
                                     decision.kind == Kind::Keep ? decision.reason.english() : QString(),
                                     remark.isEmpty() || decision.kind == Kind::Switch ? "" : "remark"}
                             .join(u'\n');
    decision.reason = Text::sentences({decision.reason, remark});
    const bool hasChanged = std::exchange(device.logged, gist) != gist;
    if (isNews || hasChanged)
        m_miner.takeLogEntry(
            {m_clock(), isWarning ? LogLevel::Warning : LogLevel::Info, device.label, decision.reason});
    const bool showsNews = device.decision.kind == Kind::Switch || device.decision.kind == Kind::Resume;
    if (hasChanged || decision.kind != Kind::Stay || !showsNews || abs(m_clock() - device.decidedAt) > kNewsFor) {
        device.decision = decision;
        device.decidedAt = m_clock();
    }
}

void Switcher::giveOrders() {
    Orders orders;
    for (const auto& [id, device] : m_devices) {
        if (device.memory.course.profile != device.memory.home)
            orders.profiles[id] = device.memory.course.profile;
        if (device.memory.course.paused)
            orders.pauses[id] = Text::tr("Mining would lose money, and resumes when it pays.");
    }
    if (!m_miner.settings().electricityHours.empty())
        orders.electricityPrice = electricityPriceAt(m_miner.settings(), m_clock());
    if (std::exchange(m_orders, orders) == orders)
        return;
    m_miner.adjustSettings("switching", [orders](Settings& settings) {
        for (const auto& [id, profile] : orders.profiles)
            settings.devices[id].profile = profile;
        settings.lossPauses = orders.pauses;
        if (orders.electricityPrice)
            settings.pricePerKilowattHour = orders.electricityPrice;
    });
}

void Switcher::publish() {
    const SwitchingSettings& wishes = m_miner.settings().switching;
    Decisions decisions;
    int highest = -1;
    for (const DeviceSnapshot& shown : m_miner.snapshot().devices) {
        const auto found = m_devices.find(shown.facts.id);
        if (found == m_devices.end() || (!wishes.switchToBest && !wishes.pauseAtLoss))
            continue;
        const Device& device = found->second;
        const Course& course = device.memory.course;
        const Text reason = mayDecide() ? device.decision.reason : Text();
        decisions.devices.push_back({shown.facts.id, device.label, course.profile, course.paused, reason});
        if (const int urgency = urgencyOf(course, device.decision.kind); !reason.isEmpty() && urgency > highest) {
            highest = urgency;
            decisions.headline = decisions.devices.back().line();
        }
    }
    m_miner.publish(decisions);
}

} // namespace headframe
