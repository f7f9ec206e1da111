#include "core/engine/device/device_controller.h"

#include "core/opencl/driver_child.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// How long the next worker waits for the last one's memory.
constexpr Seconds kReleaseWait = 3s;
/// A compile shows no progress, and takes far longer than a launch.
constexpr int kPreparationPatience = 6;
/// Reached only at a target far too easy, where shares would otherwise pile up without end.
constexpr int kMostUnanswered = 256;

QDateTime onWallClock(Instant instant) {
    return QDateTime::currentDateTime().addMSecs(qRound64(Seconds(instant - steadyNow()).count() * 1000));
}

} // namespace

DeviceController::DeviceController(DeviceFacts facts, const EngineOptions& options, TuningStore& tunings, Hooks hooks)
    : m_facts(std::move(facts)), m_options(options), m_tunings(tunings), m_hooks(std::move(hooks)),
      m_recovery(options.recoveryWaits, options.restTime) {}

DeviceController::~DeviceController() {
    retireWorker();
}

void DeviceController::setFacts(DeviceFacts facts) {
    if (facts.index != m_facts.index)
        m_hooks.log(LogLevel::Info, Text::tr("This device is %1 from now on.").arg(labelOf(facts)));
    const auto driverOf = [](const DeviceFacts& device) {
        return std::tie(device.driverLibrary, device.platformName, device.driverVersion, device.unusableBecause);
    };
    if (driverOf(facts) != driverOf(m_facts)) {
        retireWorker();
        m_recovery.forget();
    }
    m_facts = std::move(facts);
}

void DeviceController::setPlan(DevicePlan plan) {
    const bool otherWork = plan.algorithm != m_plan.algorithm || plan.storeDag != m_plan.storeDag;
    // A restarted program applies its settings before it starts, and that must not end the wait after a crash.
    const bool waitsAfterCrash = !m_running && fault() && fault()->kind == FaultKind::Crash;
    if (!waitsAfterCrash && (otherWork || plan.settings != m_plan.settings))
        m_recovery.forgive();
    if (otherWork) {
        retireWorker();
        m_order = {};
        m_tunedUnasked = false;
        if (m_wantsTuning)
            endTuning(Text::tr("The algorithm changed before tuning was done."));
    }
    m_plan = std::move(plan);
    chooseKernel();
    update();
}

void DeviceController::start(Instant startedAt) {
    retireWorker();
    m_running = true;
    m_shares = {};
    m_meter = std::make_shared<WorkMeter>(startedAt);
    update();
}

void DeviceController::stop() {
    m_running = false;
    m_order = {};
    m_recovery.forgive();
    if (m_wantsTuning)
        endTuning(Text::tr("Tuning was stopped."));
    update();
}

void DeviceController::setOrder(const WorkOrder& order) {
    m_order = order;
    update();
}

void DeviceController::restrain(const Throttle& throttle) {
    const Throttle before = std::exchange(m_throttle, throttle);
    if (before == throttle || !shouldMine())
        return;
    if (!throttle.reason.isEmpty())
        m_hooks.log(LogLevel::Info,
                    Text::sentences({throttle.pauses() ? Text::tr("Paused.") : Text(), throttle.reason}));
    else if (!before.reason.isEmpty())
        m_hooks.log(LogLevel::Info, before.pauses() ? Text::tr("Resuming.") : Text::tr("No longer slowed."));
    update();
    m_hooks.changed();
}

void DeviceController::retune() {
    if (!m_plan.algorithm || !m_facts.unusableBecause.isEmpty()) {
        endTuning(m_plan.algorithm ? m_facts.unusableBecause
                                   : Text::tr("The device's profile has no algorithm to tune."));
        return;
    }
    m_wantsTuning = true;
    m_recovery.retryNow();
    update();
}

void DeviceController::observe(const SensorReading& reading) {
    m_reading = reading;
    if (!isWindingDown())
        m_freeMemoryBytes = reading.freeMemoryBytes;
    m_vram.observe(reading.freeMemoryBytes, m_worker || isWindingDown());
    m_heat.observe(reading, HeatLimits::of(m_plan.settings, reading, m_facts), steadyNow());
    update();
}

void DeviceController::countVerdict(Verdict verdict, double hashes, bool isBlock) {
    --*m_unanswered;
    m_shares.count(verdict, hashes);
    m_shares.blocks += isBlock ? 1 : 0;
}

void DeviceController::restartAfterSuspend() {
    m_justWoke = true;
    m_recovery.forgive();
    retireWorker();
    update();
}

void DeviceController::failAfterCrash(const supervision::Crash& crash) {
    DeviceFault crashed{m_facts.id, FaultKind::Crash, 0,
                        (crash.certain ? Text::tr("The driver crashed and took Headframe with it (%1).")
                                       : Text::tr("A driver keeps crashing, perhaps because of this device (%1)."))
                            .arg(crash.cause)};
    m_advice = Text::tr("Update the driver, and undo any overclock.");
    crashed.onlySuspected = !crash.certain;
    m_recovery.noteCrash(crashed, crash.ago, steadyNow());
    if (!m_recovery.isWaiting(steadyNow()))
        return;
    m_hooks.log(LogLevel::Error, Text::sentences({crashed.detail, m_advice, retryNotice()}));
    update();
}

void DeviceController::tick() {
    watchForStall();
    if (const Text busy = busyReason(); !busy.isEmpty() && !std::exchange(m_saidItWaits, true))
        m_hooks.log(LogLevel::Warning, Text::sentences({busy, Text::tr("Mining waits until it is free.")}));
    const Instant now = steadyNow();
    if (m_worker && m_worker->status().state == DeviceState::Mining) {
        m_justWoke = false;
        const Seconds minedFor = now - *(m_miningSince = m_miningSince.value_or(now));
        m_recovery.noteMining(minedFor);
        const bool settled = m_options.tuneAfter && minedFor > *m_options.tuneAfter;
        if (settled && throttle().duty >= 1 && !m_tunedUnasked && m_facts.type != DeviceType::Cpu &&
            !m_tunings.has(m_facts, *m_plan.algorithm))
            m_wantsTuning = m_tunedUnasked = true;
    }
    update();
}

void DeviceController::watchForStall() {
    if (!m_worker)
        return;
    const WorkerStatus status = m_worker->status();
    const Seconds patience = launchPatience(m_facts);
    const Instant now = steadyNow();
    const bool loopStalled = status.state != DeviceState::BeingTuned && now - status.aliveAt > patience + 1s;
    const bool preparationStalled = status.progress && now - status.progressAt > patience * kPreparationPatience;
    // Twice, since a process that was itself held up sees old times once.
    m_stalledTicks = loopStalled || preparationStalled ? m_stalledTicks + 1 : 0;
    if (m_stalledTicks >= 2)
        onFailed({FaultKind::Stall, Text::tr("A call into the driver has not returned."),
                  Text::tr("If this recurs, restart the computer and update the driver.")});
}

void DeviceController::update() {
    const Instant now = steadyNow();
    if (m_wantsTuning && !throttle().reason.isEmpty()) {
        m_tunedUnasked = false;
        endTuning(
            Text::sentences({Text::tr("Tuning needs the whole device; stop mining, then tune."), throttle().reason}));
    }
    // The claim comes first, or the other miner's DAG would be taken for a lack of VRAM.
    const bool available = holdClaim(now) && hasVram(now) && !m_recovery.isWaiting(now) && !throttle().pauses();
    m_heat.noteDemand(available && (m_wantsTuning || (shouldMine() && m_order.job)), now);
    const Text pauseReason = m_heat.pauseReason(now);
    if (m_wantsTuning && !pauseReason.isEmpty()) {
        // A GPU with no result gets another try once it has mined as long again.
        m_tunedUnasked = false;
        m_miningSince.reset();
        endTuning(Text::sentences({Text::tr("Tuning was given up; check the cooling, then tune again."), pauseReason}));
    }
    if ((!shouldMine() && !m_wantsTuning) || !available) {
        retireWorker();
        m_pauseReason = {};
        return;
    }

    if (pauseReason != m_pauseReason) {
        m_pauseReason = pauseReason;
        m_hooks.log(pauseReason.isEmpty() ? LogLevel::Info : LogLevel::Warning,
                    pauseReason.isEmpty() ? Text::tr("Resuming.") : pauseReason);
        m_hooks.changed();
    }
    const bool paused = !pauseReason.isEmpty();
    WorkerCommands commands{
        shouldMine() ? m_order : WorkOrder(), m_kernel.values,
        paused ? 0 : std::min({m_heat.duty(), m_plan.settings.intensityPercent / 100.0, throttle().duty}), std::nullopt,
        m_freeMemoryBytes};
    if (m_wantsTuning)
        commands.tuneAt = m_order.job ? m_order.job->point : m_plan.sparePoint;

    if (m_worker)
        m_worker->command(std::move(commands));
    else if (!isWindingDown() || now - m_retiredAt > kReleaseWait)
        launchWorker(std::move(commands));
}

bool DeviceController::holdClaim(Instant now) {
    if (!shouldMine() && !m_wantsTuning) {
        m_saidItWaits = false;
        if (!m_worker && (!isWindingDown() || now - m_retiredAt > kReleaseWait))
            m_claim.release();
        return true;
    }
    const Text before = m_claim.otherUser();
    const bool isOurs = m_claim.take(m_facts, now);
    if (m_claim.otherUser() != before) {
        if (isOurs)
            m_hooks.log(LogLevel::Info, Text::tr("The GPU is free now."));
        m_saidItWaits = false;
        // The last readings counted the other miner's memory as taken.
        m_vram = {};
        m_freeMemoryBytes.reset();
        m_hooks.changed();
    }
    if (!isOurs && m_wantsTuning) {
        const Text refusal = Text::tr("The GPU is in use by %1. Stop that first, then tune.").arg(m_claim.otherUser());
        m_hooks.log(LogLevel::Warning, refusal);
        endTuning(refusal);
    }
    return isOurs;
}

Text DeviceController::busyReason() const {
    const Text other = shouldMine() ? m_claim.otherUser() : Text();
    return other.isEmpty() ? other : Text::tr("The GPU is in use by %1.").arg(other);
}

bool DeviceController::hasVram(Instant now) {
    const ChainPoint* point = m_order.job ? &m_order.job->point : m_wantsTuning ? &m_plan.sparePoint : nullptr;
    const bool wanted = m_plan.storeDag && (shouldMine() || m_wantsTuning) && !throttle().pauses();
    if (m_vram.judge(m_plan.algorithm.get(), wanted ? point : nullptr, m_facts, m_options.registry)) {
        if (!m_vram.refusal().isEmpty() && shouldMine())
            m_hooks.log(LogLevel::Error, m_vram.refusal());
        m_hooks.changed();
    }
    if (m_wantsTuning && !m_vram.refusal().isEmpty())
        endTuning(m_vram.refusal());
    return m_vram.refusal().isEmpty() && !(wanted && m_vram.awaitsReading(*m_plan.algorithm, now));
}

void DeviceController::launchWorker(WorkerCommands commands) {
    const Mailbox::Sender sender = m_mailbox.sender();
    const auto whileCurrent = [this, &sender, generation = ++m_generation](auto method) {
        return sender.forward([this, generation, method](const auto& argument) {
            if (m_worker && generation == m_generation)
                (this->*method)(argument);
        });
    };
    const auto deliver = sender.forward(
        [this, generation = m_generation](const Share& share, bool correct) { onChecked(share, correct, generation); });
    m_meter->interrupt();
    m_vram.noteWorker();
    m_worker = startWorker({.algorithm = m_plan.algorithm,
                            .searcher = {m_facts, m_options.cacheFolder, m_plan.storeDag, m_options.traceOpenCl,
                                         sender.forward(m_hooks.log)},
                            .tuningTime = m_options.tuningTime,
                            .meter = m_meter,
                            .checked =
                                [deliver, unanswered = m_unanswered](const Share& share, bool correct) {
                                    *unanswered += correct ? 1 : 0;
                                    deliver(share, correct);
                                },
                            .tuned = whileCurrent(&DeviceController::onTuned),
                            .failed = whileCurrent(&DeviceController::onFailed),
                            .changed = sender.forward([this] {
                                update();
                                m_hooks.changed();
                            }),
                            .isBacklogged = [unanswered = m_unanswered] { return *unanswered >= kMostUnanswered; }},
                           std::move(commands));
}

void DeviceController::retireWorker() {
    if (!m_worker)
        return;
    m_worker->stop();
    m_retired = std::exchange(m_worker, nullptr);
    m_retiredAt = steadyNow();
    m_miningSince.reset();
    m_stalledTicks = 0;
    m_freeMemoryBytes = m_vram.idleFreeBytes();
}

void DeviceController::onChecked(const Share& share, bool correct, int generation) {
    m_hooks.shareChecked(share, correct);
    m_shares.hardwareErrors += correct ? 0 : 1;
    if (!m_worker || generation != m_generation)
        return;
    if (const auto failure = m_recovery.noteShare(correct)) {
        onFailed(*failure);
    } else if (!correct) {
        m_hooks.log(LogLevel::Warning,
                    Text::sentences({Text::tr("Hardware error."), m_recovery.recentErrors(),
                                     Text::tr("Such shares are not sent, and a few are normal with an overclock.")}));
    }
}

void DeviceController::onTuned(const TuningResult& result) {
    if (const auto saved = m_tunings.remember(m_facts, *m_plan.algorithm, result); !saved)
        m_hooks.log(LogLevel::Warning, saved.error().message);
    chooseKernel();
    m_hooks.log(LogLevel::Info, m_kernel.explanation);
    endTuning({});
    update();
}

void DeviceController::onFailed(const DeviceFailure& failure) {
    retireWorker();
    const Seconds wait = m_recovery.noteFailure(
        {m_facts.id, failure.kind, failure.code, failure.message, failure.buildLog, m_justWoke}, steadyNow());
    const bool lasting = failure.kind == FaultKind::Unsuitable;
    m_advice = failure.advice;
    Text next;
    if (shouldMine() && !lasting)
        next = m_recovery.hasGivenUp() ? retryNotice()
                                       : Text::tr("Starting afresh in %1 s.").arg(QString::number(wait.count()));
    m_hooks.log(LogLevel::Error, Text::sentences({failure.withAdvice(), next}));
    if (!failure.buildLog.isEmpty())
        m_hooks.log(LogLevel::Detail, Text::verbatim(printable(failure.buildLog, 2000)));
    if (m_wantsTuning)
        endTuning(failure.withAdvice());
    m_hooks.changed();
}

Text DeviceController::retryNotice() const {
    const QDateTime retry = onWallClock(m_recovery.retryAt().value_or(steadyNow()));
    return Text::tr("The device has failed; retry at %1.").arg(retry.toString("HH:mm"));
}

void DeviceController::endTuning(const Text& error) {
    m_wantsTuning = false;
    ++m_kernel.tuningRuns;
    m_kernel.tuningError = error;
    m_hooks.changed();
}

void DeviceController::chooseKernel() {
    KernelChoice choice;
    if (m_plan.algorithm) {
        auto overrides = m_plan.settings.tuning;
        choice = m_tunings.choose(m_facts, *m_plan.algorithm, overrides[m_plan.algorithm->traits().name]);
    }
    choice.tuningRuns = m_kernel.tuningRuns;
    choice.tuningError = m_kernel.tuningError;
    m_kernel = choice;
}

bool DeviceController::isWindingDown() const {
    return m_retired && !m_retired->status().ended;
}

bool DeviceController::waitUntilReleased(Instant deadline) const {
    // Quit after Stop does not begin the wait anew.
    return !m_retired || m_retired->waitUntilEnded(std::min<Instant>(deadline, m_retiredAt + 1500ms));
}

DeviceSnapshot DeviceController::snapshot() const {
    DeviceSnapshot shown;
    shown.sensors = m_reading.value_or(SensorReading());
    const HeatLimits limits = HeatLimits::of(m_plan.settings, shown.sensors, m_facts);
    shown.facts = m_facts;
    shown.enabled = m_plan.enabled;
    shown.profile = m_plan.profile;
    shown.holdsMemory = m_worker || isWindingDown();
    shown.idleFreeMemoryBytes = m_vram.idleFreeBytes();
    shown.targetCelsius = limits.core.target;
    shown.cutoffCelsius = limits.core.cutoff;
    shown.memoryTargetCelsius = limits.memory.target;
    shown.memoryCutoffCelsius = limits.memory.cutoff;
    shown.hotspotTargetCelsius = limits.hotspot.target;
    shown.hotspotCutoffCelsius = limits.hotspot.cutoff;
    shown.protection = m_heat.unprotected();
    shown.shares = m_shares;
    shown.kernel = m_kernel;
    shown.totals = m_meter->totals();
    shown.reason = m_facts.unusableBecause.isEmpty() ? m_plan.idleBecause : m_facts.unusableBecause;

    if (const Text busy = busyReason(); !busy.isEmpty()) {
        shown.state = DeviceState::Paused;
        shown.usedElsewhere = true;
        shown.reason = busy;
    } else if (shouldMine() && !m_vram.refusal().isEmpty()) {
        shown.state = DeviceState::AwaitingRetry;
        shown.lacksVram = true;
        shown.reason = m_vram.refusal();
    } else if (shouldMine() && m_recovery.isWaiting(steadyNow())) {
        shown.state = m_recovery.hasGivenUp() ? DeviceState::AwaitingRetry : DeviceState::Recovering;
        shown.reason = Text::sentences({fault()->detail, m_advice});
        shown.retryAt = onWallClock(m_recovery.retryAt().value_or(steadyNow()));
    } else if (throttle().pauses()) {
        shown.reason = m_throttle.reason;
        shown.state = shown.reason.isEmpty() ? DeviceState::Waiting : DeviceState::Paused;
    } else if (m_worker) {
        const WorkerStatus status = m_worker->status();
        shown.state = m_pauseReason.isEmpty() ? status.state : DeviceState::Paused;
        shown.progress = status.progress;
        shown.reason = m_pauseReason;
        shown.pausedByHeat = !m_pauseReason.isEmpty();
        if (shown.state == DeviceState::Waiting)
            shown.reason = status.outOfNonces ? Text::tr("Every nonce of this job has been tried.")
                                              : Text::tr("Waiting for a job.");
        if (shown.state == DeviceState::Mining) {
            shown.hashrate = m_meter->hashrate();
            shown.reason = throttle().duty < m_heat.duty() ? m_throttle.reason : m_heat.throttleReason();
            if (!status.tuning.empty())
                shown.kernel.values = status.tuning;
        }
    } else if (shouldMine()) {
        shown.state = DeviceState::Waiting;
    }
    return shown;
}

} // namespace headframe
