#include "core/import/payout_coin.h"

#include "core/coins/login.h"
#include "core/coins/near_addresses.h"
#include "core/pools/endpoint.h"
#include "core/settings/pool_presets.h"

#include <QRegularExpression>

namespace headframe {
namespace {

/// Operators have more regions than their presets list.
QString domainOf(const QString& url) {
    const Result<Endpoint> endpoint = parseEndpoint({.url = url});
    return endpoint && !endpoint->isNode ? endpoint->host.section(u'.', -2) : QString();
}

} // namespace

QString payoutCoinOf(const PoolSettings& pool, const ProfileSettings& profile) {
    const QString domain = domainOf(pool.url);
    const PoolPresets presets;
    for (const PoolPreset& preset : presets.all()) {
        const Coin* paid = findCoin(preset.payoutCoin.isEmpty() ? preset.alsoPaysIn : preset.payoutCoin);
        if (!paid || findCoin(preset.coin)->algorithm != profile.algorithm ||
            domainOf(preset.servers.front().url) != domain)
            continue;
        // A ticker before the wallet chooses the coin.
        if (preset.login.contains(u':'))
            paid = findCoin(pool.user.section(u':', 0, 0));
        const auto isMeant = [&](const auto& word) { return resemblesAddressOf(*paid, word.captured()); };
        if (paid && paid->id != profile.coin &&
            (!preset.payoutCoin.isEmpty() || std::ranges::any_of(wordsOf(pool.user), isMeant) ||
             checkLogin(pool.user, paid->id).value_or(CheckedLogin()).kind == LoginKind::Address))
            return paid->id;
    }
    return {};
}

} // namespace headframe
