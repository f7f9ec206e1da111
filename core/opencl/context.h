#pragma once

#include "core/opencl/api.h"
#include "core/types/devices/device_facts.h"
#include "core/types/devices/device_failure.h"
#include "core/types/utilities/timing.h"

#include <functional>

namespace headframe {

/// Work that a device has been given.
struct Pending { // NOLINT(bugprone-exception-escape): it is the binding's own move that releases an event
    cl::Event event;
    Instant enqueuedAt;
};

/// One device's OpenCL context. Its calls throw `cl::Error` or `DeviceFailure`, and any thread may make them.
class DeviceContext {
public:
    using Trace = std::function<void(const QString&)>;

    /// With `trace`, every launch is reported to it and waited for.
    DeviceContext(const DeviceFacts& facts, Trace trace);

    const DeviceFacts& facts() const { return m_facts; }
    const cl::Device& device() const { return m_device; }
    const cl::Context& context() const { return m_context; }

    cl::CommandQueue createQueue() const;
    /// Runs `kernel` on at least `items` work-items, in whole groups.
    cl::Event enqueue(const cl::CommandQueue& queue, const cl::Kernel& kernel, quint64 items, quint32 workSize) const;

    /// Never blocks. Throws if the work failed or is long overdue.
    bool isFinished(const Pending& pending) const;
    /// Sleeps between looks, because OpenCL's own waits and callbacks spin a whole core on NVIDIA.
    void waitFor(const Pending& pending) const;

private:
    DeviceFacts m_facts;
    Trace m_trace;
    cl::Device m_device;
    cl::Context m_context;
};

DeviceFailure toFailure(const cl::Error& error);

/// Calls `function`, so that only `DeviceFailure` comes out of it.
template <class Function>
auto withDeviceFailures(Function&& function) {
    try {
        return std::forward<Function>(function)();
    } catch (const cl::Error& error) {
        throw toFailure(error);
    }
}

} // namespace headframe
