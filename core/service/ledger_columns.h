#pragma once

#include "core/status/ledger.h"
#include "core/types/utilities/text.h"

#include <functional>

namespace headframe {

/// A column of the ledger as people read it, in the window and in a terminal.
struct LedgerColumn {
    Text heading;
    /// Empty for what is not known.
    std::function<Text(const LedgerRow&)> cell;
    bool isFigure = true;

    /// Those of money, coins and blocks are left out while no row has any.
    static std::vector<LedgerColumn> of(const std::vector<LedgerRow>& rows, const LedgerQuery& query);
};

} // namespace headframe
