#pragma once

#include <QDate>
#include <QString>

#include <concepts>
#include <optional>
#include <vector>

namespace headframe {

/// So much of a currency or a coin.
struct Amount {
    double value = 0;
    /// A currency as the settings name it, or a coin's identifier. Empty for a custom coin.
    QString unit;

    bool operator==(const Amount&) const = default;
};

void describe(Amount& amount, auto& field) {
    field("value", amount.value);
    field("unit", amount.unit);
}

/// What a pool has sent to the owner's wallet.
struct Payout {
    QDate day;
    QString profile;
    /// Its coin need not be the one that is mined.
    Amount coins;

    bool operator==(const Payout&) const = default;
};

/// What one coin was worth on a day.
struct DayPrice {
    QDate day;
    QString coin;
    Amount price;
    /// The feed's name, or empty for a price that the owner typed.
    QString source;

    bool operator==(const DayPrice&) const = default;
};

enum class Period { Day, Month, Year };

constexpr Period lastOf(Period /*any*/) {
    return Period::Year;
}

/// What a profile, or one GPU for a profile, did in a period of the miner's local time. What is not known is unset.
struct LedgerRow {
    /// The period's first day.
    QDate start;
    QString profile;
    QString algorithm;
    QString coin;
    bool practice = false;
    /// `DeviceFacts::id`, or empty in a row for the whole profile.
    QString gpu;
    QString gpuName;

    quint64 accepted = 0;
    quint64 rejected = 0;
    quint64 stale = 0;
    quint64 hardwareErrors = 0;
    quint64 blocks = 0;
    /// The hashes that the accepted shares stand for.
    std::optional<double> acceptedHashes;
    /// For a profile, the time in which at least one of its GPUs worked.
    double seconds = 0;
    std::optional<double> kilowattHours;
    /// The part of `seconds` in which some GPU had no power reading, and so is missing from the energy.
    double unmeteredSeconds = 0;
    std::optional<Amount> cost;
    /// In `coin`, and valued at each day's price.
    std::optional<double> estimatedCoins;
    std::optional<Amount> estimatedIncome;
    /// The payouts, and their value at each day's price.
    std::optional<Amount> paid;
    std::optional<Amount> paidValue;
    /// Of one `coin`, in a row for a day.
    std::optional<Amount> price;

    bool operator==(const LedgerRow&) const = default;
};

void describe(LedgerRow& row, auto& field) {
    field("start", row.start);
    field("profile", row.profile);
    field("algorithm", row.algorithm);
    field("coin", row.coin);
    field("practice", row.practice);
    field("gpu", row.gpu);
    field("gpuName", row.gpuName);
    field("accepted", row.accepted);
    field("rejected", row.rejected);
    field("stale", row.stale);
    field("hardwareErrors", row.hardwareErrors);
    field("blocks", row.blocks);
    field("acceptedHashes", row.acceptedHashes);
    field("seconds", row.seconds);
    field("kilowattHours", row.kilowattHours);
    field("unmeteredSeconds", row.unmeteredSeconds);
    field("cost", row.cost);
    field("estimatedCoins", row.estimatedCoins);
    field("estimatedIncome", row.estimatedIncome);
    field("paid", row.paid);
    field("paidValue", row.paidValue);
    field("price", row.price);
}

struct LedgerQuery {
    Period by = Period::Day;
    /// Rows for each GPU of a profile, in place of the profile's own.
    bool byGpu = false;
    /// Both days are included. One that is not valid sets no bound.
    QDate from;
    QDate to;
};

void describe(std::derived_from<LedgerQuery> auto& query, auto& field) {
    field("by", query.by);
    field("byGpu", query.byGpu);
    field("from", query.from);
    field("to", query.to);
}

} // namespace headframe
