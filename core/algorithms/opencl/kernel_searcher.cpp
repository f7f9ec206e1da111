#include "core/algorithms/opencl/kernel_searcher.h"

#include "core/algorithms/confirming_stage.h"
#include "core/algorithms/opencl/kernel_stage.h"
#include "core/algorithms/spot_check.h"
#include "core/algorithms/vram.h"
#include "core/types/utilities/units.h"

#include <future>

namespace headframe {
namespace {

/// Takes the size and the seconds. No kernel builds a dataset.
Text builtReport(DagKind kind, bool urgent) {
    if (kind == DagKind::Table)
        return urgent ? Text::tr("Built the table (%1) in %2 s") : Text::tr("Built the next table (%1) in %2 s");
    return urgent ? Text::tr("Built the DAG (%1) in %2 s") : Text::tr("Built the next DAG (%1) in %2 s");
}

using FutureReference = std::future<ReferencePtr>;

class KernelSearcher : public Searcher {
public:
    KernelSearcher(const KernelAlgorithm& algorithm, SearcherSetup setup)
        : m_algorithm(algorithm), m_setup(std::move(setup)), m_device(m_setup.device) {}

    QString stageKey(const ChainPoint& point) const override { return m_algorithm.stageKey(point); }
    QString dagKey(const ChainPoint& point) const override {
        return m_algorithm.dagPlan(point).value_or(DagPlan()).key;
    }
    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override { return m_algorithm.nextPoint(point); }
    std::vector<ChainPoint> sparePoints(const ChainPoint& point) const override {
        return m_algorithm.sparePoints(point);
    }

    StagePtr prepare(const ChainPoint& point, const Tuning& chosen, const PrepareControl& control) override {
        Tuning tuning = withDefaults(chosen, m_algorithm.tuningSpace(m_device));
        requireSuitable(point, tuning);
        if (m_primitivesFailed)
            tuning[kVendorPrimitives] = 0;
        const auto attempt = [&] { return withDeviceFailures([&] { return prepareWith(point, tuning, control); }); };
        try {
            return attempt();
        } catch (const DeviceFailure& failure) {
            const bool kernelFault = failure.kind == FaultKind::Build || failure.kind == FaultKind::WrongResults;
            // Once the primitives have passed, a fault is not theirs.
            if (!kernelFault || tuning[kVendorPrimitives] == 0 || m_primitivesPassed)
                throw;
            m_setup.log(LogLevel::Warning,
                        Text::tr("The kernel with the vendor's own instructions did not build or failed its "
                                 "self-test; using the portable one."));
            m_setup.log(LogLevel::Detail,
                        Text::sentences({failure.message, Text::verbatim(printable(failure.buildLog, 2000))}));
        }
        m_primitivesFailed = true;
        m_dags.clear();
        tuning[kVendorPrimitives] = 0;
        return attempt();
    }

private:
    struct HeldDag {
        /// Empty while its contents are incomplete.
        QString key;
        std::shared_ptr<Dag> dag;

        bool isIdle() const { return dag.use_count() == 1; }
    };

    void requireSuitable(const ChainPoint& point, const Tuning& tuning) const {
        const auto refuse = [](const Text& lack) {
            throw DeviceFailure(FaultKind::Unsuitable, lack, Text::tr("Choose another algorithm or device."));
        };
        const QString& title = m_algorithm.traits().title;
        if (m_algorithm.needs().int64 && !m_device.hasInt64)
            refuse(Text::tr("%1 needs 64-bit integers, which this device lacks.").arg(title));
        if (std::cmp_greater(tuning.at(kWorkSize), m_device.largestWorkGroup))
            refuse(Text::tr("%1 needs groups of %n work-items, which this device lacks.",
                            "%1 needs groups of %n work-item, which this device lacks.", tuning.at(kWorkSize))
                       .arg(title));
        if (const auto misfit = dagMisfit(m_algorithm, point, m_device); m_setup.storeDag && misfit)
            throw DeviceFailure(*misfit);
    }

    StagePtr prepareWith(const ChainPoint& point, const Tuning& tuning, const PrepareControl& control) {
        // Only a preparation that began as urgent can count on the old stage's memory.
        const bool urgent = control.isUrgent();
        // The CPU's part goes on beside the driver's.
        auto reference = referenceAt(point, control);
        const auto dagPlan = m_algorithm.dagPlan(point);
        const auto untested = dagPlan && !m_knownAnswerPassed ? m_algorithm.knownAnswer() : std::nullopt;
        auto testReference = untested ? referenceAt(untested->point, control) : FutureReference();
        open(control);
        const bool stored = dagPlan && m_setup.storeDag;
        KernelStage::Parts parts = compile(point, tuning, stored ? dagPlan : std::nullopt, control);
        if (untested && !requireKnownAnswerOnComputedItems(*untested, testReference, tuning, control))
            return nullptr;
        // Now, so that the DAG's build need not wait for the compiler once the light cache is there.
        if (stored && untested)
            compileBuilder(*dagPlan, tuning, control);

        if (dagPlan && reference.wait_for(std::chrono::milliseconds(0)) != std::future_status::ready)
            control.progress({Text::tr("Building the light cache"), {}});
        StageFacts facts{.reference = reference.get(), .tuning = tuning};
        if (!facts.reference)
            return nullptr;
        auto spotCheck = std::async(std::launch::async, [&, cpu = facts.reference, versions = parts.plan.versions] {
            return SpotCheck::draw(*cpu, m_algorithm.traits(), versions);
        });

        if (stored) {
            parts.dag = provideDag(*dagPlan, facts, urgent, control);
            if (!parts.dag)
                return nullptr;
        } else if (dagPlan) {
            parts.seed = uploadSeed(*m_context, m_launcher->sideQueue(), facts.reference->dagSeed());
        }
        // A later reading counts the scratch memory of the stage that this one replaces as taken.
        parts.scratchBudgetBytes = m_scratchBudgetBytes = std::max(m_scratchBudgetBytes, freeBytes(control) / 2);
        const auto kernel = std::make_shared<KernelStage>(m_algorithm, *m_context, *m_launcher, parts, facts);
        const qsizetype estimatedBytes = parts.plan.estimatedBytes;
        const StagePtr stage =
            estimatedBytes > 0 ? confirmingStage(kernel, m_algorithm.traits().layout, estimatedBytes) : kernel;

        control.progress({Text::tr("Checking the results"), {}});
        if (const auto known = m_algorithm.knownAnswer(); known && !dagPlan)
            requireKnownAnswer(*stage, *known);
        spotCheck.get().require(*stage);
        m_primitivesPassed = m_primitivesPassed || tuning.at(kVendorPrimitives) != 0;
        kernel->beginMining();
        return stage;
    }

    void open(const PrepareControl& control) {
        if (m_launcher)
            return;
        control.progress({Text::tr("Opening the device"), {}});
        const auto trace = [log = m_setup.log](const QString& text) { log(LogLevel::Info, Text::verbatim(text)); };
        m_context = std::make_shared<DeviceContext>(m_device, m_setup.trace ? trace : DeviceContext::Trace());
        m_programs.emplace(m_context, m_setup.cacheFolder);
        m_launcher.emplace(m_context);
    }

    cl::Program build(const ProgramText& text, const PrepareControl& control) {
        return m_programs->build(text, [&] {
            control.progress(
                {control.isUrgent() ? Text::tr("Compiling the kernel") : Text::tr("Compiling the next kernel"), {}});
        });
    }

    KernelStage::Parts compile(const ChainPoint& point, const Tuning& tuning, const std::optional<DagPlan>& stored,
                               const PrepareControl& control) {
        const SearchPlan plan = m_algorithm.searchPlan(point, tuning);
        const auto layout = stored ? std::optional(DagLayout::of(*stored, m_device)) : std::nullopt;
        return {plan,
                build(searchText(plan, m_algorithm.traits().layout.hashOrder, layout, tuning, m_device), control)};
    }

    cl::Program compileBuilder(const DagPlan& plan, const Tuning& tuning, const PrepareControl& control) {
        return build(buildText(plan, tuning.at(kVendorPrimitives) != 0, m_device), control);
    }

    FutureReference referenceAt(const ChainPoint& point, const PrepareControl& control) const {
        return std::async(std::launch::async, [this, point, stop = control.stop] {
            return m_algorithm.reference(point, stop).value_or(nullptr);
        });
    }

    void requireKnownAnswer(Stage& stage, const KnownAnswer& known) {
        SpotCheck::of(known.candidate, m_algorithm.traits().layout.hashOrder).require(stage);
        m_knownAnswerPassed = true;
    }

    /// The published hash belongs to another DAG than the one to be mined, and one hash reads little of it.
    bool requireKnownAnswerOnComputedItems(const KnownAnswer& known, FutureReference& itsReference,
                                           const Tuning& tuning, const PrepareControl& control) {
        KernelStage::Parts parts = compile(known.point, tuning, std::nullopt, control);
        control.progress({Text::tr("Testing the device"), {}});
        const ReferencePtr reference = itsReference.get();
        if (!reference)
            return false;
        parts.seed = uploadSeed(*m_context, m_launcher->sideQueue(), reference->dagSeed());
        KernelStage stage(m_algorithm, *m_context, *m_launcher, parts, {.reference = reference, .tuning = tuning});
        requireKnownAnswer(stage, known);
        return true;
    }

    quint64 freeBytes(const PrepareControl& control) const {
        quint64 notOurs = m_device.memoryBytes;
        for (const HeldDag& held : m_dags)
            notOurs -= std::min(notOurs, quint64{held.dag->layout().items} * held.dag->layout().itemBytes);
        // With no sensor, assume that other programs hold an eighth. A reading can be older than a DAG.
        const quint64 estimate = notOurs - std::min(notOurs, m_device.memoryBytes / 8);
        return std::min(control.freeMemoryBytes().value_or(estimate), notOurs);
    }

    std::shared_ptr<Dag> provideDag(const DagPlan& plan, StageFacts& facts, bool urgent,
                                    const PrepareControl& control) {
        if (const auto held = std::ranges::find(m_dags, plan.key, &HeldDag::key); held != m_dags.end()) {
            auto dag = held->dag;
            std::erase_if(m_dags, std::mem_fn(&HeldDag::isIdle));
            return dag;
        }

        const cl::Program program = compileBuilder(plan, facts.tuning, control);
        const QByteArrayView seed = facts.reference->dagSeed();
        const DagLayout layout = DagLayout::of(plan, m_device);
        const Instant began = steadyNow();
        std::shared_ptr<Dag> dag;
        for (const HeldDag& held : m_dags) {
            if (!dag && held.isIdle() && held.dag->layout() == layout)
                dag = held.dag;
        }
        const bool affordable =
            urgent || leavesRoom((dag ? 0 : plan.bytes()) + seed.size(), freeBytes(control), m_device);
        std::erase_if(m_dags, [&](const HeldDag& held) { return held.isIdle() || held.dag == dag; });
        if (!affordable)
            return nullptr;

        if (!dag)
            dag = std::make_shared<Dag>(m_context, plan, m_algorithm.traits().dagKind);
        m_dags.push_back({{}, dag});
        const cl::CommandQueue& queue = m_launcher->sideQueue();
        if (!dag->build(queue, program, uploadSeed(*m_context, queue, seed), 0, plan.items, control, m_itemsPerSecond))
            return nullptr;
        m_dags.back().key = plan.key;
        const Seconds took = steadyNow() - began;
        if (urgent)
            facts.dagBuildTime = took;
        m_setup.log(urgent ? LogLevel::Info : LogLevel::Detail,
                    builtReport(m_algorithm.traits().dagKind, urgent)
                        .arg(formatBytes(plan.bytes()), formatNumber(took.count(), 2)));
        return dag;
    }

    const KernelAlgorithm& m_algorithm;
    const SearcherSetup m_setup;
    const DeviceFacts& m_device;
    std::shared_ptr<const DeviceContext> m_context;
    std::optional<ProgramCache> m_programs;
    std::vector<HeldDag> m_dags;
    std::optional<Launcher> m_launcher;
    double m_itemsPerSecond = 0;
    quint64 m_scratchBudgetBytes = 0;
    bool m_knownAnswerPassed = false;
    bool m_primitivesPassed = false;
    bool m_primitivesFailed = false;
};

} // namespace

std::unique_ptr<Searcher> makeKernelSearcher(const KernelAlgorithm& algorithm, const SearcherSetup& setup) {
    return std::make_unique<KernelSearcher>(algorithm, setup);
}

} // namespace headframe
