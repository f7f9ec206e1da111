#pragma once

// Where the miners of this computer listen. A user's are found by their state folder, which an SSH session or cron
// knows as well as the desktop does. The service listens in /run/headframe, or in HEADFRAME_SERVICE_FOLDER.

#include "core/service/remote/link_state.h"
#include "core/service/remote/miner_address.h"

#include <memory>
#include <vector>

class QLocalServer;
class QLocalSocket;

namespace headframe {

struct FoundMiner {
    /// That of the program as it was started, which outlasts a driver's crash.
    qint64 processId = 0;
    /// That of its supervised child.
    qint64 childId = 0;
    /// `window`, `mine` or `service`.
    QString kind;
    QString socket;
    /// This user may not open its socket.
    bool isDenied = false;

    bool isService() const { return kind == "service"; }
};

/// Those that are alive, this process's own included. It reads two folders.
std::vector<FoundMiner> findMiners(const QString& stateFolder);

/// Connects `socket` to the one miner of this computer that `address` can mean. It reads two folders.
tl::expected<void, LinkState> connectToMiner(QLocalSocket& socket, const MinerAddress& address);

/// Listens for the owner alone, or as the service for its group too. The result removes the socket when it ends.
Result<std::shared_ptr<void>> listenForControl(QLocalServer& server, const QString& stateFolder,
                                               const FoundMiner& self);

/// The name of the user at the other end, as the system tells it.
QString peerUser(const QLocalSocket& socket);

} // namespace headframe
