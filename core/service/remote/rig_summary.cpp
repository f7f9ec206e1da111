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

bool isMined(const GroupSnapshot& group, const Snapshot& snapshot) {
    return std::ranges::any_of(
        snapshot.devices, [&](const DeviceSnapshot& device) { return device.enabled && device.group == group.name; });
}

QString troubleOf(const GroupSnapshot& group) {
    if (!group.problem.isEmpty())
        return group.problem;
    for (const PoolSnapshot& pool : group.pools) {
        const bool hasFailed = pool.status.state == PoolState::Retrying || pool.status.state == PoolState::Refused;
        if (hasFailed && activePool(group) == nullptr)
            return pool.status.label + ": " + pool.status.detail;
    }
    if (group.implied && group.implied->suggestsFault)
        return Miner::tr("The pool has accepted fewer shares than bad luck explains.");
    return {};
}

QString troubleOf(const Miner& miner) {
    const Snapshot& snapshot = miner.snapshot();
    if (!snapshot.problem.isEmpty())
        return snapshot.problem;
    for (const DeviceSnapshot& device : snapshot.devices) {
        const bool hasFailed = device.state == DeviceState::Recovering || device.state == DeviceState::Resting;
        if (device.enabled && (hasFailed || device.pausedByHeat || device.usedElsewhere))
            return labelOf(device.facts) + ": " + device.reason;
    }
    for (const GroupSnapshot& group : snapshot.groups) {
        if (QString trouble = troubleOf(group); snapshot.running && isMined(group, snapshot) && !trouble.isEmpty())
            return trouble;
    }
    return miner.state().settingsProblem;
}

ProfileSummary summarize(const GroupSnapshot& group, const Settings& settings) {
    ProfileSummary profile{.name = group.name, .algorithm = group.algorithm, .practice = group.practice};
    if (const PoolSnapshot* pool = activePool(group))
        profile.pool = pool->status.label;
    // A measurement's profile can have the name of one of the owner's.
    const auto stored = std::ranges::find(settings.groups, group.name, &GroupSettings::name);
    if (stored != settings.groups.end() && stored->algorithm == group.algorithm) {
        profile.coin = stored->coin;
        if (!group.practice)
            profile.wallets = walletsOf(*stored);
    }
    return profile;
}

} // namespace

QStringList walletsOf(const GroupSettings& profile) {
    QStringList wallets;
    for (const PoolSettings& pool : profile.pools) {
        if (pool.enabled && !profile.practice)
            wallets << payeeLabel(pool);
    }
    wallets.removeAll(QString());
    wallets.removeDuplicates();
    return wallets;
}

RigSummary summarize(const Miner& miner) {
    const Snapshot& snapshot = miner.snapshot();
    RigSummary summary{.activity = activityOf(miner), .shares = snapshot.shares(), .trouble = troubleOf(miner)};
    for (const GroupSnapshot& group : snapshot.groups) {
        if (isMined(group, snapshot))
            summary.profiles.push_back(summarize(group, miner.settings()));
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
