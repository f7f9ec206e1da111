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

Text nameOf(DeviceState state) {
    switch (state) {
    case DeviceState::Off:
        return Text::tr("off");
    case DeviceState::Waiting:
        return Text::tr("waiting");
    case DeviceState::Preparing:
        return Text::tr("preparing");
    case DeviceState::Mining:
        return Text::tr("mining");
    case DeviceState::BeingTuned:
        return Text::tr("tuning");
    case DeviceState::Paused:
        return Text::tr("paused");
    case DeviceState::Recovering:
        return Text::tr("recovering");
    case DeviceState::AwaitingRetry:
        break;
    }
    return Text::tr("failed");
}

Text nameOf(PoolState state) {
    switch (state) {
    case PoolState::Standby:
        return Text::tr("standby");
    case PoolState::Connecting:
        return Text::tr("connecting");
    case PoolState::Active:
        return Text::tr("active");
    case PoolState::Retrying:
        return Text::tr("retrying");
    case PoolState::Refused:
        break;
    }
    return Text::tr("refused");
}

} // namespace headframe
