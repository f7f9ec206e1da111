#pragma once

#include "core/algorithms/algorithm.h"

// The one rule that says whether work fits in a device's memory. Drivers cannot be left to say it: on Windows they take
// what is missing from system memory, without an error, and the hashrate collapses.

namespace headframe {

struct VramFit {
    quint64 dagBytes = 0;
    quint64 cacheBytes = 0;
    /// Those two, with kernels and buffers. 0 where there is no DAG.
    quint64 neededBytes = 0;
    /// Less than that for an algorithm that can mine, slowly, without its DAG.
    quint64 leastBytes = 0;
    quint64 availableBytes = 0;
    /// `availableBytes` is a sensor's reading.
    bool measured = false;

    bool fits() const { return leastBytes <= availableBytes; }
    bool fitsAtFullSpeed() const { return neededBytes <= availableBytes; }
    /// A whole sentence, such as `It needs 6,215 MiB of 5,900 MiB free.`
    Text amounts() const;

    bool operator==(const VramFit&) const = default;
};

/// `point` is a checked one. `freeBytes` is what was free while Headframe held nothing, where a sensor tells.
VramFit vramFit(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device,
                std::optional<quint64> freeBytes = {});

/// Whether a desktop would still have room beside `bytes`. What Headframe can do without must pass this: a DAG that is
/// built ahead, today's DAG for practice, or a whole DAG for one hash.
bool leavesRoom(quint64 bytes, quint64 freeBytes, const DeviceFacts& device);

/// Such as `6,144 MiB`, the unit of GPU tools, and fine enough to tell a near miss from a fit.
QString formatMebibytes(quint64 bytes);

} // namespace headframe
