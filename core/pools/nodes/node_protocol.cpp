#include "core/pools/nodes/node_protocol.h"

#include "core/coins/address.h"
#include "core/coins/login.h"
#include "core/pools/nodes/protocols.h"

#include <algorithm>
#include <array>

namespace headframe {
namespace {

/// What a coin's `nodeProtocol` stands for.
struct NodeKind {
    const char* name;
    std::unique_ptr<NodeProtocol> (*create)(const NodeSetup&);
    /// Where the payee is set for nodes that choose it themselves, or null for those that leave it to the miner.
    const char* payeeSetting;
};

constexpr std::array kNodeKinds{
    NodeKind{"bitcoin", createBitcoinNode, nullptr}, NodeKind{"ergo", createErgoNode, "wallet/miningPubKeyHex"},
    NodeKind{"ethereum", createEthereumNode, "--miner.etherbase"}, NodeKind{"monero", createMoneroNode, nullptr},
    NodeKind{"ravencoin", createRavencoinNode, "-miningaddress"}};

/// A custom coin takes the protocol of its algorithm's known coins.
const NodeKind* findKind(const ProfileSettings& profile, const AlgorithmTraits& algorithm) {
    const Coin* chosen = findCoin(profile.coin);
    for (const Coin& coin : knownCoins()) {
        const auto kind = std::ranges::find(kNodeKinds, coin.nodeProtocol, &NodeKind::name);
        if (kind != kNodeKinds.end() && (chosen ? &coin == chosen : coin.algorithm == algorithm.name))
            return &*kind;
    }
    return nullptr;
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
    const Text cause = owners.empty() ? Text::tr("It has a wrong or missing character, or is another coin's.")
                                      : describeOwners(owners);
    return refusal(Text::sentences({Text::tr("The payout address is not valid on the node's chain (%1).").arg(chain),
                                    cause, Text::tr("Copy one from a wallet for that chain.")}));
}

tl::unexpected<Failure> foreignNodeRefusal(const Coin& coin) {
    return refusal(Text::tr("The node takes an address that is not one of %1's, so it belongs to another coin. Choose "
                            "that coin, or a custom one.")
                       .arg(coin.name));
}

Result<> checkSoloMining(const ProfileSettings& profile, const AlgorithmTraits& algorithm) {
    if (findKind(profile, algorithm))
        return {};
    const Coin* coin = findCoin(profile.coin);
    return fail(Text::tr("Headframe cannot solo-mine %1, so it cannot use a node (an http:// or https:// URL). Use a "
                         "pool's stratum+tcp:// or stratum+ssl:// URL instead.")
                    .arg(coin ? coin->name : algorithm.title));
}

Result<> checkNode(const PoolSettings& node, const ProfileSettings& profile, const AlgorithmTraits& algorithm) {
    if (const auto offered = checkSoloMining(profile, algorithm); !offered)
        return offered;
    const QString address = withoutWalletUri(node.coinbaseAddress.trimmed());
    if (const char* setting = findKind(profile, algorithm)->payeeSetting) {
        if (address.isEmpty())
            return {};
        return fail(Text::tr("A %1 node pays its own address and would ignore the payout address (--coinbase-addr). "
                             "Remove it here, and set the node's %2.")
                        .arg(algorithm.title, setting));
    }
    if (address.isEmpty())
        return fail(
            Text::tr("Solo mining needs a payout address. Give your wallet's receiving address (--coinbase-addr)."));
    if (const auto owners = addressOwners(address); !owners.empty() && !owners.front().takesBlockRewards)
        return fail(owners.front().coin->addressFormat == AddressFormat::Monero
                        ? Text::tr("A block cannot pay a subaddress or an integrated address. Give the primary address "
                                   "of a wallet of your own.")
                        : Text::tr("A block cannot pay an MWEB address. Give an ordinary one."));
    return {};
}

std::unique_ptr<NodeProtocol> createNodeProtocol(const PoolSettings& node, const ProfileSettings& profile,
                                                 const AlgorithmTraits& algorithm) {
    return findKind(profile, algorithm)
        ->create({withoutWalletUri(node.coinbaseAddress.trimmed()), findCoin(profile.coin), algorithm});
}

} // namespace headframe
