#pragma once

#include "core/pools/failure.h"
#include "core/types/utilities/log_entry.h"
#include "core/types/work/job.h"

#include <QObject>

#include <chrono>

namespace headframe {

/// One pool or node, as `ProfilePools` drives it. It lives while it is listed, is started and stopped many times, and
/// never blocks the event loop. It does not retry after `failed`: back-off and failover are the profile's.
class WorkSource : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Connects and logs in. `jobChanged` with a job, or `failed`, follows within a bounded time.
    virtual void start() = 0;
    /// Ends the supply of jobs without a `jobChanged`. The profile also calls it after `failed`.
    virtual void stop() = 0;
    /// Takes a share for any job that this source ever issued, even while stopped. Exactly one `shareAnswered` follows,
    /// at once or later; `Verdict::Stale` when the share can no longer be sent or its answer was lost.
    virtual void submit(const Share& share) = 0;
    virtual void reportHashrate(double /*hashesPerSecond*/) {}
    /// The devices have tried every nonce of the current job.
    virtual void requestFreshWork() {}

signals:
    /// The job to work on from now. Null withdraws the last one, and leaves the source started.
    void jobChanged(const headframe::JobPtr& job);
    void shareAnswered(const headframe::Share& share, headframe::Verdict verdict, const headframe::Text& reason);
    void failed(const headframe::Failure& failure);
    /// For `PoolStatus`: the protocol's name, and a remark such as who is paid, or empty.
    void described(const QString& dialect, const headframe::Text& remark);
    /// The login was taken, so only a job is missing.
    void loggedIn();
    void latencyMeasured(std::chrono::milliseconds roundTrip);
    /// The profile adds the time and the pool's label.
    void logged(headframe::LogLevel level, const headframe::Text& text);
};

} // namespace headframe
