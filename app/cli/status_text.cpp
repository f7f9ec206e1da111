#include "app/cli/status_text.h"

#include "core/status/algorithm_totals.h"
#include "core/types/utilities/units.h"

namespace headframe::cli {

Text labelled(const QString& name, const Text& text) {
    return Text::join({Text::verbatim(name), text}, ": ");
}

Text withSource(const LogEntry& entry) {
    return Text::join({nameOfSource(entry.source), entry.text}, ": ");
}

Text stateText(const DeviceSnapshot& device) {
    if (device.state == DeviceState::AwaitingRetry && device.retryAt)
        return Text::tr("failed, retry at %1").arg(device.retryAt->toLocalTime().toString("HH:mm"));
    return nameOf(device.state);
}

Text briefSharesText(const ShareCounts& shares) {
    //: Shares.
    const Text accepted = Text::tr("%n accepted", "%n accepted", static_cast<qint64>(shares.accepted));
    //: Shares.
    const Text rejected = Text::tr("%n rejected", "%n rejected", static_cast<qint64>(shares.rejected));
    return Text::join({accepted, rejected}, ", ");
}

Text sharesText(const ShareCounts& shares) {
    //: Shares.
    const Text stale = Text::tr("%n stale", "%n stale", static_cast<qint64>(shares.stale));
    const Text errors = Text::tr("%n hardware errors", "%n hardware error", static_cast<qint64>(shares.hardwareErrors));
    return Text::join({briefSharesText(shares), stale, errors}, ", ");
}

Text withPracticeRemark(const Text& figures, const Snapshot& snapshot) {
    if (std::ranges::none_of(snapshot.profiles, &ProfileSnapshot::practice))
        return figures;
    //: %1 is a list of figures, such as the counts of shares.
    return Text::tr("%1 (practice earns nothing)").arg(figures);
}

Text hashratesText(const Snapshot& snapshot) {
    Texts rates;
    for (const AlgorithmTotals& totals : totalsByAlgorithm(snapshot)) {
        if (totals.hashrate)
            rates.push_back(
                Text::join({Text::verbatim(printable(totals.algorithm, 20)), formatHashrate(*totals.hashrate)}, " "));
    }
    return Text::join(rates, ", ");
}

} // namespace headframe::cli
