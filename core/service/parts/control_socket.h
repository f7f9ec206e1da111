#pragma once

#include "core/service/local_miner.h"

#include <QLocalServer>
#include <QTimer>

namespace headframe {

/// Lets `status`, `start`, `stop`, `pause` and other computers' windows reach this miner (`remote/protocol.h`).
class ControlSocket : public QObject {
public:
    explicit ControlSocket(LocalMiner& miner);

private:
    void listen();
    void accept();

    LocalMiner& m_miner;
    std::shared_ptr<void> m_socketFile;
    /// The parent of the clients.
    QLocalServer m_server;
    QTimer m_retry;
};

} // namespace headframe
