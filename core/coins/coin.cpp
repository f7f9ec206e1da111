#include "core/coins/coin.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <map>
#include <ranges>

namespace headframe {
namespace {

QJsonArray readResource(const QString& name) {
    QFile file(":/resources/" + name);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
}

Text addressHintFor(const QString& key) {
    if (key == "core-space")
        return Text::tr(
            "Mining pays a Core Space address, which starts with cfx:, and not an eSpace one, which starts with 0x.");
    if (key == "cyprus-1")
        return Text::tr("Quai's addresses start with 0x00, for zone Cyprus-1. Those from 0x0080 on hold Qi, which a "
                        "pool may not pay.");
    return {};
}

template <class Read>
auto readList(const QJsonValue& list, Read read) {
    std::vector<std::invoke_result_t<Read, QJsonValue>> items;
    for (const auto item : list.toArray())
        items.push_back(read(item));
    return items;
}

/// Each is one byte as a number, or several in hex.
std::vector<QByteArray> readBytes(const QJsonValue& list) {
    return readList(list, [](const QJsonValue& item) {
        return item.isString() ? QByteArray::fromHex(item.toString().toLatin1())
                               : QByteArray(1, static_cast<char>(item.toInt()));
    });
}

std::vector<AddressRules> readNetworks(const QJsonValue& json) {
    std::vector<AddressRules> networks;
    for (const auto& [name, network] : {std::pair("main", Network::Main),
                                        {"test", Network::Test},
                                        {"stage", Network::Stage},
                                        {"regtest", Network::Regtest}}) {
        if (const QJsonValue rules = json[name]; rules.isObject())
            networks.push_back({.network = network,
                                .keyHashVersions = readBytes(rules["keyHash"]),
                                .scriptHashVersions = readBytes(rules["scriptHash"]),
                                .exchangeVersions = readBytes(rules["exchange"]),
                                .segwitPrefix = rules["segwit"].toString(),
                                .shieldedPrefix = rules["shielded"].toString(),
                                .prefixes = readBytes(rules["prefixes"]),
                                .integratedPrefixes = readBytes(rules["integrated"]),
                                .subaddressPrefixes = readBytes(rules["subaddress"]),
                                .zeroBits = rules["zeroBits"].toInt(),
                                .name = rules["name"].toString()});
    }
    return networks;
}

RewardEra readRewardEra(const QJsonValue& json) {
    return {.firstHeight = static_cast<quint64>(json["from"].toInteger()),
            .coins = json["coins"].toDouble(),
            .blocksPerStep = static_cast<quint64>(json["every"].toInteger()),
            .factor = json["times"].toDouble(1)};
}

Coin readCoin(const QJsonValue& json) {
    const std::map<QString, AddressFormat> formats{
        {"bitcoin", AddressFormat::Bitcoin}, {"ethereum", AddressFormat::Ethereum}, {"ergo", AddressFormat::Ergo},
        {"monero", AddressFormat::Monero},   {"zano", AddressFormat::Zano},         {"ss58", AddressFormat::Ss58},
        {"conflux", AddressFormat::Conflux}};
    Coin coin{.id = json["id"].toString(),
              .name = json["name"].toString(),
              .ticker = json["ticker"].toString(),
              .sharesTickerWith = json["sharesTickerWith"].toString(),
              .algorithm = json["algorithm"].toString(),
              .nodeProtocol = json["nodeProtocol"].toString(),
              .minedByAsics = json["minedByAsics"].toBool(),
              .rewardEras = readList(json["reward"], readRewardEra),
              .hashesPerDifficulty = json["hashesPerDifficulty"].toDouble(1),
              .jobsCarryForeignTarget = json["jobsCarryForeignTarget"].toBool(),
              .walletUrl = json["wallets"].toString(),
              .addressFormat = formats.at(json["addressFormat"].toString()),
              .addressShape = json["addressShape"].toString(),
              .addressHint = addressHintFor(json["addressHint"].toString()),
              .uriSchemes = json["uriSchemes"].toVariant().toStringList(),
              .networks = readNetworks(json["networks"]),
              .source = json["source"].toString()};
    if (json["firstDay"].isString())
        coin.firstDay = QDate::fromString(json["firstDay"].toString(), Qt::ISODate);
    return coin;
}

} // namespace

std::optional<double> Coin::blockReward(quint64 height) const {
    for (const RewardEra& era : rewardEras | std::views::reverse) {
        if (height < era.firstHeight)
            continue;
        const quint64 steps = era.blocksPerStep == 0 ? 0 : (height - era.firstHeight) / era.blocksPerStep;
        return era.coins * std::pow(era.factor, steps);
    }
    return std::nullopt;
}

const std::vector<Coin>& knownCoins() {
    static const std::vector<Coin> coins = readList(readResource("coins.json"), readCoin);
    return coins;
}

const Coin* findCoin(QStringView name) {
    for (const Coin& coin : knownCoins()) {
        if (QStringList{coin.id, coin.name, coin.sharesTickerWith.isEmpty() ? coin.ticker : coin.id}.contains(
                name.trimmed(), Qt::CaseInsensitive))
            return &coin;
    }
    return nullptr;
}

} // namespace headframe
