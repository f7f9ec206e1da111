#include "core/engine/worker/work_meter.h"

#include <algorithm>

namespace headframe {
namespace {

constexpr Seconds kRateWindow{4};
constexpr size_t kLatenciesKept = 1000;

} // namespace

void WorkMeter::record(const LaunchPipeline::Finished& finished, bool stageChanged) {
    const std::scoped_lock lock(m_mutex);
    if (!m_totals.startTime)
        m_totals.startTime = finished.began - m_startedAt;
    if (const auto built = finished.stage->facts().dagBuildTime)
        m_totals.dagBuildTime = built;
    if (stageChanged) {
        ++m_totals.stageChanges;
        m_totals.longestStageGap = std::max(m_totals.longestStageGap, finished.idleBefore);
    }
    if (const auto arrivedAt = finished.assignment.jobArrivedAt) {
        m_jobLatencies.push_back(finished.began - *arrivedAt);
        if (m_jobLatencies.size() > kLatenciesKept)
            m_jobLatencies.pop_front();
    }

    if (m_marks.empty())
        m_marks.push_back({finished.began, m_totals.hashes});
    if (!finished.assignment.repeat)
        m_totals.hashes += finished.hashes();
    const Instant end = std::max(finished.result.finished, m_marks.back().time);
    m_totals.countedAt = end - m_startedAt;
    m_marks.push_back({end, m_totals.hashes});
    while (end - m_marks[1].time > kRateWindow)
        m_marks.pop_front();
}

void WorkMeter::interrupt() {
    const std::scoped_lock lock(m_mutex);
    m_marks.clear();
}

WorkTotals WorkMeter::totals() const {
    const std::scoped_lock lock(m_mutex);
    WorkTotals totals = m_totals;
    if (!m_jobLatencies.empty()) {
        std::vector sorted(m_jobLatencies.begin(), m_jobLatencies.end());
        const auto percentile = sorted.begin() + std::ssize(sorted) * 99 / 100;
        std::ranges::nth_element(sorted, percentile);
        totals.jobLatency = *percentile;
    }
    return totals;
}

std::optional<double> WorkMeter::hashrate() const {
    const std::scoped_lock lock(m_mutex);
    if (m_marks.empty() || m_marks.back().time <= m_marks.front().time)
        return std::nullopt;
    return static_cast<double>(m_marks.back().hashes - m_marks.front().hashes) /
           (m_marks.back().time - m_marks.front().time).count();
}

} // namespace headframe
