#pragma once

#include "core/types/utilities/result.h"
#include "core/types/utilities/timing.h"

#include <QDateTime>

#include <optional>
#include <vector>

// What follows from a pool's answers about one wallet. Pure. All amounts are in whole coins of what the pool pays.

namespace headframe {

struct Balance {
    double unpaid = 0;
    /// From blocks that are not yet confirmed.
    double immature = 0;
    /// Each of these is unset where the pool does not tell.
    std::optional<double> totalPaid;
    std::optional<double> minimumPayout;

    bool operator==(const Balance&) const = default;
};

/// What the pool credited between readings, beside what this computer's mining should have brought in that time.
struct Credit {
    QDate day;
    double credited = 0;
    double estimated = 0;
    Seconds mined{};
    Seconds elapsed{};

    bool operator==(const Credit&) const = default;
};

struct Mining {
    Seconds time{};
    /// The part of it for which no estimate could be made.
    Seconds unestimated{};
    double estimated = 0;

    /// `coins` is what it should bring after the pool's fee, where that is known.
    void add(Seconds more, std::optional<double> coins);
    void add(const Mining& more);
    bool operator==(const Mining&) const = default;
};

enum class Agreement {
    /// There is too little mining to tell.
    Unknown,
    Close,
    FarLess,
    /// As when other computers mine to the same wallet.
    FarMore,
};

constexpr Agreement lastOf(Agreement) {
    return Agreement::FarMore;
}

/// One wallet at one pool.
struct Account {
    std::optional<Balance> balance;
    QDateTime readAt;
    /// Payouts are counted from this total on. It does not follow a total that falls.
    std::optional<double> bookedTotal;
    /// Since when the pool's total has been lower than that, or absurdly higher.
    QDateTime oddSince;
    /// All that the pool had credited at the last reading that was in order.
    std::optional<double> creditedTotal;
    QDateTime creditedAt;
    /// This computer's mining since then.
    Mining since;
    /// The last week.
    std::vector<Credit> days;
    QDateTime apartSince;

    /// The payout that the reading shows, or 0. It fails on a total that can only be in another unit.
    Result<double> read(const Balance& reading, const QDateTime& now);

    Credit week() const;
    Agreement agreement() const;
    /// When the balance reaches `minimum`: at the pace of the last week, or at first of `coinsPerDay` or the estimates.
    std::optional<QDate> expectedPayout(double minimum, std::optional<double> coinsPerDay, QDate today) const;

    bool operator==(const Account&) const = default;
};

void describe(Balance& balance, auto& field) {
    field("unpaid", balance.unpaid);
    field("immature", balance.immature);
    field("totalPaid", balance.totalPaid);
    field("minimumPayout", balance.minimumPayout);
}

void describe(Credit& credit, auto& field) {
    field("day", credit.day);
    field("credited", credit.credited);
    field("estimated", credit.estimated);
    field("minedSeconds", credit.mined);
    field("elapsedSeconds", credit.elapsed);
}

void describe(Mining& mining, auto& field) {
    field("seconds", mining.time);
    field("unestimatedSeconds", mining.unestimated);
    field("estimated", mining.estimated);
}

void describe(Account& account, auto& field) {
    field("balance", account.balance);
    field("readAt", account.readAt);
    field("bookedTotal", account.bookedTotal);
    field("oddSince", account.oddSince);
    field("creditedTotal", account.creditedTotal);
    field("creditedAt", account.creditedAt);
    field("since", account.since);
    field("days", account.days);
    field("apartSince", account.apartSince);
}

} // namespace headframe
