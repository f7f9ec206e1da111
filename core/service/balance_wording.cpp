#include "core/service/balance_wording.h"

#include "core/types/utilities/units.h"

#include <QLocale>

namespace headframe {

QString titleOf(const PoolBalance& pool) {
    const BalanceSource& source = pool.wallet.source;
    if (source.pool.isEmpty())
        return printable(source.profile, 40);
    return (pool.isInUse ? QCoreApplication::translate("Balances", "%1 at %2")
                         : QCoreApplication::translate("Balances", "%1 at %2 (not in use)"))
        .arg(printable(source.profile, 40), printable(source.pool, 40));
}

QString unpaidLine(const PoolBalance& pool) {
    const Wallet& wallet = pool.wallet;
    if (!wallet.account.balance)
        return {};
    const QString unpaid = wallet.coins(wallet.account.balance->unpaid);
    if (const std::optional<double> minimum = wallet.minimumPayout())
        return QCoreApplication::translate("Balances", "%1 unpaid, of a minimum of %2")
            .arg(unpaid, wallet.coins(*minimum));
    return QCoreApplication::translate("Balances", "%1 unpaid; the minimum is not known").arg(unpaid);
}

std::optional<double> progressToPayout(const PoolBalance& pool) {
    const std::optional<double> minimum = pool.wallet.minimumPayout();
    if (!pool.wallet.account.balance || !minimum)
        return std::nullopt;
    return *minimum > 0 ? std::min(pool.wallet.account.balance->unpaid / *minimum, 1.0) : 1;
}

QStringList detailLines(const PoolBalance& pool) {
    const Wallet& wallet = pool.wallet;
    const Account& account = wallet.account;
    if (!account.balance)
        return {};
    QStringList lines;
    if (account.balance->immature > 0)
        lines << QCoreApplication::translate("Balances", "%1 more awaits confirmation.")
                     .arg(wallet.coins(account.balance->immature));
    if (progressToPayout(pool) == 1.0)
        lines << QCoreApplication::translate("Balances",
                                             "The minimum is reached, so the pool's next payout run is due to pay it.");
    else if (pool.expectedPayout.isValid())
        lines << QCoreApplication::translate("Balances", "The next payout is expected on %1.")
                     .arg(pool.expectedPayout.toString(Qt::ISODate));
    else if (pool.isInUse && wallet.minimumPayout())
        lines << QCoreApplication::translate("Balances", "The date of the next payout cannot be told yet.");
    lines << (account.bookedTotal ? QCoreApplication::translate("Balances", "%1 has been paid in all.")
                                        .arg(wallet.coins(account.balance->totalPaid.value_or(*account.bookedTotal)))
                                  : QCoreApplication::translate(
                                        "Balances", "The pool tells no total paid, so no payout can be booked."));
    if (const Credit week = account.week(); week.estimated > 0) {
        lines << QCoreApplication::translate("Balances",
                                             "In the last %n hour(s) of mining, %1 was credited and %2 estimated.",
                                             nullptr, qCeil(week.mined / std::chrono::hours(1)))
                     .arg(wallet.coins(week.credited), wallet.coins(week.estimated));
    }
    lines << QCoreApplication::translate("Balances", "The pool said so on %1.")
                 .arg(account.readAt.toString("yyyy-MM-dd HH:mm"));
    return lines;
}

QStringList warningLines(const PoolBalance& pool) {
    QStringList lines{printable(pool.problem, 600),
                      pool.isInUse ? pool.wallet.creditWarning() : pool.wallet.strandingWarning()};
    lines.removeAll(QString());
    return lines;
}

} // namespace headframe
