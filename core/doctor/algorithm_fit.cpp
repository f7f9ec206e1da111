#include "core/doctor/inspector.h"
#include "core/types/units.h"

#include <QLocale>

#include <algorithm>
#include <ranges>

namespace headframe {
namespace {

constexpr qint64 daysForeseen = 20 * 365;

/// The dataset on a day, with room for the cache that it is built from and for the driver. Nothing beyond the
/// algorithm's last height.
std::optional<quint64> bytesNeeded(const Algorithm& algorithm, QDate day, std::optional<QDate> firstDay) {
    constexpr quint64 driverBytes = quint64{128} << 20;
    const AlgorithmTraits& traits = algorithm.traits();
    quint64 height = traits.typicalHeight;
    if (const std::optional<ChainPace>& pace = traits.pace) {
        const qint64 days = std::max<qint64>(0, firstDay.value_or(pace->day).daysTo(day));
        height = (firstDay ? 0 : pace->height) + quint64(double(days) * 86'400 / pace->blockSeconds);
    }
    const ChainPoint point = algorithm.pointAt(height);
    if (!algorithm.check(point))
        return std::nullopt;
    const quint64 dataset = algorithm.datasetBytes(point);
    return dataset == 0 ? 0 : dataset + dataset / 64 + driverBytes;
}

} // namespace

AlgorithmFit algorithmFit(const Algorithm& algorithm, const DeviceFacts& device, std::optional<quint64> freeBytes,
                          QDate today, std::optional<QDate> firstDay) {
    if (!device.unusableBecause.isEmpty())
        return {.text = "No. " + device.unusableBecause};
    if (!algorithm.traits().runsOn(device))
        return {.text = "No: " + whereItRuns(algorithm.traits())};
    const std::optional<quint64> needed = bytesNeeded(algorithm, today, firstDay);
    if (!needed)
        return {.text = "Unknown: by this computer's date, the chain has passed the last height that Headframe knows."};
    if (*needed == 0)
        return {.fits = true, .text = "Yes: it needs no dataset"};
    if (!device.hasInt64)
        return {.text = "No: it needs 64-bit integers"};

    const quint64 available = std::min(device.memoryBytes, freeBytes.value_or(device.memoryBytes));
    const QString amounts = QString("needs about %1 of %2 %3")
                                .arg(formatBytes(*needed), formatBytes(available), freeBytes ? "free" : "in all");
    if (*needed > available) {
        const ChainPoint typical = algorithm.pointAt(algorithm.traits().typicalHeight);
        const quint64 least = algorithm.leastBytes(typical);
        if (least < algorithm.datasetBytes(typical) && least <= available)
            return {.fits = true, .text = "Yes, but slowly: for full speed it " + amounts};
        return {.text = "No: it " + amounts};
    }

    if (!algorithm.traits().pace)
        return {.fits = true,
                .text = QString("Yes, at height %1: it %2").arg(algorithm.traits().typicalHeight).arg(amounts)};

    const auto days = std::views::iota(0, int(daysForeseen));
    const auto firstTooLarge = std::ranges::partition_point(
        days, [&](int day) { return bytesNeeded(algorithm, today.addDays(day), firstDay).value_or(0) <= available; });
    if (firstTooLarge == days.end())
        return {.fits = true, .text = "Yes, for many years: it " + amounts};
    const QDate until = today.addDays(*firstTooLarge);
    return {true, until, QString("Yes, until about %1: it %2").arg(QLocale::c().toString(until, "MMMM yyyy"), amounts)};
}

} // namespace headframe
