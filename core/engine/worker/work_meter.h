#pragma once

#include "core/engine/worker/launch_pipeline.h"
#include "core/status/snapshot.h"

#include <mutex>

namespace headframe {

/// Counts what a device has finished since Start, across its workers. Any thread may call it.
class WorkMeter {
public:
    explicit WorkMeter(Instant startedAt) : m_startedAt(startedAt) {}

    /// `stageChanged`: this is the first launch on another program or DAG, with no pause in between.
    void record(const LaunchPipeline::Finished& finished, bool stageChanged);
    /// Hashing has paused, so the rate is measured afresh from the next launch.
    void interrupt();

    WorkTotals totals() const;
    /// Over the last few seconds.
    std::optional<double> hashrate() const;

private:
    struct Mark {
        Instant time;
        quint64 hashes;
    };

    const Instant m_startedAt;
    mutable std::mutex m_mutex;
    WorkTotals m_totals;
    std::deque<Mark> m_marks;
    std::deque<Seconds> m_jobLatencies;
};

} // namespace headframe
