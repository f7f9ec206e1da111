#include "core/status/share_luck.h"

#include "core/status/recorder.h"

#include <algorithm>
#include <cmath>

namespace headframe {
namespace {

/// The first shares may still be on their way for this long.
constexpr double firstAnswerSeconds = 30;

/// A bound on a Poisson mean, `deviations` from a count, by the Wilson-Hilferty approximation.
double poissonBound(double count, double deviations) {
    const double n = deviations > 0 ? count + 1 : count;
    if (n <= 0)
        return 0;
    return n * std::pow(std::max(0.0, 1 - 1 / (9 * n) + deviations / (3 * std::sqrt(n))), 3);
}

} // namespace

void ShareLuck::update(const Snapshot& snapshot, const ProfileSnapshot& profile) {
    const ProfileTotals totals = profileTotals(snapshot, profile.name);
    const Totals now{snapshot.runningFor, totals.hashes, totals.shares.accepted, totals.shares.acceptedHashes};
    QStringList setUp{profile.algorithm, QString::number(profile.practice)};
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.profile == profile.name)
            setUp.append(device.facts.id);
    }

    if (!snapshot.running || setUp != m_setUp || now.time < m_last.time || now.hashes < m_last.hashes ||
        now.shares < m_last.shares) {
        m_setUp = snapshot.running ? setUp : QStringList();
        m_first = now;
        m_variance = 0;
    } else if (!totals.hashrate && now.hashes == m_last.hashes) {
        // Time spent paused or preparing would drag the average below the hashrate that it is compared with.
        m_first.time += now.time - m_last.time;
    }
    m_hashesPerShare = profile.hashesPerShare.value_or(m_hashesPerShare);
    if (now.hashes > m_first.hashes)
        m_variance += (now.hashes - m_last.hashes) * m_hashesPerShare;
    m_last = now;
}

std::optional<ImpliedRate> ShareLuck::rate() const {
    const double seconds = (m_last.time - m_first.time).count();
    const double worth = m_last.shareHashes - m_first.shareHashes;
    if (seconds <= 0 || m_variance <= 0)
        return {};
    const double hashes = m_last.hashes - m_first.hashes;
    // Counted in shares of the average difficulty that was hashed at.
    const double hashesPerShare = m_variance / hashes;
    const auto bound = [&](double deviations) {
        return poissonBound(worth / hashesPerShare, deviations) * hashesPerShare / seconds;
    };
    const double counted = hashes / seconds;
    const bool suggestsFault = counted > bound(3.09);
    if (worth <= 0 && (!suggestsFault || seconds < firstAnswerSeconds))
        return {};
    return ImpliedRate{worth / seconds, bound(-1.96), bound(1.96), counted, suggestsFault};
}

} // namespace headframe
