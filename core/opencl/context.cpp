#include "core/opencl/context.h"

#include "core/opencl/driver_child.h"
#include "core/opencl/error_names.h"
#include "core/opencl/open_device.h"
#include "core/system/short_sleep.h"

#include <algorithm>

namespace headframe {
namespace {

using namespace std::chrono_literals;

cl::Device openOrThrow(const DeviceFacts& facts) {
    auto device = openDevice(facts);
    if (!device)
        throw DeviceFailure(device.error());
    return *device;
}

DeviceFailure failureOf(cl_int code, const Text& cause) {
    if (code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_INVALID_BUFFER_SIZE) {
        return {FaultKind::OutOfMemory, Text::sentences({Text::tr("The device has too little free memory."), cause}),
                Text::tr("Close other programs that use it, or choose a coin with a smaller DAG."), code};
    }
    return {FaultKind::Driver, Text::sentences({Text::tr("The driver reported a fault."), cause}),
            Text::tr("If this recurs, see the doctor's findings."), code};
}

} // namespace

DeviceContext::DeviceContext(const DeviceFacts& facts, Trace trace)
    : m_facts(facts), m_trace(std::move(trace)), m_device(openOrThrow(facts)), m_context(m_device) {}

cl::CommandQueue DeviceContext::createQueue() const {
    return {m_context, m_device, CL_QUEUE_PROFILING_ENABLE};
}

cl::Event DeviceContext::enqueue(const cl::CommandQueue& queue, const cl::Kernel& kernel, quint64 items,
                                 quint32 workSize) const {
    const quint64 groups = (items + workSize - 1) / workSize;
    if (m_trace) {
        const auto name = QString::fromStdString(kernel.getInfo<CL_KERNEL_FUNCTION_NAME>());
        m_trace(QString("launch %1: %2 groups of %3").arg(name).arg(groups).arg(workSize));
    }
    cl::Event event;
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, groups * workSize, workSize, nullptr, &event);
    if (m_trace) {
        const Pending pending{event, steadyNow()};
        queue.flush();
        waitFor(pending);
        m_trace(QString("finished after %1 ms").arg((steadyNow() - pending.enqueuedAt) / 1ms, 0, 'f', 2));
    }
    return event;
}

bool DeviceContext::isFinished(const Pending& pending) const {
    // The age is taken first, so that a process that was suspended in between sees the work finished and not overdue.
    const Seconds age = steadyNow() - pending.enqueuedAt;
    const cl_int status = pending.event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
    if (status < 0)
        throw failureOf(status, Text::tr("A kernel failed with %1.").arg(errorName(status)));
    const auto patience = launchPatience(m_facts);
    if (status != CL_COMPLETE && age > patience) {
        throw DeviceFailure(FaultKind::Stall,
                            Text::tr("The device has not finished a launch in %1 s.").arg(patience.count()),
                            Text::tr("If this recurs, undo any overclock and check its power cables."));
    }
    return status == CL_COMPLETE;
}

void DeviceContext::waitFor(const Pending& pending) const {
    while (!isFinished(pending))
        sleepFor(std::clamp<Seconds>((steadyNow() - pending.enqueuedAt) / 8, 200us, 4ms));
}

DeviceFailure toFailure(const cl::Error& error) {
    //: %1 is a function of the driver, and %2 an error code.
    return failureOf(error.err(), Text::tr("%1 failed with %2.").arg(error.what(), errorName(error.err())));
}

} // namespace headframe
