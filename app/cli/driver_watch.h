#pragma once

#include "core/status/snapshot.h"

namespace headframe::cli {

/// No device is switched on, and there is no GPU that could be.
bool lacksDevices(const Snapshot& snapshot);

/// What a service does about drivers that come up after it has.
///
/// A driver's library that arrives late is found by looking again. A kernel driver needs a new process: systemd works
/// out which devices the service may open when it starts it, and a loaded library keeps its first list of GPUs.
class DriverWatch {
public:
    enum class Step { None, LookAgain, StartAfresh };

    /// Make it before any driver is asked.
    explicit DriverWatch(Instant now, QString root = {});
    Step next(const Snapshot& snapshot, Instant now);

private:
    bool gpusHaveArrived(Instant now);

    const QString m_root;
    QStringList m_knownNodes;
    Instant m_nodesReadAt;
    std::optional<Instant> m_lastArrival;
    Instant m_lackingSince;
    Instant m_lookedAt;
};

} // namespace headframe::cli
