#pragma once

#include "core/algorithms/registry.h"
#include "core/algorithms/vram.h"
#include "core/types/utilities/timing.h"

namespace headframe {

/// Keeps one device from work that does not fit in its VRAM, for as long as it does not. It goes by what was free while
/// Headframe held nothing, so that the device's own DAG never counts against its next one.
class VramGate {
public:
    void observe(std::optional<quint64> freeBytes, bool holdsMemory);
    void noteWorker() { m_mayCountOurs = true; }
    std::optional<quint64> idleFreeBytes() const { return m_idleFreeBytes; }

    /// Whether to wait a moment for the first reading. A sensor that hangs does not keep a device from mining.
    bool awaitsReading(const Algorithm& algorithm, Instant now) const;

    /// With no point there is nothing to refuse. True if the verdict has turned.
    bool judge(const Algorithm* algorithm, const ChainPoint* point, const DeviceFacts& device,
               const Registry& registry);
    /// The amounts and the coins that would fit, or empty.
    const Text& refusal() const { return m_refusal; }

private:
    Instant m_createdAt = steadyNow();
    bool m_hasReading = false;
    /// The next reading may have been taken before the driver had freed a worker's memory.
    bool m_mayCountOurs = false;
    std::optional<quint64> m_idleFreeBytes;
    VramFit m_fit;
    Text m_refusal;
};

} // namespace headframe
