#pragma once

#include "core/status/snapshot.h"

namespace headframe {

/// Notices a run of rejections in one profile: five in a row, or a quarter of the last forty or so.
/// Stale shares do not count, since a lost connection leaves a run of them.
class RejectionWatch {
public:
    void observe(const ProfileSnapshot& profile);

    /// Unset until shares have shown one or the other.
    std::optional<bool> isRejecting() const { return m_isRejecting; }
    const ShareCounts& counts() const { return m_counts; }

private:
    ShareCounts m_counts;
    quint64 m_rejectedInARow = 0;
    quint64 m_acceptedInARow = 0;
    double m_rejectedPart = 0;
    std::optional<bool> m_isRejecting;
};

} // namespace headframe
