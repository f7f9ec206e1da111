#pragma once

#include "core/pools/pool_limits.h"
#include "core/pools/work_source.h"
#include "core/types/work/pool_status.h"

#include <QTimer>

namespace headframe {

/// Chooses among ordered sources: the first that works supplies the jobs, those before it are tried again with
/// back-off for ever, and mining returns to one of them once it has stayed healthy. It knows no protocol.
class Failover : public QObject {
    Q_OBJECT

public:
    explicit Failover(const PoolTimings& timings, QObject* parent = nullptr);
    ~Failover() override;

    /// One place in the list.
    struct Entry {
        /// A pool without a source only holds its place in the numbering, and keeps `status` for good.
        std::unique_ptr<WorkSource> source;
        PoolStatus status;
        /// In place of those two, the present number of a pool that stays as it is.
        std::optional<size_t> kept;
    };

    /// Replaces the list, and takes effect at the next `start`. A pool that is not kept supplies no more jobs, but
    /// stays connected until its shares have been answered.
    void setPools(std::vector<Entry> entries);
    void start();

    void submit(const Share& share);
    /// The source whose job is being mined, or null.
    WorkSource* active() const;
    void failActive(const Failure& failure);
    std::vector<PoolStatus> statuses() const;

signals:
    void jobChanged(const headframe::JobPtr& job);
    /// `pool` is -1 for one that has left the list.
    void shareAnswered(const headframe::Share& share, int pool, headframe::Verdict verdict,
                       const headframe::Text& reason);
    void statusesChanged();
    void logged(const headframe::LogEntry& entry);

private:
    struct Pool;

    std::unique_ptr<Pool> adopt(Entry entry);
    void onJob(Pool& pool, const JobPtr& job);
    void onFailed(Pool& pool, const Failure& failure);
    void interruptProbation(Pool& pool) const;
    void reconsider();
    void chooseActive();
    void startAndStop();
    void publish();
    PoolStatus statusOf(const Pool& pool) const;
    void log(const Pool& pool, LogLevel level, const Text& text);

    PoolTimings m_timings;
    std::vector<std::unique_ptr<Pool>> m_pools;
    /// Taken off the list, and deleted once they owe no answer.
    std::vector<std::unique_ptr<Pool>> m_removed;
    Pool* m_active = nullptr;
    JobPtr m_publishedJob;
    std::vector<PoolStatus> m_publishedStatuses;
    bool m_reconsidering = false;
    bool m_changedMeanwhile = false;
};

} // namespace headframe
