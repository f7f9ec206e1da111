#pragma once

#include <QTimer>

#include <chrono>
#include <functional>

namespace headframe {

/// How long the computer has been suspended in all, since it started.
std::chrono::milliseconds timeAsleep();

/// Notices that the computer has woken, by the gap between a clock that runs during sleep and one that does not.
/// That needs no session bus or window, so it works on a headless rig too.
class SleepWatcher : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<std::chrono::milliseconds()>;
    explicit SleepWatcher(Clock asleep = timeAsleep, QObject* parent = nullptr);

signals:
    /// Within about a second of waking.
    void resumed();

private:
    QTimer m_timer{this};
};

} // namespace headframe
