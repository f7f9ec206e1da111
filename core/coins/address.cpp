#include "core/coins/address.h"

#include "core/coins/address_encodings.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <map>

namespace headframe {
namespace {

constexpr qsizetype kVersionAndHashBytes = 21;
constexpr qsizetype kPrefixAndKeysBytes = 65;
constexpr qsizetype kPaymentIdBytes = 8;

QByteArray keyHashScript(const QByteArray& hash) {
    return QByteArray::fromHex("76a914") + hash + QByteArray::fromHex("88ac");
}

QByteArray scriptHashScript(const QByteArray& hash) {
    return QByteArray::fromHex("a914") + hash + QByteArray::fromHex("87");
}

bool startsWithOneOf(const std::optional<QByteArray>& bytes, const std::vector<quint8>& versions) {
    return bytes && std::ranges::count(versions, static_cast<quint8>(bytes->front())) > 0;
}

std::optional<QByteArray> bitcoinScript(QStringView address, const AddressRules& rules) {
    if (const auto bech32 = decodeBech32(address)) {
        const bool isSegwit = bech32->prefix == rules.segwitPrefix && !bech32->witnessScript.isEmpty();
        if (isSegwit || bech32->prefix == rules.mwebPrefix)
            return isSegwit ? bech32->witnessScript : QByteArray();
    }
    if (const auto bytes = decodeBase58Check(address); bytes && bytes->size() == kVersionAndHashBytes) {
        if (startsWithOneOf(bytes, rules.keyHashVersions))
            return keyHashScript(bytes->sliced(1));
        if (startsWithOneOf(bytes, rules.scriptHashVersions))
            return scriptHashScript(bytes->sliced(1));
    }
    return std::nullopt;
}

std::optional<AddressOwner> ownerUnder(QStringView address, const Coin& coin, const AddressRules& rules) {
    const auto ownerIf = [&](bool valid, bool takesBlockRewards = true, const QByteArray& script = {}) {
        return valid ? std::optional(AddressOwner{&coin, rules.network, script, takesBlockRewards}) : std::nullopt;
    };
    switch (coin.addressFormat) {
    case AddressFormat::Bitcoin: {
        const auto script = bitcoinScript(address, rules);
        return script ? ownerIf(true, !script->isEmpty(), *script) : std::nullopt;
    }
    case AddressFormat::Ethereum:
        return ownerIf(decodeEthereumAddress(address).has_value());
    case AddressFormat::Ergo:
        return ownerIf(startsWithOneOf(decodeErgoAddress(address), rules.prefixes));
    case AddressFormat::Monero: {
        const auto bytes = decodeMoneroAddress(address);
        const auto is = [&](const std::vector<quint8>& prefixes, qsizetype size) {
            return startsWithOneOf(bytes, prefixes) && bytes->size() == size;
        };
        const bool isPrimary = is(rules.prefixes, kPrefixAndKeysBytes);
        return ownerIf(isPrimary || is(rules.subaddressPrefixes, kPrefixAndKeysBytes) ||
                           is(rules.integratedPrefixes, kPrefixAndKeysBytes + kPaymentIdBytes),
                       isPrimary);
    }
    }
    return std::nullopt;
}

} // namespace

std::vector<AddressOwner> addressOwners(QStringView address) {
    std::vector<AddressOwner> owners;
    for (const Coin& coin : knownCoins()) {
        for (const AddressRules& rules : coin.networks) {
            if (const auto owner = ownerUnder(address, coin, rules))
                owners.push_back(*owner);
        }
    }
    return owners;
}

QString describeOwners(const std::vector<AddressOwner>& owners) {
    const Network network = std::ranges::min(owners, {}, &AddressOwner::network).network;
    QStringList names;
    for (const AddressOwner& owner : owners) {
        if (owner.network == network)
            names += owner.coin->name;
    }
    static const std::map<Network, QString> kinds{{Network::Main, "an"},
                                                  {Network::Test, "a test-network"},
                                                  {Network::Stage, "a stagenet"},
                                                  {Network::Regtest, "a regtest"}};
    return QString("%1 address of %2").arg(kinds.at(network), names.join(" or "));
}

std::vector<QByteArray> possibleScripts(QStringView address) {
    if (const auto bech32 = decodeBech32(address); bech32 && !bech32->witnessScript.isEmpty())
        return {bech32->witnessScript};
    if (const auto bytes = decodeBase58Check(address); bytes && bytes->size() == kVersionAndHashBytes)
        return {keyHashScript(bytes->sliced(1)), scriptHashScript(bytes->sliced(1))};
    return {};
}

bool isPrivateKey(QStringView text) {
    static const QRegularExpression hexOrWords(R"(^(?:(?:0x)?[[:xdigit:]]{64}|(?:\p{L}++[\s,]++){11,24}\p{L}++)$)");
    if (text.toString().contains(hexOrWords))
        return true;
    // A version, 32 bytes, and a 1 if the public key is compressed.
    const auto bytes = decodeBase58Check(text);
    return bytes && (bytes->size() == 33 || (bytes->size() == 34 && bytes->back() == 1));
}

} // namespace headframe
