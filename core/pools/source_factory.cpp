#include "core/pools/source_factory.h"

#include "core/coins/login.h"
#include "core/pools/nodes/node_source.h"
#include "core/pools/profile_pools.h"
#include "core/pools/stratum/stratum_source.h"

namespace headframe {

Result<> checkPool(const PoolSettings& pool, const ProfileSettings& profile, const AlgorithmTraits& algorithm) {
    const auto endpoint = parseEndpoint(pool);
    if (!endpoint)
        return tl::unexpected(endpoint.error());
    if (const auto coin = checkCoin(profile.coin, algorithm.name); !coin)
        return coin;
    if (endpoint->isNode && !pool.payoutCoin.isEmpty())
        return fail(Text::tr("A node pays only in its own coin. Remove the payout coin."));
    if (endpoint->isNode)
        return checkNode(pool, profile, algorithm);
    if (endpoint->user.isEmpty())
        return fail(
            Text::tr("The pool needs to know whom to pay. Give your wallet address or account name as the user."));
    if (const auto login = checkLogin(endpoint->user, profile.coinPaidBy(pool)); !login)
        return tl::unexpected(login.error());
    if (!pool.coinbaseAddress.trimmed().isEmpty())
        return fail(Text::tr(
            "A pool pays its user, so the coinbase address would be ignored. Remove it, or use a node's http:// URL."));
    return stratum::dialectsToTry(algorithm, pool.dialect, endpoint->dialect).map([](const auto& /*dialects*/) {});
}

Result<std::unique_ptr<WorkSource>> createSource(const PoolSettings& pool, const ProfileSettings& profile,
                                                 const AlgorithmTraits& algorithm, const QString& stateFolder,
                                                 const PoolTimings& timings) {
    if (const auto checked = checkPool(pool, profile, algorithm); !checked)
        return tl::unexpected(checked.error());
    const Endpoint endpoint = *parseEndpoint(pool);
    if (endpoint.isNode)
        return std::make_unique<NodeSource>(endpoint, pool, profile, algorithm, stateFolder);
    return std::make_unique<stratum::StratumSource>(
        stratum::SourceSetup{.endpoint = endpoint,
                             .worker = pool.worker.trimmed(),
                             .algorithm = algorithm,
                             .dialects = *stratum::dialectsToTry(algorithm, pool.dialect, endpoint.dialect),
                             .timings = timings});
}

} // namespace headframe
