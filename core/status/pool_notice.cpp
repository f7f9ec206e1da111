#include "core/status/pool_notice.h"

#include "core/status/recorder.h"

namespace headframe {

std::optional<PoolNotice> poolNotice(const ProfileSnapshot& profile) {
    using enum PoolNotice::Kind;
    if (const PoolSnapshot* active = activePool(profile)) {
        // Before the pool in use, only a disabled one is on standby.
        const PoolSnapshot* first = std::find_if(profile.pools.data(), active, [](const PoolSnapshot& pool) {
            return pool.status.state != PoolState::Standby;
        });
        if (first == active)
            return std::nullopt;
        const Text why = first->status.detail.isEmpty() ? Text::tr("It has not answered yet.") : first->status.detail;
        return PoolNotice{
            OnBackup, Text::tr("On the backup pool %1. %2: %3").arg(active->status.label, first->status.label, why)};
    }
    if (!profile.problem.isEmpty())
        return PoolNotice{NoPool, profile.problem};
    for (const PoolSnapshot& pool : profile.pools) {
        if (pool.status.awaitsWork)
            return PoolNotice{NoWork, Text::tr("Connected to %1, but it sends no work.").arg(pool.status.label)};
    }
    for (const PoolSnapshot& pool : profile.pools) {
        if (pool.status.state == PoolState::Retrying || pool.status.state == PoolState::Refused)
            return PoolNotice{NoPool, pool.status.detail};
    }
    return std::nullopt;
}

std::optional<PoolNotice> poolNotice(const Snapshot& snapshot) {
    std::optional<PoolNotice> gravest;
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        const auto minesIt = [&](const DeviceSnapshot& device) {
            return device.enabled && device.profile == profile.name;
        };
        const std::optional<PoolNotice> notice = poolNotice(profile);
        if (notice && std::ranges::any_of(snapshot.devices, minesIt) && (!gravest || notice->kind > gravest->kind))
            gravest = notice;
    }
    return gravest;
}

} // namespace headframe
