#include "core/coins/address.h"

#include "core/coins/address_encodings.h"

#include <QStringList>
#include <QtEndian>

#include <algorithm>
#include <bit>

namespace headframe {
namespace {

constexpr qsizetype kHashBytes = 20;
constexpr qsizetype kVersionAndHashBytes = 1 + kHashBytes;
constexpr qsizetype kSs58AccountBytes = 32;
constexpr qsizetype kKeyPairBytes = 64;
constexpr qsizetype kPaymentIdBytes = 8;

QByteArray keyHashScript(const QByteArray& hash) {
    return QByteArray::fromHex("76a914") + hash + QByteArray::fromHex("88ac");
}

QByteArray scriptHashScript(const QByteArray& hash) {
    return QByteArray::fromHex("a914") + hash + QByteArray::fromHex("87");
}

/// Whether one of `prefixes` stands first, followed by `payloadBytes` where that is given.
bool startsWithOneOf(const std::optional<QByteArray>& bytes, const std::vector<QByteArray>& prefixes,
                     std::optional<qsizetype> payloadBytes = {}) {
    return bytes && std::ranges::any_of(prefixes, [&](const QByteArray& prefix) {
               return bytes->startsWith(prefix) && (!payloadBytes || bytes->size() == prefix.size() + *payloadBytes);
           });
}

/// A text under each encoding that many coins and networks share.
struct Decoded {
    QStringView text;
    std::optional<Bech32Address> bech32 = decodeBech32(text);
    std::optional<QByteArray> base58Check = decodeBase58Check(text);
    std::optional<QByteArray> ergo = decodeErgoAddress(text);
    std::optional<QByteArray> cryptoNote = decodeMoneroAddress(text);
    std::optional<QByteArray> ethereum = decodeEthereumAddress(text);
};

/// Empty for an address that no block can pay.
std::optional<QByteArray> bitcoinScript(const Decoded& address, const AddressRules& rules) {
    if (const auto& bech32 = address.bech32) {
        const bool isSegwit = bech32->prefix == rules.segwitPrefix && !bech32->witnessScript.isEmpty();
        if (isSegwit || bech32->prefix == rules.shieldedPrefix)
            return isSegwit ? bech32->witnessScript : QByteArray();
    }
    const auto& bytes = address.base58Check;
    if (startsWithOneOf(bytes, rules.keyHashVersions, kHashBytes))
        return keyHashScript(bytes->last(kHashBytes));
    if (startsWithOneOf(bytes, rules.scriptHashVersions, kHashBytes))
        return scriptHashScript(bytes->last(kHashBytes));
    if (startsWithOneOf(bytes, rules.exchangeVersions, kHashBytes))
        return QByteArray();
    return std::nullopt;
}

std::optional<AddressOwner> ownerUnder(const Decoded& address, const Coin& coin, const AddressRules& rules) {
    const auto ownerIf = [&](bool valid, bool takesBlockRewards = true, const QByteArray& script = {}) {
        return valid ? std::optional(AddressOwner{&coin, rules.network, script, takesBlockRewards}) : std::nullopt;
    };
    switch (coin.addressFormat) {
    case AddressFormat::Bitcoin: {
        const auto script = bitcoinScript(address, rules);
        return script ? ownerIf(true, !script->isEmpty(), *script) : std::nullopt;
    }
    case AddressFormat::Ethereum:
        return ownerIf(address.ethereum &&
                       std::countl_zero(qFromBigEndian<quint32>(address.ethereum->constData())) >= rules.zeroBits);
    case AddressFormat::Ergo:
        return ownerIf(startsWithOneOf(address.ergo, rules.prefixes));
    case AddressFormat::Monero: {
        const auto& bytes = address.cryptoNote;
        const bool isPrimary = startsWithOneOf(bytes, rules.prefixes, kKeyPairBytes);
        return ownerIf(isPrimary || startsWithOneOf(bytes, rules.subaddressPrefixes, kKeyPairBytes) ||
                           startsWithOneOf(bytes, rules.integratedPrefixes, kKeyPairBytes + kPaymentIdBytes),
                       isPrimary);
    }
    case AddressFormat::Zano:
        // Its flags and payment IDs have no fixed size.
        return ownerIf(startsWithOneOf(address.cryptoNote, rules.prefixes));
    case AddressFormat::Ss58:
        return ownerIf(startsWithOneOf(decodeSs58(address.text), rules.prefixes, kSs58AccountBytes));
    case AddressFormat::Conflux:
        return ownerIf(isConfluxAddress(address.text, rules.name));
    }
    return std::nullopt;
}

} // namespace

std::vector<AddressOwner> addressOwners(QStringView address) {
    const Decoded decoded{address};
    std::vector<AddressOwner> owners;
    for (const Coin& coin : knownCoins()) {
        for (const AddressRules& rules : coin.networks) {
            if (const auto owner = ownerUnder(decoded, coin, rules))
                owners.push_back(*owner);
        }
    }
    return owners;
}

Text describeOwners(const std::vector<AddressOwner>& owners) {
    const Network network = std::ranges::min(owners, {}, &AddressOwner::network).network;
    QStringList names;
    for (const AddressOwner& owner : owners) {
        if (owner.network == network)
            names += owner.coin->name;
    }
    switch (network) {
    case Network::Main:
        return Text::tr("This is an address of %1.").arg(eitherOf(names));
    case Network::Test:
        return Text::tr("This is a test-network address of %1.").arg(eitherOf(names));
    case Network::Stage:
        return Text::tr("This is a stagenet address of %1.").arg(eitherOf(names));
    case Network::Regtest:
        return Text::tr("This is a regtest address of %1.").arg(eitherOf(names));
    }
    return {};
}

Text eitherOf(const QStringList& names) {
    if (names.size() < 2)
        return Text::verbatim(names.value(0));
    //: The end of a list of coins.
    return Text::tr("%1 or %2").arg(names.first(names.size() - 1).join(", "), names.last());
}

std::vector<QByteArray> possibleScripts(QStringView address) {
    if (const auto bech32 = decodeBech32(address); bech32 && !bech32->witnessScript.isEmpty())
        return {bech32->witnessScript};
    if (const auto bytes = decodeBase58Check(address); bytes && bytes->size() == kVersionAndHashBytes)
        return {keyHashScript(bytes->sliced(1)), scriptHashScript(bytes->sliced(1))};
    return {};
}

bool hasValidChecksum(QStringView text) {
    return decodeBase58Check(text) || decodeBech32(text) || decodeMoneroAddress(text) || !addressOwners(text).empty();
}

} // namespace headframe
