#pragma once

#include "core/alerts/channels/channel.h"

#include <QObject>

#include <functional>

namespace headframe {

/// Sends one message, or one heartbeat, with no second attempt. `done` runs later, unless `context` is gone.
void sendTestAlert(Channel channel, const AlertSettings& settings, const QString& hostName, QObject* context,
                   const std::function<void(const Result<>&)>& done);

} // namespace headframe
