#pragma once

// Internal to core/desktop on Windows.

#include "core/desktop/process_watch.h"

namespace headframe {

/// An instance of the performance counter `GPU Engine`, which is one process on one engine of one GPU.
struct EngineCounter {
    /// Such as `pid_1234_luid_0x00000000_0x0000D1A4_phys_0_eng_0_engtype_3D`.
    QString instance;
    double percent = 0;
};

/// Each process's busiest engine among those that draw or compute, by the GPU's LUID.
std::map<quint64, ProcessLoads> loadsByAdapter(const std::vector<EngineCounter>& counters);

} // namespace headframe
