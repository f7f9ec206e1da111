#include "core/service/pool_faults.h"

#include "core/coins/login.h"
#include "core/pools/endpoint.h"
#include "core/pools/profile_pools.h"
#include "core/pools/stratum/dialects.h"
#include "core/settings/settings_secrets.h"

namespace headframe {
namespace {

Text faultOf(const auto& result) {
    return result ? Text() : result.error().message;
}

} // namespace

PoolFaults PoolFaults::find(const PoolSettings& pool, const ProfileSettings& profile, const Registry& registry) {
    // Each field is tried beside a valid URL, so that the core's own checks say which field is at fault.
    const QString validUrl = "stratum+ssl://localhost:1";
    const Result<Endpoint> endpoint = parseEndpoint({.url = pool.url});
    PoolFaults faults{.url = faultOf(endpoint),
                      .proxy = faultOf(parseEndpoint({.url = validUrl, .proxy = pool.proxy})),
                      .fingerprint = faultOf(parseEndpoint({.url = validUrl, .tlsFingerprint = pool.tlsFingerprint}))};
    if (!isNode(pool)) {
        const QString user = pool.user.isEmpty() && endpoint ? endpoint->user : pool.user;
        faults.user = user.isEmpty() ? Text::tr("Paste your wallet's address, or type your account at the pool.")
                                     : faultOf(checkLogin(user, profile.coinPaidBy(pool)));
    }
    // A secret is named at once, whatever else is wrong.
    const PoolSettings rest{.url = endpoint ? pool.url : QString(),
                            .user = isNode(pool) ? pool.user : QString(),
                            .password = pool.password,
                            .worker = pool.worker,
                            .cookieFile = pool.cookieFile};
    faults.other = faultOf(checkForWalletSecrets(rest));
    faults.coinbaseAddress = faultOf(checkForWalletSecrets({.coinbaseAddress = pool.coinbaseAddress}));
    if (faults.any())
        return faults;

    const Result<AlgorithmPtr> algorithm = registry.find(profile.algorithm);
    if (!algorithm)
        return {.other = algorithm.error().message};
    const Text fault = faultOf(checkPool(pool, profile, (*algorithm)->traits()));
    PoolSettings unpaid = pool;
    unpaid.coinbaseAddress.clear();
    const bool addressMatters = fault != faultOf(checkPool(unpaid, profile, (*algorithm)->traits()));
    (addressMatters ? faults.coinbaseAddress : faults.other) = fault;
    return faults;
}

bool isSoloNode(const PoolSettings& pool) {
    return isNode(pool);
}

QList<std::pair<Text, QString>> dialectChoices(const AlgorithmTraits& algorithm) {
    QList<std::pair<Text, QString>> choices;
    for (const stratum::Dialect& dialect : stratum::dialectsOf(algorithm))
        choices.append({Text::verbatim(dialect.title), dialect.name});
    return choices;
}

QString poolLabel(const PoolSettings& pool) {
    const Result<Endpoint> endpoint = parseEndpoint({.url = pool.url});
    return endpoint ? endpoint->label() : QString();
}

Text payeeLabel(const PoolSettings& pool) {
    const QString payee = payeeOf(pool);
    return payee.isEmpty() && isNode(pool) ? Text::tr("the node's own address") : Text::verbatim(payee);
}

} // namespace headframe
