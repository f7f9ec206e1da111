#include "ui/wizard/former_profile.h"

#include "core/coins/coin.h"
#include "core/earnings/currency.h"
#include "core/service/pool_faults.h"

namespace headframe {

bool paysSomeone(const ProfileSettings& profile) {
    return std::ranges::any_of(profile.pools, [](const PoolSettings& pool) { return !payeeLabel(pool).isEmpty(); });
}

ProfileSettings formerProfile(const Settings& saved, const Settings& draft) {
    ProfileSettings former = saved.profiles.front();
    if (draft.currency != saved.currency && !keepsStoredPrices(saved, currencyOf(draft).code))
        former.coinPrice.reset();
    return former;
}

Settings withFormerProfile(const Settings& saved, Settings draft) {
    ProfileSettings former = formerProfile(saved, draft);
    const Coin* coin = findCoin(former.coin);
    const auto standsForIt = [&](const ProfileSettings& profile) {
        return findCoin(profile.coin) == coin && profile.algorithm == former.algorithm &&
               (&profile == &draft.profiles.front() || profile.pools == former.pools);
    };
    if (!paysSomeone(former) || std::ranges::any_of(draft.profiles, standsForIt))
        return draft;
    const QString name = coin ? coin->id : former.algorithm;
    former.name = name;
    for (int number = 2; std::ranges::count(draft.profiles, former.name, &ProfileSettings::name) > 0; ++number)
        former.name = name + u'-' + QString::number(number);
    draft.profiles.push_back(former);
    return draft;
}

} // namespace headframe
