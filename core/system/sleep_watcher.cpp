#include "core/system/sleep_watcher.h"

namespace headframe {

using namespace std::chrono_literals;

SleepWatcher::SleepWatcher(Clock asleep, QObject* parent) : QObject(parent) {
    const std::chrono::milliseconds atStart = asleep();
    connect(&m_timer, &QTimer::timeout, this, [this, asleep = std::move(asleep), before = atStart]() mutable {
        const std::chrono::milliseconds now = asleep();
        if (now - std::exchange(before, now) >= 2s)
            emit resumed();
    });
    m_timer.start(1s);
}

} // namespace headframe
