#pragma once

#include "core/status/ledger.h"

#include <QCoreApplication>

#include <functional>

namespace headframe {

/// A column of the ledger as people read it, in the window and in a terminal.
struct LedgerColumn {
    QString heading;
    /// Empty for what is not known.
    std::function<QString(const LedgerRow&)> cell;
    bool isFigure = true;

    /// Those of money, coins and blocks are left out while no row has any.
    static std::vector<LedgerColumn> of(const std::vector<LedgerRow>& rows, const LedgerQuery& query);

    Q_DECLARE_TR_FUNCTIONS(headframe::LedgerColumn)
};

} // namespace headframe
