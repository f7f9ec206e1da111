#include "core/alerts/rules/rejection_watch.h"

#include <cmath>

namespace headframe {
namespace {

constexpr quint64 kRun = 5;
constexpr double kSharesRemembered = 40;
constexpr double kTooLargeAPart = 0.25;

} // namespace

void RejectionWatch::observe(const ProfileSnapshot& profile) {
    ShareCounts now;
    for (const PoolSnapshot& pool : profile.pools)
        now += pool.shares;
    if (now.accepted < m_counts.accepted || now.rejected < m_counts.rejected)
        *this = {};
    const quint64 accepted = now.accepted - m_counts.accepted;
    const quint64 rejected = now.rejected - m_counts.rejected;
    m_counts = now;
    if (accepted + rejected == 0)
        return;

    const auto answers = static_cast<double>(accepted + rejected);
    m_rejectedPart = std::lerp(static_cast<double>(rejected) / answers, m_rejectedPart,
                               std::pow(1 - 1 / kSharesRemembered, answers));
    m_rejectedInARow = accepted > 0 ? 0 : m_rejectedInARow + rejected;
    m_acceptedInARow = rejected > 0 ? 0 : m_acceptedInARow + accepted;
    if (rejected > 0 && (m_rejectedInARow >= kRun || m_rejectedPart >= kTooLargeAPart)) {
        m_isRejecting = true;
    } else if (m_acceptedInARow >= kRun || (m_rejectedPart < kTooLargeAPart / 2 && accepted >= kRun)) {
        // Or the next lone rejection would count as the same run.
        if (m_isRejecting.value_or(false))
            m_rejectedPart = std::min(m_rejectedPart, kTooLargeAPart / 2);
        m_isRejecting = false;
    }
}

} // namespace headframe
