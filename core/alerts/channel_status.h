#pragma once

#include "core/alerts/channels/channel.h"

#include <QDateTime>

namespace headframe {

struct ChannelStatus {
    Channel channel = Channel::Ntfy;
    /// Why the last attempt failed, or empty.
    Text problem;
    QDateTime lastSent;
    /// Alerts that are yet to arrive.
    int waiting = 0;
};

void describe(ChannelStatus& status, auto& field) {
    field("channel", status.channel);
    field("problem", status.problem);
    field("lastSent", status.lastSent);
    field("waiting", status.waiting);
}

} // namespace headframe
