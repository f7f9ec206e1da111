#include "app/cli/status_text.h"

#include "core/status/algorithm_totals.h"
#include "core/types/utilities/units.h"

namespace headframe::cli {

QString sharesText(const ShareCounts& shares) {
    return QString("%1 accepted, %2 rejected, %3 stale, %4 miscomputed")
        .arg(shares.accepted)
        .arg(shares.rejected)
        .arg(shares.stale)
        .arg(shares.hardwareErrors);
}

QString practiceRemark(const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.profiles, &ProfileSnapshot::practice) ? " (practice earns nothing)" : "";
}

QString hashratesText(const Snapshot& snapshot) {
    QStringList rates;
    for (const AlgorithmTotals& totals : totalsByAlgorithm(snapshot)) {
        if (totals.hashrate)
            rates << printable(totals.algorithm, 20) + u' ' + formatHashrate(*totals.hashrate);
    }
    return rates.join(", ");
}

} // namespace headframe::cli
