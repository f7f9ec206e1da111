#pragma once

#include "core/settings/settings.h"

namespace headframe {

bool paysSomeone(const ProfileSettings& profile);

/// The first profile of `saved`, without its coin's price if the draft has another currency.
ProfileSettings formerProfile(const Settings& saved, const Settings& draft);

/// `draft`, and after its profiles the former first one if another coin has taken its place, so that no wallet is lost.
Settings withFormerProfile(const Settings& saved, Settings draft);

} // namespace headframe
