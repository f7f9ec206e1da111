#pragma once

#include "core/status/snapshot.h"

namespace headframe {

/// What the owner must be told when a profile is not mining on its first pool.
struct PoolNotice {
    enum class Kind {
        OnBackup,
        /// A pool has taken the login and sends no job.
        NoWork,
        NoPool,
    };

    Kind kind = Kind::NoPool;
    /// Whole sentences, which name the pool.
    Text text;
};

/// Unset while all is well, and during the first attempt to connect.
std::optional<PoolNotice> poolNotice(const ProfileSnapshot& profile);
/// The gravest among the profiles that a device mines for.
std::optional<PoolNotice> poolNotice(const Snapshot& snapshot);

} // namespace headframe
