#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "core/service/parts/earnings_keeper.h"
#include "core/service/parts/preset_keeper.h"
#include "core/settings/settings_file.h"
#include "core/types/utilities/columns.h"
#include "core/types/utilities/units.h"

#include <QJsonArray>

namespace headframe::cli {
namespace {

/// The sensors are read once a second, and average over the second before.
constexpr Seconds kShortestSettling{2};

Settings settingsToSearch(const Invocation& invocation) {
    const Settings settings = ownerSettings(invocation);
    if (invocation.arguments.isSet("algo"))
        return withOnlyProfile(settings, {.algorithm = invocation.algorithm()->traits().name});
    return settings;
}

/// The GPUs that would mine, at least one of which can be searched.
std::vector<DeviceSnapshot> gpusOf(const Snapshot& snapshot) {
    std::vector<DeviceSnapshot> gpus;
    std::ranges::copy_if(snapshot.devices, std::back_inserter(gpus),
                         [](const DeviceSnapshot& device) { return device.enabled && device.facts.isUsableGpu(); });
    if (gpus.empty())
        throw CommandError(kFailure, Text::tr("No GPU is set to mine, so there is no power limit to find."));
    if (std::ranges::none_of(gpus, [](const DeviceSnapshot& gpu) { return gpu.power.unavailableBecause.isEmpty(); }))
        throw CommandError(kFailure, gpus.front().power.unavailableBecause);
    return gpus;
}

QJsonObject toJson(const PowerPoint& point, const std::optional<PowerPrices>& prices) {
    const auto orNull = [](std::optional<int> value) { return value ? QJsonValue(*value) : QJsonValue(); };
    return {{"limitWatts", orNull(point.limits.watts)},
            {"limitPercent", orNull(point.limits.percent)},
            {"watts", point.watts},
            {"hashrate", point.hashrate},
            {"hashesPerJoule", point.hashesPerJoule()},
            {"profitPerDay", prices ? QJsonValue(prices->profitPerDay(point)) : QJsonValue()}};
}

QJsonObject searchAsJson(const DeviceSnapshot& gpu) {
    const PowerSearchStatus& search = gpu.power.search;
    QJsonArray points;
    for (const PowerPoint& point : search.points)
        points << toJson(point, search.prices);
    return {{"index", gpu.facts.index},
            {"name", gpu.facts.name},
            {"algorithm", search.algorithm},
            {"points", points},
            {"proposal", search.proposal() ? QJsonValue(toJson(*search.proposal(), search.prices)) : QJsonValue()},
            {"error", jsonOrNull(search.error)}};
}

/// A row for each step, with a bar for its hashrate.
void printSearch(const DeviceSnapshot& gpu, const QString& currency) {
    constexpr int longestBar = 24;
    const PowerSearchStatus& search = gpu.power.search;
    printLine(QString("%1: %2, %3").arg(labelOf(gpu.facts), printable(gpu.facts.name), search.algorithm));
    QList<QStringList> rows;
    for (const PowerPoint& point : search.points) {
        const double fastest = std::ranges::max(search.points, {}, &PowerPoint::hashrate).hashrate;
        rows << QStringList{
            describe(point.limits).translated(), Text::tr("draws %1 W").arg(qRound(point.watts)).translated(),
            QString(qRound(longestBar * point.hashrate / fastest), u'#'), formatHashrate(point.hashrate).translated(),
            formatEfficiency(point.hashesPerJoule()).translated()};
        if (search.prices) {
            //: An amount of money, and its currency.
            rows.last() << Text::tr("%1 %2 a day")
                               .arg(formatNumber(search.prices->profitPerDay(point), 3), printable(currency))
                               .translated();
        }
    }
    for (const QString& line : alignedLines(rows, [](qsizetype column) { return column > 2; }))
        printLine("  " + line);
    Text outcome = search.error;
    if (const PowerPoint* best = search.proposal())
        outcome = (search.prices ? Text::tr("Most profitable: %1") : Text::tr("Most efficient: %1"))
                      .arg(describe(best->limits));
    printLine("  " + outcome.translated());
}

void saveProposals(const Invocation& invocation, const std::vector<DeviceSnapshot>& gpus) {
    const QString path = invocation.settingsFile();
    const auto change = [&](const std::optional<Settings>& stored) {
        Settings settings = stored.value_or(Settings());
        for (const DeviceSnapshot& gpu : gpus) {
            if (const PowerPoint* best = gpu.power.search.proposal())
                setPowerLimit(settings.devices[gpu.facts.id].power[gpu.power.search.algorithm], best->limits);
        }
        return settings;
    };
    require(updateSettings(path, change), kFailure);
    printToStderr(Text::tr("Saved in %1.").arg(printable(path)));
}

int findBestPower(const Invocation& invocation) {
    EngineOptions options = engineOptions(invocation);
    // Tuning would change the kernel between two steps.
    options.tuneAfter.reset();
    if (const std::optional<double> seconds = invocation.seconds("seconds"))
        options.powerSearchTimes = {std::max(Seconds(*seconds / 3), kShortestSettling), Seconds(*seconds)};
    const Settings settings = settingsToSearch(invocation);
    CommandMiner mining(invocation, options, settings, LogLevel::Info, logToStderr);
    mining.miner().addPart<PresetKeeper>();
    mining.miner().addPart<EarningsKeeper>();
    const std::vector<DeviceSnapshot> chosen = gpusOf(mining.snapshot());
    mining.miner().command(request::Start());
    for (const DeviceSnapshot& gpu : chosen)
        mining.miner().command(request::FindBestPower{{gpu.facts.id}});
    const bool finished = mining.runUntil([](const Snapshot& snapshot) {
        return !snapshot.problem.isEmpty() ||
               std::ranges::all_of(gpusOf(snapshot), [](const auto& gpu) { return gpu.power.search.runs > 0; });
    });
    const Snapshot last = mining.snapshot();
    mining.stop();
    if (!finished || !last.problem.isEmpty())
        throw CommandError(kFailure,
                           finished ? last.problem : Text::tr("The search was interrupted, and nothing was saved."));

    const std::vector<DeviceSnapshot> gpus = gpusOf(last);
    QJsonArray devices;
    for (const DeviceSnapshot& gpu : gpus) {
        devices << searchAsJson(gpu);
        if (!invocation.json)
            printSearch(gpu, currencyOf(settings).symbol);
    }
    const auto proposals = std::ranges::count_if(gpus, [](const auto& gpu) { return gpu.power.search.proposal(); });
    if (invocation.json)
        printJson({{"devices", devices}});
    if (proposals > 0 && invocation.arguments.isSet("save"))
        saveProposals(invocation, gpus);
    return proposals == std::ssize(gpus) ? kSuccess : kFailure;
}

} // namespace

Command powerCommand() {
    const QList<Option> own{
        {{"a", "algo"}, Text::tr("Practise this algorithm. The default is to mine as the settings say."), "NAME"},
        {"height", Text::tr("The block height to practise at. The default is a recent one of the main net."), "N"},
        {"seconds", Text::tr("How long to measure each step. The default is 30."), "N"},
        {"save", Text::tr("Put the proposed power limits in the settings.")}};
    return {"power", Text::tr("Find the best power: step each GPU's power limit down while it mines."),
            own + commandMinerOptions(), findBestPower};
}

} // namespace headframe::cli
