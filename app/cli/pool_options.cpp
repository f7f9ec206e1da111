#include "app/cli/pool_options.h"

#include <set>

namespace headframe::cli {
namespace {

struct PoolOption {
    Option option;
    QString PoolSettings::* field;
};

std::vector<PoolOption> poolFields() {
    return {
        {{{"o", "url"},
          Text::tr("The Pool URL, or a node's. Repeat it, each with its own options, for backups."),
          "URL"},
         &PoolSettings::url},
        {{{"u", "user"}, Text::tr("Your wallet address or account name."), "USER"}, &PoolSettings::user},
        {{{"p", "pass"}, Text::tr("The password, if the pool wants one."), "PASS"}, &PoolSettings::password},
        {{"worker", Text::tr("This rig's name at the pool."), "NAME"}, &PoolSettings::worker},
        {{"payout-coin",
          Text::tr("The coin that the pool pays in, such as bitcoin, if it is not the one that is mined."), "NAME"},
         &PoolSettings::payoutCoin},
        {{"dialect", Text::tr("Force a stratum dialect in place of finding it."), "NAME"}, &PoolSettings::dialect},
        {{"proxy", Text::tr("Connect through socks5://HOST:PORT or http://HOST:PORT."), "URL"}, &PoolSettings::proxy},
        {{"tls-fingerprint", Text::tr("Trust the one certificate with this SHA-256 fingerprint."), "HEX"},
         &PoolSettings::tlsFingerprint},
        {{"coinbase-addr", Text::tr("Solo mining: the address that blocks pay."), "ADDRESS"},
         &PoolSettings::coinbaseAddress},
        {{"cookie-file", Text::tr("Solo mining: the node's cookie file, in place of user and password."), "FILE"},
         &PoolSettings::cookieFile},
    };
}

} // namespace

QList<Option> poolOptions() {
    QList<Option> options;
    for (const PoolOption& each : poolFields())
        options << each.option;
    return options;
}

std::vector<PoolSettings> poolsOf(const QCommandLineParser& arguments) {
    const std::vector<PoolOption> fields = poolFields();
    PoolSettings shared;
    std::vector<PoolSettings> pools;
    std::map<const PoolOption*, qsizetype> seen;
    std::set<const PoolOption*> givenForThisPool;
    for (const QString& name : arguments.optionNames()) {
        const auto found =
            std::ranges::find_if(fields, [&](const PoolOption& each) { return each.option.names.contains(name); });
        if (found == fields.end())
            continue;
        if (found->field == &PoolSettings::url) {
            // In `-u A -o one -u B -o two`, cgminer gives A to the first pool, and XMRig B. Neither is guessed.
            if (!pools.empty())
                givenForThisPool.clear();
            pools.push_back(shared);
        }
        if (!givenForThisPool.insert(&*found).second) {
            throw CommandError(kBadUsage, Text::tr("--%1 is given twice for one pool; put each pool's options straight "
                                                   "after its -o.")
                                              .arg(found->option.names.last()));
        }
        (pools.empty() ? shared : pools.back()).*found->field =
            arguments.values(found->option.names.last()).value(seen[&*found]++);
    }
    if (pools.empty() && !seen.empty())
        throw CommandError(kBadUsage, Text::tr("The pool's options need a pool; name it with -o URL."));
    return pools;
}

} // namespace headframe::cli
