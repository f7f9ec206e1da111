#pragma once

#include "core/settings/settings.h"
#include "core/types/utilities/result.h"

#include <QHostAddress>

namespace headframe::api {

constexpr quint16 usualHttpPort = 4038;
constexpr quint16 usualCgminerPort = 4028;

struct ListenAddress {
    QHostAddress host;
    /// 0 is any free port.
    quint16 port = 0;

    /// Such as `127.0.0.1:4028` or `[::1]:4028`.
    QString toString() const;
    bool operator==(const ListenAddress&) const = default;
};

struct HttpPlan {
    /// Unset: off.
    std::optional<ListenAddress> address;
    /// Empty only on loopback.
    QByteArray token;
};

struct CgminerPlan {
    /// Unset: off.
    std::optional<ListenAddress> address;
    /// Networks with their prefix lengths. Empty only on loopback.
    QList<std::pair<QHostAddress, int>> allowed;

    /// This computer is always admitted.
    bool admits(const QHostAddress& client) const;
};

/// These check the settings and read the token's file. They refuse an address that other computers can reach unless it
/// has its guard. No error quotes a token.
Result<HttpPlan> planHttp(const MonitoringSettings& settings);
Result<CgminerPlan> planCgminer(const MonitoringSettings& settings);
Result<> checkMonitoring(const MonitoringSettings& settings);

} // namespace headframe::api
