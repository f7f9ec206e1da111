#pragma once

#include "core/coins/coin.h"
#include "core/types/utilities/text.h"

#include <QByteArray>

namespace headframe {

/// A network on which some text is a valid address.
struct AddressOwner {
    const Coin* coin = nullptr;
    Network network = Network::Main;
    /// The output script that pays it. Empty for formats other than Bitcoin's, and where no block can pay it.
    QByteArray script;
    /// False for the kinds that only a transaction can pay: shielded, exchange and integrated ones, and subaddresses.
    bool takesBlockRewards = true;
};

/// Every known coin and network that `address` is valid on, by checksum. Some addresses are valid on several.
/// A Conflux address is given without its `cfx:`.
std::vector<AddressOwner> addressOwners(QStringView address);

/// Such as `This is an address of Ravencoin or Neoxa.` `owners` must not be empty.
Text describeOwners(const std::vector<AddressOwner>& owners);
/// Such as `Ravencoin or Neoxa`.
Text eitherOf(const QStringList& names);

/// The output scripts that an address in Bitcoin's format can stand for on a chain whose prefixes are unknown.
/// Empty if it is not in that format.
std::vector<QByteArray> possibleScripts(QStringView address);

/// Whether this is a known coin's address, or passes a checksum that many other coins use.
bool hasValidChecksum(QStringView text);

} // namespace headframe
