#pragma once

#include "core/earnings/balances/wallets.h"
#include "core/service/request.h"

namespace headframe {

/// A pool that is mined at, or one that still holds a balance.
struct PoolBalance {
    /// Its source has only the profile's name where the pool cannot be asked.
    Wallet wallet;
    bool isInUse = false;
    /// Where the wallet would be sent. Empty where the pool cannot be asked.
    QString host;
    bool isAgreed = false;
    bool isAsking = false;
    /// Why there is no balance, or why it is not the latest.
    Text problem;
    /// Not valid where it cannot be told.
    QDate expectedPayout;
};

void describe(PoolBalance& balance, auto& field) {
    field("wallet", balance.wallet);
    field("inUse", balance.isInUse);
    field("host", balance.host);
    field("agreed", balance.isAgreed);
    field("asking", balance.isAsking);
    field("problem", balance.problem);
    field("expectedPayout", balance.expectedPayout);
}

/// The topic of what pools owe and have paid. Those in use come first.
struct Balances {
    static constexpr auto name = "balances";

    std::vector<PoolBalance> pools;
};

void describe(Balances& balances, auto& field) {
    field("pools", balances.pools);
}

namespace request {

/// Asks the pools in use, as far as the owner has agreed to that, and answers once they have.
struct RefreshBalances {
    static constexpr auto name = "refreshBalances";
    static constexpr Effect effect = Effect::Reads;
    using Reply = Balances;
};

} // namespace request

} // namespace headframe
