#include "core/algorithms/opencl/kernel_searcher.h"

#include "core/algorithms/confirming_stage.h"
#include "core/algorithms/opencl/kernel_stage.h"
#include "core/algorithms/spot_check.h"
#include "core/algorithms/vram.h"
#include "core/types/utilities/units.h"

#include <future>

namespace headframe {
namespace {

class KernelSearcher : public Searcher {
public:
    KernelSearcher(const KernelAlgorithm& algorithm, SearcherSetup setup)
        : m_algorithm(algorithm), m_setup(std::move(setup)), m_device(m_setup.device) {}

    QString stageKey(const ChainPoint& point) const override { return m_algorithm.stageKey(point); }
    QString datasetKey(const ChainPoint& point) const override {
        return m_algorithm.datasetPlan(point).value_or(DatasetPlan()).key;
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
            m_setup.log(LogLevel::Warning, "The kernel with the vendor's own instructions did not build or failed its "
                                           "self-test; using the portable one.");
            m_setup.log(LogLevel::Detail, printable(QString(failure.message + u' ' + failure.buildLog), 2000));
        }
        m_primitivesFailed = true;
        m_datasets.clear();
        tuning[kVendorPrimitives] = 0;
        return attempt();
    }

private:
    struct HeldDataset {
        /// Empty while its contents are incomplete.
        QString key;
        std::shared_ptr<Dataset> dataset;

        bool isIdle() const { return dataset.use_count() == 1; }
    };

    void requireSuitable(const ChainPoint& point, const Tuning& tuning) const {
        const auto refuse = [&](const QString& lack) {
            throw DeviceFailure(FaultKind::Unsuitable, QString("%1 needs %2, which this device lacks; choose another "
                                                               "algorithm or device.")
                                                           .arg(m_algorithm.traits().title, lack));
        };
        if (m_algorithm.needs().int64 && !m_device.hasInt64)
            refuse("64-bit integers");
        if (std::cmp_greater(tuning.at(kWorkSize), m_device.largestWorkGroup))
            refuse(QString("groups of %1 work-items").arg(tuning.at(kWorkSize)));
        if (const auto fits = checkDatasetFits(m_algorithm, point, m_device); m_setup.storeDataset && !fits)
            throw DeviceFailure(FaultKind::Unsuitable, fits.error().message);
    }

    StagePtr prepareWith(const ChainPoint& point, const Tuning& tuning, const PrepareControl& control) {
        // Only a preparation that began as urgent can count on the old stage's memory.
        const bool urgent = control.isUrgent();
        // The CPU's part goes on beside the driver's.
        auto reference = std::async(std::launch::async, [&] { return m_algorithm.reference(point, control.stop); });
        open(control);
        const auto datasetPlan = m_algorithm.datasetPlan(point);
        const bool stored = datasetPlan && m_setup.storeDataset;
        KernelStage::Parts parts = compile(point, tuning, stored ? datasetPlan : std::nullopt, control);
        if (datasetPlan && !m_knownAnswerPassed && !requireKnownAnswerOnComputedItems(tuning, control))
            return nullptr;

        if (datasetPlan && reference.wait_for(std::chrono::milliseconds(0)) != std::future_status::ready)
            control.progress({"Building the light cache", {}});
        StageFacts facts{.reference = reference.get().value_or(nullptr), .tuning = tuning};
        if (!facts.reference)
            return nullptr;
        auto spotCheck = std::async(std::launch::async, [&, cpu = facts.reference, versions = parts.plan.versions] {
            return SpotCheck::draw(*cpu, m_algorithm.traits(), versions);
        });

        if (stored) {
            parts.dataset = provideDataset(*datasetPlan, facts, urgent, control);
            if (!parts.dataset)
                return nullptr;
        } else if (datasetPlan) {
            parts.seed = uploadSeed(*m_context, m_launcher->sideQueue(), facts.reference->datasetSeed());
        }
        // A later reading counts the scratch memory of the stage that this one replaces as taken.
        parts.scratchBudgetBytes = m_scratchBudgetBytes = std::max(m_scratchBudgetBytes, freeBytes(control) / 2);
        const auto kernel = std::make_shared<KernelStage>(m_algorithm, *m_context, *m_launcher, parts, facts);
        const qsizetype estimatedBytes = parts.plan.estimatedBytes;
        const StagePtr stage =
            estimatedBytes > 0 ? confirmingStage(kernel, m_algorithm.traits().layout, estimatedBytes) : kernel;

        control.progress({"Checking the results", {}});
        if (const auto known = m_algorithm.knownAnswer(); known && !datasetPlan)
            requireKnownAnswer(*stage, *known);
        spotCheck.get().require(*stage, "a spot check against the CPU");
        m_primitivesPassed = m_primitivesPassed || tuning.at(kVendorPrimitives) != 0;
        kernel->beginMining();
        return stage;
    }

    void open(const PrepareControl& control) {
        if (m_launcher)
            return;
        control.progress({"Opening the device", {}});
        const auto trace = [log = m_setup.log](const QString& text) { log(LogLevel::Info, text); };
        m_context = std::make_shared<DeviceContext>(m_device, m_setup.trace ? trace : DeviceContext::Trace());
        m_programs.emplace(m_context, m_setup.cacheFolder);
        m_launcher.emplace(m_context);
    }

    cl::Program build(const ProgramText& text, const PrepareControl& control) {
        return m_programs->build(text, [&] {
            control.progress({control.isUrgent() ? "Compiling the kernel" : "Compiling the next kernel", {}});
        });
    }

    KernelStage::Parts compile(const ChainPoint& point, const Tuning& tuning, const std::optional<DatasetPlan>& stored,
                               const PrepareControl& control) {
        const SearchPlan plan = m_algorithm.searchPlan(point, tuning);
        const auto layout = stored ? std::optional(DatasetLayout::of(*stored, m_device)) : std::nullopt;
        return {plan,
                build(searchText(plan, m_algorithm.traits().layout.hashOrder, layout, tuning, m_device), control)};
    }

    void requireKnownAnswer(Stage& stage, const KnownAnswer& known) {
        SpotCheck::of(known.candidate, m_algorithm.traits().layout.hashOrder).require(stage, "its self-test");
        m_knownAnswerPassed = true;
    }

    /// The published hash belongs to another dataset than the one to be mined, and one hash reads little of it.
    bool requireKnownAnswerOnComputedItems(const Tuning& tuning, const PrepareControl& control) {
        const auto known = m_algorithm.knownAnswer();
        if (!known)
            return true;
        KernelStage::Parts parts = compile(known->point, tuning, std::nullopt, control);
        control.progress({"Testing the device", {}});
        const auto reference = m_algorithm.reference(known->point, control.stop);
        if (!reference)
            return false;
        parts.seed = uploadSeed(*m_context, m_launcher->sideQueue(), (*reference)->datasetSeed());
        KernelStage stage(m_algorithm, *m_context, *m_launcher, parts, {.reference = *reference, .tuning = tuning});
        requireKnownAnswer(stage, *known);
        return true;
    }

    quint64 freeBytes(const PrepareControl& control) const {
        quint64 notOurs = m_device.memoryBytes;
        for (const HeldDataset& held : m_datasets)
            notOurs -= std::min(notOurs, quint64{held.dataset->layout().items} * held.dataset->layout().itemBytes);
        // With no sensor, assume that other programs hold an eighth. A reading can be older than a dataset.
        const quint64 estimate = notOurs - std::min(notOurs, m_device.memoryBytes / 8);
        return std::min(control.freeMemoryBytes().value_or(estimate), notOurs);
    }

    std::shared_ptr<Dataset> provideDataset(const DatasetPlan& plan, StageFacts& facts, bool urgent,
                                            const PrepareControl& control) {
        if (const auto held = std::ranges::find(m_datasets, plan.key, &HeldDataset::key); held != m_datasets.end()) {
            auto dataset = held->dataset;
            std::erase_if(m_datasets, std::mem_fn(&HeldDataset::isIdle));
            return dataset;
        }

        const cl::Program program = build(buildText(plan, facts.tuning.at(kVendorPrimitives) != 0, m_device), control);
        const QByteArrayView seed = facts.reference->datasetSeed();
        const DatasetLayout layout = DatasetLayout::of(plan, m_device);
        const Instant began = steadyNow();
        std::shared_ptr<Dataset> dataset;
        for (const HeldDataset& held : m_datasets) {
            if (!dataset && held.isIdle() && held.dataset->layout() == layout)
                dataset = held.dataset;
        }
        const bool affordable =
            urgent || leavesRoom((dataset ? 0 : plan.bytes()) + seed.size(), freeBytes(control), m_device);
        std::erase_if(m_datasets, [&](const HeldDataset& held) { return held.isIdle() || held.dataset == dataset; });
        if (!affordable)
            return nullptr;

        if (!dataset)
            dataset = std::make_shared<Dataset>(m_context, plan);
        m_datasets.push_back({{}, dataset});
        const cl::CommandQueue& queue = m_launcher->sideQueue();
        if (!dataset->build(queue, program, uploadSeed(*m_context, queue, seed), 0, plan.items, control,
                            m_itemsPerSecond))
            return nullptr;
        m_datasets.back().key = plan.key;
        const Seconds took = steadyNow() - began;
        if (urgent)
            facts.datasetBuildTime = took;
        m_setup.log(urgent ? LogLevel::Info : LogLevel::Detail,
                    QString("Built %1 dataset (%2) in %3 s")
                        .arg(urgent ? "the" : "the next", formatBytes(plan.bytes()))
                        .arg(took.count(), 0, 'f', 2));
        return dataset;
    }

    const KernelAlgorithm& m_algorithm;
    const SearcherSetup m_setup;
    const DeviceFacts& m_device;
    std::shared_ptr<const DeviceContext> m_context;
    std::optional<ProgramCache> m_programs;
    std::vector<HeldDataset> m_datasets;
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
