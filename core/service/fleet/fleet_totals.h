#pragma once

#include "core/service/remote/rig_summary.h"

namespace headframe {

/// Rigs added up. Hashes of different algorithms do not add up, nor does practice with work that is paid.
struct FleetTotals {
    struct Work {
        QString algorithm;
        bool practice = false;
        double hashrate = 0;
        int rigs = 0;
    };

    /// By algorithm, paid work first.
    std::vector<Work> work;
    /// Of the rigs that report their power.
    std::optional<double> watts;
    int rigsMining = 0;
    int devicesHashing = 0;

    void add(const RigSummary& rig);
};

} // namespace headframe
