#pragma once

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace headframe {

/// How well a preset's servers are attested.
enum class Evidence {
    /// Two independent sources agree, and one of them saw the pool answer.
    Strong,
    /// Two independent sources, or the operator, name it.
    Good,
    /// One source, or an old one.
    Weak,
    /// The sources disagree.
    Conflict,
    /// From the owner's presets file.
    Owner,
};

struct PoolServer {
    /// Empty for the only server, or for one that leads to the nearest by itself.
    QString region;
    QString url;
    /// The same server over TLS, or empty.
    QString tlsUrl;

    bool operator==(const PoolServer&) const = default;
};

/// How to ask a pool what it owes a wallet. Fields of the JSON answer are named by paths such as `stats.balance`, which
/// are empty where the pool does not tell.
struct BalanceApi {
    /// With `{wallet}` to fill in.
    QString url;
    QString unpaid;
    QString immature;
    /// The total ever paid.
    QString paid;
    /// This wallet's own minimum.
    QString minimumPayout;
    /// Amounts are divided by ten to this power to give coins.
    int decimals = 0;
    /// In place of `decimals`: another answer, and its field that says how many units make a coin.
    QString unitsUrl;
    QString units;
    /// A field that is only there when the pool does not know the wallet.
    QString error;
    /// Where `paid` is in an answer of its own. With `{wallet}` to fill in.
    QString paidUrl;

    bool operator==(const BalanceApi&) const = default;
};

/// One pool for one coin, as last known. What is empty is not known. Nothing connects to it before the owner chooses
/// it.
struct PoolPreset {
    /// `Coin::id` of what is mined.
    QString coin;
    QString name;
    QString website;
    /// Never empty.
    std::vector<PoolServer> servers;
    /// Its `tlsUrl`s are known to work with an ordinary certificate, and so are used.
    bool tls = false;
    /// Any prefix, then `{wallet}`, then `.{worker}`, `/{worker}` or nothing.
    QString login = "{wallet}.{worker}";
    /// The login must first be registered at `website`.
    bool needsAccount = false;
    /// The coin that it pays in, if that is not `coin`.
    QString payoutCoin;
    /// A coin that it pays in when the login is an address of that one. The minimum and the balance API then do not
    /// hold.
    QString alsoPaysIn;
    std::optional<double> feePercent;
    /// Such as `PPLNS`.
    QString scheme;
    /// In the coin that it pays in.
    std::optional<double> minimumPayout;
    /// After this many days without mining, it deletes an unpaid balance.
    std::optional<int> idleDays;
    /// The owner's page at the pool, with `{wallet}` to fill in.
    QString balanceUrl;
    std::optional<BalanceApi> balanceApi;
    /// What the owner must know before choosing it. A key that `PresetFacts` has a sentence for, or the owner's own
    /// words.
    QString note;
    Evidence evidence = Evidence::Owner;
    /// The date of its newest source: a year, `2026-10` or `2026-10-16`.
    QString asOf;
    QString source;
    /// In the owner's file: removes the built-in preset of this name.
    bool hidden = false;

    bool isDoubtful() const { return evidence == Evidence::Weak || evidence == Evidence::Conflict; }
    const QString& urlOf(const PoolServer& server) const {
        return tls && !server.tlsUrl.isEmpty() ? server.tlsUrl : server.url;
    }

    bool operator==(const PoolPreset&) const = default;
};

constexpr std::array<const char*, 5> namesOf(Evidence) {
    return {"strong", "good", "weak", "conflict", "owner"};
}

constexpr Evidence lastOf(Evidence) {
    return Evidence::Owner;
}

void describe(PoolServer& server, auto& field) {
    field("region", server.region);
    field("url", server.url);
    field("tlsUrl", server.tlsUrl);
}

void describe(BalanceApi& api, auto& field) {
    field("url", api.url);
    field("unpaid", api.unpaid);
    field("immature", api.immature);
    field("paid", api.paid);
    field("minimumPayout", api.minimumPayout);
    field("decimals", api.decimals);
    field("unitsUrl", api.unitsUrl);
    field("units", api.units);
    field("error", api.error);
    field("paidUrl", api.paidUrl);
}

void describe(PoolPreset& pool, auto& field) {
    field("coin", pool.coin);
    field("name", pool.name);
    field("website", pool.website);
    field("servers", pool.servers);
    field("tls", pool.tls);
    field("login", pool.login);
    field("needsAccount", pool.needsAccount);
    field("payoutCoin", pool.payoutCoin);
    field("alsoPaysIn", pool.alsoPaysIn);
    field("feePercent", pool.feePercent);
    field("scheme", pool.scheme);
    field("minimumPayout", pool.minimumPayout);
    field("idleDays", pool.idleDays);
    field("balanceUrl", pool.balanceUrl);
    field("balanceApi", pool.balanceApi);
    field("note", pool.note);
    field("evidence", pool.evidence);
    field("asOf", pool.asOf);
    field("source", pool.source);
    field("hidden", pool.hidden);
}

} // namespace headframe
