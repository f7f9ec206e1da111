#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "core/coins/login.h"
#include "core/settings/pool_presets.h"
#include "core/settings/preset_facts.h"
#include "core/types/utilities/columns.h"
#include "core/types/utilities/wire.h"

namespace headframe::cli {
namespace {

void printServers(const PoolPreset& preset) {
    QList<QStringList> rows;
    for (const PoolServer& server : preset.servers)
        rows << QStringList{PresetFacts::region(server).translated(), preset.urlOf(server)};
    for (const QString& line : alignedLines(rows))
        printLine("    " + line);
    const PoolSettings pool = withLoginForm({.user = "WALLET", .worker = "RIG"}, preset);
    QString options = "--coin " + preset.coin + " -o " + preset.urlOf(preset.servers.front()) + " -u " + pool.user;
    if (!pool.worker.isEmpty() && !pool.user.endsWith(pool.worker))
        options += " --worker " + pool.worker;
    if (!preset.payoutCoin.isEmpty())
        options += " --payout-coin " + preset.payoutCoin;
    printLine("    headframe-cli mine " + options);
}

void printPresets(const Coin& coin, const std::vector<const PoolPreset*>& presets, bool inFull) {
    printLine(coin.name);
    for (const PoolPreset* preset : presets) {
        printLine(
            QString("  %1: %2")
                .arg(PresetFacts::title(*preset).translated(), translated(PresetFacts::terms(*preset)).join(", ")));
        if (const QString cautions = PresetFacts::cautions(*preset).translated(); inFull && !cautions.isEmpty())
            printLine("    " + cautions);
        if (inFull)
            printServers(*preset);
    }
    if (inFull && presets.empty())
        printLine("  " + Text::tr("There is no preset for this coin.").translated());
}

int listPools(const Invocation& invocation) {
    const QCommandLineParser& arguments = invocation.arguments;
    const Coin* only = arguments.isSet("coin") ? require(requireCoin(arguments.value("coin")), kBadUsage) : nullptr;
    const OwnPresets own = OwnPresets::read(OwnPresets::fileBeside(invocation.settingsFile()));
    const PoolPresets presets(own);
    for (const Coin& coin : knownCoins()) {
        const std::vector<const PoolPreset*> ofCoin = presets.ofCoin(coin.id);
        if (only ? only != &coin : ofCoin.empty())
            continue;
        if (!invocation.json) {
            printPresets(coin, ofCoin, only != nullptr);
            continue;
        }
        for (const PoolPreset* preset : ofCoin) {
            QJsonObject json = toWire(*preset).toObject();
            json.insert("evidence", namesOf(preset->evidence).at(static_cast<size_t>(preset->evidence)));
            json.remove("hidden");
            printJson(json);
        }
    }
    if (!invocation.json && !only)
        printLine(Text::tr("Add --coin NAME for the Pool URLs. Your own presets go in %1.").arg(own.file));
    std::ranges::for_each(own.problems, printToStderr);
    return own.problems.empty() ? kSuccess : kFailure;
}

} // namespace

Command poolsCommand() {
    return {"pools",
            Text::tr("List the pool presets, with fee, scheme and minimum payout. Nothing is contacted."),
            {{"coin", Text::tr("Only this coin's, with each Pool URL and a command that mines there."), "NAME"},
             configOption()},
            listPools};
}

} // namespace headframe::cli
