#pragma once

#include "core/alerts/alert.h"
#include "core/alerts/channel_status.h"
#include "core/service/request.h"

namespace headframe {

/// The topic of what the miner has told since it was started.
struct RecentAlerts {
    static constexpr auto name = "recentAlerts";

    /// The newest last.
    std::vector<Alert> alerts;
    /// How many of them came with the last change.
    int fresh = 0;
};

void describe(RecentAlerts& recent, auto& field) {
    field("alerts", recent.alerts);
    field("fresh", recent.fresh);
}

/// The topic of how sending goes.
struct AlertChannels {
    static constexpr auto name = "alertChannels";

    std::vector<ChannelStatus> statuses;
};

void describe(AlertChannels& channels, auto& field) {
    field("statuses", channels.statuses);
}

namespace request {

/// From the computer that mines, with its settings. It is answered once the service has.
struct SendTestAlert {
    static constexpr auto name = "sendTestAlert";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    Text logText(const Text& who) const { return Text::tr("%1 began a test of %2.").arg(who, titleOf(channel)); }

    Channel channel = Channel::Ntfy;
};

void describe(SendTestAlert& test, auto& field) {
    field("channel", test.channel);
}

} // namespace request

} // namespace headframe
