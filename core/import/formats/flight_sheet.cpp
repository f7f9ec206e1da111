#include "core/import/formats/command_line.h"
#include "core/import/formats/configurations.h"
#include "core/import/pool_drafts.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSysInfo>

namespace headframe {
namespace {

/// HiveOS names a rig's computer after its worker. The wallet is kept in the owner's account, not in the sheet.
QString filledIn(QString text, const QString& url, const QString& coin) {
    static const QRegularExpression worker("%WORKER_NAME(_RAW)?%");
    static const QRegularExpression schemeBeforeUrl(R"([\w+]++://(?=%URL(_HOST)?%))");
    if (url.contains("://"))
        text.remove(schemeBeforeUrl);
    return text.replace("%URL%", url)
        .replace("%URL_HOST%", url.section(u':', 0, -2))
        .replace("%URL_PORT%", url.section(u':', -1))
        .replace("%COIN%", coin)
        .replace("%WAL%", "YOUR_WALLET")
        .replace(worker, QSysInfo::machineHostName());
}

/// The "extra config arguments" are in each miner's own form: options, `key = value` lines or members of JSON.
MinerOptions readExtraConfig(const QString& text) {
    static const QRegularExpression member(R"re(^[ \t]*+"?(\w[\w-]*+)"?[ \t]*+[:=][ \t]*+"?([^"\n]*?)"?,?[ \t]*+$)re",
                                           QRegularExpression::MultilineOption);
    MinerOptions options;
    for (const QRegularExpressionMatch& match : member.globalMatch(text))
        options.push_back({match.captured(1), withVariablesFilledIn(match.captured(2))});
    for (const MinerSetup& command : readPastedCommands(text))
        options.insert(options.end(), command.options.begin(), command.options.end());
    return options;
}

/// The miner's fields, filled in for one of the pool's servers.
std::vector<MinerOptions> readPools(const QJsonObject& config, const QString& server, const QString& coin,
                                    bool usesTls) {
    static const QRegularExpression blanks(R"(\s+)");
    const auto field = [&](const QStringList& keys, const QString& otherwise = {}) {
        for (const QString& key : keys) {
            if (const QString text = config[key].toVariant().toString().left(4000); !text.isEmpty())
                return filledIn(text, server, coin);
        }
        return otherwise;
    };
    const QString urls = field({"url", "server", "host", "epools_tpl", "ccurl"}, server);
    std::vector<MinerOptions> pools = readPoolList(urls);
    if (pools.empty()) {
        for (const QString& url : urls.split(blanks, Qt::SkipEmptyParts))
            pools.push_back({{"url", withVariablesFilledIn(url)}});
    }
    const std::vector<std::pair<QString, QString>> fields{
        {"port", field({"port"})},           {"user", field({"template", "ccuser"})},
        {"pass", field({"pass", "ccpass"})}, {"worker", field({"worker"})},
        {"algo", field({"algo", "ccalgo"})}, {"tls", usesTls ? "true" : field({"tls"}, "false")}};
    for (MinerOptions& pool : pools) {
        for (const auto& [name, value] : fields) {
            if (!value.isEmpty())
                pool.push_back({name, withVariablesFilledIn(value)});
        }
    }
    return pools;
}

MinerSetup readItem(const QJsonObject& item) {
    const QJsonObject config = item["miner_config"].toObject();
    const QString coin = item["coin"].toString().left(100);
    QStringList servers = item["pool_urls"].toVariant().toStringList().mid(0, kMostPools + 1);
    if (servers.isEmpty())
        servers += kUnknown;
    // A fork such as kawpowminer is listed under the miner that it came from.
    MinerSetup setup{.program =
                         config["fork"].toString(item["miner_alt"].toString(item["miner"].toString())).toLower()};
    if (!coin.isEmpty())
        setup.options.push_back({"coin", coin});
    const MinerOptions extra =
        readExtraConfig(filledIn(config["user_config"].toString().left(4000), servers.front().left(300), coin));
    setup.options.insert(setup.options.end(), extra.begin(), extra.end());
    for (const QString& server : std::as_const(servers)) {
        for (MinerOptions& pool : readPools(config, server.left(300), coin, item["pool_ssl"].toBool())) {
            if (setup.pools.size() <= kMostPools && std::ranges::count(setup.pools, pool) == 0)
                setup.pools.push_back(std::move(pool));
        }
    }
    if (item.contains("dcoin"))
        setup.leftOut.push_back(Text::tr("The second coin of dual mining."));
    return setup;
}

} // namespace

bool isFlightSheet(const QJsonObject& root) {
    const QJsonValue first = root["items"][0];
    return first["miner_config"].isObject() || first["pool_urls"].isArray();
}

MinerSetups readFlightSheet(const QJsonObject& root) {
    const QJsonArray items = root["items"].toArray();
    MinerSetups setups;
    for (qsizetype i = 0; i < std::min(items.size(), kMostParts); ++i)
        setups.push_back(readItem(items[i].toObject()));
    return setups;
}

} // namespace headframe
