#pragma once

#include "core/service/request.h"
#include "core/types/utilities/text.h"

namespace headframe {

/// What switching and pausing at a loss have made of one device.
struct DeviceDecision {
    QString deviceId;
    /// Such as `GPU 0`.
    QString label;
    QString profile;
    bool pausedAtLoss = false;
    /// Whole sentences.
    Text reason;

    /// Empty while nothing is being decided.
    Text line() const { return reason.isEmpty() ? Text() : Text::join({Text::verbatim(label), reason}, ": "); }
};

void describe(DeviceDecision& decision, auto& field) {
    field("device", decision.deviceId);
    field("label", decision.label);
    field("profile", decision.profile);
    field("pausedAtLoss", decision.pausedAtLoss);
    field("reason", decision.reason);
}

/// The topic of switching to the best profile and of pausing at a loss. It is empty while both are off.
struct Decisions {
    static constexpr auto name = "decisions";

    /// The latest decision and its reason, for the status strip and `status`. Plain text, and empty unless mining.
    Text headline;
    std::vector<DeviceDecision> devices;
};

void describe(Decisions& decisions, auto& field) {
    field("headline", decisions.headline);
    field("devices", decisions.devices);
}

} // namespace headframe
