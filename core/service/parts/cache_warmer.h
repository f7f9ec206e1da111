#pragma once

#include "core/algorithms/algorithm.h"

#include <QThreadPool>

#include <map>

namespace headframe {

/// Makes light caches for today's DAGs on other threads, and holds them, so that the engine finds them ready.
class CacheWarmer {
public:
    CacheWarmer();
    ~CacheWarmer();
    Q_DISABLE_COPY_MOVE(CacheWarmer)

    /// In this order. Those of other algorithms are given up.
    void keepWarm(const std::vector<AlgorithmPtr>& algorithms);

private:
    struct Cache {
        std::stop_source stop;
        /// Touched only by the thread that makes it.
        ReferencePtr reference;
    };

    std::map<AlgorithmPtr, std::shared_ptr<Cache>> m_caches;
    QThreadPool m_threads;
};

} // namespace headframe
