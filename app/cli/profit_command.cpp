#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "app/cli/profit_output.h"
#include "app/cli/profit_settings.h"
#include "app/cli/running_miner.h"
#include "core/earnings/profit_wording.h"
#include "core/service/parts/control_requests.h"
#include "core/service/parts/earnings_keeper.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/parts/speed_meter.h"
#include "core/service/remote/local_sockets.h"
#include "core/settings/settings_file.h"
#include "core/settings/settings_json.h"
#include "core/types/utilities/units.h"

#include <QFileInfo>

namespace headframe::cli {
namespace {

/// Runs until the condition holds. False if it was cut short.
using Wait = std::function<bool(const std::function<bool()>&)>;

WhatPays refresh(Miner& miner, const Wait& wait) {
    std::optional<Result<WhatPays>> reply;
    QObject context;
    miner.ask(request::RefreshPrices(), &context, [&](const Result<WhatPays>& answer) { reply = answer; });
    wait([&] { return reply.has_value(); });
    return require(reply.value_or(fail(Text::tr("It was interrupted before it had a result."))), kFailure);
}

/// Gives a sentence for each device that failed.
Texts measure(Miner& miner, const std::vector<MeasuringRound>& rounds, const Wait& wait) {
    if (rounds.empty())
        return {Text::tr("There is no device to measure. See headframe-cli doctor.")};
    std::optional<Result<Done>> begun;
    QObject context;
    miner.ask(request::Measure{rounds}, &context, [&](const Result<Done>& answer) { begun = answer; });
    QString shown;
    const bool isOver = wait([&] {
        const auto measuring = miner.topic<Measuring>();
        if (!measuring.algorithm.isEmpty() && std::exchange(shown, measuring.algorithm) != measuring.algorithm)
            printToStderr(
                Text::tr("Measuring %1 (%2% done)").arg(printable(shown, 30)).arg(qRound(100 * measuring.fraction)));
        return begun && (!*begun || (!shown.isEmpty() && measuring.algorithm.isEmpty()));
    });
    if (!isOver) {
        miner.command(request::CancelMeasuring());
        throw CommandError(kFailure, Text::tr("The measuring was interrupted. What it had measured is kept."));
    }
    require(begun.value_or(Done()), kFailure);
    return describeFailures(miner.topic<Measuring>(), miner.snapshot());
}

int report(const Invocation& invocation, Miner& miner, const Wait& wait) {
    const QString command = commandAgain("profit", invocation);
    if (invocation.arguments.isSet("agree"))
        printToStderr(Text::sentences(
            {ProfitWording::consent(miner.settings().earnings), Text::tr("To withdraw: %1 --withdraw").arg(command)}));
    WhatPays pays = refresh(miner, wait);
    Texts failures;
    if (invocation.arguments.isSet("measure")) {
        failures = measure(miner, roundsForAllCoins(pays.basis, pays.table), wait);
        pays = refresh(miner, wait);
    }
    std::ranges::for_each(failures, printToStderr);
    if (invocation.json)
        printJson(profitJson(pays, miner.settings(), command));
    else
        printLine(profitLines(pays, miner.settings(), command).join(u'\n'));
    return failures.empty() ? kSuccess : kFailure;
}

int askRunningMiner(const Invocation& invocation) {
    for (const char* option : {"config", "device", "set"}) {
        if (invocation.arguments.isSet(option))
            throw CommandError(kBadUsage,
                               Text::tr("A running miner has its own settings, so leave out --%1.").arg(option));
    }
    RunningMiner running(invocation, Watch::Everything);
    RemoteMiner& miner = running.miner();
    if (changesProfitSettings(invocation)) {
        const Settings wanted = withProfitOptions(miner.settings(), invocation, miner.topic<WhatPays>().basis.market);
        running.ask(request::EditSettings{toJson(miner.settings()), toJson(wanted)});
    }
    return report(invocation, miner, [&](const std::function<bool()>& holds) {
        RunningMiner::waitUntil([&] { return holds() || !miner.link().isUp(); }, std::chrono::hours(1));
        return holds();
    });
}

/// A consent that was withdrawn must not hold on in a miner that has read the file already.
void tellRunningMiners(const Invocation& invocation, const QString& path) {
    for (const FoundMiner& found : findMiners(invocation.paths.stateFolder)) {
        RemoteMiner miner({.processId = found.processId, .stateFolder = invocation.paths.stateFolder});
        constexpr std::chrono::seconds patience(10);
        RunningMiner::waitUntil(
            [&] {
                return miner.isCurrent() || (!miner.link().isUp() && miner.link().status != LinkStatus::Connecting);
            },
            patience);
        // One whose pools came from its command line names no file, but has read one.
        const QString& file = miner.state().paths.settingsFile;
        std::optional<bool> reloaded;
        if (miner.isCurrent() && (file.isEmpty() || QFileInfo(file) == QFileInfo(path))) {
            miner.ask(request::ReloadSettings(), &miner,
                      [&](const Result<Done>& answer) { reloaded = answer.has_value(); });
            RunningMiner::waitUntil([&] { return reloaded.has_value(); }, patience);
        }
        if (reloaded != true)
            printToStderr(
                Text::tr("The miner with process ID %1 goes on with its own settings. To change those, add --pid %1.")
                    .arg(found.processId));
    }
}

int profit(const Invocation& invocation) {
    const QCommandLineParser& arguments = invocation.arguments;
    if (arguments.isSet("rig") || arguments.isSet("pid"))
        return askRunningMiner(invocation);
    const QString path = invocation.settingsFile();
    Settings settings = ownerSettings(invocation);
    if (changesProfitSettings(invocation)) {
        const Market market = EarningsMemory::read(EarningsMemory::fileIn(invocation.paths.stateFolder)).market;
        const auto change = [&](const std::optional<Settings>& stored) {
            return settings = withProfitOptions(stored.value_or(Settings()), invocation, market);
        };
        require(updateSettings(path, change), kFailure);
        tellRunningMiners(invocation, path);
    }

    EngineOptions options{invocation.registry, invocation.paths.cacheFolder, invocation.paths.stateFolder};
    options.traceOpenCl = arguments.isSet("trace-opencl");
    options.tuneAfter.reset();
    CommandMiner mining(invocation, options, settings, LogLevel::Warning, logToStderr);
    LocalMiner& miner = mining.miner();
    miner.publish(OwnPresetsTopic{OwnPresets::read(OwnPresets::fileBeside(path))});
    miner.addPart<SpeedMeter>();
    miner.addPart<EarningsKeeper>();
    return report(invocation, miner, [&](const std::function<bool()>& holds) {
        return mining.runUntil([&](const Snapshot&) { return holds(); });
    });
}

} // namespace

Command profitCommand() {
    const QList<Option> own{{"measure", Text::tr("First measure all coins that fit, for about a minute a GPU.")}};
    return {"profit", Text::tr("Show what each coin would earn here a day, after electricity."),
            own + profitSettingOptions() + runningMinerOptions() + commandMinerOptions(), profit};
}

} // namespace headframe::cli
