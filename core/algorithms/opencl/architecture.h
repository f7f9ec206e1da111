#pragma once

#include "core/types/devices/device_facts.h"
#include "core/types/devices/tuning.h"

namespace headframe {

/// GPUs that are best served by the same kernel.
enum class Architecture {
    Other,
    /// GTX 10xx and older, whose multiplier takes 16 bits at a time.
    Pascal,
    /// GTX 16xx, RTX 20xx and Volta.
    Turing,
    /// RTX 30xx and later.
    Ampere,
    /// A100, H100 and their successors.
    DataCentre,
    /// Radeons up to Vega.
    Gcn,
    Rdna,
    /// Arc A, where a work-item has half the registers that it has on later Arcs.
    Alchemist,
};

/// Values that take the place of a kernel's usual defaults. `kernel_table` in tests/bench shows what they do.
using ArchitectureDefaults = std::map<Architecture, Tuning>;

Architecture architectureOf(const DeviceFacts& device);
/// Such as 86 for `sm_86`, and 0 for other vendors.
int nvidiaArchitecture(const DeviceFacts& device);

/// The device's row of a kernel's `own` table, then that of the table for all kernels.
Tuning defaultsFor(const DeviceFacts& device, const ArchitectureDefaults& own = {});

/// The parameters that are not particular to one algorithm.
inline const QString kWorkSize = "work-size";
inline const QString kVendorPrimitives = "vendor-primitives";
inline const QString kRegisterLimit = "register-limit";
inline const QString kLargeRegisters = "large-registers";
inline const QString kSubGroupSize = "sub-group-size";
inline const QString kUseMultiplier = "use-multiplier";
inline const QString kQueues = "queues";

} // namespace headframe
