#pragma once

#include "core/engine/worker/nonce_allocator.h"
#include "core/status/snapshot.h"
#include "core/types/utilities/timing.h"

#include <condition_variable>
#include <stop_token>

namespace headframe {

/// A job with the allocator that its profile's devices share.
struct WorkOrder {
    JobPtr job;
    std::shared_ptr<NonceAllocator> nonces;
    Instant arrivedAt;
};

struct WorkerCommands {
    /// With no job, the device idles and keeps its DAG.
    WorkOrder order;
    Tuning tuning;
    /// The part of the time to hash. At 0 it also builds nothing.
    double duty = 1;
    /// Tune at this point, until this is withdrawn.
    std::optional<ChainPoint> tuneAt;
    std::optional<quint64> freeMemoryBytes;
};

struct WorkerStatus {
    /// Waiting, Preparing, Mining, BeingTuned or Paused.
    DeviceState state = DeviceState::Waiting;
    bool outOfNonces = false;
    std::optional<Progress> progress;
    /// The parameters that it mines with.
    Tuning tuning;
    /// When its loop, and any preparation under way, last showed life.
    Instant aliveAt = steadyNow();
    Instant progressAt = steadyNow();
    /// It has let go of the device.
    bool ended = false;
};

/// All that a worker's threads and the engine share. Either side may go first.
class WorkerLink {
public:
    void command(WorkerCommands commands);
    /// Ends the worker, without waiting for it.
    void stop();
    WorkerStatus status() const;
    bool waitUntilEnded(Instant deadline) const;

    WorkerCommands commands() const;
    std::stop_token stopToken() const { return m_stop.get_token(); }
    /// Ends when the worker does, or when `tuneAt` is withdrawn. A new one follows when throttling begins.
    std::stop_token tuningToken() const;
    /// Under one token it is always 1 or never, because trials compare only if all overlap their launches or none.
    double tuningDuty() const;
    void report(const std::function<void(WorkerStatus&)>& change);
    /// Returns at `time`, or sooner after `command`, `stop` or `wake`.
    void sleepUntil(Instant time);
    void wake();

private:
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    WorkerCommands m_commands;
    WorkerStatus m_status;
    std::stop_source m_stop;
    std::stop_source m_stopTuning;
    bool m_tunesThrottled = false;
    bool m_woken = false;
};

} // namespace headframe
