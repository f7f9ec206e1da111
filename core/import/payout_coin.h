#pragma once

#include "core/settings/settings.h"

namespace headframe {

/// Other miners have no word for a pool that pays in another coin. This gives that coin's identifier where the pool's
/// operator is known to pay in others and the login asks for one. Otherwise it is empty.
QString payoutCoinOf(const PoolSettings& pool, const ProfileSettings& profile);

} // namespace headframe
