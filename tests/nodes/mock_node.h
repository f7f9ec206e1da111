#pragma once

#include "core/pools/transport/http_client.h"

#include <QJsonObject>
#include <QTcpServer>

namespace headframe::test {

/// An HTTP server on loopback that answers as a test tells it to.
class MockNode {
public:
    struct Call {
        /// The JSON-RPC method, or else the path.
        QString name;
        /// The JSON-RPC parameters, or else the body.
        QJsonValue parameters;
        /// `user:password`.
        QByteArray login;
        /// The request line and the headers.
        QString head;
    };
    /// Nothing holds the request open, and a status of 0 hangs up.
    using Handler = std::function<std::optional<HttpReply>(const Call&)>;

    /// On any free port, unless one is given.
    explicit MockNode(quint16 port = 0);

    /// 0 if the port was taken.
    quint16 port() const { return m_server.serverPort(); }
    QString url() const;
    void on(const QString& name, Handler handler);
    void on(const QString& name, const HttpReply& reply);
    std::vector<Call> calls(const QString& name) const;

    static HttpReply result(const QJsonValue& value);
    /// As Bitcoin Core and its forks send them.
    static HttpReply error(int code, const QString& message);

private:
    void read(QTcpSocket* socket);

    std::map<QString, Handler> m_handlers;
    std::vector<Call> m_calls;
    QTcpServer m_server;
};

} // namespace headframe::test
