#pragma once

#include "core/engine/engine.h"
#include "core/engine/worker/worker_link.h"
#include "core/pools/profile_pools.h"
#include "core/practice/practice_pool.h"

namespace headframe {

/// Why a profile cannot mine as it is set up. A pool that is only unreachable is no such reason.
Result<AlgorithmPtr> checkProfile(const ProfileSettings& profile, const Registry& registry);

/// A profile while it mines, on the engine's thread: its pools or its practice pool, its current job and its counts.
class ProfileRunner {
public:
    struct Hooks {
        std::function<void(const QString& profile, const WorkOrder&)> orderChanged;
        /// Once for every share that was submitted.
        std::function<void(const Share&, Verdict, bool isBlock)> shareAnswered;
        std::function<void(const LogEntry&)> log;
        std::function<void()> changed;
    };

    ProfileRunner(ProfileSettings settings, AlgorithmPtr algorithm, const PracticeOptions& practice,
                  const EngineOptions& options, NonceBook& nonceBook, Hooks hooks);
    /// Shares that still await their answer count as stale.
    ~ProfileRunner();
    Q_DISABLE_COPY_MOVE(ProfileRunner)

    /// Whether `update` can take these settings.
    bool canRun(const ProfileSettings& other) const;
    /// Disturbs only the pools that have changed.
    void update(const ProfileSettings& settings);
    /// Ends its orders. It still takes the devices' last shares and their verdicts, until `hasLeft`.
    void leave();
    bool hasLeft() const { return m_leavesAt && steadyNow() >= *m_leavesAt && !awaitsAnswers(); }

    const WorkOrder& order() const { return m_order; }
    bool issued(const JobPtr& job) const { return poolOf(job) != nullptr; }
    bool awaitsAnswers() const { return !m_unanswered.empty(); }

    /// For a share whose job it issued. A hardware error is only counted.
    void take(const Share& share, bool correct);
    /// Call every so often with the state of the profile's devices.
    void observeDevices(std::optional<double> hashrate, bool outOfNonces);
    void describe(ProfileSnapshot& snapshot) const;

private:
    /// It follows its pool through edits of the list.
    struct PoolRecord {
        QString label;
        ShareCounts counts;
        /// The seed of the last job that did not fit its height, and what is wrong with the present job's.
        QByteArray foreignSeed;
        Text seedWarning;
    };
    using PoolRecordPtr = std::shared_ptr<PoolRecord>;
    struct IssuedJob {
        std::weak_ptr<const Job> job;
        PoolRecordPtr pool;
    };

    void assignRecords(const ProfilePools::Predecessors& predecessors);
    void onJob(const JobPtr& job);
    void checkSeed(const ChainPoint& point, PoolRecord& pool) const;
    void onAnswer(const Share& share, Verdict verdict, const Text& reason);
    PoolRecordPtr poolOf(const JobPtr& job) const;
    std::vector<PoolStatus> statuses() const;
    void log(LogEntry entry) const;

    ProfileSettings m_settings;
    const AlgorithmPtr m_algorithm;
    NonceBook& m_nonceBook;
    const Hooks m_hooks;
    const PoolTimings::Duration m_linger;
    std::optional<Instant> m_leavesAt;
    Text m_problem;
    WorkOrder m_order;
    std::vector<IssuedJob> m_issued;
    std::deque<Share> m_unanswered;
    std::vector<PoolRecordPtr> m_records;
    Instant m_hashrateReportedAt = steadyNow();
    bool m_askedForFreshWork = false;
    int m_blocksFound = 0;
    std::unique_ptr<PracticePool> m_practice;
    std::unique_ptr<ProfilePools> m_pools;
};

} // namespace headframe
