#pragma once

#include "core/rules/circumstances.h"
#include "core/sensors/nvml_use.h"

namespace headframe {

/// Finds out whether one GPU drives a display, and who else loads it.
class GpuWatch {
public:
    GpuWatch(const DeviceFacts& device, const ProcessWatch& processes, const QString& nvmlLibrary);

    /// Once true it stays so, since a display that sleeps can read as unplugged.
    bool drivesDisplay(Instant now);
    /// Fills in the load, from processes that have just been refreshed.
    void readLoad(GpuUse& use);

private:
    QString m_pciAddress;
    const ProcessWatch& m_processes;
    bool m_isProcessor;
    std::optional<NvmlUse> m_nvml;
    bool m_drivesDisplay = false;
    std::optional<Instant> m_displayCheckedAt;
};

} // namespace headframe
