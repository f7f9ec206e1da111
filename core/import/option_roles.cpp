#include "core/import/option_roles.h"

#include "core/coins/coin.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace headframe {
namespace {

using enum OptionRole;

/// Single letters keep their case, which tells `-P` from `-p`.
QString keyOf(const MinerOption& option) {
    static const QRegularExpression dashes("^-+");
    const QString key = QString(option.name).remove(dashes).replace(u'_', u'-');
    return key.size() == 1 ? key : key.toLower();
}

std::optional<OptionRole> plainRole(const QString& key) {
    static const std::vector<std::pair<OptionRole, QStringList>> names{
        {Url, {"o", "url", "pool", "epool", "server", "quota"}},
        {Port, {"port"}},
        {User, {"u", "user", "username", "wallet", "wal", "ewal"}},
        {Password, {"pass", "password", "epsw", "pool-password", "rigpassword"}},
        {UserAndPassword, {"O", "userpass"}},
        {Worker, {"worker", "eworker", "eth-worker", "worker-name", "rig-id", "rigname"}},
        {Tls, {"tls", "ssl"}},
        {Fingerprint, {"tls-fingerprint"}},
        {Proxy, {"x", "proxy", "socks5", "socks-proxy"}},
        {PayoutAddress, {"coinbase-addr", "btc-address"}},
        {Daemon, {"daemon"}},
        {Nicehash, {"nicehash"}},
        {Enabled, {"enabled", "state", "pool-state"}},
        {Algorithm, {"a", "algo", "algorithm", "algorithm-gpu", "scrypt"}},
        {Coin, {"coin"}}};
    for (const auto& [role, keys] : names) {
        if (keys.contains(key))
            return role;
    }
    return std::nullopt;
}

OptionRole leftOutRole(const QString& key) {
    static const QRegularExpression clocks(
        "clock|clk|fan|volt|vddc|power|temp-|overheat|strap|tweak|(^|-)oc(-|$)|^(gpu-engine|gpu-memdiff|auto-gpu|"
        "coff|moff|pl|powlim|cv|mt|tt|tstop|tstart|tmax|rxboost)$");
    static const QRegularExpression devices("^(d|devices?|gpus?|gpu-id)$");
    static const QRegularExpression fee("donat|fee");
    return key.contains(clocks) ? Clocks : key.contains(devices) ? Devices : key.contains(fee) ? Fee : Other;
}

struct Context {
    QString program;
    QSet<QString> keys;
    QSet<OptionRole> plainRoles;
};

std::optional<OptionRole> ambiguousRole(const QString& key, const QString& value, const Context& context) {
    static const QRegularExpression host(R"(://|:\d+$|^[\w-]++\.[\w.-]++$)");
    static const QRegularExpression cgminerFamily("(cg|sg|bfg)miner");
    const bool mayBePool = value.contains(host) && !context.plainRoles.contains(Url);
    if (key == "p") {
        const bool poolIsElsewhere = context.keys.contains("s") || context.keys.contains("P");
        return context.program.contains("lolminer") || (mayBePool && !poolIsElsewhere) ? Url : Password;
    }
    if ((key == "P" || key == "s") && mayBePool)
        return Url;
    if (key == "n" && (context.keys.contains("s") || context.keys.contains("server")))
        return Port;
    if (key == "w" && !context.program.contains(cgminerFamily))
        return context.plainRoles.contains(User) ? Worker : User;
    if (key == "r" && context.program.contains("bzminer"))
        return Worker;
    if (key == "c" && (context.program.contains("lolminer") || findCoin(value)))
        return Coin;
    if ((key == "k" || key == "kernel") && !value.isEmpty() && !context.plainRoles.contains(Algorithm))
        return Algorithm;
    return std::nullopt;
}

/// `-o1` and `-pool2` are backup pools, whereas T-Rex's `--url2` belongs to a second coin.
QString withoutBackupNumber(const QString& key, const QSet<QString>& keys) {
    const QString digit = key.right(1);
    const bool isBackup =
        key.size() > 1 && key.back().isDigit() && (keys.contains("o" + digit) || keys.contains("pool" + digit));
    return isBackup ? key.chopped(1) : key;
}

} // namespace

std::vector<ReadOption> readRoles(const MinerOptions& options, const QString& program) {
    Context context{.program = program};
    for (const MinerOption& option : options)
        context.keys += keyOf(option);
    for (const QString& key : std::as_const(context.keys))
        context.plainRoles += plainRole(withoutBackupNumber(key, context.keys)).value_or(Other);

    static const QRegularExpression laterCoin(R"(^\[[2-9]\])");
    std::vector<ReadOption> read;
    bool isInSecondCoin = false;
    for (MinerOption option : options) {
        const QString key = withoutBackupNumber(keyOf(option), context.keys);
        auto role = plainRole(key);
        if (!role)
            role = ambiguousRole(key, option.value, context);
        // TeamRedMiner brackets a second coin's options, as in `--zil ... --zil_end`, and Rigel numbers each coin's.
        isInSecondCoin = context.keys.contains(key + "-end") || (isInSecondCoin && !key.endsWith("-end"));
        if ((isInSecondCoin && role) || option.value.contains(laterCoin))
            role = Other;
        else if (option.value.startsWith("[1]"))
            option.value.remove(0, 3);
        // cgminer's own spellings: a switch for the algorithm, and a pool's share of the time before its address.
        if (key == "scrypt")
            option.value = key;
        if (key == "quota")
            option.value = option.value.section(u';', -1);
        read.push_back({role ? *role : leftOutRole(key), option});
    }
    return read;
}

} // namespace headframe
