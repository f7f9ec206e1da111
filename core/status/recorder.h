#pragma once

#include "core/status/history.h"
#include "core/status/snapshot.h"

namespace headframe {

/// The devices that mine for one group, added up. Hashrates of different groups are never added: their algorithms
/// differ.
struct GroupTotals {
    std::optional<double> hashrate;
    std::optional<double> hottestCelsius;
    /// Of the devices that report their power.
    std::optional<double> watts;
    bool everyDeviceReportsWatts = true;
    quint64 hashes = 0;
    ShareCounts shares;
};

GroupTotals groupTotals(const Snapshot& snapshot, const QString& group);

/// The pool that supplies the group's jobs, or null.
const PoolSnapshot* activePool(const GroupSnapshot& group);

/// Adds to `history` what happened between two snapshots that followed each other.
void record(History& history, const Snapshot& before, const Snapshot& now);

} // namespace headframe
