#include "core/doctor/algorithm_fit.h"

#include "core/algorithms/opencl/kernel_algorithm.h"

#include <algorithm>
#include <ranges>

namespace headframe {
namespace {

constexpr int kDaysForeseen = 20 * 365;

quint64 blocksIn(qint64 days, const ChainPace& pace) {
    return quint64(double(std::max<qint64>(0, days)) * 86'400 / pace.blockSeconds);
}

/// Why it cannot run whatever the height, or empty.
Text obstacle(const Algorithm& algorithm, const DeviceFacts& device) {
    if (!device.unusableBecause.isEmpty())
        return device.unusableBecause;
    if (!algorithm.traits().runsOn(device))
        return whereItRuns(algorithm.traits());
    const auto* kernels = dynamic_cast<const KernelAlgorithm*>(&algorithm);
    return kernels && kernels->needs().int64 && !device.hasInt64 ? Text::tr("It needs 64-bit integers.") : Text();
}

} // namespace

ChainPoint pointOn(QDate day, const Algorithm& algorithm, const Coin* coin) {
    const std::optional<ChainPace>& pace = algorithm.traits().pace;
    if (!pace)
        return algorithm.pointAt(algorithm.traits().typicalHeight);
    if (coin && coin->firstDay)
        return algorithm.pointAt(blocksIn(coin->firstDay->daysTo(day), *pace));
    return algorithm.pointAt(pace->height + blocksIn(pace->day.daysTo(day), *pace));
}

std::optional<int> daysUntilOutgrown(const Algorithm& algorithm, quint64 height, const DeviceFacts& device,
                                     std::optional<quint64> freeBytes, int mostDays) {
    const std::optional<ChainPace>& pace = algorithm.traits().pace;
    const auto pointAfter = [&](int days) { return algorithm.pointAt(height + blocksIn(days, *pace)); };
    const auto stillFits = [&](int days) {
        const ChainPoint point = pointAfter(days);
        return algorithm.check(point) && vramFit(algorithm, point, device, freeBytes).fits();
    };
    if (!pace || stillFits(mostDays))
        return std::nullopt;
    const auto days = std::views::iota(0, mostDays + 1);
    const int first = *std::ranges::partition_point(days, stillFits);
    // Of what lies past the algorithm's last height, nothing is known.
    return algorithm.check(pointAfter(first)) ? std::optional(first) : std::nullopt;
}

AlgorithmFit algorithmFit(const Algorithm& algorithm, const DeviceFacts& device, std::optional<quint64> freeBytes,
                          QDate today, const Coin* coin) {
    const auto no = [](const Text& why) { return AlgorithmFit{.text = Text::sentences({Text::tr("No."), why})}; };
    if (const Text why = obstacle(algorithm, device); !why.isEmpty())
        return no(why);
    const ChainPoint point = pointOn(today, algorithm, coin);
    if (!algorithm.check(point))
        return {.text = Text::tr(
                    "Unknown: by this computer's date, the chain has passed the last height that Headframe knows.")};
    const VramFit fit = vramFit(algorithm, point, device, freeBytes);
    if (fit.dagBytes == 0)
        return {.fits = true, .text = Text::tr("Yes. It needs no DAG.")};
    if (!fit.fits())
        return no(fit.amounts());
    const auto yes = [&](const Text& verdict, std::optional<QDate> until = {}) {
        return AlgorithmFit{true, until, Text::sentences({verdict, fit.amounts()})};
    };
    if (!fit.fitsAtFullSpeed())
        return yes(Text::tr("Yes, but slowly, for lack of memory."));

    const quint64 height = point.height.value_or(0);
    if (!algorithm.traits().pace)
        return yes(Text::tr("Yes, at height %1.").arg(height));
    const std::optional<int> days = daysUntilOutgrown(algorithm, height, device, freeBytes, kDaysForeseen);
    if (!days)
        return yes(Text::tr("Yes, for many years."));
    const QDate until = today.addDays(*days);
    //: %1 is a year and a month, such as 2029-12
    return yes(Text::tr("Yes, until about %1.").arg(until.toString("yyyy-MM")), until);
}

bool algorithmFits(const Algorithm& algorithm, const DeviceFacts& device, std::optional<quint64> freeBytes, QDate today,
                   const Coin* coin) {
    const ChainPoint point = pointOn(today, algorithm, coin);
    if (!obstacle(algorithm, device).isEmpty() || !algorithm.check(point))
        return false;
    const VramFit fit = vramFit(algorithm, point, device, freeBytes);
    return fit.dagBytes == 0 || fit.fits();
}

Text describeShortage(const Algorithm& algorithm, const VramFit& fit, const DeviceFacts& device) {
    if (device.runtime == Runtime::Native)
        return Text::tr("%1 needs at least %2 of memory, but there are only %3.")
            .arg(algorithm.traits().title, formatMebibytes(fit.leastBytes), formatMebibytes(fit.availableBytes));
    const Text need = fit.cacheBytes > 0 ? Text::tr("%1 needs %2 of VRAM for its %3 DAG, light cache and buffers.")
                                         : Text::tr("%1 needs %2 of VRAM for its %3 table and buffers.");
    const Text supply = fit.measured ? Text::tr("This device has only %1 free, of %2.")
                                     : Text::tr("This device has only %1 usable, of %2.");
    return Text::sentences(
        {need.arg(algorithm.traits().title, formatMebibytes(fit.neededBytes), formatMebibytes(fit.dagBytes)),
         supply.arg(formatMebibytes(fit.availableBytes), formatMebibytes(device.memoryBytes))});
}

Text adviseCoins(const Registry& registry, const DeviceFacts& device, std::optional<quint64> freeBytes, QDate day) {
    QStringList names;
    for (const Coin& coin : knownCoins()) {
        const AlgorithmPtr algorithm = registry.find(coin.algorithm).value_or(nullptr);
        // Without a chain's pace its DAG is a guess, and without a DAG to read, ASICs leave a GPU nothing.
        const bool worthNaming =
            algorithm && (algorithm->dagBytesPerHash() > 0 ? algorithm->traits().pace.has_value() : !coin.minedByAsics);
        if (worthNaming && algorithmFits(*algorithm, device, freeBytes, day, &coin))
            names << coin.name;
    }
    return names.isEmpty() ? Text::tr("No coin that is worth mining would fit.")
                           : Text::tr("Choose a coin that fits: %1.").arg(names.join(", "));
}

Result<> checkVram(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device,
                   std::optional<quint64> freeBytes, const Registry& registry, QDate today) {
    const VramFit fit = vramFit(algorithm, point, device, freeBytes);
    if (fit.fits())
        return {};
    const bool othersHoldIt = vramFit(algorithm, point, device).fits();
    return fail(Text::sentences({describeShortage(algorithm, fit, device),
                                 othersHoldIt ? Text::tr("Other programs hold the rest.") : Text(),
                                 adviseCoins(registry, device, freeBytes, today)}));
}

} // namespace headframe
