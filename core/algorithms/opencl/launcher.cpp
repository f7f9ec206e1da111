#include "core/algorithms/opencl/launcher.h"

#include "core/algorithms/words.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr size_t kJobCapacityWords = 512;
constexpr size_t kTableCapacityWords = 24 << 10;
// Up to four for mining, one more while those are cancelled, and one for checking the next stage.
constexpr int kUsualSlots = 6;

struct DeviceResult {
    quint32 offset;
    quint32 variant;
    Hash256 hash;
    Hash256 mix;
};
static_assert(sizeof(DeviceResult) == 18 * sizeof(cl_uint));

struct DeviceCounts {
    quint32 cancelled;
    quint32 skipped;
    quint32 count;
};

struct DeviceResults {
    DeviceCounts counts;
    std::array<DeviceResult, kResultCapacity> entries;
};

struct HostMemory {
    std::array<quint32, kJobCapacityWords> job;
    std::array<quint32, kTableCapacityWords> table;
    DeviceCounts zeros;
    quint32 one = 1;
    DeviceResults results;
};

std::vector<Candidate> toCandidates(const DeviceResults& results, const Batch& batch, bool hasMix) {
    std::vector<Candidate> candidates;
    for (const DeviceResult& result : std::span(results.entries).first(results.counts.count)) {
        if (result.offset >= batch.count || result.variant >= batch.inputs.size())
            throw DeviceFailure(FaultKind::WrongResults, Text::tr("The device returned a nonce that it was not given."),
                                Text::tr("Undo any overclock, or change the driver."));
        candidates.push_back({batch.inputs[result.variant],
                              batch.firstNonce + result.offset,
                              {result.hash, hasMix ? std::optional(result.mix) : std::nullopt}});
    }
    std::ranges::sort(candidates, {}, [](const Candidate& c) { return std::tie(c.nonce, c.input); });
    return candidates;
}

} // namespace

/// The buffers of one launch in flight.
struct Launcher::Slot {
    Slot(const cl::Context& context, const cl::CommandQueue& queue)
        : job(context, CL_MEM_READ_ONLY, sizeof(HostMemory::job)),
          table(context, CL_MEM_READ_ONLY, sizeof(HostMemory::table)),
          results(context, CL_MEM_READ_WRITE, sizeof(DeviceResults)),
          pinned(context, CL_MEM_ALLOC_HOST_PTR, sizeof(HostMemory)),
          host(new(queue.enqueueMapBuffer(pinned, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, sizeof(HostMemory)))
                   HostMemory{}) {}

    cl::Buffer job;
    cl::Buffer table;
    cl::Buffer results;
    /// NVIDIA's transfers to ordinary memory block, and spin while they do.
    cl::Buffer pinned;
    HostMemory* host;
    std::vector<quint32> uploadedJob;
    JobTable uploadedTable;
    bool countsAreZero = false;
    bool busy = false;
};

/// A launch that is dropped unfinished keeps its slot for good, since the device may still write to it.
class Launcher::SlotLaunch : public Launch {
public:
    SlotLaunch(Launcher& launcher, const Request& request)
        : m_launcher(launcher), m_slot(launcher.takeSlot()), m_batch(request.batch), m_hasMix(request.hasMix) {
        const cl::CommandQueue& queue = request.queue;
        std::vector<quint32> job = bigEndianWords(QByteArrayView(m_batch.target.bigEndian()).first(sizeof(Hash256)));
        job.insert(job.end(), request.jobWords.begin(), request.jobWords.end());
        Q_ASSERT(job.size() <= kJobCapacityWords);
        if (job != m_slot.uploadedJob) {
            std::ranges::copy(job, m_slot.host->job.begin());
            queue.enqueueWriteBuffer(m_slot.job, CL_FALSE, 0, job.size() * sizeof(quint32), m_slot.host->job.data());
            m_slot.uploadedJob = std::move(job);
        }
        if (request.table && request.table != m_slot.uploadedTable) {
            Q_ASSERT(request.table->size() <= kTableCapacityWords);
            std::ranges::copy(*request.table, m_slot.host->table.begin());
            queue.enqueueWriteBuffer(m_slot.table, CL_FALSE, 0, request.table->size() * sizeof(quint32),
                                     m_slot.host->table.data());
            m_slot.uploadedTable = request.table;
        }
        if (!m_slot.countsAreZero) {
            queue.enqueueWriteBuffer(m_slot.results, CL_FALSE, 0, sizeof(DeviceCounts), &m_slot.host->zeros, nullptr,
                                     &m_zeroing.emplace_back());
        }

        request.kernel.setArg(0, m_slot.results);
        request.kernel.setArg(1, m_slot.job);
        request.kernel.setArg(2, static_cast<cl_uint>(m_batch.firstNonce));
        request.kernel.setArg(3, static_cast<cl_uint>(m_batch.firstNonce >> 32));
        request.kernel.setArg(4, m_batch.count);
        if (request.table)
            request.kernel.setArg(kOwnArguments, m_slot.table);
        m_search = launcher.m_context->enqueue(queue, request.kernel, request.workItems, request.workSize);
        m_read.enqueuedAt = steadyNow();
        queue.enqueueReadBuffer(m_slot.results, CL_FALSE, 0, sizeof(DeviceResults), &m_slot.host->results, nullptr,
                                &m_read.event);
        queue.flush();
    }

    std::optional<BatchResult> poll() override {
        return withDeviceFailures([&]() -> std::optional<BatchResult> {
            if (!m_launcher.m_context->isFinished(m_read))
                return std::nullopt;
            // A driver may finish the read although the kernel before it failed.
            m_launcher.m_context->waitFor({m_search, m_read.enqueuedAt});
            // A late cancellation must not hit the slot's next launch.
            if (m_cancellation && !m_launcher.m_context->isFinished(*m_cancellation))
                return std::nullopt;
            BatchResult result = times();
            const DeviceResults& results = m_slot.host->results;
            result.overflowed = results.counts.count > kResultCapacity;
            if (!result.overflowed)
                result.candidates = toCandidates(results, m_batch, m_hasMix);
            m_slot.countsAreZero = results.counts.count == 0 && !m_cancellation;
            result.skipped = m_cancellation ? std::min(results.counts.skipped, m_batch.count) : 0;
            m_launcher.releaseSlot(m_slot);
            return result;
        });
    }

    void cancel() override {
        if (m_cancellation)
            return;
        withDeviceFailures([&] {
            m_cancellation = {{}, steadyNow()};
            // Zeroing that still waits behind another launch would wipe the flag.
            std::erase_if(m_zeroing, [](const cl::Event& event) {
                return event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() == CL_COMPLETE;
            });
            m_launcher.m_cancelQueue.enqueueWriteBuffer(m_slot.results, CL_FALSE, 0, sizeof(quint32), &m_slot.host->one,
                                                        &m_zeroing, &m_cancellation->event);
            m_launcher.m_cancelQueue.flush();
        });
    }

private:
    BatchResult times() const {
        BatchResult result{.started = m_read.enqueuedAt, .finished = steadyNow()};
        const cl_ulong queued = m_search.getProfilingInfo<CL_PROFILING_COMMAND_QUEUED>();
        const cl_ulong start = m_search.getProfilingInfo<CL_PROFILING_COMMAND_START>();
        const cl_ulong end = m_search.getProfilingInfo<CL_PROFILING_COMMAND_END>();
        // Older versions of rusticl answer zeros.
        result.timed = end > start;
        if (result.timed) {
            result.finished = std::min(result.finished, m_launcher.toHostTime(end, queued, m_read.enqueuedAt));
            result.started = result.finished - std::chrono::nanoseconds(end - start);
        }
        return result;
    }

    Launcher& m_launcher;
    Slot& m_slot;
    Batch m_batch;
    bool m_hasMix;
    std::vector<cl::Event> m_zeroing;
    cl::Event m_search;
    Pending m_read;
    std::optional<Pending> m_cancellation;
};

Launcher::Launcher(std::shared_ptr<const DeviceContext> context)
    : m_context(std::move(context)), m_miningQueues{m_context->createQueue(), m_context->createQueue()},
      m_sideQueue(m_context->createQueue()), m_cancelQueue(m_context->createQueue()) {
    for (int i = 0; i < kUsualSlots; ++i)
        m_slots.emplace_back(m_context->context(), m_sideQueue);
}

Launcher::~Launcher() {
    // The C calls, because a lost device must not throw from here.
    for (const cl::CommandQueue& queue : m_miningQueues)
        clFinish(queue());
    clFinish(m_cancelQueue());
    for (const Slot& slot : m_slots)
        clEnqueueUnmapMemObject(m_sideQueue(), slot.pinned(), slot.host, 0, nullptr, nullptr);
    clFinish(m_sideQueue());
}

std::unique_ptr<Launch> Launcher::launch(const Request& request) {
    return std::make_unique<SlotLaunch>(*this, request);
}

Launcher::Slot& Launcher::takeSlot() {
    const std::scoped_lock lock(m_mutex);
    const auto free = std::ranges::find(m_slots, false, &Slot::busy);
    Slot& slot = free != m_slots.end() ? *free : m_slots.emplace_back(m_context->context(), m_sideQueue);
    slot.busy = true;
    return slot;
}

void Launcher::releaseSlot(Slot& slot) {
    const std::scoped_lock lock(m_mutex);
    slot.busy = false;
}

Instant Launcher::toHostTime(cl_ulong deviceNanoseconds, cl_ulong queuedNanoseconds, Instant enqueuedAt) {
    const std::scoped_lock lock(m_mutex);
    if (!m_clockOffset)
        m_clockOrigin = queuedNanoseconds;
    const auto sinceOrigin = [&](cl_ulong time) {
        return Seconds(std::chrono::nanoseconds(static_cast<qint64>(time - m_clockOrigin)));
    };
    // The host reads its clock after the driver does, so the smallest difference is the truest. It may creep up, for
    // drift, and starts afresh when a clock has jumped.
    const Seconds offset = enqueuedAt.time_since_epoch() - sinceOrigin(queuedNanoseconds);
    m_clockOffset =
        m_clockOffset && offset - *m_clockOffset < 100ms ? std::min<Seconds>(offset, *m_clockOffset + 5us) : offset;
    return Instant(*m_clockOffset + sinceOrigin(deviceNanoseconds));
}

} // namespace headframe
