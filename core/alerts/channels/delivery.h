#pragma once

#include "core/alerts/alert.h"
#include "core/alerts/channels/destination.h"
#include "core/pools/transport/http_client.h"
#include "core/types/utilities/timing.h"

#include <QJsonObject>

namespace headframe {

/// How an attempt to send has ended.
struct Delivery {
    enum class Outcome {
        Sent,
        /// The network or the service is down, or asks for patience.
        Failed,
        /// The settings are probably wrong.
        Refused,
        /// The service forbids another attempt.
        Gone,
    };

    Outcome outcome = Outcome::Sent;
    /// Cause and remedy, without secrets.
    Text problem;
    /// What the service asks for before the next request.
    Seconds wait{};
};

/// What each service is sent, and how its answer is read.
class ChannelProtocol {
public:
    static HttpRequest request(const Destination& destination, const QString& rig, const Alert& alert);
    static Delivery read(const Destination& destination, const HttpOutcome& outcome);

private:
    static Text remedyFor(Channel channel, int status, const QJsonObject& body);
};

/// One attempt. The heartbeat ignores `rig` and `alert`. `done` runs later, unless `context` is gone.
void deliver(const Destination& destination, const QString& rig, const Alert& alert, QObject* context,
             std::function<void(const Delivery&)> done);

} // namespace headframe
