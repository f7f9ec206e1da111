#include "core/service/fleet/fleet_totals.h"

namespace headframe {

void FleetTotals::add(const RigSummary& rig) {
    const auto keyOf = [](const Work& each) { return std::pair(each.practice, each.algorithm); };
    for (const auto& entry : rig.hashrates) {
        const bool practice = std::ranges::all_of(rig.profiles, [&](const ProfileSummary& profile) {
            return profile.practice || profile.algorithm.compare(entry.first, Qt::CaseInsensitive) != 0;
        });
        const Work fresh{entry.first, practice};
        auto place = std::ranges::lower_bound(work, keyOf(fresh), {}, keyOf);
        if (place == work.end() || keyOf(*place) != keyOf(fresh))
            place = work.insert(place, fresh);
        place->hashrate += entry.second;
        ++place->rigs;
    }
    if (rig.watts)
        watts = watts.value_or(0) + *rig.watts;
    rigsMining += rig.activity == RigActivity::Mining ? 1 : 0;
    devicesHashing += rig.devicesHashing;
}

} // namespace headframe
