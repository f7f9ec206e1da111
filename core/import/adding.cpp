#include "core/coins/login.h"
#include "core/import/import.h"
#include "core/pools/endpoint.h"
#include "core/types/utilities/units.h"

#include <algorithm>

namespace headframe {
namespace {

/// The wallet or account alone, or empty for a node that does not say.
QString walletOf(const PoolSettings& pool) {
    const auto login = checkLogin(payeeOf(pool), {});
    return isNode(pool) ? payeeOf(pool) : login ? login->wallet : QString();
}

/// A backup takes over unattended, so one that pays someone new waits until the owner has switched it on.
QString addAsBackups(GroupSettings& group, const std::vector<PoolSettings>& imported) {
    QStringList ownPayees;
    for (const PoolSettings& pool : group.pools) {
        if (pool.enabled && !walletOf(pool).isEmpty())
            ownPayees += walletOf(pool);
    }
    QString outcome = "The profile \"%1\" has these pools already.";
    bool paysOthers = false;
    for (const PoolSettings& pool : imported) {
        PoolSettings backup = pool;
        backup.enabled = pool.enabled && ownPayees.contains(walletOf(pool));
        if (std::ranges::any_of(group.pools, [&](const auto& own) { return own == pool || own == backup; }))
            continue;
        group.pools.push_back(backup);
        outcome = "These now follow the pools that the profile \"%1\" had, as backups.";
        paysOthers = paysOthers || backup.enabled != pool.enabled;
    }
    if (paysOthers)
        outcome += " Those that do not pay the profile's wallet are disabled until you enable them.";
    return outcome.arg(printable(group.name));
}

} // namespace

QString addImportedGroup(Settings& settings, const GroupSettings& imported) {
    auto& groups = settings.groups;
    if (!groups.empty() && groups.front().pools.empty()) {
        const QString name = std::exchange(groups.front(), imported).name;
        groups.front().name = name;
        return "These are now the pools to mine on.";
    }
    const auto same = std::ranges::find_if(groups, [&](const GroupSettings& group) {
        return group.algorithm == imported.algorithm && group.coin == imported.coin;
    });
    if (same != groups.end())
        return addAsBackups(*same, imported.pools);
    QString name = imported.algorithm;
    for (int number = 2; std::ranges::count(groups, name, &GroupSettings::name) > 0; ++number)
        name = imported.algorithm + u'-' + QString::number(number);
    groups.push_back(imported);
    groups.back().name = name;
    return QString("These now form the new profile \"%1\". Assign devices to it to mine there.").arg(name);
}

} // namespace headframe
