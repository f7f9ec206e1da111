#pragma once

#include "core/settings/pool_presets.h"
#include "core/types/utilities/result.h"

namespace headframe {

/// One wallet at one pool, and how to ask for its balance.
struct BalanceSource {
    QString profile;
    /// `Coin::id` of what is mined, and of what is paid.
    QString coin;
    QString payoutCoin;
    /// The preset's name.
    QString pool;
    /// Without the worker's name.
    QString wallet;
    BalanceApi api;
    std::optional<double> minimumPayout;
    std::optional<int> idleDays;
    /// The pool's own. It can hold a password, so it is neither saved nor published.
    QString proxy;

    /// The same for all servers of a pool, and for all profiles and workers that share the balance.
    QString key() const { return coin + u'/' + pool + u'/' + wallet; }
    /// One of `api`'s URLs, with the wallet filled in.
    QString filled(QString url) const;
    /// Where the wallet is sent, in lower case.
    QString host() const;
    bool isAgreedIn(const Settings& settings) const {
        return settings.balanceHosts.contains(host(), Qt::CaseInsensitive);
    }

    bool operator==(const BalanceSource&) const = default;
};

/// Fails with why this pool cannot be asked.
Result<BalanceSource> balanceSourceOf(const ProfileSettings& profile, const PoolSettings& pool,
                                      const PoolPresets& presets);
/// That of the profile's first choice.
Result<BalanceSource> balanceSourceOf(const ProfileSettings& profile, const PoolPresets& presets);

/// What the owner must be told before agreeing.
Text describeBalanceConsent(const QString& host);

void describe(BalanceSource& source, auto& field) {
    field("profile", source.profile);
    field("coin", source.coin);
    field("payoutCoin", source.payoutCoin);
    field("pool", source.pool);
    field("wallet", source.wallet);
    field("api", source.api);
    field("minimumPayout", source.minimumPayout);
    field("idleDays", source.idleDays);
}

} // namespace headframe
