#pragma once

#include "core/coins/pool_preset.h"

#include <QCoreApplication>

namespace headframe {

/// A preset in words, for the window and the command line. What is not known is said to be so.
class PresetFacts {
    Q_DECLARE_TR_FUNCTIONS(PresetFacts)

public:
    /// The name, with what sets the pool apart: its payout coin, an account, weak evidence.
    static QString title(const PoolPreset& preset);
    /// Fee, scheme, minimum payout and the date of these. `payoutCoin` is that of the owner's pool entry.
    static QStringList terms(const PoolPreset& preset, const QString& payoutCoin = {});
    /// Sentences that the owner should read before choosing it, or empty.
    static QString cautions(const PoolPreset& preset);
};

} // namespace headframe
