#include "core/earnings/switching/electricity_price.h"

#include "core/rules/schedule.h"

#include <set>

namespace headframe {

std::optional<double> electricityPriceAt(const Settings& settings, const QDateTime& time) {
    for (const PricedHours& priced : settings.electricityHours) {
        if (priced.pricePerKilowattHour && scheduleIncludes({priced.hours}, time))
            return priced.pricePerKilowattHour;
    }
    return settings.pricePerKilowattHour;
}

std::optional<double> averageElectricityPrice(const Settings& settings) {
    if (settings.electricityHours.empty())
        return settings.pricePerKilowattHour;
    constexpr int secondsPerDay = 86'400;
    std::set<int> changes{0, secondsPerDay};
    for (const PricedHours& priced : settings.electricityHours)
        changes.insert({QTime(0, 0).secsTo(priced.hours.from), QTime(0, 0).secsTo(priced.hours.until)});
    // Any week will do, and one in UTC has no summer time.
    const QDateTime start = QDateTime::fromSecsSinceEpoch(0).toUTC();
    double sum = 0;
    for (int day = 0; day < 7; ++day) {
        for (auto from = changes.begin(); *from < secondsPerDay; ++from) {
            const auto price = electricityPriceAt(settings, start.addDays(day).addSecs(*from));
            if (!price)
                return std::nullopt;
            sum += *price * (*std::next(from) - *from);
        }
    }
    return sum / (7 * secondsPerDay);
}

} // namespace headframe
