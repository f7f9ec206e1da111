#pragma once

#include "core/status/snapshot.h"

#include <map>

namespace headframe::api {

/// All that the endpoints can tell. They see nothing else, so what is kept out of here cannot leak.
class Report {
public:
    /// Takes over a snapshot, less the devices that are switched off and all text that could hold a wallet.
    void update(Snapshot snapshot);

    const Snapshot& snapshot() const { return m_snapshot; }
    /// Of the device's profile, or empty.
    QString algorithmOf(const DeviceSnapshot& device) const;
    /// Seconds since 1970, or 0 before the first accepted share.
    qint64 lastShareTime(const DeviceSnapshot& device) const;
    qint64 lastShareTime(const ProfileSnapshot& profile, size_t pool) const;
    /// The sum of the accepted shares' difficulties.
    double acceptedDifficulty(const ShareCounts& shares, const QString& algorithm) const;

    /// The last reload was refused, so the settings in force are not those of the file.
    bool reloadRefused = false;

private:
    struct LastShare {
        quint64 count = 0;
        qint64 time = 0;
    };
    void noteShares();

    Snapshot m_snapshot;
    std::map<QString, LastShare> m_lastShares;
    std::map<QString, double> m_hashesAtDifficultyOne;
};

} // namespace headframe::api
