#include "tests/nodes/mock_node.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpSocket>

namespace headframe::test {

MockNode::MockNode(quint16 port) {
    m_server.listen(QHostAddress::LocalHost, port);
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { read(socket); });
    });
}

QString MockNode::url() const {
    return QString("http://127.0.0.1:%1").arg(port());
}

void MockNode::on(const QString& name, Handler handler) {
    m_handlers[name] = std::move(handler);
}

void MockNode::on(const QString& name, const HttpReply& reply) {
    on(name, [reply](const Call&) { return reply; });
}

std::vector<MockNode::Call> MockNode::calls(const QString& name) const {
    std::vector<Call> matching = m_calls;
    std::erase_if(matching, [&](const Call& call) { return call.name != name; });
    return matching;
}

HttpReply MockNode::result(const QJsonValue& value) {
    return {200, QJsonDocument(QJsonObject{{"id", 1}, {"result", value}, {"error", QJsonValue()}}).toJson()};
}

HttpReply MockNode::error(int code, const QString& message) {
    const QJsonObject error{{"code", code}, {"message", message}};
    return {500, QJsonDocument(QJsonObject{{"id", 1}, {"result", QJsonValue()}, {"error", error}}).toJson()};
}

void MockNode::read(QTcpSocket* socket) {
    const QByteArray received = socket->peek(socket->bytesAvailable());
    const qsizetype bodyAt = received.indexOf("\r\n\r\n") + 4;
    const QString head = QString::fromLatin1(received.left(bodyAt));
    const auto field = [&](const char* pattern) { return QRegularExpression(pattern).match(head).captured(1); };
    const qsizetype size = bodyAt + field("Content-Length: (\\d+)").toInt();
    if (bodyAt < 4 || received.size() < size)
        return;

    const QJsonObject body = QJsonDocument::fromJson(socket->read(size).sliced(bodyAt)).object();
    const Call call{.name = body["method"].toString(field("^\\w+ (\\S+)")),
                    .parameters = body.contains("method") ? body["params"] : body,
                    .login = QByteArray::fromBase64(field("Authorization: Basic (\\S+)").toLatin1()),
                    .head = head};
    m_calls.push_back(call);
    const auto handler = m_handlers.find(call.name);
    const auto reply = handler == m_handlers.end() ? error(-32601, "Method not found") : handler->second(call);
    if (!reply)
        return;
    if (reply->status == 0)
        return socket->abort();
    QByteArray answer = "HTTP/1.1 " + QByteArray::number(reply->status) + " -\r\n";
    for (const auto& [name, value] : reply->headers.asKeyValueRange())
        answer += name + ": " + value + "\r\n";
    socket->write(answer + "Content-Length: " + QByteArray::number(reply->body.size()) + "\r\n\r\n" + reply->body);
}

} // namespace headframe::test
