#include "core/earnings/mining_speeds.h"

#include <algorithm>

namespace headframe {
namespace {

constexpr Seconds kSettling{10};
constexpr Seconds kFirstSpan{20};
constexpr Seconds kLaterSpan{600};

bool runsFreely(const DeviceSnapshot& device, const Settings& settings) {
    return device.state == DeviceState::Mining && device.hashrate && device.reason.isEmpty() &&
           !device.power.search.progress && settings.device(device.facts.id).intensityPercent == 100;
}

} // namespace

std::vector<DeviceSpeed> MiningSpeeds::observe(const Snapshot& snapshot, const Settings& settings) {
    std::vector<DeviceSpeed> speeds;
    for (const DeviceSnapshot& device : snapshot.devices) {
        const auto profile = std::ranges::find(snapshot.profiles, device.profile, &ProfileSnapshot::name);
        if (profile == snapshot.profiles.end() || profile->practice || !runsFreely(device, settings)) {
            m_runs.erase(device.facts.id);
            continue;
        }
        Run& run = m_runs[device.facts.id];
        if (run.algorithm != profile->algorithm || run.starts != snapshot.starts)
            run = {profile->algorithm, snapshot.starts, snapshot.runningFor + kSettling};
        if (const std::optional<Speed> speed = advance(run, device, snapshot))
            speeds.push_back({device.facts.id, run.algorithm, *speed});
    }
    return speeds;
}

std::optional<Speed> MiningSpeeds::advance(Run& run, const DeviceSnapshot& device, const Snapshot& snapshot) {
    if (snapshot.runningFor < run.settledAt)
        return std::nullopt;
    if (!run.from || device.totals.hashes < run.from->hashes)
        run.from = device.totals;
    run.wattsSum += device.sensors.powerWatts.value_or(0);
    run.wattsCount += device.sensors.powerWatts ? 1 : 0;
    const Seconds span = device.totals.countedAt - run.from->countedAt;
    if (span < (run.isFirst ? kFirstSpan : kLaterSpan))
        return std::nullopt;
    const Speed speed{.hashrate = static_cast<double>(device.totals.hashes - run.from->hashes) / span.count(),
                      .watts = run.wattsCount > 0 ? std::optional(run.wattsSum / run.wattsCount) : std::nullopt,
                      .isFromMining = true,
                      .time = snapshot.time};
    run = {run.algorithm, run.starts, run.settledAt, false, device.totals};
    return speed.hashrate > 0 ? std::optional(speed) : std::nullopt;
}

} // namespace headframe
