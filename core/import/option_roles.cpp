#include "core/import/option_roles.h"

#include "core/coins/coin.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace headframe {
namespace {

using enum OptionRole;
using RoleTable = std::vector<std::pair<OptionRole, QStringList>>;

std::optional<OptionRole> lookUp(const RoleTable& table, const QString& key) {
    for (const auto& [role, keys] : table) {
        if (keys.contains(key))
            return role;
    }
    return std::nullopt;
}

/// The names that mean the same to most miners, after those that mean something else to this one.
std::optional<OptionRole> plainRole(const QString& key, MinerBrand miner) {
    static const RoleTable common{
        {Url, {"o", "url", "pool", "epool", "server", "host", "hostname", "quota"}},
        {Port, {"port"}},
        {User, {"u", "user", "username", "wallet", "wal", "ewal"}},
        {Password, {"pass", "password", "psw", "epsw", "pool-password", "rigpassword"}},
        {UserAndPassword, {"O", "userpass"}},
        {Worker, {"worker", "eworker", "eth-worker", "worker-name", "rig-id", "rigname"}},
        {Tls, {"tls", "ssl", "usessl", "pool-use-tls"}},
        {Fingerprint, {"tls-fingerprint"}},
        {Proxy, {"x", "proxy", "socks5", "socks-proxy"}},
        {PayoutAddress, {"coinbase-addr", "btc-address"}},
        {Daemon, {"daemon"}},
        {Nicehash, {"nicehash"}},
        {Enabled, {"enabled", "state", "pool-state"}},
        {Priority, {"priority", "pool-priority"}},
        {Algorithm, {"a", "algo", "algorithm", "pool-algorithm", "algorithm-gpu", "algorithm-cpu", "scrypt"}},
        {OptionRole::Coin, {"coin"}}};
    static const std::map<MinerBrand, RoleTable> own{
        {MinerBrand::BzMiner,
         {{Url, {"p"}}, {User, {"w"}}, {Worker, {"r", "username", "rig-name"}}, {Other, {"o", "c", "pool"}}}},
        {MinerBrand::Cgminer, {{Other, {"w"}}}},
        {MinerBrand::GMiner, {{Url, {"s"}}, {Port, {"n"}}, {Heat, {"t", "tm"}}, {Other, {"w", "c", "k", "kernel"}}}},
        {MinerBrand::LolMiner, {{Url, {"p"}}, {OptionRole::Coin, {"c"}}}},
        {MinerBrand::SrbMiner, {{Algorithm, {"ag", "ac"}}, {Password, {"p"}}}},
        {MinerBrand::TeamBlack,
         {{Url, {"H", "hn", "i", "ip", "pool-hostname", "pool-ip"}},
          {Port, {"p", "po", "pool-port"}},
          {TlsPort, {"x", "sp", "ssl-port", "pool-ssl-port"}},
          {Tls, {"s", "ss"}},
          {User, {"W", "wa"}},
          {Worker, {"w", "wn"}},
          {Password, {"P", "pw", "server-passwd", "server-password"}},
          {Algorithm, {"al"}},
          {Heat, {"T"}},
          {Other, {"o", "u", "O", "d", "k", "kernel"}}}}};
    const auto special = own.contains(miner) ? lookUp(own.at(miner), key) : std::nullopt;
    return special ? special : lookUp(common, key);
}

OptionRole roleOutsidePools(const QString& key) {
    static const QRegularExpression heat(
        "^(?!.*(color|sleep)).*(temp(?!late)|overheat)|^(tl|ts|tstop|tstart|tmode|ttli)$");
    static const QRegularExpression clocks(
        "clock|clk|fan|volt|vddc|power|plimit|[cm]offset|strap|tweak|(^|-)oc(-|$)|^(gpu-engine|gpu-memdiff|auto-gpu|"
        "coff|moff|pl|powlim|cv|mt|tt|tmax|rxboost)$");
    static const QRegularExpression devices(
        "^(d|gpus?|gpu-id|(cl-|cuda-|pool-)?devices?(bypcie)?|(amd|nvidia)(-only)?|disable-gpu-(amd|nvidia|intel))$");
    static const QRegularExpression fee("donat|fee$");
    return key.contains(heat)      ? Heat
           : key.contains(clocks)  ? Clocks
           : key.contains(devices) ? Devices
           : key.contains(fee)     ? Fee
                                   : Other;
}

struct Context {
    MinerBrand miner = MinerBrand::Other;
    QSet<QString> keys;
    QSet<OptionRole> plainRoles;
};

bool looksLikeHost(const QString& value) {
    static const QRegularExpression host(R"(://|:\d+$|^[\w-]++\.[\w.-]++$)");
    return value.contains(host);
}

std::optional<OptionRole> ambiguousRole(const QString& key, const QString& value, const Context& context) {
    const bool mayBePool = (looksLikeHost(value) || value == kUnknown) && !context.plainRoles.contains(Url);
    if (key == "p")
        return mayBePool && !context.keys.contains("s") && !context.keys.contains("P") && value != kUnknown ? Url
                                                                                                            : Password;
    if ((key == "P" || key == "s") && mayBePool)
        return Url;
    if (key == "w")
        return context.plainRoles.contains(User) ? Worker : User;
    if (key == "c" && findCoin(value))
        return OptionRole::Coin;
    if ((key == "k" || key == "kernel") && !value.isEmpty() && value.front().isLetter() &&
        !context.plainRoles.contains(Algorithm))
        return Algorithm;
    return std::nullopt;
}

/// `-o1`, `-pool2` and `FAILOVER_PORT` are backup pools, whereas T-Rex's `--url2` and BzMiner's `--p2` belong to a
/// second coin.
std::pair<QString, std::optional<int>> splitPoolNumber(const QString& key, const Context& context) {
    static const QRegularExpression numbered(R"(^(\D++)(\d{1,3})$)");
    if (const QLatin1String failover("failover-"); context.miner == MinerBrand::TeamBlack && key.startsWith(failover))
        return {key.sliced(failover.size()), 1};
    const auto match = key.isEmpty() || !key.back().isDigit() ? QRegularExpressionMatch() : numbered.match(key);
    const QString number = match.captured(2);
    if (context.miner == MinerBrand::BzMiner)
        return {number == "1" ? match.captured(1) : key, std::nullopt};
    const bool isBackup = context.miner == MinerBrand::NbMiner || context.keys.contains("o" + number) ||
                          context.keys.contains("pool" + number);
    if (match.hasMatch() && isBackup && key != "socks5")
        return {match.captured(1), number.toInt()};
    return {key, std::nullopt};
}

/// Of `put your wallet here` without quotation marks, the first word would pass for an account's name.
bool isStartOfPlaceholder(const MinerOption& option) {
    static const QRegularExpression request(R"(^\W?(your|wallet|address)\W?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return option.value.size() < 12 && !option.moreValues.mid(0, 4).filter(request).isEmpty();
}

} // namespace

std::vector<ReadOption> readRoles(const MinerOptions& options, MinerBrand miner) {
    Context context{.miner = miner};
    for (const MinerOption& option : options)
        context.keys += option.key();
    for (const QString& key : std::as_const(context.keys))
        context.plainRoles += plainRole(splitPoolNumber(key, context).first, miner).value_or(Other);

    static const QRegularExpression laterCoin(R"(^\[[2-9]\])");
    std::vector<ReadOption> read;
    bool isInSecondCoin = false;
    // TeamRedMiner's older way to mine Zilliqa, on what looks like a backup.
    const bool switchesByEpoch = std::ranges::count(options, "min_epoch", &MinerOption::value) > 0;
    int pools = 0;
    for (MinerOption option : options) {
        const auto [key, poolNumber] = splitPoolNumber(option.key(), context);
        auto role = plainRole(key, miner);
        if (!role)
            role = ambiguousRole(key, option.value, context);
        // TeamRedMiner brackets a second coin's options, as in `--zil ... --zil_end`, and Rigel numbers each coin's.
        isInSecondCoin =
            context.keys.contains(QString(key).remove("-start") + "-end") || (isInSecondCoin && !key.endsWith("-end"));
        pools += role == Url ? 1 : 0;
        if (role && (isInSecondCoin || (switchesByEpoch && pools > 1) || option.value.contains(laterCoin)))
            role = Other;
        else if (role && option.value.startsWith("[1]"))
            option.value.remove(0, 3);
        // cgminer's own spellings: a switch for the algorithm, and a pool's share of the time before its URL.
        if (key == "scrypt")
            option.value = key;
        if (key == "quota")
            option.value = option.value.section(u';', -1);
        if (role == User && isStartOfPlaceholder(option))
            option.value = "YOUR_WALLET";
        read.push_back({role ? *role : roleOutsidePools(key), option, poolNumber});
        for (const QString& more : std::as_const(option.moreValues)) {
            if (role == Url && (more.contains("://") || (miner == MinerBrand::BzMiner && looksLikeHost(more))))
                read.push_back({Url, {option.name, more}, poolNumber});
        }
    }
    return read;
}

bool needsValue(const MinerOption& option) {
    static const QStringList letters{"p", "P", "s", "n", "w", "c"};
    static const QSet<OptionRole> switches{Tls, Daemon, Nicehash};
    static const QRegularExpression number(R"((?<!socks)\d+$)");
    const QString key = option.key().remove(number);
    const auto role = plainRole(key, MinerBrand::Other);
    return letters.contains(key) || (role && !switches.contains(*role) && key != "scrypt");
}

} // namespace headframe
