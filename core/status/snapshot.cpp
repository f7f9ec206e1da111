#include "core/status/snapshot.h"

#include <array>

namespace headframe {

void ShareCounts::count(Verdict verdict, double hashes) {
    if (verdict == Verdict::Accepted) {
        ++accepted;
        acceptedHashes += hashes;
    } else {
        ++(verdict == Verdict::Rejected ? rejected : stale);
    }
}

ShareCounts& ShareCounts::operator+=(const ShareCounts& other) {
    accepted += other.accepted;
    rejected += other.rejected;
    stale += other.stale;
    hardwareErrors += other.hardwareErrors;
    acceptedHashes += other.acceptedHashes;
    blocks += other.blocks;
    return *this;
}

std::optional<double> Snapshot::hashrate() const {
    std::optional<double> total;
    for (const DeviceSnapshot& device : devices) {
        if (device.hashrate)
            total = total.value_or(0) + *device.hashrate;
    }
    return total;
}

ShareCounts Snapshot::shares() const {
    ShareCounts total;
    for (const DeviceSnapshot& device : devices)
        total += device.shares;
    return total;
}

QString toString(DeviceState state) {
    constexpr std::array names{"off", "waiting", "preparing", "mining", "tuning", "paused", "recovering", "resting"};
    return names.at(static_cast<size_t>(state));
}

QString toString(PoolState state) {
    constexpr std::array names{"standby", "connecting", "active", "retrying", "refused"};
    return names.at(static_cast<size_t>(state));
}

} // namespace headframe
