#pragma once

#include "core/coins/pool_preset.h"
#include "core/types/utilities/text.h"

namespace headframe {

/// A preset in words, for the window and the command line. What is not known is said to be so.
class PresetFacts {
public:
    /// The name, with what sets the pool apart: its payout coin, an account, weak evidence.
    static Text title(const PoolPreset& preset);
    /// Fee, scheme, minimum payout and the date of these. `payoutCoin` is that of the owner's pool entry.
    static Texts terms(const PoolPreset& preset, const QString& payoutCoin = {});
    /// Sentences that the owner should read before choosing it, or empty.
    static Text cautions(const PoolPreset& preset);
    /// Empty where the server has none. One that only the owner's presets name stays as written.
    static Text region(const PoolServer& server);
};

} // namespace headframe
