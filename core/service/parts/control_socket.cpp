#include "core/service/parts/control_socket.h"

#include "core/service/remote/control_client.h"
#include "core/service/remote/local_sockets.h"

#include <QLocalSocket>

namespace headframe {
namespace {

constexpr qsizetype kMostClients = 64;

} // namespace

ControlSocket::ControlSocket(LocalMiner& miner) : m_miner(miner) {
    connect(&m_server, &QLocalServer::newConnection, this, &ControlSocket::accept);
    m_retry.setInterval(std::chrono::seconds(30));
    m_retry.callOnTimeout(this, &ControlSocket::listen);
    listen();
}

void ControlSocket::listen() {
    constexpr std::array kinds{"window", "mine", "service"};
    const MinerState& state = m_miner.state();
    const Result<std::shared_ptr<void>> listening = listenForControl(
        m_server, state.paths.stateFolder,
        {state.processId, QCoreApplication::applicationPid(), kinds.at(static_cast<size_t>(state.face))});
    if (listening) {
        m_socketFile = *listening;
        m_retry.stop();
    } else if (!m_retry.isActive()) {
        m_retry.start();
        m_miner.log(LogLevel::Warning, Text::tr("Other programs cannot reach this miner, so headframe-cli status will "
                                                "not find it. %1")
                                           .arg(listening.error().message));
    }
}

void ControlSocket::accept() {
    while (QLocalSocket* socket = m_server.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        if (m_server.findChildren<QLocalSocket*>(Qt::FindDirectChildrenOnly).size() <= kMostClients) {
            new ControlClient(m_miner, *socket);
            continue;
        }
        const LinkState busy{LinkStatus::Unreachable, Text::tr("Too many programs are connected to the miner.")};
        socket->write(toLine(MinerMessage{.fault = busy}));
        socket->disconnectFromServer();
    }
}

} // namespace headframe
