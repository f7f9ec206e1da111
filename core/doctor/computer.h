#pragma once

#include "core/opencl/discovery.h"
#include "core/system/system_facts.h"

namespace headframe {

/// All that one look at this computer showed.
struct Computer {
    SystemFacts system;
    Discovery discovery;

    /// OpenCL's devices, then the processor.
    std::vector<DeviceFacts> devices() const;
};

} // namespace headframe
