#include "core/service/parts/cache_warmer.h"

#include <QThread>

#include <algorithm>

namespace headframe {

CacheWarmer::CacheWarmer() {
    // One core is left for the GPU that is being measured.
    m_threads.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
}

CacheWarmer::~CacheWarmer() {
    keepWarm({});
}

void CacheWarmer::keepWarm(const std::vector<AlgorithmPtr>& algorithms) {
    std::erase_if(m_caches, [&](const auto& held) {
        const bool isOver = std::ranges::find(algorithms, held.first) == algorithms.end();
        if (isOver)
            held.second->stop.request_stop();
        return isOver;
    });
    for (const AlgorithmPtr& algorithm : algorithms) {
        if (m_caches.contains(algorithm))
            continue;
        m_threads.start([algorithm, cache = m_caches[algorithm] = std::make_shared<Cache>()] {
            const ChainPoint today = algorithm->pointAt(algorithm->traits().typicalHeight);
            // A failure is met again, and told, by the engine.
            cache->reference = algorithm->reference(today, cache->stop.get_token()).value_or(nullptr);
        });
    }
}

} // namespace headframe
