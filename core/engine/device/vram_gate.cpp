#include "core/engine/device/vram_gate.h"

#include "core/doctor/algorithm_fit.h"

namespace headframe {
namespace {

constexpr Seconds kFirstReadingWait{3};

} // namespace

void VramGate::observe(std::optional<quint64> freeBytes, bool holdsMemory) {
    m_hasReading = true;
    const bool doubtful = std::exchange(m_mayCountOurs, holdsMemory);
    if (!holdsMemory && (!doubtful || (m_idleFreeBytes && freeBytes > m_idleFreeBytes)))
        m_idleFreeBytes = freeBytes;
}

bool VramGate::awaitsReading(const Algorithm& algorithm, Instant now) const {
    return !m_hasReading && algorithm.dagBytesPerHash() > 0 && now - m_createdAt < kFirstReadingWait;
}

bool VramGate::judge(const Algorithm* algorithm, const ChainPoint* point, const DeviceFacts& device,
                     const Registry& registry) {
    const bool hasWork = algorithm && point && algorithm->check(*point) && !awaitsReading(*algorithm, steadyNow());
    const VramFit fit = hasWork ? vramFit(*algorithm, *point, device, m_idleFreeBytes) : VramFit();
    const VramFit before = std::exchange(m_fit, fit);
    if (fit.fits())
        m_refusal = {};
    else if (fit != before)
        m_refusal = checkVram(*algorithm, *point, device, m_idleFreeBytes, registry).error().message;
    return fit.fits() != before.fits();
}

} // namespace headframe
