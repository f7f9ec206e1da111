#pragma once

#include "core/status/snapshot.h"

namespace headframe::cli {

/// Tells systemd how the miner is doing. Only the engine's snapshots feed the watchdog, so it bites when either the
/// engine's thread or the main one stands still.
class ServiceNotifier {
public:
    void observe(const Snapshot& snapshot, bool isStopped);
    void beginReload();
    void noteReload(bool refused) { m_reloadRefused = refused; }
    void endReload();
    /// `why` replaces the status.
    void stop(const Text& why);

private:
    bool m_ready = false;
    bool m_stopping = false;
    bool m_reloadRefused = false;
    Instant m_nextAt;
};

/// For `systemctl status`. Any user can read that, so it quotes no pool.
Text serviceStatus(const Snapshot& snapshot);

} // namespace headframe::cli
