#pragma once

#include "core/api/monitoring_plan.h"

#include <QTcpServer>

#include <functional>

class QTcpSocket;

namespace headframe::api {

/// One request and one answer to a connection, within limits that no client can stretch.
class RequestServer {
public:
    static constexpr qsizetype longestRequest = 8192;
    static constexpr qsizetype mostClients = 64;

    /// Gives the answer to the bytes so far, or nothing to wait for more. With `isAll`, no more will be read.
    using Answerer = std::function<std::optional<QByteArray>(const QByteArray& request, bool isAll)>;
    using Doorkeeper = std::function<bool(const QHostAddress& client)>;

    /// A client has `patience` to send its request, and as long again to take the answer.
    RequestServer(Answerer answer, Doorkeeper admits, std::chrono::milliseconds patience);
    ~RequestServer();
    Q_DISABLE_COPY_MOVE(RequestServer)

    /// In place of any earlier address.
    Result<> listen(const ListenAddress& address);
    /// Also drops the clients.
    void close();
    /// Where it listens, with the port that it got.
    std::optional<ListenAddress> address() const;

private:
    void accept();
    void serve(QTcpSocket* client);
    void makeRoom();
    void drop(QTcpSocket* client);

    Answerer m_answer;
    Doorkeeper m_admits;
    std::chrono::milliseconds m_patience;
    /// Oldest first.
    QList<QTcpSocket*> m_clients;
    QTcpServer m_server;
};

} // namespace headframe::api
