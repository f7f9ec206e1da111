#pragma once

#include "core/import/pool_drafts.h"
#include "core/settings/settings.h"

namespace headframe {

struct CheckedPool {
    PoolSettings pool;
    /// One sentence for each value that was not taken.
    Texts problems;
    /// The text has something where the wallet belongs, and it was not taken.
    bool droppedWallet = false;
};

/// Leaves out wallet secrets, placeholders, garbled text and values that only running a script would give. It fails
/// if the URL is unusable.
Result<CheckedPool> checkPool(PoolDraft draft);

} // namespace headframe
