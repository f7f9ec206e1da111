#include "core/earnings/balances/account.h"

#include <cmath>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr Seconds kDay = 24h;
constexpr int kDaysCompared = 7;
/// Pools that pay by the block credit in bursts, so a day of mining must be far off, and stay so for hours.
constexpr Seconds kShortestComparison = kDay;
constexpr Seconds kApartFor = 6h;
constexpr double kFarLess = 0.75;
constexpr double kFarMore = 1.5;
/// Units differ by a thousand at least, and no payout is this many times all that a wallet has seen.
constexpr double kAbsurdRise = 500;
constexpr double kLongestForecastDays = 36'500;

/// Without the noise that subtracting leaves in the last digits.
double riseOf(double total, double before) {
    if (total <= before)
        return 0;
    const double scale = std::pow(10.0, std::min(14 - std::ceil(std::log10(total)), 18.0));
    return std::round((total - before) * scale) / scale;
}

bool hasBeenOddForADay(const Account& account, const QDateTime& now) {
    return account.oddSince.isValid() && now - account.oddSince >= kDay;
}

bool isAbsurd(const Account& account, double total) {
    const Balance& last = *account.balance;
    const double seen = std::max({*account.bookedTotal, last.unpaid + last.immature, last.minimumPayout.value_or(0)});
    return *account.bookedTotal > 0 && total > seen * kAbsurdRise;
}

/// A pool that has begun its total anew pays as before: the total rises by what left the balance.
bool paysFromNewTotal(const Account& account, const Balance& reading, const QDateTime& now) {
    const Balance& last = *account.balance;
    const double rise = riseOf(*reading.totalPaid, last.totalPaid.value_or(*reading.totalPaid));
    return hasBeenOddForADay(account, now) && reading.totalPaid != account.bookedTotal && rise > 0 &&
           last.unpaid - reading.unpaid >= rise / 2;
}

Agreement compare(const Credit& week) {
    if (week.mined < kShortestComparison || week.estimated <= 0)
        return Agreement::Unknown;
    const double ratio = week.credited / week.estimated;
    return ratio < kFarLess ? Agreement::FarLess : ratio > kFarMore ? Agreement::FarMore : Agreement::Close;
}

void add(Credit& sum, const Credit& more) {
    sum.credited += more.credited;
    sum.estimated += more.estimated;
    sum.mined += more.mined;
    sum.elapsed += more.elapsed;
}

void closeCredit(Account& account, const Balance& reading, const QDateTime& now) {
    const double total = reading.unpaid + reading.immature + reading.totalPaid.value_or(0);
    // Where the total paid is not told, a payout hides what was credited beside it.
    const bool hidesPayout = !reading.totalPaid && total < account.creditedTotal;
    const Mining mining = std::exchange(account.since, {});
    const bool isEstimated = mining.unestimated <= mining.time / 20;
    if (account.creditedTotal && !hidesPayout && isEstimated && now > account.creditedAt) {
        if (account.days.empty() || account.days.back().day != now.date())
            account.days.push_back({now.date()});
        add(account.days.back(),
            {{}, total - *account.creditedTotal, mining.estimated, mining.time, now - account.creditedAt});
    }
    std::erase_if(account.days,
                  [&](const Credit& day) { return std::abs(day.day.daysTo(now.date())) > kDaysCompared; });
    account.creditedTotal = total;
    account.creditedAt = now;
    if (compare(account.week()) <= Agreement::Close)
        account.apartSince = {};
    else if (!account.apartSince.isValid())
        account.apartSince = now;
}

} // namespace

void Mining::add(Seconds more, std::optional<double> coins) {
    add({more, coins ? Seconds() : more, coins.value_or(0)});
}

void Mining::add(const Mining& more) {
    time += more.time;
    unestimated += more.unestimated;
    estimated += more.estimated;
}

Result<double> Account::read(const Balance& reading, const QDateTime& now) {
    if (reading.totalPaid && bookedTotal && balance) {
        if (isAbsurd(*this, *reading.totalPaid)) {
            if (!hasBeenOddForADay(*this, now)) {
                oddSince = oddSince.isValid() ? oddSince : now;
                return fail(
                    Text::tr("The total paid rose absurdly, as if its unit had changed, so no payout is booked."));
            }
            *this = {};
        } else if (paysFromNewTotal(*this, reading, now)) {
            bookedTotal = balance->totalPaid;
            creditedTotal.reset();
        }
    }
    if (reading.totalPaid && !bookedTotal) {
        // Pools leave the total out until the first payout. One that the balance cannot explain is the wallet's past.
        const bool isFirstPayout =
            balance && *reading.totalPaid <= 2 * (balance->unpaid + balance->immature + since.estimated);
        bookedTotal = isFirstPayout ? 0 : *reading.totalPaid;
        if (!isFirstPayout)
            creditedTotal.reset();
    }
    balance = reading;
    readAt = now;
    if (riseOf(bookedTotal.value_or(0), reading.totalPaid.value_or(0)) > 0) {
        oddSince = oddSince.isValid() ? oddSince : now;
        return 0;
    }
    const double payout = riseOf(reading.totalPaid.value_or(0), bookedTotal.value_or(0));
    if (payout > 0)
        bookedTotal = reading.totalPaid;
    oddSince = {};
    closeCredit(*this, reading, now);
    return payout;
}

Credit Account::week() const {
    Credit sum;
    for (const Credit& day : days)
        add(sum, day);
    sum.credited = std::max(sum.credited, 0.0);
    return sum;
}

Agreement Account::agreement() const {
    const Agreement found = compare(week());
    return found <= Agreement::Close || readAt - apartSince >= kApartFor ? found : Agreement::Unknown;
}

std::optional<QDate> Account::expectedPayout(double minimum, std::optional<double> coinsPerDay, QDate today) const {
    const double missing = minimum - (balance ? balance->unpaid + balance->immature : 0);
    if (missing <= 0)
        return today;
    // What was really credited includes pauses, and other computers with the same wallet.
    const Credit seen = week();
    double pace = coinsPerDay.value_or(0);
    if (seen.mined >= kDay)
        pace = seen.credited / (seen.elapsed / kDay);
    else if (pace <= 0 && seen.estimated + since.estimated > 0)
        pace = (seen.estimated + since.estimated) / ((seen.mined + since.time) / kDay);
    if (pace <= 0 || missing / pace > kLongestForecastDays)
        return std::nullopt;
    return today.addDays(qRound(missing / pace));
}

} // namespace headframe
