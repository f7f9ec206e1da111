#include "core/engine/worker/worker.h"

#include "core/engine/worker/share_checker.h"
#include "core/engine/worker/stage_planner.h"
#include "core/supervision/supervision.h"
#include "core/system/short_sleep.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

class Worker {
public:
    Worker(const WorkerSetup& setup, WorkerLink& link)
        : m_setup(setup), m_link(link), m_searcher(setup.algorithm->createSearcher(setup.searcher)),
          m_checker(setup.algorithm->traits().layout.hashOrder, setup.checked) {}

    /// Reports a failure before it lets go of the device, which can hang.
    void run() {
        try {
            while (!m_link.stopToken().stop_requested())
                step();
            drain();
        } catch (const DeviceFailure& failure) {
            m_setup.failed(failure);
        } catch (const std::bad_alloc&) {
            m_setup.failed({FaultKind::OutOfMemory, Text::tr("The computer ran out of memory."),
                            Text::tr("Close other programs.")});
        } catch (const std::exception& error) {
            m_setup.failed(
                {FaultKind::Driver,
                 Text::tr("An unexpected error stopped the device (%1).").arg(printable(QString(error.what()))),
                 Text::tr("If this recurs, report it with the doctor's report.")});
        }
    }

private:
    struct Repeat {
        Batch batch;
        Assignment assignment;
    };

    void step() {
        collect();
        const WorkerCommands commands = m_link.commands();
        const bool active = commands.order.job && commands.duty > 0;
        // A worker that follows no job must not have the pool asked for fresh work at each new one.
        m_outOfNonces = m_outOfNonces && active && !commands.tuneAt;
        if (const std::stop_token request = m_link.tuningToken();
            commands.tuneAt && request != m_lastTuning && !request.stop_requested()) {
            runTuner(*commands.tuneAt, m_lastTuning = request);
            return;
        }

        if (active)
            follow(commands);
        if (m_planner)
            m_planner->hold(commands.duty <= 0);
        StagePtr stage = active ? m_planner->ready() : nullptr;
        const bool hasWork = stage && (!m_outOfNonces || !m_repeats.empty());
        const bool mayLaunch = hasWork && !m_checker.isBehind() && !m_setup.isBacklogged();
        if (mayLaunch) {
            m_pipeline.setDuty(commands.duty);
            m_pipeline.setCompiling(m_planner->isCompilingAhead());
            if (m_pipeline.wantsLaunch())
                launchNext(stage);
        }

        if (hasWork)
            setState(DeviceState::Mining);
        else if (commands.duty <= 0)
            setState(DeviceState::Paused);
        else
            setState(active && !stage ? DeviceState::Preparing : DeviceState::Waiting);
        stage.reset();
        const Instant latest = steadyNow() + (hasWork && !mayLaunch ? 5ms : 1000ms);
        m_link.sleepUntil(std::min(m_pipeline.wakeAt(mayLaunch), latest));
    }

    void follow(const WorkerCommands& commands) {
        const bool newJob = commands.order.job != m_order.job;
        if (!newJob && commands.tuning == m_tuning && m_planner)
            return;
        if (!m_planner) {
            m_planner.emplace(*m_searcher, m_setup.searcher.device.id,
                              StagePlanner::Hooks{[this](const std::optional<Progress>& progress) { show(progress); },
                                                  [this] { m_link.wake(); },
                                                  [this] { return m_link.commands().freeMemoryBytes; }});
        }
        // Waiting for the first DAG, or out a pause, is not the time that a change of job takes.
        m_jobArrivedAt = newJob && m_hashing ? std::optional(commands.order.arrivedAt) : std::nullopt;
        m_pipeline.cancel();
        m_order = commands.order;
        m_tuning = commands.tuning;
        m_outOfNonces = false;
        m_planner->want(m_order.job->point, m_tuning);
    }

    void launchNext(const StagePtr& stage) {
        // Repeats of a job on another stage are dropped, since the block that they were for is past.
        while (!m_repeats.empty()) {
            Repeat repeat = std::move(m_repeats.back());
            m_repeats.pop_back();
            const StageFacts& facts = stage->facts();
            if (m_searcher->stageKey(repeat.assignment.job->point) == m_searcher->stageKey(m_order.job->point) &&
                repeat.batch.inputs.size() <= facts.versions && repeat.batch.count <= facts.largestCount) {
                m_pipeline.launch(stage, std::move(repeat.batch), std::move(repeat.assignment));
                return;
            }
        }

        const Job& job = *m_order.job;
        const auto inputsAt = [&](quint64 roll) {
            return rollVersions(job.input(roll), job.versionMask, stage->facts().versions);
        };
        if (m_inputsJob != m_order.job || m_inputsStage.lock() != stage) {
            m_inputs = inputsAt(m_inputsRoll = 0);
            m_inputsJob = m_order.job;
            m_inputsStage = stage;
        }
        const auto claim = m_order.nonces->claim(m_pipeline.nextCount(stage->facts(), {m_inputs, job.target}));
        m_outOfNonces = !claim;
        if (!claim)
            return;
        if (claim->roll != m_inputsRoll)
            m_inputs = inputsAt(m_inputsRoll = claim->roll);
        m_pipeline.launch(stage, {m_inputs, job.target, claim->firstNonce, claim->count},
                          {m_order.job, claim->roll, false, std::exchange(m_jobArrivedAt, std::nullopt)});
    }

    void collect() {
        while (const auto done = m_pipeline.collect()) {
            const bool newStage = m_collectedStage.lock() != done->stage;
            m_setup.meter->record(*done, newStage && m_hashing);
            m_hashing = true;
            if (newStage) {
                m_collectedStage = done->stage;
                m_link.report([&](WorkerStatus& status) { status.tuning = done->stage->facts().tuning; });
            }
            if (done->result.overflowed)
                repeatInHalves(*done);
            for (const Candidate& candidate : done->result.candidates) {
                m_checker.check({{done->assignment.job, done->assignment.roll, candidate.nonce, candidate.input,
                                  candidate.digest, m_setup.searcher.device.id},
                                 done->stage->facts().reference});
            }
        }
    }

    void repeatInHalves(const LaunchPipeline::Finished& done) {
        // Launches are sized so that this is rare bad luck. A device that keeps at it is broken.
        const double expected = static_cast<double>(done.batch.hashes()) / done.batch.target.expectedHashes();
        if (expected < 1 || done.batch.count == 1) {
            throw DeviceFailure(FaultKind::WrongResults,
                                Text::tr("The device reported far more shares than chance allows."),
                                Text::tr("Undo any overclock, or change the driver."));
        }
        Repeat half{done.batch, {done.assignment.job, done.assignment.roll, true, {}}};
        half.batch.count /= 2;
        m_repeats.push_back(half);
        half.batch.firstNonce += half.batch.count;
        half.batch.count = done.batch.count - half.batch.count;
        m_repeats.push_back(half);
    }

    void drain() {
        m_pipeline.cancel();
        for (collect(); !m_pipeline.isEmpty(); collect())
            sleepFor(m_pipeline.wakeAt(false) - steadyNow());
    }

    void runTuner(const ChainPoint& point, const std::stop_token& stop) {
        drain();
        show(Progress{Text::tr("Tuning"), 0});
        setState(DeviceState::BeingTuned);
        m_planner.reset();
        const PrepareControl control{.stop = stop,
                                     .progress = [this](const Progress& progress) { show(progress); },
                                     .freeMemoryBytes = [this] { return m_link.commands().freeMemoryBytes; }};
        const auto duty = [this] {
            // A throttled trial can take longer than a stall is given.
            m_link.report([](WorkerStatus& status) { status.progressAt = steadyNow(); });
            return m_link.tuningDuty();
        };
        const auto result =
            tune(*m_searcher, m_setup.algorithm->traits(), point,
                 m_setup.algorithm->tuningSpace(m_setup.searcher.device), m_setup.tuningTime, control, duty);
        m_link.report([](WorkerStatus& status) { status.aliveAt = steadyNow(); });
        show(std::nullopt);
        if (result)
            m_setup.tuned(*result);
    }

    void show(const std::optional<Progress>& progress) {
        m_link.report([&](WorkerStatus& status) {
            status.progress = progress;
            status.progressAt = steadyNow();
        });
    }

    void setState(DeviceState state) {
        if (state != DeviceState::Mining && m_pipeline.isEmpty()) {
            m_setup.meter->interrupt();
            m_hashing = m_hashing && state == DeviceState::Preparing;
        }
        bool changed = false;
        m_link.report([&](WorkerStatus& status) {
            changed = status.state != state || status.outOfNonces != m_outOfNonces;
            status.state = state;
            status.outOfNonces = m_outOfNonces;
            status.aliveAt = steadyNow();
        });
        if (changed)
            m_setup.changed();
    }

    const WorkerSetup& m_setup;
    WorkerLink& m_link;
    std::unique_ptr<Searcher> m_searcher;
    std::optional<StagePlanner> m_planner;
    LaunchPipeline m_pipeline;
    ShareChecker m_checker;

    WorkOrder m_order;
    Tuning m_tuning;
    std::optional<Instant> m_jobArrivedAt;
    std::vector<Repeat> m_repeats;
    /// Building an input can mean hashing a coinbase and its branches, so the last is kept.
    std::vector<QByteArray> m_inputs;
    JobPtr m_inputsJob;
    std::weak_ptr<Stage> m_inputsStage;
    quint64 m_inputsRoll = 0;
    std::weak_ptr<Stage> m_collectedStage;
    /// It has hashed, and since then stopped for nothing but a new stage.
    bool m_hashing = false;
    bool m_outOfNonces = false;
    /// Each request to tune has a token of its own, and is served once.
    std::stop_token m_lastTuning;
};

} // namespace

std::shared_ptr<WorkerLink> startWorker(WorkerSetup setup, WorkerCommands commands) {
    auto link = std::make_shared<WorkerLink>();
    link->command(std::move(commands));
    std::thread([link, setup = std::move(setup)] {
        {
            const supervision::DriverScope scope(setup.searcher.device.id);
            const auto fineTimers = holdFineTimers();
            Worker(setup, *link).run();
        }
        link->report([](WorkerStatus& status) { status.ended = true; });
        setup.changed();
    }).detach();
    return link;
}

} // namespace headframe
