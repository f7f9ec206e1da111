#pragma once

#include "core/service/fleet/fleet_member.h"
#include "ui/wording.h"

namespace headframe {

class RigWording {
    Q_DECLARE_TR_FUNCTIONS(headframe::RigWording)

public:
    /// The link's fault with its remedy, or else what the rig is doing.
    static Status status(const LinkState& link, const RigSummary& summary);
    static QString coin(const Registry& registry, const ProfileSummary& profile);
    /// Where it is and what runs there, such as `anna@garage · service · Headframe 1.2`.
    static QString whereabouts(const FleetMember& member);
};

} // namespace headframe
