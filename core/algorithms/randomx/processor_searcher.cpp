#include "core/algorithms/randomx/processor_searcher.h"

#include "core/algorithms/randomx/hashing_threads.h"
#include "core/algorithms/spot_check.h"
#include "core/supervision/supervision.h"
#include "core/system/processor.h"
#include "core/types/utilities/units.h"

#include <algorithm>
#include <numeric>
#include <thread>

namespace headframe::randomx {
namespace {

const QString kThreads = "threads";
const QString kLight = "light";
const QString kLowPriority = "low-priority";

/// A few milliseconds of one thread.
constexpr quint64 kItemsPerSlice = 8192;

/// A thread whose scratchpad does not fit in the cache slows the others by more than it adds.
int fittedThreads(const DeviceFacts& processor) {
    const quint64 fitting = processor.cacheBytes / kScratchpadBytes;
    // Where hardly one fits, all wait for memory anyway.
    return static_cast<int>(fitting < 2 ? processor.cores : std::min<quint64>(fitting, processor.computeUnits));
}

/// What each thread does first.
std::function<void()> threadStart(const Tuning& tuning) {
    return [givesWay = tuning.at(kLowPriority) != 0, joinScope = supervision::shareScope()] {
        joinScope();
        if (givesWay)
            lowerThreadPriority();
    };
}

class ProcessorSearcher : public Searcher {
public:
    ProcessorSearcher(const Algorithm& algorithm, SearcherSetup setup)
        : m_algorithm(algorithm), m_setup(std::move(setup)) {}

    QString stageKey(const ChainPoint& point) const override { return toHex(point.key); }

    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override {
        const ChainPoint next{{}, point.nextKey};
        return next.key != point.key && m_algorithm.check(next) ? std::optional(next) : std::nullopt;
    }

    StagePtr prepare(const ChainPoint& point, const Tuning& wanted, const PrepareControl& control) override {
        Tuning tuning = withDefaults(wanted, processorParameters(m_setup.device));
        const bool wantsDataset = m_setup.storeDag && tuning[kLight] == 0;
        const bool mustBuild = wantsDataset && m_latest.key != point.key;
        const bool ahead = !control.isUrgent();
        const bool hadDataset = m_latest.dataset != nullptr;
        const Pages pagesBefore = hadDataset ? m_latest.dataset->pages() : Pages::Ordinary;
        if (ahead && !hasRoomFor(kCacheBytes + (hadDataset ? kDatasetBytes : 0)))
            return nullptr;
        if (!wantsDataset || (mustBuild && !ahead))
            m_latest = {};

        control.progress({Text::tr("Expanding the key")});
        const Result<ReferencePtr> reference = m_algorithm.reference(point, control.stop);
        if (control.stop.stop_requested())
            return nullptr;
        if (!reference)
            throw DeviceFailure(FaultKind::OutOfMemory, reference.error().message);
        const auto cache = std::static_pointer_cast<const Cache>(*reference);

        StageFacts facts{.reference = cache, .cancellable = true};
        if (mustBuild && hasRoomFor(kDatasetBytes)) {
            const Instant began = steadyNow();
            auto dataset = std::make_shared<Dataset>();
            // A short stop at the change costs less than three days on worse pages.
            if ((ahead && dataset->pages() < pagesBefore) || !fill(*dataset, *cache, tuning, control))
                return nullptr;
            m_latest = {point.key, dataset, cache};
            if (!ahead)
                facts.dagBuildTime = steadyNow() - began;
        } else if (mustBuild && ahead && hadDataset) {
            return nullptr;
        }

        const auto dataset = m_latest.key == point.key ? m_latest.dataset : nullptr;
        if (!ahead)
            announce(dataset.get(), wantsDataset, tuning);
        std::vector<Machine> machines(tuning[kThreads]);
        std::ranges::generate(machines, [&] { return dataset ? dataset->makeMachine() : cache->makeLightMachine(); });
        facts.tuning = tuning;
        facts.tuning[kLight] = dataset ? 0 : 1;
        // Each thread holds two nonces at a time.
        facts.smallestFullCount = 2 * machines.size();
        facts.largestCount = 1 << 20;
        StagePtr stage = makeHashingThreads(facts, dataset, std::move(machines), threadStart(tuning));
        if (dataset && mustBuild) {
            control.progress({Text::tr("Checking the dataset")});
            SpotCheck::draw(*cache, m_algorithm.traits(), 1).require(*stage);
        }
        return stage;
    }

private:
    bool hasRoomFor(quint64 bytes) const {
        const FreeMemory free = freeSystemMemory();
        return free.hugePageBytes >= bytes || std::min(free.bytes, m_setup.device.memoryBytes) >= bytes + kSpareBytes;
    }

    /// On every thread of the processor once it is urgent, and on one until then. False when stopped.
    bool fill(Dataset& dataset, const Cache& cache, const Tuning& tuning, const PrepareControl& control) const {
        const quint64 items = Dataset::itemCount();
        std::mutex mutex;
        quint64 nextItem = 0;
        const auto fillSlice = [&] {
            // Reporting progress waits while the device is held back, and under the lock that holds all threads.
            std::unique_lock lock(mutex);
            control.progress(
                {buildActivity(DagKind::Dataset, true), static_cast<double>(nextItem) / static_cast<double>(items)});
            const quint64 first = std::exchange(nextItem, std::min(nextItem + kItemsPerSlice, items));
            const quint64 count = nextItem - first;
            lock.unlock();
            if (count == 0 || control.stop.stop_requested())
                return false;
            dataset.fill(cache, first, count);
            return true;
        };
        const auto atThreadStart = threadStart(tuning);
        const auto fillWhile = [&](quint32 threadCount, const std::function<bool()>& goesOn) {
            std::vector<std::jthread> threads;
            while (threads.size() < threadCount) {
                threads.emplace_back([&] {
                    atThreadStart();
                    while (goesOn() && fillSlice()) {
                    }
                });
            }
        };
        fillWhile(1, [&] { return !control.isUrgent(); });
        fillWhile(m_setup.device.computeUnits, [] { return true; });
        return !control.stop.stop_requested();
    }

    /// Says once how it hashes, and again when that changes.
    void announce(const Dataset* dataset, bool wantedDataset, const Tuning& tuning) {
        const std::array pageNames{Text::tr("no huge pages"), Text::tr("transparent huge pages"),
                                   Text::tr("huge pages")};
        const Text memory = dataset ? pageNames.at(static_cast<size_t>(dataset->pages())) : Text::tr("light mode");
        if (std::exchange(m_announced, memory) == memory)
            return;
        m_setup.log(LogLevel::Info,
                    Text::tr("Threads: %1; %2, %3.").arg(tuning.at(kThreads)).arg(describeFastPaths(), memory));
        if (wantedDataset && !dataset) {
            m_setup.log(LogLevel::Warning,
                        Text::tr("Less than %1 of memory is free, so RandomX runs in light mode, at about a tenth of "
                                 "its speed; close other programs and start again.")
                            .arg(formatBytes(kDatasetBytes + kSpareBytes)));
        }
    }

    const Algorithm& m_algorithm;
    const SearcherSetup m_setup;
    /// The dataset built last, which outlasts a change of parameters.
    struct {
        QByteArray key;
        std::shared_ptr<const Dataset> dataset;
        ReferencePtr cache;
    } m_latest;
    Text m_announced;
};

} // namespace

std::vector<TuningParameter> processorParameters(const DeviceFacts& processor) {
    std::vector<int> threads(processor.computeUnits);
    std::iota(threads.begin(), threads.end(), 1);
    // The nearest to the default first, since the tuner tries them in order.
    std::ranges::sort(threads, {},
                      [fitted = fittedThreads(processor)](int n) { return std::pair(std::abs(n - fitted), n); });
    return {{kThreads, Text::tr("Hashing threads. Each needs 2 MiB of the processor's cache."), threads},
            {kLight,
             Text::tr("1 goes without the 2 GiB dataset, at about a tenth of the speed. 0 does so only if it must."),
             {0, 1},
             false},
            {kLowPriority, Text::tr("1 lets every other program go first. 0 competes with them."), {1, 0}, false}};
}

std::unique_ptr<Searcher> makeProcessorSearcher(const Algorithm& algorithm, const SearcherSetup& setup) {
    return std::make_unique<ProcessorSearcher>(algorithm, setup);
}

} // namespace headframe::randomx
