#pragma once

#include "core/doctor/placement.h"
#include "core/engine/device/heat_governor.h"
#include "core/engine/device/recovery_policy.h"
#include "core/engine/device/vram_gate.h"
#include "core/engine/engine.h"
#include "core/engine/tuning/tuning_store.h"
#include "core/engine/worker/worker.h"
#include "core/supervision/supervision.h"
#include "core/system/gpu_claim.h"
#include "core/types/utilities/mailbox.h"

namespace headframe {

/// Looks after one device on the engine's thread: starts and replaces its worker, as `HeatGovernor` and
/// `RecoveryPolicy` decide. It never waits for the device.
class DeviceController {
public:
    struct Hooks {
        std::function<void(const Share&, bool correct)> shareChecked;
        std::function<void(LogLevel, const Text&)> log;
        /// Something that a snapshot shows has changed.
        std::function<void()> changed;
    };

    DeviceController(DeviceFacts facts, const EngineOptions& options, TuningStore& tunings, Hooks hooks);
    ~DeviceController();
    Q_DISABLE_COPY_MOVE(DeviceController)

    const DeviceFacts& facts() const { return m_facts; }
    /// The same device, as a later scan found it. The counts go on, and so does the worker unless its driver changed.
    /// Follow it with `setPlan`.
    void setFacts(DeviceFacts facts);
    const DevicePlan& plan() const { return m_plan; }
    void setPlan(DevicePlan plan);
    /// Counts from zero.
    void start(Instant startedAt);
    void stop();
    void setOrder(const WorkOrder& order);
    /// Counts only while the device is to mine.
    void restrain(const Throttle& throttle);
    void retune();
    void observe(const SensorReading& reading);
    void countVerdict(Verdict verdict, double hashes, bool isBlock);
    /// Contexts do not survive sleep on every driver.
    void restartAfterSuspend();
    /// Counts a crash of the last process as the device's failure.
    void failAfterCrash(const supervision::Crash& crash);
    /// Call this every so often, for what depends on time alone.
    void tick();

    /// Whether a stopped worker has yet to hand over its last shares and let go of the device.
    bool isWindingDown() const;
    bool waitUntilReleased(Instant deadline) const;
    bool isOutOfNonces() const { return m_worker && m_worker->status().outOfNonces; }
    /// The last failure, until the device has proved itself again.
    const std::optional<DeviceFault>& fault() const { return m_recovery.fault(); }
    const std::optional<SensorReading>& reading() const { return m_reading; }
    DeviceSnapshot snapshot() const;

private:
    void update();
    /// Has the GPU while it is wanted, and until its last worker has let go.
    bool holdClaim(Instant now);
    bool hasVram(Instant now);
    void launchWorker(WorkerCommands commands);
    void retireWorker();
    void watchForStall();
    void onChecked(const Share& share, bool correct, int generation);
    void onTuned(const TuningResult& result);
    void onFailed(const DeviceFailure& failure);
    Text retryNotice() const;
    void endTuning(const Text& error);
    void chooseKernel();
    /// Why it waits for another Headframe, or empty.
    Text busyReason() const;
    bool shouldMine() const { return m_running && m_plan.enabled && m_plan.algorithm; }
    Throttle throttle() const { return shouldMine() ? m_throttle : Throttle(); }

    DeviceFacts m_facts;
    const EngineOptions& m_options;
    TuningStore& m_tunings;
    const Hooks m_hooks;
    DevicePlan m_plan;
    KernelChoice m_kernel;
    WorkOrder m_order;
    bool m_running = false;
    bool m_wantsTuning = false;
    bool m_tunedUnasked = false;

    std::shared_ptr<WorkerLink> m_worker;
    /// Tells the present worker's messages from those of earlier ones.
    int m_generation = 0;
    std::shared_ptr<WorkerLink> m_retired;
    Instant m_retiredAt;
    std::optional<Instant> m_miningSince;
    int m_stalledTicks = 0;

    GpuClaim m_claim;
    bool m_saidItWaits = false;
    RecoveryPolicy m_recovery;
    /// What to do about the last failure.
    Text m_advice;
    bool m_justWoke = false;

    std::optional<SensorReading> m_reading;
    VramGate m_vram;
    /// For the worker: never a reading that counts an earlier worker's memory as taken.
    std::optional<quint64> m_freeMemoryBytes;
    HeatGovernor m_heat;
    Text m_pauseReason;
    Throttle m_throttle;
    ShareCounts m_shares;
    /// Correct shares between the checker and their verdict, which every one of them gets.
    const std::shared_ptr<std::atomic<int>> m_unanswered = std::make_shared<std::atomic<int>>(0);
    std::shared_ptr<WorkMeter> m_meter = std::make_shared<WorkMeter>(steadyNow());
    Mailbox m_mailbox;
};

} // namespace headframe
