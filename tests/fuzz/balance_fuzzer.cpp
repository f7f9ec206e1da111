#include "core/earnings/balances/balance_query.h"

#include <cmath>

using namespace headframe;

// One answer of a pool a line, seven hours apart, so that a few span the day after which an odd total is believed.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const BalanceApi api{{}, "stats.balance",    "stats.immature", "stats.paid", "config.minPayout", 0,
                         {}, "config.coinUnits", "error"};
    Account account;
    QDateTime now = QDateTime::fromSecsSinceEpoch(0).toUTC();
    for (const QByteArray& body : QByteArray(data, static_cast<qsizetype>(size)).split('\n')) {
        const BalanceAnswer answer = readBalance(api, 200, body, readUnitsPerCoin(api, 200, body).value_or(1));
        if (!answer || !*answer)
            continue;
        now = now.addSecs(7LL * 3600);
        account.since.add(std::chrono::hours(7), 1);
        const double payout = account.read(**answer, now).value_or(0);
        if (!std::isfinite(payout) || payout < 0)
            qFatal("A payout of %g was booked.", payout);
        std::ignore = account.agreement();
        std::ignore = account.expectedPayout((*answer)->minimumPayout.value_or(1), 1, now.date());
    }
    return 0;
}
