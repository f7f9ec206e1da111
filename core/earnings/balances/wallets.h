#pragma once

#include "core/earnings/balances/account.h"
#include "core/earnings/balances/balance_source.h"

#include <functional>
#include <map>

namespace headframe {

/// What is known of one wallet at one pool.
struct Wallet {
    BalanceSource source;
    Account account;

    /// Takes over `current`. Figures that were read in another way say nothing about the next ones.
    void follow(const BalanceSource& current);
    /// The wallet's own where the pool tells it, or else the preset's.
    std::optional<double> minimumPayout() const;
    /// With the ticker of what the pool pays.
    Text coins(double amount) const;
    /// Says that a balance would stay unpaid if mining left this pool. Empty if none would.
    Text strandingWarning() const;
    /// Says that credit and estimate have stayed far apart. Empty if they have not.
    Text creditWarning() const;

    bool operator==(const Wallet&) const = default;
};

/// By `BalanceSource::key`.
using Wallets = std::map<QString, Wallet>;

/// A file that is missing or damaged has none, and the next reading is then a first one.
Wallets loadWallets(const QString& path);
/// Loads, changes and saves with no other process in between, so that only one of them sees a total rise.
Result<Wallets> updateWallets(const QString& path, const std::function<void(Wallets&)>& change);

void describe(Wallet& wallet, auto& field) {
    field("source", wallet.source);
    field("account", wallet.account);
}

} // namespace headframe
