#include "tests/rigs/client.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTest>
#include <QTimer>

namespace headframe::test {
namespace {

constexpr int kPatienceMs = 120'000;

} // namespace

QByteArray exchange(quint16 port, const QByteArray& request) {
    QTcpSocket socket;
    QEventLoop loop;
    QObject::connect(&socket, &QTcpSocket::errorOccurred, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    QTimer::singleShot(kPatienceMs, &loop, &QEventLoop::quit);
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.write(request);
    loop.exec();
    return socket.isOpen() ? socket.readAll() : QByteArray();
}

QByteArray httpRequest(const QByteArray& path, const QByteArray& headers) {
    return "GET " + path + " HTTP/1.0\r\n" + headers + "\r\n";
}

QByteArray httpGet(quint16 port, const QByteArray& path) {
    const QByteArray response = exchange(port, httpRequest(path));
    return response.mid(response.indexOf("\r\n\r\n") + 4);
}

QJsonObject httpJson(quint16 port, const QByteArray& path) {
    return QJsonDocument::fromJson(httpGet(port, path)).object();
}

quint16 portOf(const QString& address) {
    return address.section(u':', -1).toUShort();
}

quint16 loggedPort(const QByteArray& log, const QString& source) {
    QRegularExpressionMatch match;
    std::ignore = QString::fromUtf8(log).lastIndexOf(QRegularExpression(source + ": Listening on \\S+:(\\d+)"), &match);
    return match.captured(1).toUShort();
}

ServedSnapshot::ServedSnapshot(const Snapshot& snapshot, const MonitoringSettings& settings,
                               api::MonitorTimings timings)
    : monitor(timings) {
    monitor.publish(snapshot);
    monitor.apply(settings);
    if (!QTest::qWaitFor([this] { return monitor.state().has_value(); }, kPatienceMs))
        qFatal("The monitor did not start.");
}

} // namespace headframe::test
