#pragma once

#include "core/engine/tuning/tuner.h"
#include "core/engine/worker/work_meter.h"
#include "core/engine/worker/worker_link.h"

namespace headframe {

struct WorkerSetup {
    AlgorithmPtr algorithm;
    SearcherSetup searcher;
    Seconds tuningTime{};
    std::shared_ptr<WorkMeter> meter;

    /// These are called on the worker's threads.
    std::function<void(const Share&, bool correct)> checked;
    std::function<void(const TuningResult&)> tuned;
    /// The worker ends after this.
    std::function<void(const DeviceFailure&)> failed;
    /// Its state changed, or it ended.
    std::function<void()> changed;
    /// Whether so many of its shares await an answer that it should wait too.
    std::function<bool()> isBacklogged = [] { return false; };
};

/// Starts the thread that drives one device until it fails or is stopped. Nobody joins that thread, because a driver
/// may never give it back: it owns all that it uses.
std::shared_ptr<WorkerLink> startWorker(WorkerSetup setup, WorkerCommands commands);

} // namespace headframe
