#pragma once

#include "core/earnings/profit.h"
#include "core/status/snapshot.h"

namespace headframe {

struct DeviceSpeed {
    QString deviceId;
    QString algorithm;
    Speed speed;
};

/// Takes speeds from real mining, at the times when nothing holds a device back: the first after half a minute, and
/// then one for every ten minutes.
class MiningSpeeds {
public:
    /// Those that this snapshot completes.
    std::vector<DeviceSpeed> observe(const Snapshot& snapshot, const Settings& settings);

private:
    struct Run {
        QString algorithm;
        int starts = 0;
        Seconds settledAt{};
        bool isFirst = true;
        std::optional<WorkTotals> from;
        double wattsSum = 0;
        int wattsCount = 0;
    };

    static std::optional<Speed> advance(Run& run, const DeviceSnapshot& device, const Snapshot& snapshot);

    std::map<QString, Run> m_runs;
};

} // namespace headframe
