#include "app/cli/status_text.h"

#include "core/types/units.h"

namespace headframe::cli {

QString sharesText(const ShareCounts& shares) {
    return QString("%1 accepted, %2 rejected, %3 stale, %4 miscomputed")
        .arg(shares.accepted)
        .arg(shares.rejected)
        .arg(shares.stale)
        .arg(shares.miscomputed);
}

QString practiceRemark(const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.groups, &GroupSnapshot::practice) ? " (practice earns nothing)" : "";
}

QString hashratesText(const Snapshot& snapshot) {
    std::map<QString, double> byAlgorithm;
    for (const DeviceSnapshot& device : snapshot.devices) {
        const auto group = std::ranges::find(snapshot.groups, device.group, &GroupSnapshot::name);
        if (device.hashrate && group != snapshot.groups.end())
            byAlgorithm[group->algorithm] += *device.hashrate;
    }
    QStringList rates;
    for (const auto& [algorithm, hashrate] : byAlgorithm)
        rates << printable(algorithm, 20) + u' ' + formatHashrate(hashrate);
    return rates.join(", ");
}

} // namespace headframe::cli
