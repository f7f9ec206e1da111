#include "core/alerts/rules/sign_reader.h"

#include "core/status/recorder.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

/// Pools drop connections now and then, and most are back within this time.
constexpr Seconds kPoolPatience{30};
constexpr Seconds kHashratePatience{120};
constexpr Seconds kLuckPatience{60};
/// After a week, luck cannot explain even the few shares that every miner loses to the network.
constexpr double kPartWorthTelling = 0.95;

QString nameOf(const DeviceFacts& device) {
    return QString("%1 (%2)").arg(labelOf(device), printable(device.name, 40));
}

bool wantsWork(const ProfileSnapshot& profile, const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.devices, [&](const DeviceSnapshot& device) {
        return device.enabled && device.profile == profile.name &&
               (device.state != DeviceState::Paused || device.pausedByHeat);
    });
}

} // namespace

std::vector<Sign> SignReader::read(const Snapshot& snapshot, const Settings& settings, Seconds elapsed) {
    for (const DeviceSnapshot& device : snapshot.devices)
        m_hashrates[device.facts.id].observe(device, settings, elapsed);
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        m_rejections[profile.name].observe(profile);
        // Shares that were lost to an outage or to rejections have had their alert.
        if (activePool(profile) == nullptr || m_rejections[profile.name].isRejecting().value_or(false))
            m_luck[profile.name] = {};
        m_luck[profile.name].update(snapshot, profile);
    }
    if (!snapshot.running || !snapshot.devicesKnown || snapshot.ownerPause)
        return {};

    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.enabled && device.facts.type != DeviceType::Cpu)
            m_expected[device.facts.id] = nameOf(device.facts);
        else
            m_expected.erase(device.facts.id);
        if (device.enabled)
            readDevice(device, snapshot);
    }
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        if (wantsWork(profile, snapshot)) {
            readPools(profile);
            readRejections(profile);
            readLuck(profile);
        }
    }
    readRig(snapshot);
    return std::exchange(m_signs, {});
}

void SignReader::readDevice(const DeviceSnapshot& device, const Snapshot& snapshot) {
    const QString& id = device.facts.id;
    const QString name = nameOf(device.facts);
    const bool hashes = device.state == DeviceState::Mining && device.hashrate;
    if (const bool failed = device.state == DeviceState::Recovering || device.state == DeviceState::AwaitingRetry;
        failed || hashes)
        m_signs.push_back({AlertCause::GpuFailed, id, name, failed, {}, device.reason});
    if (device.pausedByHeat || hashes)
        m_signs.push_back({AlertCause::Heat, id, name, device.pausedByHeat, {}, device.reason});

    const HashrateWatch& watch = m_hashrates.at(id);
    const auto profile = std::ranges::find(snapshot.profiles, device.profile, &ProfileSnapshot::name);
    if (profile == snapshot.profiles.end() || activePool(*profile) == nullptr)
        return;
    if (const bool idles = device.state == DeviceState::Waiting; idles || hashes) {
        m_signs.push_back(
            {AlertCause::Hashrate, id, name, idles, kHashratePatience,
             idles ? Text::tr("It does not hash, although its pool is connected. %1").arg(device.reason) : Text()});
    }
    if (const std::optional<bool> isLow = watch.isLow()) {
        Texts detail;
        if (*isLow) {
            detail = {Text::tr("It hashes at %1, where %2 is usual.")
                          .arg(formatHashrate(watch.recent()), formatHashrate(watch.usual().hashrate)),
                      device.reason};
            if (!device.sensors.throttleReasons.empty())
                detail.push_back(
                    Text::tr("It holds its clocks down: %1.").arg(Text::join(device.sensors.throttleReasons, ", ")));
        }
        m_signs.push_back({AlertCause::Hashrate, id + u' ' + watch.usual().setUp, name, *isLow, kHashratePatience,
                           Text::sentences(detail)});
    }
}

void SignReader::readPools(const ProfileSnapshot& profile) {
    const bool hasPool = activePool(profile) != nullptr;
    Texts causes;
    for (const PoolSnapshot& pool : profile.pools) {
        const PoolStatus& status = pool.status;
        if (status.state == PoolState::Standby)
            continue;
        const bool isLost = status.state != PoolState::Active;
        if (hasPool) {
            m_signs.push_back({AlertCause::PoolLost, profile.name + u' ' + status.label, status.label, isLost,
                               kPoolPatience, status.detail});
        } else if (status.detail.isEmpty()) {
            causes.push_back(Text::tr("%1 has not answered.").arg(status.label));
        } else {
            const bool namesPool = status.detail.english().contains(status.label);
            causes.push_back(namesPool ? status.detail
                                       : Text::join({Text::verbatim(status.label), status.detail}, ": "));
        }
    }
    // A problem, such as a refused login, will not pass by itself.
    const bool needsOwner = !profile.problem.isEmpty();
    m_signs.push_back({AlertCause::NoPool, profile.name, profile.name, !hasPool, needsOwner ? Seconds() : kPoolPatience,
                       causes.empty() ? profile.problem : Text::sentences(causes)});
}

void SignReader::readRejections(const ProfileSnapshot& profile) {
    const PoolSnapshot* pool = activePool(profile);
    const RejectionWatch& watch = m_rejections.at(profile.name);
    const ShareCounts& counts = watch.counts();
    if (watch.isRejecting().value_or(false)) {
        Text detail =
            Text::tr("%1 of %2 shares were rejected.").arg(counts.rejected).arg(counts.rejected + counts.accepted);
        if (pool != nullptr && m_lastWarnings.contains(pool->status.label))
            detail = Text::sentences({detail, Text::tr("The last warning about %1: %2")
                                                  .arg(pool->status.label, m_lastWarnings.at(pool->status.label))});
        m_signs.push_back({AlertCause::Rejections, profile.name, profile.name, true, {}, detail});
    } else if (watch.isRejecting() && pool != nullptr) {
        m_signs.push_back({AlertCause::Rejections, profile.name, profile.name, false});
    }
}

void SignReader::readLuck(const ProfileSnapshot& profile) {
    const std::optional<ImpliedRate> rate = m_luck.at(profile.name).rate();
    if (!rate)
        return;
    // Some four standard deviations, since a check that runs for months gets many chances to be unlucky.
    const bool isBeyondLuck =
        rate->suggestsFault && rate->counted - rate->hashrate > 2 * (rate->highest - rate->hashrate);
    const bool isNearEnough = rate->hashrate >= rate->counted * kPartWorthTelling;
    // From some 25 shares on. Fewer fit any hashrate.
    const bool saysSomething = rate->highest - rate->lowest < 0.8 * rate->hashrate;
    if (isBeyondLuck && !isNearEnough) {
        m_signs.push_back(
            {AlertCause::FewShares, profile.name, profile.name, true, kLuckPatience,
             Text::tr("The accepted shares stand for %1, but the devices count %2. That is too few for bad "
                      "luck.")
                 .arg(formatHashrate(rate->hashrate), formatHashrate(rate->counted))});
    } else if (saysSomething && (isNearEnough || rate->highest >= rate->counted)) {
        m_signs.push_back({AlertCause::FewShares, profile.name, profile.name, false});
    }
}

void SignReader::readRig(const Snapshot& snapshot) {
    const auto idOf = [](const DeviceSnapshot& device) { return device.facts.id; };
    m_missing.clear();
    for (const auto& [id, name] : m_expected) {
        if (std::ranges::count(snapshot.devices, id, idOf) > 0)
            continue;
        m_missing << id;
        m_signs.push_back(
            {AlertCause::GpuFailed, id, name, true, m_driverPatience,
             Text::tr("Its driver no longer lists it, so another GPU may have its number now. If you took it "
                      "out, there is nothing to do.")});
    }
    const bool hashes = snapshot.hashrate().has_value();
    const auto isThere = [](const DeviceSnapshot& device) { return device.enabled || device.facts.isDiscreteGpu(); };
    // A GPU that is there and switched off is the owner's choice.
    if (const bool lacksGpu =
            !snapshot.problem.isEmpty() && m_expected.empty() && std::ranges::none_of(snapshot.devices, isThere);
        lacksGpu || hashes)
        m_signs.push_back({AlertCause::NoGpu, {}, {}, lacksGpu, m_driverPatience, snapshot.problem});
    if (m_crash || hashes)
        m_signs.push_back({AlertCause::Crash, {}, {}, m_crash.has_value(), {}, m_crash.value_or(Text())});
    m_crash.reset();
}

void SignReader::noteLogEntry(const LogEntry& entry) {
    if (entry.level == LogLevel::Warning)
        m_lastWarnings[entry.source] = entry.text;
}

std::map<QString, HashrateWatch::Usual> SignReader::missedHashrates() const {
    std::map<QString, HashrateWatch::Usual> missed;
    for (const auto& [id, watch] : m_hashrates) {
        if (watch.wasLow())
            missed[id] = watch.usual();
    }
    return missed;
}

void SignReader::expectHashrates(const std::map<QString, HashrateWatch::Usual>& usual) {
    for (const auto& [id, each] : usual)
        m_hashrates.insert_or_assign(id, HashrateWatch(each));
}

} // namespace headframe
