#pragma once

#include "core/coins/coin.h"
#include "core/pools/nodes/node_protocol.h"

namespace headframe {

/// For nodes that build the block themselves and hand out one hash. It lacks only its `submission`.
NodeWork workOnHash(const Hash256& input, const ChainPoint& point, const Target& target);

/// For a node that takes no such address on `chain`.
tl::unexpected<Failure> addressRefusal(const QString& address, const QString& chain);
/// For a node that takes an address which is not one of `coin`'s.
tl::unexpected<Failure> foreignNodeRefusal(const Coin& coin);

/// `coin` is null for a custom coin.
std::unique_ptr<NodeProtocol> createBitcoinNode(const QString& payoutAddress, const Coin* coin,
                                                const AlgorithmTraits& algorithm);
std::unique_ptr<NodeProtocol> createRavencoinNode();
std::unique_ptr<NodeProtocol> createEthereumNode();
std::unique_ptr<NodeProtocol> createErgoNode();
std::unique_ptr<NodeProtocol> createMoneroNode(const QString& payoutAddress, const Coin* coin);

} // namespace headframe
