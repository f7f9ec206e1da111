#pragma once

#include "core/algorithms/searcher.h"
#include "core/opencl/context.h"

#include <list>
#include <mutex>

namespace headframe {

/// Launches search kernels and reads their results, as kernels/common/search.cl lays them out. Its queues and buffers
/// outlive stages, because making and freeing them stalls a GPU. Any thread may call it.
class Launcher {
public:
    using JobTable = std::shared_ptr<const std::vector<quint32>>;

    struct Request {
        const cl::CommandQueue& queue;
        /// Its arguments from `kOwnArguments` on are set, but for the table.
        cl::Kernel& kernel;
        quint32 workSize;
        /// Fewer than the batch has nonces if the kernel goes round again.
        quint32 workItems;
        const Batch& batch;
        std::vector<quint32> jobWords;
        bool hasMix;
        /// If there is one, it becomes argument `kOwnArguments`.
        JobTable table;
    };
    static constexpr cl_uint kOwnArguments = 5;

    explicit Launcher(std::shared_ptr<const DeviceContext> context);
    ~Launcher();

    const cl::CommandQueue& miningQueue(size_t index) const { return m_miningQueues.at(index); }
    /// For building and checking what is mined next.
    const cl::CommandQueue& sideQueue() const { return m_sideQueue; }

    /// The launcher must outlive the launch.
    std::unique_ptr<Launch> launch(const Request& request);

private:
    struct Slot;
    class SlotLaunch;

    Slot& takeSlot();
    void releaseSlot(Slot& slot);
    Instant toHostTime(cl_ulong deviceNanoseconds, cl_ulong queuedNanoseconds, Instant enqueuedAt);

    std::shared_ptr<const DeviceContext> m_context;
    std::array<cl::CommandQueue, 2> m_miningQueues;
    cl::CommandQueue m_sideQueue;
    /// Never has a kernel for a cancellation to wait behind.
    cl::CommandQueue m_cancelQueue;
    std::mutex m_mutex;
    std::list<Slot> m_slots;
    /// Host time minus device time.
    std::optional<Seconds> m_clockOffset;
    cl_ulong m_clockOrigin = 0;
};

} // namespace headframe
