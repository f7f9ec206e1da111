#pragma once

#include "core/pools/pool_limits.h"
#include "core/settings/settings.h"
#include "core/types/utilities/log_entry.h"
#include "core/types/utilities/result.h"
#include "core/types/work/algorithm_traits.h"
#include "core/types/work/job.h"
#include "core/types/work/pool_status.h"

#include <QObject>

namespace headframe {

class Failover;

/// Why this pool cannot work as written (a bad URL, no user), found without connecting.
Result<> checkPool(const PoolSettings& pool, const ProfileSettings& profile, const AlgorithmTraits& algorithm);

/// A profile's ordered pools, seen as one source of jobs. It connects from construction to destruction, needs an event
/// loop and never blocks it. Pools are numbered as in `ProfileSettings::pools`. A slot of its signals may call it, but
/// must use `deleteLater` to destroy it. Shares still under way at destruction get no answer.
class ProfilePools : public QObject {
    Q_OBJECT

public:
    /// For each pool, the number that it, or another entry with its host and port, had before.
    using Predecessors = std::vector<std::optional<size_t>>;

    /// `stateFolder` keeps what must survive a restart, such as found blocks.
    ProfilePools(const ProfileSettings& profile, AlgorithmTraits algorithm, QString stateFolder,
                 QObject* parent = nullptr, const PoolTimings& timings = {});
    ~ProfilePools() override;

    /// Takes edited pools for the same algorithm. Those that are unchanged are not disturbed, wherever they now stand.
    /// The others stay connected until their shares have been answered.
    Predecessors update(const ProfileSettings& profile);
    /// Every share gets exactly one `shareAnswered`, a share for a withdrawn job without being sent.
    void submit(const Share& share);
    void reportHashrate(double hashesPerSecond);
    /// The devices have tried every nonce of the current job.
    void requestFreshWork();
    /// The current job cannot be mined, such as for a height beyond the algorithm's limit. Its pool counts as failed.
    void refuseJob(const Text& reason);
    std::vector<PoolStatus> statuses() const;

signals:
    /// The job to work on from now, or null when there is none and devices should idle.
    void jobChanged(const headframe::JobPtr& job);
    /// `pool` is -1 for one that has left the list.
    void shareAnswered(const headframe::Share& share, int pool, headframe::Verdict verdict,
                       const headframe::Text& reason);
    void statusesChanged();
    void logged(const headframe::LogEntry& entry);

private:
    const AlgorithmTraits m_algorithm;
    const QString m_stateFolder;
    const PoolTimings m_timings;
    ProfileSettings m_profile;
    Failover* m_failover;
};

} // namespace headframe
