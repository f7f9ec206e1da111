#pragma once

#include "core/algorithms/searcher.h"

#include <deque>

namespace headframe {

/// What a batch is for.
struct Assignment {
    JobPtr job;
    quint64 roll = 0;
    /// Part of a batch that overflowed, whose hashes have been counted.
    bool repeat = false;
    /// Set on the first batch of a job.
    std::optional<Instant> jobArrivedAt;
};

/// Keeps a device busy with few wake-ups. Launches are sized to a target duration, and each is given shortly before
/// the last one is expected to end: the device never waits, and a new job is at most one short launch away.
/// It never sleeps itself; it says when to come back.
class LaunchPipeline {
public:
    struct Finished {
        StagePtr stage;
        Batch batch;
        Assignment assignment;
        BatchResult result;
        /// When the device had nothing earlier left, and how long it had stood idle by then.
        Instant began;
        Seconds idleBefore{};

        quint64 hashes() const { return quint64{batch.count - result.skipped} * batch.inputs.size(); }
    };

    /// The part of the time that the device should hash, above 0 and at most 1.
    void setDuty(double duty) { m_duty = duty; }

    /// A driver can block the calls of all threads while it compiles. Launches that can be cancelled are then given
    /// far enough ahead to last through that.
    void setCompiling(bool compiling) { m_compiling = compiling; }

    /// How many nonces the next batch should have. Its inputs and target are set.
    quint32 nextCount(const StageFacts& stage, const Batch& batch) const;
    bool wantsLaunch() const;
    void launch(StagePtr stage, Batch batch, Assignment assignment = {});

    /// Cuts the launches in flight short where the device can, so that the next starts at once.
    void cancel();

    /// The oldest launch, if it has finished.
    std::optional<Finished> collect();
    bool isEmpty() const { return m_inFlight.empty(); }
    /// When to collect again or, if `hasWork`, to launch.
    Instant wakeAt(bool hasWork) const;

private:
    struct InFlight {
        StagePtr stage;
        std::unique_ptr<Launch> launch;
        Batch batch;
        Assignment assignment;
        Instant givenAt;
        bool cancelled = false;
    };

    double hashrate() const { return m_recentTime > Seconds::zero() ? m_recentHashes / m_recentTime.count() : 0; }
    bool hasLongLaunches(const StageFacts& stage) const { return stage.cancellable && m_duty >= 1; }
    bool queuesAhead() const { return m_compiling && !isEmpty() && hasLongLaunches(m_inFlight.back().stage->facts()); }
    bool hasRoom() const;
    Instant expectedEnd(size_t launches) const;
    Instant nextLaunchAt() const;

    std::deque<InFlight> m_inFlight;
    std::optional<Instant> m_lastEnd;
    Seconds m_lastBusyTime{};
    double m_recentHashes = 0;
    Seconds m_recentTime{};
    quint64 m_largestBatchHashes = 0;
    /// How long before the expected end the next launch is given. It grows when the device has run dry.
    Seconds m_lead{};
    double m_duty = 1;
    bool m_timed = true;
    bool m_compiling = false;
};

} // namespace headframe
