#include "core/rules/gpu_watch.h"

namespace headframe {
namespace {

constexpr Seconds displayInterval{30};

} // namespace

GpuWatch::GpuWatch(const DeviceFacts& device, const ProcessWatch& processes, const QString& nvmlLibrary)
    : m_pciAddress(device.pciAddress), m_processes(processes), m_isProcessor(device.runtime == Runtime::Native) {
    if (device.vendor == Vendor::Nvidia && !m_pciAddress.isEmpty())
        m_nvml.emplace(nvmlLibrary, m_pciAddress);
}

bool GpuWatch::drivesDisplay(Instant now) {
    if (!m_drivesDisplay && !m_pciAddress.isEmpty() &&
        (!m_displayCheckedAt || now - *m_displayCheckedAt >= displayInterval)) {
        m_displayCheckedAt = now;
        m_drivesDisplay = m_processes.drivesDisplay(m_pciAddress) || (m_nvml && m_nvml->drivesDisplay());
    }
    // Whatever is on the screen needs the processor too.
    return m_drivesDisplay || m_isProcessor;
}

void GpuWatch::readLoad(GpuUse& use) {
    // Its low priority already leaves other programs what they need.
    if (m_isProcessor)
        return;
    std::optional<ProcessLoads> loads = m_nvml ? m_nvml->loads() : std::nullopt;
    // Windows counts for NVIDIA's GPUs too.
    if (const ProcessLoads counted = m_processes.loadsOn(m_pciAddress); !loads && (!m_nvml || !counted.empty()))
        loads = counted;
    if (!loads || m_pciAddress.isEmpty()) {
        use.problem = Text::tr("The driver does not say which programs use this device; list them by name instead.");
        return;
    }
    for (const auto& [pid, percent] : *loads) {
        if (const QString name = m_processes.nameOfRival(pid); !name.isEmpty() && percent > use.percent) {
            use.program = name;
            use.percent = percent;
        }
    }
}

} // namespace headframe
