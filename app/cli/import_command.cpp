#include "app/cli/commands.h"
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
        throw CommandError(kBadUsage,
                           "The text does not say what to mine. Add --algo with one of " + algorithms.join(", ") + ".");
    if (invocation.arguments.isSet("take-power"))
        import.gpus.power = import.proposedPower;
    return import;
}

/// Says where the pools went.
QString keep(const Invocation& invocation, const Import& import) {
    const QCommandLineParser& arguments = invocation.arguments;
    if (arguments.isSet("dry-run"))
        return "Nothing was saved.";
    const QString path = arguments.isSet("config") ? arguments.value("config") : invocation.paths.settingsFile;
    const auto devices = import.gpus == ImportedGpuSettings() ? std::vector<DeviceFacts>() : discoverDevices().devices;
    QString outcome;
    const auto add = [&](const std::optional<Settings>& stored) {
        Settings settings = stored.value_or(Settings());
        outcome = addImportedProfile(settings, import.profile);
        outcome = (outcome + u' ' + applyGpuSettings(settings, import, devices)).trimmed();
        return settings;
    };
    Texts warnings;
    require(updateSettings(path, add, &warnings), kFailure);
    for (const QString& warning : std::as_const(warnings))
        printToStderr(warning);
    return QString("%1 Saved in %2.").arg(outcome, printable(path));
}

void printAsJson(const Import& import, const QString& outcome) {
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
               {"gpuSettings", describe(import.gpus)},
               {"proposedPower", describe(import.proposedPower)},
               {"leftOut", QJsonArray::fromStringList(english(import.leftOut))},
               {"problems", QJsonArray::fromStringList(english(import.problems))},
               {"outcome", outcome}});
}

void printAsText(const Import& import, const QString& outcome) {
    const Coin* coin = findCoin(import.profile.coin);
    printLine(
        QString("%1, with %2").arg(coin ? coin->name : "A custom coin (address unchecked)", import.profile.algorithm));
    int number = 0;
    for (const PoolSettings& pool : import.profile.pools) {
        printLine(QString("Pool %1: %2%3")
                      .arg(QString::number(++number), printable(pool.url), pool.enabled ? "" : " (disabled)"));
        if (!payeeOf(pool).isEmpty())
            printLine("  pays    " + printable(payeeOf(pool)));
        if (const Coin* paid = findCoin(pool.payoutCoin))
            printLine("  in      " + paid->name);
        if (!pool.worker.isEmpty())
            printLine("  worker  " + printable(pool.worker));
    }
    if (const QString gpus = describe(import.gpus); !gpus.isEmpty())
        printLine("GPU settings: " + gpus);
    if (!import.proposedPower.isEmpty())
        printLine(QString("Proposed for each GPU: %1%2")
                      .arg(describe(import.proposedPower),
                           import.gpus.power.isEmpty() ? " (add --take-power to take this)" : ""));
    for (const auto& [heading, sentences] : {std::pair("Left out:", import.leftOut), {"To fix:", import.problems}}) {
        if (!sentences.empty())
            printLine(heading + ("\n  " + translated(sentences).join("\n  ")));
    }
    printLine(outcome);
    printLine("Before you mine, check that the wallet is yours: sample scripts hold their authors'.");
}

int runImport(const Invocation& invocation) {
    const Import import = readImport(invocation);
    const QString outcome = keep(invocation, import);
    (invocation.json ? printAsJson : printAsText)(import, outcome);
    return kSuccess;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .summary = "Take the pools from another miner's configuration, script or command line (- for input).",
            .options = {{{"a", "algo"}, "The algorithm, where the file names none or several.", "NAME"},
                        {"config", "The settings file to add to, in place of the saved settings.", "FILE"},
                        {"take-power", "Also take the power limit and core clock that it proposes, for every GPU."},
                        {"dry-run", "Show what would be taken, and save nothing."}},
            .run = runImport,
            .operand = "FILE"};
}

} // namespace headframe::cli
