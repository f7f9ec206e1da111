#pragma once

#include "core/desktop/process_watch.h"
#include "core/sensors/nvml_api.h"

#include <optional>

namespace headframe {

/// Who uses an NVIDIA GPU, which its driver does not tell through the system's own files.
class NvmlUse {
public:
    NvmlUse(const QString& library, const QString& pciAddress);

    bool drivesDisplay();
    /// Since the last call. Unset when the driver does not say.
    std::optional<ProcessLoads> loads();

private:
    nvml::Api m_api;
    nvml::Device m_device = nullptr;
    /// Microseconds since 1970.
    quint64 m_lastSample;
};

} // namespace headframe
