#include "app/cli/mine_totals.h"

namespace headframe::cli {
namespace {

/// Calls `join` for each element of `to` that `from` has too.
template <class T>
void joinSame(std::vector<T>& to, const std::vector<T>& from, auto keyOf, auto join) {
    for (T& element : to) {
        if (const auto same = std::ranges::find(from, keyOf(element), keyOf); same != from.end())
            join(element, *same);
    }
}

constexpr auto idOf = [](const DeviceSnapshot& device) { return device.facts.id; };
constexpr auto nameOfProfile = [](const ProfileSnapshot& profile) { return profile.name; };
constexpr auto labelOfPool = [](const PoolSnapshot& pool) { return pool.status.label; };

} // namespace

void MineTotals::follow(const Snapshot& now, bool isWanted) {
    if (now.running && now.starts != m_present.starts) {
        m_earlier = whole();
        m_present = now;
    } else if (now.starts == m_present.starts && (now.starts == 0 || (now.running && isWanted))) {
        m_present = now;
    } else if (now.starts == m_present.starts) {
        joinSame(m_present.devices, now.devices, idOf, [](auto& device, auto& late) { device.shares = late.shares; });
        joinSame(m_present.profiles, now.profiles, nameOfProfile, [](auto& profile, auto& late) {
            if (!late.pools.empty())
                profile.pools = late.pools;
        });
    }
}

Snapshot MineTotals::whole() const {
    Snapshot whole = m_present;
    whole.runningFor += m_earlier.runningFor;
    joinSame(whole.devices, m_earlier.devices, idOf, [](auto& device, auto& earlier) {
        device.shares += earlier.shares;
        device.totals.hashes += earlier.totals.hashes;
    });
    joinSame(whole.profiles, m_earlier.profiles, nameOfProfile, [](auto& profile, auto& earlier) {
        joinSame(profile.pools, earlier.pools, labelOfPool, [](auto& pool, auto& same) { pool.shares += same.shares; });
    });
    return whole;
}

} // namespace headframe::cli
