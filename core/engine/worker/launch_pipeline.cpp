#include "core/engine/worker/launch_pipeline.h"

#include <algorithm>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// Short enough for a smooth desktop and a quick change of job.
constexpr Seconds kLaunchTime = 14ms;
/// Where neither matters. Each launch costs the host up to a quarter of a millisecond.
constexpr Seconds kLongLaunchTime = 60ms;
constexpr size_t kMostInFlight = 2;
/// An H100 has been seen to get no launch for 0.14 s beside a compile.
constexpr size_t kMostInFlightWhileCompiling = 4;
constexpr Seconds kShortestLead = 1500us;
constexpr double kRateMemory = 0.7;
constexpr double kLeadMemory = 0.99;
constexpr double kFastestGrowth = 8;

} // namespace

quint32 LaunchPipeline::nextCount(const StageFacts& stage, const Batch& batch) const {
    const auto versions = static_cast<double>(batch.inputs.size());
    const double hashes = std::min(hashrate() * (hasLongLaunches(stage) ? kLongLaunchTime : kLaunchTime).count(),
                                   kFastestGrowth * static_cast<double>(m_largestBatchHashes));
    double count = std::clamp<double>(hashes / versions, stage.smallestFullCount, stage.largestCount);
    // At an easy target, a batch that overflows the result buffer would have to be searched again.
    count = std::clamp(batch.target.expectedHashes() * kResultCapacity / 3 / versions, 1.0, count);
    const auto whole = static_cast<quint32>(count);
    return whole > stage.countStep ? whole / stage.countStep * stage.countStep : whole;
}

bool LaunchPipeline::hasRoom() const {
    if (m_duty < 1)
        return isEmpty();
    // A new job never waits for room behind cancelled launches.
    if (std::ranges::all_of(m_inFlight, &InFlight::cancelled))
        return m_inFlight.size() <= kMostInFlightWhileCompiling;
    return m_inFlight.size() < (queuesAhead() ? kMostInFlightWhileCompiling : kMostInFlight);
}

bool LaunchPipeline::wantsLaunch() const {
    return hasRoom() && steadyNow() >= nextLaunchAt();
}

void LaunchPipeline::launch(StagePtr stage, Batch batch, Assignment assignment) {
    auto launch = stage->launch(batch);
    m_inFlight.push_back({std::move(stage), std::move(launch), std::move(batch), std::move(assignment), steadyNow()});
}

void LaunchPipeline::cancel() {
    for (InFlight& each : m_inFlight) {
        if (each.stage->facts().cancellable && !each.assignment.repeat) {
            each.launch->cancel();
            each.cancelled = true;
        }
    }
}

std::optional<LaunchPipeline::Finished> LaunchPipeline::collect() {
    auto result = isEmpty() ? std::nullopt : m_inFlight.front().launch->poll();
    if (!result)
        return std::nullopt;
    InFlight done = std::move(m_inFlight.front());
    m_inFlight.pop_front();

    // Launches on two queues overlap, so one's time runs from the end of the last.
    const Instant lastEnd = m_lastEnd.value_or(result->started);
    const Instant began = std::max(result->started, lastEnd);
    m_lastEnd = std::max(result->finished, lastEnd);
    m_lastBusyTime = *m_lastEnd - began;
    if (!done.cancelled) {
        m_recentHashes = m_recentHashes * kRateMemory + static_cast<double>(done.batch.hashes());
        m_recentTime = m_recentTime * kRateMemory + m_lastBusyTime;
    }
    m_largestBatchHashes = std::max(m_largestBatchHashes, done.batch.hashes());
    m_timed = result->timed;

    const Seconds idle = began - lastEnd;
    const bool late = m_duty >= 1 && idle > 200us && idle < 2 * kLaunchTime;
    m_lead = late ? std::min(m_lead + idle, kLaunchTime) : m_lead * kLeadMemory;
    return Finished{
        std::move(done.stage), std::move(done.batch), std::move(done.assignment), std::move(*result), began, idle};
}

Instant LaunchPipeline::expectedEnd(size_t launches) const {
    Instant end = m_lastEnd.value_or(Instant());
    for (size_t i = 0; i < launches; ++i) {
        const InFlight& each = m_inFlight[i];
        const double seconds =
            hashrate() > 0 && !each.cancelled ? static_cast<double>(each.batch.hashes()) / hashrate() : 0;
        end = std::max(end, each.givenAt) + Seconds(seconds);
    }
    return end;
}

Instant LaunchPipeline::nextLaunchAt() const {
    const Instant end = expectedEnd(m_inFlight.size());
    if (m_duty < 1)
        return end + m_lastBusyTime * (1 / m_duty - 1);
    // Without the device's own times, an expectation could never be found too long.
    if (!m_timed || queuesAhead())
        return {};
    // Giving a launch early costs nothing where it can be cancelled.
    const bool early = !isEmpty() && hasLongLaunches(m_inFlight.back().stage->facts());
    return end - (early ? kLaunchTime : kShortestLead) - m_lead;
}

Instant LaunchPipeline::wakeAt(bool hasWork) const {
    const Instant now = steadyNow();
    if (isEmpty())
        return hasWork ? nextLaunchAt() : now + 1s;
    const Instant poll = now + std::clamp<Seconds>((now - m_inFlight.front().givenAt) / 16, 300us, 10ms);
    const Instant collectAt = m_timed ? std::max<Instant>(expectedEnd(1) + 300us, poll) : poll;
    if (!hasWork || (!hasRoom() && (m_duty < 1 || nextLaunchAt() <= now)))
        return collectAt;
    // One wake-up serves for collecting and launching, unless shares would wait long for it.
    return nextLaunchAt() - collectAt > 1.5 * kLaunchTime ? collectAt : nextLaunchAt();
}

} // namespace headframe
