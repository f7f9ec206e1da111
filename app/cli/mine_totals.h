#pragma once

#include "core/status/snapshot.h"

namespace headframe::cli {

/// Adds up a run of `mine` for its summary, since the engine counts anew after each stop and start.
class MineTotals {
public:
    /// For each snapshot of the owner's mining. `isWanted` is false once it has been told to stop.
    void follow(const Snapshot& now, bool isWanted);
    /// The miner as it last mined, with the counts of the whole run and the answers that came in while it stopped.
    Snapshot whole() const;

private:
    Snapshot m_earlier;
    Snapshot m_present;
};

} // namespace headframe::cli
