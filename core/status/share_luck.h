#pragma once

#include "core/status/snapshot.h"

namespace headframe {

/// Follows one profile's shares since Start, or since its algorithm or devices last changed.
class ShareLuck {
public:
    void update(const Snapshot& snapshot, const ProfileSnapshot& profile);
    /// Over the time spent hashing. Unset before the first accepted share, unless that is overdue.
    std::optional<ImpliedRate> rate() const;

private:
    struct Totals {
        Seconds time{};
        quint64 hashes = 0;
        quint64 shares = 0;
        double shareHashes = 0;
    };

    QStringList m_setUp;
    Totals m_first;
    Totals m_last;
    /// Of the worth of the shares that the counted hashes should have found. A long wait at a high difficulty adds to
    /// it although no share came, so that a pool which raises its difficulty is not taken for a fault.
    double m_variance = 0;
    double m_hashesPerShare = 0;
};

} // namespace headframe
