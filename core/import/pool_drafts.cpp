#include "core/import/pool_drafts.h"

#include "core/pools/endpoint.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <map>

namespace headframe {
namespace {

using enum OptionRole;

constexpr auto kIgnoreCase = QRegularExpression::CaseInsensitiveOption;

bool belongsToPool(OptionRole role) {
    return role < Clocks;
}

/// These mean the same wherever they stand, if they are given once.
bool appliesToAllPools(OptionRole role, MinerBrand miner) {
    return role == Algorithm || role == OptionRole::Coin || role == Proxy || role == PayoutAddress ||
           (role == Worker && miner != MinerBrand::Xmrig) || (role == Tls && miner == MinerBrand::Nanominer);
}

bool isSwitchedOn(const PoolDraft& draft, OptionRole role) {
    return draft.contains(role) && isOn(draft[role]);
}

void fillIn(PoolDraft& draft, OptionRole role, const QString& value) {
    if (!draft.contains(role))
        draft[role] = value;
}

/// Miners differ in whether the first or the last of two wallets counts.
void put(PoolDraft& draft, OptionRole role, const QString& value) {
    if (role == User && draft.value(role, value) != value)
        draft[role] = kConflicting;
    fillIn(draft, role, value);
}

/// On a command line, an option given once for each pool is dealt out in order, as cgminer does. Otherwise it belongs
/// to the pools that were named just before it.
std::vector<PoolDraft> dealOut(const std::vector<ReadOption>& options, MinerBrand miner) {
    std::map<OptionRole, size_t> counts;
    for (const ReadOption& read : options)
        counts[read.role] += read.poolNumber ? 0 : 1;
    std::vector<PoolDraft> pools(std::min(counts[Url], kMostPools + 1));

    std::map<OptionRole, size_t> seen;
    size_t runStart = 0;
    OptionRole previous = Other;
    for (const auto& [role, option, poolNumber] : options) {
        if (!belongsToPool(role) || poolNumber)
            continue;
        const size_t index = seen[role]++;
        if (role == Url && previous != Url)
            runStart = index;
        previous = role;

        std::pair range(runStart, std::max<size_t>(seen[Url], 1));
        if (counts[role] == counts[Url])
            range = {index, index + 1};
        else if (counts[role] == 1 && appliesToAllPools(role, miner))
            range = {0, pools.size()};
        for (size_t pool = range.first; pool < std::min(range.second, pools.size()); ++pool)
            put(pools[pool], role, option.value);
    }
    return pools;
}

bool hasLogin(const PoolDraft& draft) {
    return draft.contains(User) || draft.contains(UserAndPassword) || draft[Url].contains(u'@');
}

void inheritLogin(PoolDraft& draft, const PoolDraft& from) {
    for (const OptionRole role : {User, Password, UserAndPassword, Worker}) {
        if (from.contains(role))
            fillIn(draft, role, from[role]);
    }
}

/// A numbered pool that names no user logs in with the options that have no number.
void addNumberedPools(Drafts& drafts) {
    std::map<int, PoolDraft> numbered;
    for (const auto& [role, option, poolNumber] : drafts.options) {
        if (poolNumber && belongsToPool(role))
            put(numbered[*poolNumber], role, option.value);
    }
    for (auto& [number, pool] : numbered) {
        if (!pool.contains(Url))
            continue;
        if (!hasLogin(pool) || drafts.miner == MinerBrand::Phoenix)
            inheritLogin(pool, drafts.shared);
        for (const auto& [role, value] : std::as_const(drafts.shared).asKeyValueRange()) {
            if (appliesToAllPools(role, drafts.miner))
                fillIn(pool, role, value);
        }
        drafts.pools.push_back(pool);
    }
}

void addListedPools(Drafts& drafts, const MinerOptions& listed) {
    PoolDraft pool;
    QStringList urls;
    for (const ReadOption& read : readRoles(listed, drafts.miner)) {
        if (read.role == Url)
            urls += read.option.value;
        else if (belongsToPool(read.role))
            fillIn(pool, read.role, read.option.value);
        drafts.options.push_back(read);
    }
    for (const auto& [role, value] : std::as_const(drafts.shared).asKeyValueRange())
        fillIn(pool, role, value);
    for (const QString& url : urls.mid(0, kMostPools + 1)) {
        pool[Url] = url;
        drafts.pools.push_back(pool);
    }
}

/// ethminer and its forks put backticks round a part of the login that has a dot or colon of its own.
QString withoutBackticks(QString url) {
    static const QRegularExpression enclosed("`([^`]*+)`(?=.*@)");
    for (auto match = enclosed.match(url); match.hasMatch() && url.size() < 2000; match = enclosed.match(url))
        url.replace(match.capturedStart(), match.capturedLength(),
                    QString::fromLatin1(QUrl::toPercentEncoding(match.captured(1))));
    return url;
}

void completeUrl(PoolDraft& draft, MinerBrand miner) {
    static const QRegularExpression hasPort(R"(:\d+(/[^@]*)?$)");
    static const QRegularExpression plainScheme(R"(^(stratum\+tcp://|(?!.*://)))", kIgnoreCase);
    static const QRegularExpression daemonMark(R"(^daemon\+)", kIgnoreCase);
    static const QRegularExpression ownProxy(R"(^(http0?|socks[45][ah]?):(?!/)([^|]++)\|)");
    QString url = withoutBackticks(draft[Url].trimmed());
    if (const auto proxy = ownProxy.match(url); proxy.hasMatch()) {
        // cgminer's `socks5:host:port|pool`.
        draft[Proxy] = proxy.captured(1) + "://" + proxy.captured(2);
        url.remove(0, proxy.capturedLength());
    }
    const bool isDaemon = isSwitchedOn(draft, Daemon) || url.contains(daemonMark);
    const bool usesTls = draft.contains(Tls) ? isOn(draft[Tls]) : miner == MinerBrand::Nanominer;
    const OptionRole port = usesTls && draft.contains(TlsPort) ? TlsPort : Port;
    if (draft.contains(port) && !url.contains(hasPort))
        url += u':' + draft[port].trimmed();
    // XMRig's `--tls` has no value, so what follows it is not one.
    if (draft.value(Tls).contains(kUnknown) && miner != MinerBrand::Xmrig)
        url += kUnknown;
    // T-Rex names a node so.
    url.remove(daemonMark).replace("stratum+http://", "http://");
    url.replace(plainScheme,
                isDaemon ? (usesTls ? "https://" : "http://") : (usesTls ? "stratum+ssl://" : "stratum+tcp://"));
    draft[Url] = url;
    draft.remove(Tls);
    // In XMRig's solo mining, the user is the address to pay.
    if (isDaemon) {
        draft[PayoutAddress] = draft.take(User);
        for (const OptionRole role : {Password, UserAndPassword, Worker, Nicehash})
            draft.remove(role);
    }
}

/// URLs are shown and passwords are not, so each part of a login moves to its own field.
void separateLogin(PoolDraft& draft, MinerBrand miner) {
    static const QRegularExpression withPassword(R"(^([^.]++\.[^:]*+):(.*)$)");
    if (const QString login = draft.take(UserAndPassword); !login.isEmpty()) {
        draft[User] = login.section(u':', 0, 0);
        draft[Password] = login.section(u':', 1);
    }
    if (const auto match = withPassword.match(draft[User]); miner == MinerBrand::NbMiner && match.hasMatch()) {
        draft[User] = match.captured(1);
        fillIn(draft, Password, match.captured(2));
    }
    if (const auto endpoint = parseEndpoint({.url = draft[Url]})) {
        if (!draft[Url].endsWith(kUnknown))
            draft[Url] = draft[Url].section("://", 0, 0) + "://" + endpoint->label() + endpoint->path;
        for (const auto& [role, value] : {std::pair(User, endpoint->user), {Password, endpoint->password}}) {
            if (draft.value(role).isEmpty())
                draft[role] = value;
        }
    }
}

/// Many tools have `-o`, `-p` and `-u` too, as in `ps -o pid -u root` and `docker run -p 80:80`.
bool looksLikePool(const PoolDraft& draft, MinerBrand miner) {
    static const QRegularExpression poolUrl(R"(^(?!https?:)[\w+]++://|(\.\w++|[A-Za-z\]]\w*+):\d++(?![\w:.]))",
                                            kIgnoreCase);
    static const QRegularExpression possibleHost(R"([\w-]\.\w|://|\x{fdd0})");
    const QString url = draft[Url];
    const bool namesWork = !draft[Algorithm].isEmpty() || draft.contains(OptionRole::Coin);
    return miner != MinerBrand::Other || url.contains(poolUrl) ||
           (hasLogin(draft) && (namesWork || url.contains(possibleHost))) ||
           (url.contains(possibleHost) && (namesWork || draft.contains(Port) || draft.contains(PayoutAddress)));
}

Drafts assignOptions(const MinerSetup& setup) {
    Drafts drafts{.miner = minerOf(setup)};
    drafts.options = readRoles(setup.options, drafts.miner);
    for (const auto& [role, option, poolNumber] : drafts.options) {
        if (belongsToPool(role) && !poolNumber)
            (drafts.miner == MinerBrand::Nanominer ? put : fillIn)(drafts.shared, role, option.value);
    }
    for (const MinerOptions& listed : setup.pools)
        addListedPools(drafts, listed);
    if (!drafts.pools.empty())
        return drafts;
    drafts.pools = dealOut(drafts.options, drafts.miner);
    for (size_t i = 1; i < drafts.pools.size(); ++i) {
        if (!hasLogin(drafts.pools[i]))
            inheritLogin(drafts.pools[i], drafts.pools[i - 1]);
    }
    addNumberedPools(drafts);
    return drafts;
}

} // namespace

Drafts draftPools(const MinerSetup& setup) {
    Drafts drafts = assignOptions(setup);
    std::multimap<int, PoolDraft> byPriority;
    for (int place = 0; place < std::min<int>(drafts.pools.size(), kMostPools + 1); ++place) {
        PoolDraft& pool = drafts.pools[place];
        completeUrl(pool, drafts.miner);
        separateLogin(pool, drafts.miner);
        // sgminer gives a pool without a priority its place in the list.
        byPriority.emplace(pool.contains(Priority) && !setup.pools.empty() ? pool[Priority].toInt() : place, pool);
    }
    drafts.pools.clear();
    for (const auto& [priority, pool] : byPriority)
        drafts.pools.push_back(pool);
    return drafts;
}

bool isWithinLimits(const MinerSetup& setup) {
    const auto isTooLong = [](const MinerOption& option) {
        return option.name.size() + option.value.size() > kLongestOption;
    };
    size_t options = setup.options.size();
    for (const MinerOptions& pool : setup.pools) {
        options += pool.size();
        if (std::ranges::any_of(pool, isTooLong))
            return false;
    }
    return options <= kMostOptions && setup.pools.size() <= kMostPools &&
           std::ranges::none_of(setup.options, isTooLong);
}

bool isMiner(const MinerSetup& setup) {
    if (!isWithinLimits(setup))
        return true;
    const Drafts drafts = assignOptions(setup);
    const auto isPool = [&](const PoolDraft& pool) { return looksLikePool(pool, drafts.miner); };
    return std::ranges::any_of(drafts.pools, isPool) ||
           (drafts.miner == MinerBrand::Nanominer && drafts.shared.contains(User));
}

} // namespace headframe
