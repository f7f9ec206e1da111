#include "core/earnings/balances/balance_source.h"

#include "core/coins/login.h"
#include "core/pools/endpoint.h"
#include "core/types/utilities/units.h"

#include <QUrl>

namespace headframe {
namespace {

QString hostOf(const QString& url) {
    return parseWebUrl(url).value_or(Endpoint()).host;
}

} // namespace

QString BalanceSource::filled(QString url) const {
    return url.replace("{wallet}", QString::fromLatin1(QUrl::toPercentEncoding(wallet)));
}

QString BalanceSource::host() const {
    return hostOf(filled(api.url));
}

Result<BalanceSource> balanceSourceOf(const ProfileSettings& profile, const PoolSettings& pool,
                                      const PoolPresets& presets) {
    const Result<Endpoint> endpoint = parseEndpoint(pool);
    if (!endpoint)
        return fail(endpoint.error().message);
    if (endpoint->isNode)
        return fail(Text::tr("Solo mining has no balance: a block pays the wallet."));
    const PoolPreset* preset = presets.find(profile.coin, pool);
    if (!preset || !preset->balanceApi) {
        return fail(Text::tr("No preset says how to ask %1 for a balance. Your own presets file can add that.")
                        .arg(preset ? preset->name : endpoint->label()));
    }
    if (!preset->alsoPaysIn.isEmpty() && pool.payoutCoin == preset->alsoPaysIn) {
        return fail(Text::tr("It is not known how %1 reports a balance that it pays in another coin; see its website.")
                        .arg(preset->name));
    }
    const QString payoutCoin = preset->payoutCoin.isEmpty() ? profile.coinPaidBy(pool) : preset->payoutCoin;
    const Result<CheckedLogin> login = checkLogin(endpoint->user, payoutCoin);
    if (!login)
        return fail(login.error().message);
    const auto idOf = [](const QString& name) { return findCoin(name) ? findCoin(name)->id : name; };
    const BalanceSource source{profile.name,          preset->coin,     idOf(payoutCoin),
                               preset->name,          login->wallet,    *preset->balanceApi,
                               preset->minimumPayout, preset->idleDays, pool.proxy};
    // The consent names one host.
    const auto leadsElsewhere = [&](const QString& url) {
        return !url.isEmpty() && hostOf(source.filled(url)) != source.host();
    };
    if (source.host().isEmpty() || leadsElsewhere(source.api.unitsUrl) || leadsElsewhere(source.api.paidUrl)) {
        return fail(
            Text::tr("The balance URLs in the preset of %1 must be valid, and lead to one host.").arg(preset->name));
    }
    return source;
}

Result<BalanceSource> balanceSourceOf(const ProfileSettings& profile, const PoolPresets& presets) {
    const auto first = std::ranges::find_if(profile.pools, &PoolSettings::enabled);
    if (profile.practice || first == profile.pools.end())
        return fail(Text::tr("This profile mines on no real pool, and earns nothing."));
    return balanceSourceOf(profile, *first, presets);
}

Text describeBalanceConsent(const QString& host) {
    return Text::tr("Your wallet's address is sent to %1, to ask for its balance. That happens every 15 minutes "
                    "while you mine at that pool, through the pool's proxy if it has one.")
        .arg(printable(host));
}

} // namespace headframe
