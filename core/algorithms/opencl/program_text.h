#pragma once

#include "core/algorithms/opencl/kernel_algorithm.h"
#include "core/opencl/program_cache.h"

namespace headframe {

/// How a DAG is split over buffers.
struct DagLayout {
    quint32 items = 0;
    quint32 itemBytes = 0;
    quint32 partItems = 0;

    /// As few parts as the device allows.
    static DagLayout of(const DagPlan& plan, const DeviceFacts& device);
    quint32 partCount() const { return (items - 1) / partItems + 1; }

    bool operator==(const DagLayout&) const = default;
};

/// The macro that turns on this device's primitives in kernels/common/vendor.cl, or empty if it has none.
QString vendorMacro(const DeviceFacts& device);
bool takesRegisterLimit(const DeviceFacts& device);
/// OpenCL does not promise that a running kernel sees a write from another queue. NVIDIA's driver lets it.
inline bool isCancellable(const DeviceFacts& device) {
    return device.vendor == Vendor::Nvidia && device.platformName.contains("CUDA") && !device.hasWatchdog;
}

/// With no `layout`, a kernel that reads a DAG computes its items as it goes.
ProgramText searchText(const SearchPlan& plan, ByteOrder hashOrder, const std::optional<DagLayout>& layout,
                       const Tuning& tuning, const DeviceFacts& device);

/// A DAG is built the same way whatever the search kernel's tuning, apart from the choice of primitives.
ProgramText buildText(const DagPlan& plan, bool vendorPrimitives, const DeviceFacts& device);
quint32 buildWorkSize(const DagPlan& plan, const DeviceFacts& device);

} // namespace headframe
