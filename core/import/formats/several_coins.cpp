#include "core/import/formats/several_coins.h"

#include "core/import/pool_drafts.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace headframe {
namespace {

using enum OptionRole;

constexpr qsizetype kMostCoins = 9;

/// nanominer: each `-algo` starts a coin, and what stands before the first is for all.
std::vector<MinerOptions> splitAtAlgorithms(const MinerOptions& options) {
    const auto startsCoin = [](const MinerOption& option) { return option.key() == "algo"; };
    const auto first = std::ranges::find_if(options, startsCoin);
    std::vector<MinerOptions> coins;
    for (auto start = first; start != options.end() && std::ssize(coins) < kMostCoins;) {
        const auto end = std::find_if(start + 1, options.end(), startsCoin);
        coins.emplace_back(std::exchange(start, end), end);
        coins.back().insert(coins.back().end(), options.begin(), first);
    }
    return coins;
}

/// In a password, where commas are common, only `!` parts the pools, and `#` escapes it or a `;`.
QStringList listIn(const QString& value, OptionRole role, bool byCoin) {
    static const QRegularExpression coins("(?<!#);");
    static const QRegularExpression pools("[,!]");
    static const QRegularExpression passwords("(?<!#)!");
    static const QRegularExpression escape("#([;!])");
    QStringList list = value.split(byCoin ? coins : role == Password ? passwords : pools);
    return byCoin ? list : list.replaceInStrings(escape, "\\1");
}

/// SRBMiner's lists name a coin's pools in order, and a shorter list's last value goes for the rest.
std::vector<MinerOptions> listedPools(const std::vector<ReadOption>& options) {
    std::map<OptionRole, QStringList> lists;
    std::map<OptionRole, QString> names;
    for (const ReadOption& read : options) {
        lists[read.role] +=
            read.role == Algorithm ? QStringList{read.option.value} : listIn(read.option.value, read.role, false);
        names[read.role] = read.option.name;
    }
    std::vector<MinerOptions> pools(lists.contains(Url) ? std::min<size_t>(lists[Url].size(), kMostPools + 1) : 0);
    for (size_t i = 0; i < pools.size(); ++i) {
        for (const auto& [role, values] : lists)
            pools[i].push_back({names[role], values.value(i, values.back())});
    }
    return pools;
}

/// Values are parted by `;`, or an option is repeated: its first use is for the first algorithm, wherever it stands.
MinerSetups splitSrbMiner(const MinerSetup& setup) {
    MinerSetup common = setup;
    common.options.clear();
    std::map<OptionRole, qsizetype> counts;
    std::vector<ReadOption> values;
    for (const ReadOption& read : readRoles(setup.options, MinerBrand::SrbMiner)) {
        if (read.role >= Clocks || read.role == Proxy) {
            common.options.push_back(read.option);
            continue;
        }
        for (const QString& value : listIn(read.option.value, read.role, true).mid(0, kMostCoins)) {
            values.push_back({read.role, {read.option.name, value}});
            ++counts[read.role];
        }
    }
    const qsizetype coins = std::clamp<qsizetype>(counts[Algorithm], 1, kMostCoins);
    const auto isAlgorithm = [](const ReadOption& read) { return read.role == Algorithm; };
    const bool isInterleaved =
        std::ranges::count_if(std::ranges::find(values, Url, &ReadOption::role), values.end(), isAlgorithm) > 0;
    std::vector<std::vector<ReadOption>> byCoin(coins);
    std::map<OptionRole, qsizetype> seen;
    for (const ReadOption& read : values) {
        const qsizetype use = seen[read.role]++;
        const bool goesByPlace = coins == 1 || (isInterleaved && counts[read.role] != coins);
        byCoin[std::clamp<qsizetype>(goesByPlace ? seen[Algorithm] - 1 : use, 0, coins - 1)].push_back(read);
    }
    MinerSetups setups;
    for (const std::vector<ReadOption>& options : byCoin) {
        setups.push_back(common);
        setups.back().program = "srbminer";
        setups.back().pools = listedPools(options);
    }
    return setups;
}

} // namespace

MinerSetups splitByCoin(const MinerSetup& setup) {
    const MinerBrand miner = setup.pools.empty() ? minerOf(setup) : MinerBrand::Other;
    MinerSetups setups = miner == MinerBrand::SrbMiner ? splitSrbMiner(setup) : MinerSetups();
    for (const MinerOptions& options :
         miner == MinerBrand::Nanominer ? splitAtAlgorithms(setup.options) : std::vector<MinerOptions>()) {
        setups.push_back(setup);
        setups.back().program = "nanominer";
        setups.back().options = options;
    }
    for (size_t part = 0; part < setups.size(); ++part)
        setups[part].part = part;
    return setups.empty() ? MinerSetups{setup} : setups;
}

} // namespace headframe
