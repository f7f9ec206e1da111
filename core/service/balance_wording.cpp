#include "core/service/balance_wording.h"

#include "core/types/utilities/outside_text.h"
#include "core/types/utilities/units.h"

#include <QLocale>

namespace headframe {

Text titleOf(const PoolBalance& pool) {
    const BalanceSource& source = pool.wallet.source;
    if (source.pool.isEmpty())
        return Text::verbatim(printable(source.profile, 40));
    return (pool.isInUse ? Text::tr("%1 at %2") : Text::tr("%1 at %2 (not in use)"))
        .arg(printable(source.profile, 40), printable(source.pool, 40));
}

Text unpaidLine(const PoolBalance& pool) {
    const Wallet& wallet = pool.wallet;
    if (!wallet.account.balance)
        return {};
    const Text unpaid = wallet.coins(wallet.account.balance->unpaid);
    if (const std::optional<double> minimum = wallet.minimumPayout())
        return Text::tr("%1 unpaid, of a minimum of %2").arg(unpaid, wallet.coins(*minimum));
    return Text::tr("%1 unpaid; the minimum is not known").arg(unpaid);
}

std::optional<double> progressToPayout(const PoolBalance& pool) {
    const std::optional<double> minimum = pool.wallet.minimumPayout();
    if (!pool.wallet.account.balance || !minimum)
        return std::nullopt;
    return *minimum > 0 ? std::min(pool.wallet.account.balance->unpaid / *minimum, 1.0) : 1;
}

Texts detailLines(const PoolBalance& pool) {
    const Wallet& wallet = pool.wallet;
    const Account& account = wallet.account;
    if (!account.balance)
        return {};
    Texts lines;
    if (account.balance->immature > 0)
        lines.push_back(Text::tr("%1 more awaits confirmation.").arg(wallet.coins(account.balance->immature)));
    if (progressToPayout(pool) == 1.0)
        lines.push_back(Text::tr("The minimum is reached, so the pool's next payout run is due to pay it."));
    else if (pool.expectedPayout.isValid())
        lines.push_back(Text::tr("The next payout is expected on %1.").arg(pool.expectedPayout.toString(Qt::ISODate)));
    else if (pool.isInUse && wallet.minimumPayout())
        lines.push_back(Text::tr("The date of the next payout cannot be told yet."));
    lines.push_back((account.bookedTotal
                         ? Text::tr("%1 has been paid in all.")
                               .arg(wallet.coins(account.balance->totalPaid.value_or(*account.bookedTotal)))
                         : Text::tr("The pool tells no total paid, so no payout can be booked.")));
    if (const Credit week = account.week(); week.estimated > 0) {
        lines.push_back(Text::tr("In the last %n hours of mining, %1 was credited and %2 estimated.",
                                 "In the last hour of mining, %1 was credited and %2 estimated.",
                                 qCeil(week.mined / std::chrono::hours(1)))
                            .arg(wallet.coins(week.credited), wallet.coins(week.estimated)));
    }
    lines.push_back(Text::tr("The pool said so on %1.").arg(account.readAt.toString("yyyy-MM-dd HH:mm")));
    return lines;
}

Texts warningLines(const PoolBalance& pool) {
    Texts lines{oneLine(pool.problem, 600),
                pool.isInUse ? pool.wallet.creditWarning() : pool.wallet.strandingWarning()};
    std::erase_if(lines, [](const Text& line) { return line.isEmpty(); });
    return lines;
}

} // namespace headframe
