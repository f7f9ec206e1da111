#include "core/service/remote/rig_summary.h"

#include "core/service/pool_faults.h"
#include "core/status/algorithm_totals.h"
#include "core/status/recorder.h"

namespace headframe {
namespace {

RigActivity activityOf(const Miner& miner) {
    const Snapshot& snapshot = miner.snapshot();
    if (miner.state().isMeasuring)
        return RigActivity::Measuring;
    if (!snapshot.running)
        return RigActivity::Stopped;
    if (snapshot.ownerPause)
        return RigActivity::Paused;
    if (snapshot.hashrate())
        return RigActivity::Mining;
    return std::ranges::count(snapshot.devices, DeviceState::Paused, &DeviceSnapshot::state) > 0 ? RigActivity::Paused
                                                                                                 : RigActivity::Waiting;
}

bool isMined(const ProfileSnapshot& profile, const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.devices, [&](const DeviceSnapshot& device) {
        return device.enabled && device.profile == profile.name;
    });
}

Text troubleOf(const ProfileSnapshot& profile) {
    if (!profile.problem.isEmpty())
        return profile.problem;
    for (const PoolSnapshot& pool : profile.pools) {
        const bool hasFailed = pool.status.state == PoolState::Retrying || pool.status.state == PoolState::Refused;
        if (hasFailed && activePool(profile) == nullptr)
            return Text::join({Text::verbatim(pool.status.label), pool.status.detail}, ": ");
    }
    if (profile.implied && profile.implied->suggestsFault)
        return Text::tr("The pool has accepted fewer shares than bad luck explains.");
    return {};
}

Text troubleOf(const Miner& miner) {
    const Snapshot& snapshot = miner.snapshot();
    if (!snapshot.problem.isEmpty())
        return snapshot.problem;
    for (const DeviceSnapshot& device : snapshot.devices) {
        const bool hasFailed = device.state == DeviceState::Recovering || device.state == DeviceState::AwaitingRetry;
        if (device.enabled && (hasFailed || device.pausedByHeat || device.usedElsewhere))
            return Text::join({Text::verbatim(labelOf(device.facts)), device.reason}, ": ");
    }
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        if (Text trouble = troubleOf(profile); snapshot.running && isMined(profile, snapshot) && !trouble.isEmpty())
            return trouble;
    }
    return miner.state().settingsProblem;
}

ProfileSummary summarize(const ProfileSnapshot& profile, const Settings& settings) {
    ProfileSummary summary{.name = profile.name, .algorithm = profile.algorithm, .practice = profile.practice};
    if (const PoolSnapshot* pool = activePool(profile))
        summary.pool = pool->status.label;
    // A measurement's profile can have the name of one of the owner's.
    const auto stored = std::ranges::find(settings.profiles, profile.name, &ProfileSettings::name);
    if (stored != settings.profiles.end() && stored->algorithm == profile.algorithm) {
        summary.coin = stored->coin;
        if (!profile.practice)
            summary.wallets = walletsOf(*stored);
    }
    return summary;
}

} // namespace

Texts walletsOf(const ProfileSettings& profile) {
    Texts wallets;
    for (const PoolSettings& pool : profile.pools) {
        const Text payee = payeeLabel(pool);
        if (pool.enabled && !profile.practice && !payee.isEmpty() && std::ranges::count(wallets, payee) == 0)
            wallets.push_back(payee);
    }
    return wallets;
}

RigSummary summarize(const Miner& miner) {
    const Snapshot& snapshot = miner.snapshot();
    RigSummary summary{.activity = activityOf(miner), .shares = snapshot.shares(), .trouble = troubleOf(miner)};
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        if (isMined(profile, snapshot))
            summary.profiles.push_back(summarize(profile, miner.settings()));
    }
    for (const AlgorithmTotals& totals : totalsByAlgorithm(snapshot)) {
        if (totals.hashrate)
            summary.hashrates[totals.algorithm] = *totals.hashrate;
    }
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (!device.enabled)
            continue;
        ++summary.devices;
        summary.devicesHashing += device.hashrate ? 1 : 0;
        if (device.sensors.powerWatts)
            summary.watts = summary.watts.value_or(0) + *device.sensors.powerWatts;
        if (device.sensors.coreCelsius > summary.hottestCelsius) {
            summary.hottestCelsius = device.sensors.coreCelsius;
            summary.hottestDevice = labelOf(device.facts);
        }
    }
    return summary;
}

} // namespace headframe
