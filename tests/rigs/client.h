#pragma once

#include "core/api/monitor.h"

#include <QJsonObject>

/// Clients of the endpoints, on loopback. They keep the event loop turning.
namespace headframe::test {

/// Sends the bytes, and gives all that comes back until the server closes.
QByteArray exchange(quint16 port, const QByteArray& request);
QByteArray httpRequest(const QByteArray& path, const QByteArray& headers = "Host: localhost\r\n");
/// The body alone.
QByteArray httpGet(quint16 port, const QByteArray& path);
QJsonObject httpJson(quint16 port, const QByteArray& path);

/// From `127.0.0.1:4028`.
quint16 portOf(const QString& address);
/// From the last line of the log that says where `source` listens, or 0.
quint16 loggedPort(const QByteArray& log, const QString& source);

/// A monitor that serves one snapshot for as long as it lives. It listens when the constructor returns.
struct ServedSnapshot {
    ServedSnapshot(const Snapshot& snapshot, const MonitoringSettings& settings = {.http = "0", .cgminer = "0"},
                   api::MonitorTimings timings = {.patience = std::chrono::minutes(5),
                                                  .freshFor = std::chrono::hours(1)});

    quint16 httpPort() const { return portOf(monitor.state()->http.address); }
    quint16 cgminerPort() const { return portOf(monitor.state()->cgminer.address); }

    api::Monitor monitor;
};

} // namespace headframe::test
