#include "app/cli/commands.h"
#include "app/cli/text_table.h"
#include "core/coins/login.h"
#include "core/controls/power_ranges.h"
#include "core/import/import.h"
#include "core/opencl/discovery.h"
#include "core/pools/endpoint.h"
#include "core/settings/settings_file.h"
#include "core/types/utilities/units.h"

#include <QJsonArray>

namespace headframe::cli {
namespace {

Import readImport(const Invocation& invocation) {
    QStringList algorithms;
    for (const AlgorithmPtr& algorithm : invocation.registry.all())
        algorithms += algorithm->traits().name;
    const QString chosen = invocation.arguments.isSet("algo") ? invocation.algorithm()->traits().name : QString();
    const QString path = invocation.arguments.positionalArguments().front();
    Import import =
        require(path == "-" ? importStandardInput(algorithms, chosen) : importFile(path, algorithms, chosen), kFailure);
    if (import.profile.algorithm.isEmpty())
        throw CommandError(
            kBadUsage,
            Text::tr("The text does not say what to mine. Add --algo with one of %1.").arg(algorithms.join(", ")));
    if (invocation.arguments.isSet("take-power"))
        import.gpus.power = import.proposedPower;
    return import;
}

/// Says where the pools went.
Text keep(const Invocation& invocation, const Import& import) {
    const QCommandLineParser& arguments = invocation.arguments;
    if (arguments.isSet("dry-run"))
        return Text::tr("Nothing was saved.");
    const QString path = invocation.settingsFile();
    const auto devices = import.gpus == ImportedGpuSettings() ? std::vector<DeviceFacts>() : discoverDevices().devices;
    Text outcome;
    const auto add = [&](const std::optional<Settings>& stored) {
        Settings settings = stored.value_or(Settings());
        outcome = addImportedProfile(settings, import.profile);
        outcome = Text::sentences({outcome, applyGpuSettings(settings, import, devices)});
        return settings;
    };
    Texts warnings;
    require(updateSettings(path, add, &warnings), kFailure);
    for (const Text& warning : std::as_const(warnings))
        printToStderr(warning);
    return Text::sentences({outcome, Text::tr("Saved in %1.").arg(printable(path))});
}

void printAsJson(const Import& import, const Text& outcome) {
    QJsonArray pools;
    for (const PoolSettings& pool : import.profile.pools) {
        QJsonObject json{
            {"url", pool.url}, {"pays", payeeOf(pool)}, {"worker", pool.worker}, {"enabled", pool.enabled}};
        if (!pool.payoutCoin.isEmpty())
            json.insert("payoutCoin", pool.payoutCoin);
        pools += json;
    }
    printJson({{"algorithm", import.profile.algorithm},
               {"coin", import.profile.coin},
               {"pools", pools},
               {"gpuSettings", describe(import.gpus).english()},
               {"proposedPower", describe(import.proposedPower).english()},
               {"leftOut", QJsonArray::fromStringList(english(import.leftOut))},
               {"problems", QJsonArray::fromStringList(english(import.problems))},
               {"outcome", outcome.english()}});
}

void printAsText(const Import& import, const Text& outcome) {
    const Coin* coin = findCoin(import.profile.coin);
    //: A coin, and its algorithm.
    printLine(coin ? Text::tr("%1, with %2").arg(coin->name, import.profile.algorithm)
                   : Text::tr("A custom coin (address unchecked), with %1").arg(import.profile.algorithm));
    int number = 0;
    for (const PoolSettings& pool : import.profile.pools) {
        printLine((pool.enabled ? Text::tr("Pool %1: %2") : Text::tr("Pool %1: %2 (disabled)"))
                      .arg(++number)
                      .arg(printable(pool.url)));
        const Coin* paid = findCoin(pool.payoutCoin);
        //: Stands before the wallet that a pool pays.
        printFacts({{Text::tr("pays"), Text::verbatim(printable(payeeOf(pool)))},
                    //: Stands before the coin that a pool pays in.
                    {Text::tr("in"), Text::verbatim(paid ? paid->name : QString())},
                    {Text::tr("worker"), Text::verbatim(printable(pool.worker))}});
    }
    if (const Text gpus = describe(import.gpus); !gpus.isEmpty())
        printLine(Text::tr("GPU settings: %1").arg(gpus));
    if (!import.proposedPower.isEmpty())
        printLine((import.gpus.power.isEmpty() ? Text::tr("Proposed for each GPU: %1 (add --take-power to take this)")
                                               : Text::tr("Proposed for each GPU: %1"))
                      .arg(describe(import.proposedPower)));
    for (const auto& [heading, sentences] :
         {std::pair(Text::tr("Left out:"), import.leftOut), {Text::tr("To fix:"), import.problems}}) {
        if (!sentences.empty())
            printLine(Text::join({heading, Text::join(sentences, "\n  ")}, "\n  "));
    }
    printLine(outcome);
    printLine(Text::tr("Before you mine, check that the wallet is yours: sample scripts hold their authors'."));
}

int runImport(const Invocation& invocation) {
    const Import import = readImport(invocation);
    const Text outcome = keep(invocation, import);
    (invocation.json ? printAsJson : printAsText)(import, outcome);
    return kSuccess;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .summary =
                Text::tr("Take the pools from another miner's configuration, script or command line (- for input)."),
            .options = {{{"a", "algo"}, Text::tr("The algorithm, where the file names none or several."), "NAME"},
                        {"config", Text::tr("The settings file to add to, in place of the saved settings."), "FILE"},
                        {"take-power",
                         Text::tr("Also take the power limit and core clock that it proposes, for every GPU.")},
                        {"dry-run", Text::tr("Show what would be taken, and save nothing.")}},
            .run = runImport,
            .operand = "FILE"};
}

} // namespace headframe::cli
