#pragma once

#include "core/algorithms/registry.h"
#include "core/service/fleet/fleet_member.h"

namespace headframe {

/// One thing to do to several rigs.
struct FleetOrder {
    enum class Kind { Start, Pause, Stop, ApplyProfile };

    Kind kind = Kind::Start;
    ProfileSettings profile;
};

/// What the owner is shown of one rig before an order goes out.
struct OrderPreview {
    /// The profiles that it can mine afterwards, with their wallets. For Pause and Stop, those that it mines now.
    std::vector<ProfileSummary> profiles;
    /// It has another profile of the same name, which goes.
    bool replacesProfile = false;
    /// Why the order cannot be sent, or empty.
    Text obstacle;

    bool operator==(const OrderPreview&) const = default;
};

OrderPreview previewOrder(const FleetOrder& order, const FleetMember& member, const Registry& registry);

/// Sends nothing unless `shown` still holds. `answer` is dropped once `context` is gone.
void sendOrder(const FleetOrder& order, const FleetMember& member, const Registry& registry, const OrderPreview& shown,
               QObject* context, const Answer<Done>& answer);

/// With `profile` first, and mined by all devices that can. The rig keeps its other profiles, and its worker name, by
/// which pools tell rigs apart; one that has none is named after `hostName`.
Settings withProfile(Settings settings, ProfileSettings profile, const QString& hostName, const Registry& registry);

} // namespace headframe
