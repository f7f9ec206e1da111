#include "core/pools/nodes/node_protocol.h"

#include "core/coins/address.h"
#include "core/pools/nodes/protocols.h"

namespace headframe {
namespace {

/// Where the payee is set for nodes that build the block themselves, or empty for those that leave it to the miner.
QString payeeSetting(WorkFormat format) {
    switch (format) {
    case WorkFormat::BitcoinHeader:
    case WorkFormat::Monero:
        return {};
    case WorkFormat::Kawpow:
        return "-miningaddress";
    case WorkFormat::Ethash:
        return "--miner.etherbase";
    case WorkFormat::Autolykos:
        return "wallet or miningPubKeyHex";
    }
    return {};
}

} // namespace

NodeWork workOnHash(const Hash256& input, const ChainPoint& point, const Target& target) {
    return {.job = {.id = toHex(input),
                    .point = point,
                    .target = target,
                    .input = [input](quint64 /*roll*/) { return toBytes(input); }},
            .parent = toHex(input)};
}

tl::unexpected<Failure> addressRefusal(const QString& address, const QString& chain) {
    const auto owners = addressOwners(address);
    const QString cause =
        owners.empty() ? "has a wrong or missing character, or is another coin's" : "is " + describeOwners(owners);
    return refusal(QString("The payout address is not valid on the node's chain (%1): it %2. Copy one from a wallet "
                           "for that chain.")
                       .arg(chain, cause));
}

tl::unexpected<Failure> foreignNodeRefusal(const Coin& coin) {
    return refusal(QString("The node takes an address that is not one of %1's, so it belongs to another coin. Choose "
                           "that coin, or a custom one.")
                       .arg(coin.name));
}

Result<> checkNode(const PoolSettings& node, const AlgorithmTraits& algorithm) {
    const QString address = node.coinbaseAddress.trimmed();
    if (const QString setting = payeeSetting(algorithm.format); !setting.isEmpty()) {
        if (address.isEmpty())
            return {};
        return fail(QString("A %1 node pays its own address and would ignore the payout address (--coinbase-addr). "
                            "Remove it here, and set the node's %2.")
                        .arg(algorithm.title, setting));
    }
    if (address.isEmpty())
        return fail("Solo mining needs a payout address. Give your wallet's receiving address (--coinbase-addr).");
    if (isPrivateKey(address))
        return fail("The payout address is a private key or recovery phrase, and whoever sees it can spend your coins. "
                    "Give your wallet's receiving address instead.");
    if (const auto owners = addressOwners(address); !owners.empty() && !owners.front().takesBlockRewards)
        return fail(owners.front().coin->addressFormat == AddressFormat::Monero
                        ? "A block cannot pay a subaddress or an integrated address. Give the primary address of a "
                          "wallet of your own."
                        : "A block cannot pay an MWEB address. Give an ordinary one.");
    return {};
}

std::unique_ptr<NodeProtocol> createNodeProtocol(const PoolSettings& node, const GroupSettings& group,
                                                 const AlgorithmTraits& algorithm) {
    switch (algorithm.format) {
    case WorkFormat::BitcoinHeader:
        return createBitcoinNode(node.coinbaseAddress.trimmed(), findCoin(group.coin), algorithm);
    case WorkFormat::Kawpow:
        return createRavencoinNode();
    case WorkFormat::Ethash:
        return createEthereumNode();
    case WorkFormat::Autolykos:
        return createErgoNode();
    case WorkFormat::Monero:
        return createMoneroNode(node.coinbaseAddress.trimmed(), findCoin(group.coin));
    }
    return nullptr;
}

} // namespace headframe
