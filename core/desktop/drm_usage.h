#pragma once

// Internal to core/desktop on Linux.

#include "core/types/utilities/timing.h"

#include <QString>

#include <map>

namespace headframe {

/// What one open GPU file has used so far, as the Linux page gpu/drm-usage-stats describes its fdinfo.
struct DrmUsage {
    struct Engine {
        double busy = 0;
        /// In the unit of `busy`: nanoseconds, or the driver's cycles.
        double elapsed = 0;
    };

    QString pciAddress;
    /// Files that were duplicated or inherited share it.
    QString client;
    /// Those that draw or compute. Playing a video uses others, which mining leaves alone.
    std::map<QString, Engine> engines;

    static DrmUsage parse(const QString& fdinfo, Instant now);
    /// Of the busiest engine.
    double percentSince(const DrmUsage& before) const;
};

} // namespace headframe
