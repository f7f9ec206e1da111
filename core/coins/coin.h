#pragma once

#include "core/types/utilities/text.h"

#include <QDate>
#include <QStringList>

#include <chrono>
#include <optional>
#include <vector>

namespace headframe {

enum class Network { Main, Test, Stage, Regtest };
enum class AddressFormat { Bitcoin, Ethereum, Ergo, Monero, Zano, Ss58, Conflux };

/// What marks an address as belonging to one network of a coin.
struct AddressRules {
    Network network = Network::Main;
    /// Bitcoin's format: Base58Check version bytes, and the text before the `1` of Bech32 addresses.
    std::vector<QByteArray> keyHashVersions;
    std::vector<QByteArray> scriptHashVersions;
    std::vector<QByteArray> exchangeVersions;
    QString segwitPrefix;
    /// Litecoin's MWEB and Firo's Spark.
    QString shieldedPrefix;
    /// Ergo's, Monero's, Zano's and SS58's formats: the first bytes.
    std::vector<QByteArray> prefixes;
    /// Monero's format: the first byte of its two other kinds of address.
    std::vector<QByteArray> integratedPrefixes;
    std::vector<QByteArray> subaddressPrefixes;
    /// Ethereum's format: how many zero bits an address starts with. They are Quai's zone.
    int zeroBits = 0;
    /// Conflux's format: the text before the colon.
    QString name;
};

/// From `firstHeight` on a block pays `coins`, multiplied by `factor` after every `blocksPerStep`.
struct RewardEra {
    quint64 firstHeight = 0;
    double coins = 0;
    quint64 blocksPerStep = 0;
    double factor = 1;
};

struct Coin {
    /// As stored in `ProfileSettings::coin`.
    QString id;
    QString name;
    QString ticker;
    /// The name of another coin with the same ticker, which then finds neither. Or empty.
    QString sharesTickerWith;
    /// `AlgorithmTraits::name`. Offer a coin only if the registry has it.
    QString algorithm;
    /// How its node hands out work, by a name from core/pools/nodes. Empty where solo mining is not offered.
    QString nodeProtocol;
    /// Dedicated chips mine it, so a GPU earns little or nothing.
    bool minedByAsics = false;
    /// Set for a chain that is younger than its algorithm's first one, and so has a smaller DAG.
    std::optional<QDate> firstDay;
    std::vector<RewardEra> rewardEras;
    /// The hashes that a block takes on average at what the coin's node and explorers call difficulty 1.
    double hashesPerDifficulty = 1;
    /// It is merge-mined, and the network target in its pools' jobs is that of the other chain.
    bool jobsCarryForeignTarget = false;
    /// The coin's own page that leads to a wallet, or empty.
    QString walletUrl;
    AddressFormat addressFormat = AddressFormat::Bitcoin;
    /// A regular expression for its usual addresses, give or take a character, or empty.
    QString addressShape;
    /// A sentence for an owner whose wallet shows several kinds of address, or empty. It goes with a refusal, and
    /// with a valid address that lacks the usual shape.
    Text addressHint;
    /// What its wallets put before the colon of a payment URI, besides `id`.
    QStringList uriSchemes;
    std::vector<AddressRules> networks;
    /// Where these facts were published.
    QString source;

    /// The new coins that the miner of a main-network block gets, without fees, where that is known.
    std::optional<double> blockReward(quint64 height) const;
};

/// The contents of resources/coins.json, the best choices for a GPU first.
const std::vector<Coin>& knownCoins();
/// By identifier, name or ticker, in either case. Null for anything else, and for a ticker that two coins share.
const Coin* findCoin(QStringView name);

} // namespace headframe
