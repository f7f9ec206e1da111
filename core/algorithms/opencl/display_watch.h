#pragma once

#include "core/sensors/nvml_use.h"
#include "core/types/devices/device_facts.h"
#include "core/types/utilities/timing.h"

namespace headframe {

/// Whether a desktop would wait behind a GPU's launches. A driver with no watchdog may still draw one, and it may
/// start after the miner has.
class DisplayWatch {
public:
    explicit DisplayWatch(const DeviceFacts& device);

    /// Launches can be cancelled, and no display has been seen. It asks the driver at most twice a minute.
    bool allowsLongLaunches();

private:
    bool m_allowed;
    std::optional<NvmlUse> m_nvml;
    std::optional<Instant> m_askedAt;
};

} // namespace headframe
