#include "core/status/recorder.h"

#include "core/status/bookings.h"

#include <algorithm>

namespace headframe {
namespace {

/// Snapshots further apart than this have a suspend between them, in which no energy was used.
constexpr double longestIntervalSeconds = 30;

/// Counts also begin anew when a device is found again.
template <class Number>
Number growth(Number before, Number now) {
    return now >= before ? now - before : now;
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

/// What one device did from one snapshot to the next.
struct Stint {
    const DeviceSnapshot& device;
    const DeviceSnapshot& earlier;
    /// What it has worked for, which is not yet the profile that it has just been given.
    const ProfileSnapshot& profile;
    double seconds = 0;
    quint64 hashes = 0;
    ShareCounts shares;
};

Stint stintOf(const DeviceSnapshot& device, const Snapshot& before, const Snapshot& now) {
    static const DeviceSnapshot blank;
    const auto& earlier = findOrBlank(before.devices, [&](auto& d) { return d.facts.id == device.facts.id; });
    const DeviceSnapshot& counted = now.starts == before.starts ? earlier : blank;
    const auto profileOf = [](const DeviceSnapshot& member, const Snapshot& snapshot) -> const ProfileSnapshot& {
        return findOrBlank(snapshot.profiles, [&](auto& profile) { return profile.name == member.profile; });
    };
    const double seconds = before.time.msecsTo(now.time) / 1000.0;
    const ShareCounts& was = counted.shares;
    const ShareCounts& is = device.shares;
    return {device,
            earlier,
            counted.profile.isEmpty() ? profileOf(device, now) : profileOf(counted, before),
            isWorking(device.state) && seconds > 0 && seconds <= longestIntervalSeconds ? seconds : 0,
            growth(counted.totals.hashes, device.totals.hashes),
            {growth(was.accepted, is.accepted), growth(was.rejected, is.rejected), growth(was.stale, is.stale),
             growth(was.hardwareErrors, is.hardwareErrors), growth(was.acceptedHashes, is.acceptedHashes),
             growth(was.blocks, is.blocks)}};
}

QString titleOf(const DeviceFacts& device) {
    return QString("%1: %2").arg(device.index).arg(device.name);
}

void addEnergy(LedgerRow& row, double watts, const Rates& rates) {
    addTo(row.kilowattHours, watts * row.seconds / 3.6e6);
    if (const auto& price = rates.pricePerKilowattHour)
        row.cost = {row.kilowattHours.value_or(0) * price->value, price->unit};
}

LedgerRow rowOf(const Stint& stint, QDate day, const Rates& rates) {
    const ProfileSnapshot& profile = stint.profile;
    LedgerRow row{.start = day,
                  .profile = profile.name,
                  .algorithm = profile.algorithm,
                  .practice = profile.practice,
                  .gpu = stint.device.facts.id,
                  .gpuName = titleOf(stint.device.facts),
                  .accepted = stint.shares.accepted,
                  .rejected = stint.shares.rejected,
                  .stale = stint.shares.stale,
                  .hardwareErrors = stint.shares.hardwareErrors,
                  .blocks = stint.shares.blocks,
                  .acceptedHashes = stint.shares.acceptedHashes,
                  .seconds = stint.seconds};
    if (const auto watts = Mean::of(stint.device.sensors.powerWatts).value())
        addEnergy(row, *watts, rates);
    else
        row.unmeteredSeconds = stint.seconds;
    if (profile.practice)
        return row;
    if (const auto coin = rates.coins.find({profile.name, profile.algorithm}); coin != rates.coins.end())
        row.coin = coin->second;
    if (const auto rate = rates.coinsPerHash.find(profile.name); rate != rates.coinsPerHash.end())
        row.estimatedCoins = stint.hashes * rate->second;
    return row;
}

/// What the profile mines, and where.
Text sourceOf(const QString& name, const ProfileSnapshot& profile) {
    const PoolSnapshot* pool = activePool(profile);
    if (!pool)
        return Text::tr("%1: no pool").arg(name);
    //: %1 is a profile, and %2 an algorithm.
    return profile.practice ? Text::tr("%1: %2 on the practice pool, which earns nothing").arg(name, profile.algorithm)
                            : Text::tr("%1: %2 on %3").arg(name, profile.algorithm, pool->status.label);
}

} // namespace

ProfileTotals profileTotals(const Snapshot& snapshot, const QString& profile) {
    ProfileTotals totals;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.profile != profile)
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

const PoolSnapshot* activePool(const ProfileSnapshot& profile) {
    const auto found =
        std::ranges::find(profile.pools, PoolState::Active, [](auto& pool) { return pool.status.state; });
    return found == profile.pools.end() ? nullptr : &*found;
}

Recording recordingOf(const Snapshot& before, const Snapshot& now) {
    const qint64 time = now.time.toSecsSinceEpoch();
    Recording recording;
    std::map<SeriesId, Sample> byProfile;
    const auto sampleOf = [&](const ProfileSnapshot& profile) -> Sample& {
        return byProfile
            .try_emplace({History::profileKey(profile.name), profile.name, profile.algorithm}, Sample{.start = time})
            .first->second;
    };
    struct Pause {
        Text reason;
        QStringList devices;
    };
    QMap<QString, Pause> pauses;
    for (const DeviceSnapshot& device : now.devices) {
        const Stint stint = stintOf(device, before, now);
        const ShareCounts& shares = stint.shares;
        Sample sample{.start = time,
                      .joules = static_cast<float>(device.sensors.powerWatts.value_or(0) * stint.seconds),
                      .accepted = static_cast<quint32>(shares.accepted),
                      .lost = static_cast<quint32>(shares.rejected + shares.stale + shares.hardwareErrors)};
        sample.practice = stint.profile.practice && (device.state != DeviceState::Off || sample.accepted > 0);
        if (sample != Sample{.start = time})
            sampleOf(stint.profile) += sample;
        sample.hashrate = Mean::of(device.hashrate);
        sample.celsius = Mean::of(device.sensors.coreCelsius);
        sample.watts = Mean::of(device.sensors.powerWatts);
        // A device with nothing to mine, such as the processor of most rigs, may still have a temperature.
        if (sample != Sample{.start = time} && (device.enabled || !stint.profile.name.isEmpty())) {
            recording.samples.push_back(
                {{History::deviceKey(device.facts.id), stint.profile.name, stint.profile.algorithm},
                 titleOf(device.facts),
                 sample});
        }
        if (device.state == DeviceState::Paused && stint.earlier.state != DeviceState::Paused) {
            Pause& pause = pauses[device.reason.english()];
            pause.reason = device.reason;
            pause.devices << QString::number(device.facts.index);
        }
    }
    for (const auto& [reason, devices] : std::as_const(pauses)) {
        const Text paused = devices.size() == 1 ? Text::tr("Device %1 paused.") : Text::tr("Devices %1 paused.");
        recording.marks.append({time, MarkKind::Pause, Text::sentences({paused.arg(devices.join(", ")), reason})});
    }

    for (const ProfileSnapshot& profile : now.profiles) {
        if (!now.running)
            break;
        const auto& earlier = findOrBlank(before.profiles, [&](auto& g) { return g.name == profile.name; });
        if (const Text source = sourceOf(profile.name, profile); source != sourceOf(profile.name, earlier))
            recording.marks.append({time, MarkKind::PoolChange, source});
        const ProfileTotals totals = profileTotals(now, profile.name);
        if (!totals.hashrate && !totals.hottestCelsius && !totals.watts)
            continue;
        Sample& sample = sampleOf(profile);
        sample.hashrate = Mean::of(totals.hashrate);
        sample.celsius = Mean::of(totals.hottestCelsius);
        sample.watts = Mean::of(totals.watts);
    }
    for (const auto& [id, sample] : byProfile)
        recording.samples.push_back({id, id.profile, sample});
    return recording;
}

std::vector<LedgerRow> ledgerRowsOf(const Snapshot& before, const Snapshot& now, const Rates& rates) {
    std::vector<LedgerRow> rows;
    std::map<std::tuple<QString, QString, bool>, LedgerRow> byProfile;
    for (const DeviceSnapshot& device : now.devices) {
        const Stint stint = stintOf(device, before, now);
        const LedgerRow row = rowOf(stint, now.time.toLocalTime().date(), rates);
        if (row.seconds == 0 && stint.hashes + row.accepted + row.rejected + row.stale + row.hardwareErrors == 0)
            continue;
        rows.push_back(row);
        const auto [entry, isFirst] = byProfile.try_emplace({row.profile, row.algorithm, row.practice}, row);
        if (isFirst)
            continue;
        // Its GPUs work side by side, so their times do not add up.
        LedgerRow& profile = entry->second;
        const double seconds = std::max(profile.seconds, row.seconds);
        const double unmetered = std::max(profile.unmeteredSeconds, row.unmeteredSeconds);
        addTo(profile, row);
        profile.seconds = seconds;
        profile.unmeteredSeconds = unmetered;
    }
    const auto working = std::ranges::count_if(byProfile, [](const auto& entry) { return entry.second.seconds > 0; });
    for (auto& [profile, row] : byProfile) {
        // Alone, they would pass for the energy of GPUs that report none.
        if (row.kilowattHours && working > 0)
            addEnergy(row, rates.otherWatts / static_cast<double>(working), rates);
        row.gpu.clear();
        row.gpuName.clear();
        rows.push_back(row);
    }
    return rows;
}

void record(History& history, const Snapshot& before, const Snapshot& now) {
    const Recording recording = recordingOf(before, now);
    for (const auto& [id, title, sample] : recording.samples)
        history.add(id, title, sample);
    for (const Mark& mark : recording.marks)
        history.add(mark);
}

} // namespace headframe
