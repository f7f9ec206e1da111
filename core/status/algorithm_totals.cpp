#include "core/status/algorithm_totals.h"

namespace headframe {

std::vector<AlgorithmTotals> totalsByAlgorithm(const Snapshot& snapshot) {
    std::vector<AlgorithmTotals> all;
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        const auto known = std::ranges::find(all, profile.algorithm, &AlgorithmTotals::algorithm);
        AlgorithmTotals& totals = known == all.end() ? all.emplace_back(AlgorithmTotals{profile.algorithm}) : *known;
        for (const DeviceSnapshot& device : snapshot.devices) {
            if (device.profile != profile.name)
                continue;
            if (device.hashrate)
                totals.hashrate = totals.hashrate.value_or(0) + *device.hashrate;
            totals.hashes += static_cast<double>(device.totals.hashes);
            totals.shares += device.shares;
        }
    }
    return all;
}

} // namespace headframe
