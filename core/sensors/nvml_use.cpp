#include "core/sensors/nvml_use.h"

#include <QDateTime>

namespace headframe {
namespace {

struct ProcessSample {
    unsigned pid;
    quint64 time;
    unsigned corePercent;
    unsigned memoryPercent;
    unsigned encoderPercent;
    unsigned decoderPercent;
};

constexpr unsigned mostSamples = 1024;

} // namespace

NvmlUse::NvmlUse(const QString& library, const QString& pciAddress)
    : m_api(library), m_lastSample((QDateTime::currentMSecsSinceEpoch() - 2000) * 1000) {
    if (m_api.status() != nvml::Success ||
        m_api.call("nvmlDeviceGetHandleByPciBusId_v2", qPrintable(pciAddress), &m_device) != nvml::Success)
        m_device = nullptr;
}

bool NvmlUse::drivesDisplay() {
    int active = 0;
    return m_device && m_api.call("nvmlDeviceGetDisplayActive", m_device, &active) == nvml::Success && active != 0;
}

std::optional<ProcessLoads> NvmlUse::loads() {
    if (!m_device)
        return std::nullopt;
    std::vector<ProcessSample> samples(mostSamples);
    unsigned count = mostSamples;
    const int status = m_api.call("nvmlDeviceGetProcessUtilization", m_device, samples.data(), &count, m_lastSample);
    // That is how it says that nothing has run.
    if (status == nvml::NotFound)
        return ProcessLoads();
    if (status != nvml::Success)
        return std::nullopt;
    ProcessLoads loads;
    for (const ProcessSample& sample : std::span(samples).first(std::min(count, mostSamples))) {
        m_lastSample = std::max(m_lastSample, sample.time);
        if (sample.corePercent <= 100)
            loads[sample.pid] = std::max<double>(loads[sample.pid], sample.corePercent);
    }
    return loads;
}

} // namespace headframe
