#pragma once

#include "core/service/local_miner.h"
#include "core/service/parts/cache_warmer.h"
#include "core/service/parts/speed_meter_requests.h"

namespace headframe {

/// The self-test and a short benchmark: mines each algorithm on the practice pool for a few seconds, through the real
/// engine, so that heat limits and the visible state of mining hold as always.
class SpeedMeter : public QObject {
public:
    explicit SpeedMeter(LocalMiner& miner);

private:
    void advance();
    void cancel();
    void beginRound();
    void measure();
    void warmCaches();
    void publish();

    LocalMiner& m_miner;
    std::deque<MeasuringRound> m_rounds;
    size_t m_roundCount = 0;
    /// Otherwise it waits for the engine to stop, so that no figure of the last round is taken for this one.
    bool m_roundStarted = false;
    std::optional<Seconds> m_steadySince;
    std::vector<MeasuredSpeed> m_speeds;
    CacheWarmer m_caches;
};

} // namespace headframe
