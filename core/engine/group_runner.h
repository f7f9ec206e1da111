#pragma once

#include "core/engine/engine.h"
#include "core/engine/worker_link.h"
#include "core/pools/pool_group.h"
#include "core/practice/practice_pool.h"

namespace headframe {

/// Why a group cannot mine as it is set up. A pool that is only unreachable is no such reason.
Result<AlgorithmPtr> checkGroup(const GroupSettings& group, const Registry& registry);

/// A group while it mines, on the engine's thread: its pools or its practice pool, its current job and its counts.
class GroupRunner {
public:
    struct Hooks {
        std::function<void(const WorkOrder&)> orderChanged;
        /// Once for every share that was submitted.
        std::function<void(const Share&, Verdict)> shareAnswered;
        std::function<void(const LogEntry&)> log;
        std::function<void()> changed;
    };

    GroupRunner(GroupSettings settings, AlgorithmPtr algorithm, const PracticeOptions& practice,
                const EngineOptions& options, NonceBook& nonceBook, Hooks hooks);
    /// Shares that still await their answer count as stale.
    ~GroupRunner();
    Q_DISABLE_COPY_MOVE(GroupRunner)

    /// Whether a change to `other` would leave its connections as they are.
    bool runs(const GroupSettings& other) const;
    const WorkOrder& order() const { return m_order; }
    bool issued(const JobPtr& job) const { return poolOf(job).has_value(); }
    bool awaitsAnswers() const { return !m_unanswered.empty(); }

    /// For a share whose job it issued. A miscomputed one is only counted.
    void take(const Share& share, bool correct);
    /// Call every so often with the state of the group's devices.
    void observeDevices(std::optional<double> hashrate, bool outOfNonces);
    void describe(GroupSnapshot& snapshot) const;

private:
    struct IssuedJob {
        std::weak_ptr<const Job> job;
        size_t pool;
    };

    void onJob(const JobPtr& job);
    void onAnswer(const Share& share, int pool, Verdict verdict, const QString& reason);
    std::optional<size_t> poolOf(const JobPtr& job) const;
    std::vector<PoolStatus> statuses() const;
    void log(LogEntry entry) const;

    const GroupSettings m_settings;
    const AlgorithmPtr m_algorithm;
    NonceBook& m_nonceBook;
    const Hooks m_hooks;
    QString m_problem;
    WorkOrder m_order;
    std::vector<IssuedJob> m_issued;
    std::deque<Share> m_unanswered;
    std::vector<ShareCounts> m_counts;
    Instant m_hashrateReportedAt = steadyNow();
    bool m_askedForFreshWork = false;
    int m_blocksFound = 0;
    std::unique_ptr<PracticePool> m_practice;
    std::unique_ptr<PoolGroup> m_pools;
};

} // namespace headframe
