#include "core/settings/pool_presets.h"

#include "core/coins/login.h"
#include "core/settings/paths.h"
#include "core/settings/strict_reader.h"
#include "core/types/utilities/units.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace headframe {
namespace {

constexpr qsizetype kMostOwnPresets = 200;
constexpr size_t kMostServers = 32;
constexpr size_t kMostProblems = 10;

const std::vector<PoolPreset>& builtInPresets() {
    static const auto presets = [] {
        QFile file(":/resources/pools.json");
        std::vector<PoolPreset> list;
        if (file.open(QIODevice::ReadOnly))
            StrictReader::read(QJsonDocument::fromJson(file.readAll()).array(), {}, list);
        return list;
    }();
    return presets;
}

auto sameAs(const PoolPreset& preset) {
    return [&preset](const PoolPreset& other) {
        return other.coin == preset.coin && other.name.compare(preset.name, Qt::CaseInsensitive) == 0;
    };
}

/// Captures the prefix, and the mark before the worker.
QRegularExpressionMatch loginForm(const PoolPreset& preset) {
    static const QRegularExpression form(R"(^((?:\w{1,16}:)*)\{wallet\}(?:([./])\{worker\})?$)");
    return form.match(preset.login);
}

std::pair<QString, int> hostAndPort(const QString& url) {
    const QUrl parsed(url.contains("://") ? url.trimmed() : "//" + url.trimmed());
    return {parsed.host(), parsed.port()};
}

void requireStratumUrl(const QString& url, const QString& path) {
    static const QRegularExpression scheme(R"(^stratum[12]?\+(tcp|ssl|tls)://[^@/]+/?$)");
    const auto [host, port] = hostAndPort(url);
    StrictReader::require(url.contains(scheme) && !host.isEmpty() && port > 0, path,
                          Text::tr("%1 must be a Pool URL such as stratum+tcp://pool.example:3333, without a login."));
}

void requireWebUrl(const QString& url, const QString& path) {
    const QUrl parsed(url);
    StrictReader::require(QStringList{"http", "https"}.contains(parsed.scheme()) && !parsed.host().isEmpty(), path,
                          Text::tr("%1 must be a URL that starts with https:// or http://."));
}

QString coinId(const QString& name, const QString& path) {
    const Result<const Coin*> coin = requireCoin(name);
    if (!coin)
        throw JsonFault{path, Text::tr("%1 must name a known coin. %2"), {coin.error().message}};
    return (*coin)->id;
}

void requireValid(const BalanceApi& api, const QString& path) {
    requireWebUrl(api.url, memberPath(path, "url"));
    StrictReader::require(api.url.contains("{wallet}"), memberPath(path, "url"),
                          Text::tr("%1 must be a URL with {wallet} in it."));
    StrictReader::require(!api.unpaid.isEmpty(), memberPath(path, "unpaid"),
                          Text::tr("%1 must be a field's path, such as stats.balance."));
    StrictReader::require(api.decimals >= 0 && api.decimals <= 18, memberPath(path, "decimals"),
                          Text::tr("%1 must be from 0 to 18."));
    if (!api.paidUrl.isEmpty()) {
        requireWebUrl(api.paidUrl, memberPath(path, "paidUrl"));
        StrictReader::require(!api.paid.isEmpty(), memberPath(path, "paid"), Text::tr("%1 must be a field's path."));
    }
    if (!(api.unitsUrl + api.units).isEmpty()) {
        requireWebUrl(api.unitsUrl, memberPath(path, "unitsUrl"));
        StrictReader::require(!api.units.isEmpty(), memberPath(path, "units"), Text::tr("%1 must be a field's path."));
    }
}

void requireValid(const PoolPreset& preset, const QString& path) {
    static const QRegularExpression date(R"(^(\d{4}(-\d\d){0,2})?$)");
    const auto require = [&](bool holds, const char* key, const Text& rule, const QStringList& values = {}) {
        StrictReader::require(holds, memberPath(path, key), rule, values);
    };
    require(!preset.servers.empty() && preset.servers.size() <= kMostServers, "servers",
            Text::tr("%1 must be a list of 1 to %2 servers."), {QString::number(kMostServers)});
    for (qsizetype index = 0; const PoolServer& server : preset.servers) {
        const QString place = elementPath(memberPath(path, "servers"), index++);
        requireStratumUrl(server.url, memberPath(place, "url"));
        if (!server.tlsUrl.isEmpty())
            requireStratumUrl(server.tlsUrl, memberPath(place, "tlsUrl"));
    }
    require(loginForm(preset).hasMatch(), "login",
            Text::tr("%1 must be {wallet}, {wallet}.{worker} or {wallet}/{worker}, after any prefix such as BTC:."));
    require(preset.feePercent.value_or(0) >= 0 && preset.feePercent.value_or(0) < 100, "feePercent",
            Text::tr("%1 must be at least 0 and below 100."));
    require(preset.minimumPayout.value_or(0) >= 0, "minimumPayout", Text::tr("%1 must be at least 0."));
    require(preset.idleDays.value_or(1) > 0, "idleDays", Text::tr("%1 must be at least 1."));
    require(preset.asOf.contains(date), "asOf", Text::tr("%1 must be a date such as \"2026-10\" or \"2026-10-16\"."));
    for (const auto& [key, url] : {std::pair("website", preset.website), {"balanceUrl", preset.balanceUrl}}) {
        if (!url.isEmpty())
            requireWebUrl(url, memberPath(path, key));
    }
    if (preset.balanceApi)
        requireValid(*preset.balanceApi, memberPath(path, "balanceApi"));
}

/// Throws JsonFault.
PoolPreset readOwnPreset(const QJsonValue& json, const QString& path) {
    PoolPreset named;
    StrictReader::read(json, path, named);
    named.coin = coinId(named.coin, memberPath(path, "coin"));
    StrictReader::require(!named.name.isEmpty() && printable(named.name, 40) == named.name, memberPath(path, "name"),
                          Text::tr("%1 must be the pool's name, on one line of at most 40 characters."));

    const auto builtIn = std::ranges::find_if(builtInPresets(), sameAs(named));
    const bool corrects = builtIn != builtInPresets().end();
    StrictReader::require(
        corrects || (!named.hidden && !named.servers.empty()), memberPath(path, "name"),
        Text::tr("%1 must be that of a built-in preset for this coin, unless the entry adds a pool with its servers."));
    PoolPreset preset = corrects ? *builtIn : PoolPreset();
    if (json.toObject().contains("servers"))
        preset.evidence = Evidence::Owner;
    StrictReader::read(json, path, preset);
    preset.coin = named.coin;
    for (const auto& [key, coin] : {std::pair("payoutCoin", &preset.payoutCoin), {"alsoPaysIn", &preset.alsoPaysIn}}) {
        if (!coin->isEmpty())
            *coin = coinId(*coin, memberPath(path, key));
        if (*coin == preset.coin)
            coin->clear();
    }
    for (QString* text : {&preset.scheme, &preset.note, &preset.source})
        *text = printable(*text);
    for (PoolServer& server : preset.servers)
        server.region = printable(server.region, 40);
    requireValid(preset, path);
    return preset;
}

} // namespace

OwnPresets OwnPresets::read(const QString& file) {
    OwnPresets own{.file = file};
    if (!QFileInfo::exists(file))
        return own;
    const Result<JsonFile> json = JsonFile::read(file);
    if (!json)
        return {.file = file, .problems = {json.error().message}};
    const QJsonValue list = json->object["pools"];
    if (!list.isArray() || list.toArray().size() > kMostOwnPresets) {
        const JsonFault fault{"pools",
                              Text::tr("%1 must be a list in [ ] of at most %2 presets."),
                              {Text::verbatim(QString::number(kMostOwnPresets))}};
        return {.file = file, .problems = {json->describe(fault).message}};
    }
    for (qsizetype index = 0; const QJsonValue entry : list.toArray()) {
        const QString path = elementPath("pools", index++);
        try {
            PoolPreset preset = readOwnPreset(entry, path);
            StrictReader::require(std::ranges::none_of(own.presets, sameAs(preset)), memberPath(path, "name"),
                                  Text::tr("%1 must be a name that no other preset for this coin has."));
            own.presets.push_back(std::move(preset));
        } catch (const JsonFault& fault) {
            if (own.problems.size() < kMostProblems)
                own.problems.push_back(
                    Text::sentences({json->describe(fault).message, Text::tr("That entry is left out.")}));
        }
    }
    return own;
}

QString OwnPresets::fileBeside(const QString& settingsFile) {
    return QFileInfo(settingsFile.isEmpty() ? Paths::standard().settingsFile : settingsFile)
        .absoluteDir()
        .filePath("pool-presets.json");
}

PoolPresets::PoolPresets(const OwnPresets& own) : m_presets(builtInPresets()) {
    std::ptrdiff_t added = 0;
    for (const PoolPreset& preset : own.presets) {
        if (preset.servers.empty())
            continue;
        if (const auto known = std::ranges::find_if(m_presets, sameAs(preset)); known != m_presets.end())
            *known = preset;
        else
            m_presets.insert(m_presets.begin() + added++, preset);
    }
    std::erase_if(m_presets, [](const PoolPreset& preset) { return preset.hidden; });
}

std::vector<const PoolPreset*> PoolPresets::ofCoin(const QString& coin) const {
    const Coin* known = findCoin(coin);
    std::vector<const PoolPreset*> presets;
    for (const PoolPreset& preset : m_presets) {
        if (known && preset.coin == known->id)
            presets.push_back(&preset);
    }
    return presets;
}

const PoolPreset* PoolPresets::recommended(const QString& coin) const {
    for (const PoolPreset* preset : ofCoin(coin)) {
        if (!preset->needsAccount && preset->payoutCoin.isEmpty())
            return preset;
    }
    return nullptr;
}

const PoolPreset* PoolPresets::find(const QString& coin, const PoolSettings& pool) const {
    for (const PoolPreset* preset : ofCoin(coin)) {
        if (serverOf(*preset, pool.url))
            return preset;
    }
    return nullptr;
}

std::vector<PoolSettings> PoolPresets::otherRegions(const QString& coin, const PoolSettings& pool) const {
    const PoolPreset* preset = find(coin, pool);
    if (!preset)
        return {};
    const PoolServer* used = serverOf(*preset, pool.url);
    const bool usesTls = pool.url.contains(QRegularExpression(R"(^[\w+]*(ssl|tls))"));
    std::vector<PoolSettings> regions;
    for (const PoolServer& server : preset->servers) {
        if (&server == used)
            continue;
        regions.push_back(pool);
        regions.back().url = usesTls && !server.tlsUrl.isEmpty() ? server.tlsUrl : server.url;
    }
    return regions;
}

std::optional<PoolSettings> PoolPresets::backupFor(const QString& coin, const PoolSettings& pool) const {
    const PoolPreset* first = find(coin, pool);
    if (!first)
        return std::nullopt;
    if (const std::vector<PoolSettings> regions = otherRegions(coin, pool); !regions.empty())
        return regions.front();
    // An account's name means nothing at another pool, and a pool on this computer is chosen to keep clear of others.
    if (first->needsAccount || QStringList{"127.0.0.1", "localhost", "::1"}.contains(hostAndPort(pool.url).first))
        return std::nullopt;
    const PoolSettings bare = withoutLoginForm(pool, *first);
    for (const PoolPreset* other : ofCoin(coin)) {
        const Coin* paid = findCoin(pool.payoutCoin);
        const bool paysAlike = findCoin(other->payoutCoin) == paid || (paid && findCoin(other->alsoPaysIn) == paid);
        if (other != first && paysAlike && !other->needsAccount && !other->isDoubtful())
            return withLoginForm({.url = other->urlOf(other->servers.front()),
                                  .user = bare.user,
                                  .worker = bare.worker,
                                  .proxy = pool.proxy,
                                  .payoutCoin = pool.payoutCoin},
                                 *other);
    }
    return std::nullopt;
}

void PoolPresets::replaceFirst(const QString& coin, std::vector<PoolSettings>& pools, const PoolSettings& first,
                               const QString& backupUrl) const {
    const PoolSettings before = std::exchange(pools.at(0), first);
    if (pools.size() < 2 ||
        (std::ranges::count(otherRegions(coin, before), pools[1]) == 0 && backupFor(coin, before) != pools[1]))
        return;
    const std::vector<PoolSettings> regions = otherRegions(coin, first);
    const auto region = std::ranges::find(regions, backupUrl.isEmpty() ? pools[1].url : backupUrl, &PoolSettings::url);
    if (const std::optional<PoolSettings> backup = region == regions.end() ? backupFor(coin, first) : *region)
        pools[1] = *backup;
    else
        pools.erase(pools.begin() + 1);
}

const PoolServer* serverOf(const PoolPreset& preset, const QString& url) {
    const auto wanted = hostAndPort(url);
    const auto found = std::ranges::find_if(preset.servers, [&](const PoolServer& server) {
        return hostAndPort(server.url) == wanted || hostAndPort(server.tlsUrl) == wanted;
    });
    return wanted.first.isEmpty() || found == preset.servers.end() ? nullptr : &*found;
}

PoolSettings withLoginForm(PoolSettings pool, const PoolPreset& preset) {
    const QRegularExpressionMatch form = loginForm(preset);
    const QString prefix = form.captured(1);
    if (form.captured(2).isEmpty())
        pool.worker.clear();
    if (pool.user.isEmpty())
        return pool;
    if (!pool.user.startsWith(prefix, Qt::CaseInsensitive))
        pool.user = prefix + withoutWalletUri(pool.user);
    // The usual dot is put in when logging in.
    if (form.captured(2) == "/" && !pool.worker.isEmpty() && !pool.user.endsWith(u'/' + pool.worker))
        pool.user = withoutWalletUri(pool.user) + u'/' + pool.worker;
    return pool;
}

PoolSettings withoutLoginForm(PoolSettings pool, const PoolPreset& preset) {
    if (const QString prefix = loginForm(preset).captured(1); pool.user.startsWith(prefix, Qt::CaseInsensitive))
        pool.user.remove(0, prefix.size());
    if (!pool.worker.isEmpty() && pool.user.endsWith(u'/' + pool.worker))
        pool.user.chop(pool.worker.size() + 1);
    return pool;
}

} // namespace headframe
