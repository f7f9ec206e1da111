#pragma once

#include "core/status/history.h"
#include "core/status/ledger.h"
#include "core/status/snapshot.h"

namespace headframe {

/// The devices that mine for one profile, added up. Hashrates of different profiles are never added: their algorithms
/// differ.
struct ProfileTotals {
    std::optional<double> hashrate;
    std::optional<double> hottestCelsius;
    /// Of the devices that report their power.
    std::optional<double> watts;
    bool everyDeviceReportsWatts = true;
    quint64 hashes = 0;
    ShareCounts shares;
};

ProfileTotals profileTotals(const Snapshot& snapshot, const QString& profile);

/// The pool that supplies the profile's jobs, or null.
const PoolSnapshot* activePool(const ProfileSnapshot& profile);

struct SeriesSample {
    SeriesId id;
    QString title;
    Sample sample;
};

struct Recording {
    std::vector<SeriesSample> samples;
    QList<Mark> marks;
};

/// What the ledger needs to know beyond the snapshots.
struct Rates {
    /// By profile and algorithm.
    std::map<std::pair<QString, QString>, QString> coins;
    /// By profile.
    std::map<QString, double> coinsPerHash;
    std::optional<Amount> pricePerKilowattHour;
    /// Of the rest of the computer. The profiles that work share them, and no GPU's row has them.
    double otherWatts = 0;
};

// Each of these tells what happened between two snapshots that followed each other.

Recording recordingOf(const Snapshot& before, const Snapshot& now);
/// A row for each GPU that did something, and one for each of their profiles.
std::vector<LedgerRow> ledgerRowsOf(const Snapshot& before, const Snapshot& now, const Rates& rates);
void record(History& history, const Snapshot& before, const Snapshot& now);

} // namespace headframe
