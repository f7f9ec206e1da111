#include "core/status/recorder.h"

#include <algorithm>

namespace headframe {
namespace {

/// Snapshots further apart than this have a suspend between them, in which no energy was used.
constexpr double longestIntervalSeconds = 30;

void addTo(std::optional<double>& total, std::optional<double> value) {
    if (value)
        total = total.value_or(0) + *value;
}

/// Counts also begin anew when a device is found again.
quint32 growth(quint64 before, quint64 now) {
    return static_cast<quint32>(now >= before ? now - before : now);
}

quint64 lostShares(const ShareCounts& shares) {
    return shares.rejected + shares.stale + shares.miscomputed;
}

/// A default `T` if none matches.
template <class T>
const T& findOrBlank(const std::vector<T>& list, auto matches) {
    static const T blank;
    const auto found = std::ranges::find_if(list, matches);
    return found == list.end() ? blank : *found;
}

bool isWorking(DeviceState state) {
    return state == DeviceState::Mining || state == DeviceState::Preparing || state == DeviceState::BeingTuned;
}

QString sourceOf(const GroupSnapshot& group) {
    const PoolSnapshot* pool = activePool(group);
    if (!pool)
        return {};
    return QString("%1 on %2")
        .arg(group.algorithm, group.practice ? "the practice pool, which earns nothing" : pool->status.label);
}

} // namespace

GroupTotals groupTotals(const Snapshot& snapshot, const QString& group) {
    GroupTotals totals;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.group != group)
            continue;
        totals.hashes += device.totals.hashes;
        totals.shares += device.shares;
        if (!device.enabled)
            continue;
        addTo(totals.hashrate, device.hashrate);
        addTo(totals.watts, device.sensors.powerWatts);
        totals.everyDeviceReportsWatts &= device.sensors.powerWatts.has_value();
        totals.hottestCelsius = std::max(totals.hottestCelsius, device.sensors.coreCelsius);
    }
    return totals;
}

const PoolSnapshot* activePool(const GroupSnapshot& group) {
    const auto found = std::ranges::find(group.pools, PoolState::Active, [](auto& pool) { return pool.status.state; });
    return found == group.pools.end() ? nullptr : &*found;
}

void record(History& history, const Snapshot& before, const Snapshot& now) {
    const qint64 time = now.time.toSecsSinceEpoch();
    double seconds = before.time.msecsTo(now.time) / 1000.0;
    if (seconds < 0 || seconds > longestIntervalSeconds)
        seconds = 0;

    std::map<QString, Sample> byGroup;
    QMap<QString, QStringList> pausedFor;
    for (const DeviceSnapshot& device : now.devices) {
        const auto& earlier = findOrBlank(before.devices, [&](auto& d) { return d.facts.id == device.facts.id; });
        const auto& group = findOrBlank(now.groups, [&](auto& g) { return g.name == device.group; });
        const ShareCounts counted = now.starts == before.starts ? earlier.shares : ShareCounts();
        const Sample sample{
            .start = time,
            .hashrate = Mean::of(device.hashrate),
            .celsius = Mean::of(device.sensors.coreCelsius),
            .watts = Mean::of(device.sensors.powerWatts),
            .joules = static_cast<float>(isWorking(device.state) ? device.sensors.powerWatts.value_or(0) * seconds : 0),
            .accepted = growth(counted.accepted, device.shares.accepted),
            .lost = growth(lostShares(counted), lostShares(device.shares)),
            .practice = group.practice && device.state != DeviceState::Off};
        const QString title = QString("%1: %2").arg(device.facts.index).arg(device.facts.name);
        // A device with nothing to mine, such as the processor of most rigs, may still have a temperature.
        if (sample != Sample{.start = time} && (device.enabled || !device.group.isEmpty()))
            history.add(History::deviceKey(device.facts.id), title, sample);
        byGroup[device.group] += sample;
        if (device.state == DeviceState::Paused && earlier.state != DeviceState::Paused)
            pausedFor[device.reason].append(QString::number(device.facts.index));
    }
    for (const auto& [reason, devices] : pausedFor.asKeyValueRange())
        history.add({time, MarkKind::Pause, QString("Device %1 paused. %2").arg(devices.join(", "), reason)});

    if (!now.running)
        return;
    for (const GroupSnapshot& group : now.groups) {
        const GroupTotals totals = groupTotals(now, group.name);
        Sample& sample = byGroup[group.name];
        sample.start = time;
        sample.hashrate = Mean::of(totals.hashrate);
        sample.celsius = Mean::of(totals.hottestCelsius);
        sample.watts = Mean::of(totals.watts);
        history.add(History::groupKey(group.name), group.name, sample);

        const auto& earlier = findOrBlank(before.groups, [&](auto& g) { return g.name == group.name; });
        if (const QString source = sourceOf(group); source != sourceOf(earlier))
            history.add({time, MarkKind::PoolChange, group.name + ": " + (source.isEmpty() ? "no pool" : source)});
    }
}

} // namespace headframe
