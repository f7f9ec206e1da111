#include "core/api/request_server.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace headframe::api {

RequestServer::RequestServer(Answerer answer, Doorkeeper admits, std::chrono::milliseconds patience)
    : m_answer(std::move(answer)), m_admits(std::move(admits)), m_patience(patience) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    m_server.setListenBacklogSize(512);
    m_server.setMaxPendingConnections(mostClients / 8);
    // Queued, so that the server stops at its limit of pending connections, and a flood leaves time for answers.
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] { accept(); }, Qt::QueuedConnection);
    // Qt stops accepting for good when, say, the process is out of file descriptors.
    QObject::connect(&m_server, &QTcpServer::acceptError, &m_server, [this] {
        QTimer::singleShot(1000, &m_server, [this] {
            if (m_server.isListening())
                m_server.resumeAccepting();
        });
    });
}

RequestServer::~RequestServer() {
    close();
}

Result<> RequestServer::listen(const ListenAddress& address) {
    close();
    // To Qt, "::" is IPv6 alone. People mean every address.
    const bool everywhere = address.host == QHostAddress::AnyIPv6;
    if (m_server.listen(everywhere ? QHostAddress(QHostAddress::Any) : address.host, address.port))
        return {};
    return fail(Text::tr("Cannot listen on %1: %2. Choose another port or address.")
                    .arg(address.toString(), m_server.errorString()));
}

void RequestServer::close() {
    m_server.close();
    while (!m_clients.isEmpty())
        drop(m_clients.first());
}

std::optional<ListenAddress> RequestServer::address() const {
    if (!m_server.isListening())
        return std::nullopt;
    const QHostAddress host = m_server.serverAddress();
    return ListenAddress{host == QHostAddress::Any ? QHostAddress::AnyIPv6 : host, m_server.serverPort()};
}

void RequestServer::accept() {
    while (m_server.hasPendingConnections()) {
        QTcpSocket* client = m_server.nextPendingConnection();
        if (client->state() == QAbstractSocket::ConnectedState && m_admits(client->peerAddress())) {
            makeRoom();
            serve(client);
        } else {
            drop(client);
        }
    }
}

void RequestServer::serve(QTcpSocket* client) {
    m_clients << client;
    client->setReadBufferSize(longestRequest);
    auto* deadline = new QTimer(client);
    deadline->start(m_patience);
    const auto look = [this, client, deadline](bool outOfTime) {
        if (client->state() == QAbstractSocket::ConnectedState) {
            const QByteArray request = client->peek(longestRequest);
            const bool isAll = outOfTime || request.size() == longestRequest;
            if (const auto answer = m_answer(request, isAll); answer || isAll) {
                deadline->start();
                client->write(answer.value_or(QByteArray()));
                client->disconnectFromHost();
            }
        } else if (outOfTime) {
            drop(client);
        }
    };
    QObject::connect(client, &QTcpSocket::readyRead, &m_server, [look] { look(false); });
    QObject::connect(client, &QTcpSocket::disconnected, &m_server, [this, client] { drop(client); });
    deadline->callOnTimeout(&m_server, [look] { look(true); });
    if (client->bytesAvailable() > 0)
        look(false);
}

/// The computer with the most connections loses its oldest, so that idle ones cannot keep a monitor out.
void RequestServer::makeRoom() {
    if (m_clients.size() < mostClients)
        return;
    QHash<QHostAddress, int> connections;
    for (const QTcpSocket* client : std::as_const(m_clients))
        ++connections[client->peerAddress()];
    drop(*std::ranges::max_element(m_clients, {},
                                   [&](const QTcpSocket* client) { return connections[client->peerAddress()]; }));
}

void RequestServer::drop(QTcpSocket* client) {
    m_clients.removeOne(client);
    QObject::disconnect(client, nullptr, &m_server, nullptr);
    client->abort();
    client->deleteLater();
}

} // namespace headframe::api
