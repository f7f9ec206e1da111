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
Text addAsBackups(ProfileSettings& profile, const std::vector<PoolSettings>& imported) {
    QStringList ownPayees;
    for (const PoolSettings& pool : profile.pools) {
        if (pool.enabled && !walletOf(pool).isEmpty())
            ownPayees += walletOf(pool);
    }
    Text outcome = Text::tr("The profile \"%1\" has these pools already.");
    bool paysOthers = false;
    for (const PoolSettings& pool : imported) {
        PoolSettings backup = pool;
        backup.enabled = pool.enabled && ownPayees.contains(walletOf(pool));
        if (std::ranges::any_of(profile.pools, [&](const auto& own) { return own == pool || own == backup; }))
            continue;
        profile.pools.push_back(backup);
        outcome = Text::tr("These now follow the pools that the profile \"%1\" had, as backups.");
        paysOthers = paysOthers || backup.enabled != pool.enabled;
    }
    const Text caution =
        paysOthers ? Text::tr("Those that do not pay the profile's wallet are disabled until you enable them.")
                   : Text();
    return Text::sentences({outcome.arg(printable(profile.name)), caution});
}

} // namespace

Text addImportedProfile(Settings& settings, const ProfileSettings& imported) {
    auto& profiles = settings.profiles;
    if (!profiles.empty() && profiles.front().pools.empty()) {
        const QString name = std::exchange(profiles.front(), imported).name;
        profiles.front().name = name;
        return Text::tr("These are now the pools to mine on.");
    }
    const auto same = std::ranges::find_if(profiles, [&](const ProfileSettings& profile) {
        return profile.algorithm == imported.algorithm && profile.coin == imported.coin;
    });
    if (same != profiles.end())
        return addAsBackups(*same, imported.pools);
    QString name = imported.algorithm;
    for (int number = 2; std::ranges::count(profiles, name, &ProfileSettings::name) > 0; ++number)
        name = imported.algorithm + u'-' + QString::number(number);
    profiles.push_back(imported);
    profiles.back().name = name;
    return Text::tr("These now form the new profile \"%1\". Assign devices to it to mine there.").arg(name);
}

} // namespace headframe
