#include "core/algorithms/opencl/dag.h"

#include "core/algorithms/opencl/display_watch.h"

#include <deque>
#include <thread>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr Seconds kUrgentSlice = 30ms;
// A slice delays the launch behind it, and with it the first hash on a new job.
constexpr Seconds kBackgroundSlice = 2ms;
constexpr Seconds kSliceBetweenLongLaunches = 10ms;
constexpr Seconds kBackgroundRest = 5ms;

struct Slice {
    Pending pending;
    quint32 items;
    bool urgent;
};

Seconds runningTime(const Slice& slice) {
    const cl_ulong start = slice.pending.event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
    const cl_ulong end = slice.pending.event.getProfilingInfo<CL_PROFILING_COMMAND_END>();
    return end > start ? Seconds(static_cast<double>(end - start) * 1e-9) : steadyNow() - slice.pending.enqueuedAt;
}

} // namespace

Dag::Dag(std::shared_ptr<const DeviceContext> context, const DagPlan& plan, DagKind kind)
    : m_context(std::move(context)), m_layout(DagLayout::of(plan, m_context->facts())), m_kind(kind),
      m_workSize(buildWorkSize(plan, m_context->facts())) {
    for (quint64 first = 0; first < m_layout.items; first += m_layout.partItems) {
        const quint64 items = std::min<quint64>(m_layout.partItems, m_layout.items - first);
        m_parts.emplace_back(m_context->context(), CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS,
                             items * m_layout.itemBytes);
    }
}

bool Dag::build(const cl::CommandQueue& queue, const cl::Program& program, const cl::Buffer& seed, quint32 first,
                quint32 end, const PrepareControl& control, double& itemsPerSecond) {
    cl::Kernel kernel(program, "build");
    kernel.setArg(1, seed);
    const double fewestItems = m_workSize * m_context->facts().computeUnits;
    const Seconds backgroundSlice =
        DisplayWatch(m_context->facts()).allowsLongLaunches() ? kSliceBetweenLongLaunches : kBackgroundSlice;
    std::deque<Slice> inFlight;

    const auto finishOldest = [&] {
        m_context->waitFor(inFlight.front().pending);
        if (inFlight.front().urgent)
            itemsPerSecond = inFlight.front().items / runningTime(inFlight.front()).count();
        inFlight.pop_front();
    };

    quint32 next = first;
    while (next < end && !control.stop.stop_requested()) {
        const bool urgent = control.isUrgent();
        const quint32 part = next / m_layout.partItems;
        const quint32 partFirst = part * m_layout.partItems;
        const double wanted = std::max(itemsPerSecond * (urgent ? kUrgentSlice : backgroundSlice).count(), fewestItems);
        const quint32 room = std::min(end - next, m_layout.partItems - (next - partFirst));
        const quint32 items = wanted < room ? static_cast<quint32>(wanted) / m_workSize * m_workSize : room;

        kernel.setArg(0, m_parts[part]);
        kernel.setArg(2, partFirst);
        kernel.setArg(3, next);
        kernel.setArg(4, next + items);
        inFlight.push_back({{m_context->enqueue(queue, kernel, items, m_workSize), steadyNow()}, items, urgent});
        queue.flush();
        next += items;

        while (inFlight.size() > (urgent ? 1 : 0))
            finishOldest();
        control.progress({buildActivity(m_kind, urgent), static_cast<double>(next - first) / (end - first)});
        if (!urgent)
            std::this_thread::sleep_for(kBackgroundRest);
    }
    while (!inFlight.empty())
        finishOldest();
    return next == end;
}

cl::Buffer uploadSeed(const DeviceContext& context, const cl::CommandQueue& queue, QByteArrayView seed) {
    cl::Buffer buffer(context.context(), CL_MEM_READ_ONLY, seed.size());
    queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, seed.size(), seed.data());
    return buffer;
}

} // namespace headframe
