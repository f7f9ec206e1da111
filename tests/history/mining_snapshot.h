#pragma once

#include "core/status/snapshot.h"

namespace headframe::test {

/// 2027-01-15, 08:00 UTC.
constexpr qint64 start = 1'800'000'000;

/// GPUs of 1,000 H/s and 180 W that have each found so many shares since `start`.
inline Snapshot miningAt(qint64 second, quint64 accepted = 0, int gpus = 1) {
    Snapshot snapshot{.time = QDateTime::fromSecsSinceEpoch(start + second), .running = true};
    snapshot.runningFor = Seconds(second);
    snapshot.profiles = {{.name = "main", .algorithm = "kawpow", .pools = {{.status = {"a:1", PoolState::Active}}}}};
    snapshot.profiles[0].hashesPerShare = 1e4;
    DeviceSnapshot device{.facts = {.id = "x", .name = "=GPU \"X\""}, .enabled = true, .profile = "main"};
    device.state = DeviceState::Mining;
    device.hashrate = 1000;
    device.sensors.powerWatts = 180;
    device.shares = {.accepted = accepted, .acceptedHashes = accepted * 1e4};
    device.totals.hashes = second * 1000ULL;
    for (; device.facts.index < gpus; ++device.facts.index, device.facts.id += u'x')
        snapshot.devices.push_back(device);
    return snapshot;
}

} // namespace headframe::test
