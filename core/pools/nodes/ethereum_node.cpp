#include "core/pools/nodes/json_rpc.h"
#include "core/pools/nodes/protocols.h"
#include "core/pools/pool_limits.h"
#include "core/pools/stratum/fields.h"

namespace headframe {
namespace {

/// eth_getWork: etclabscore/core-geth, consensus/ethash/api.go.
class EthereumNode : public NodeProtocol {
public:
    QString name() const override { return "eth_getWork"; }

    std::vector<HttpRequest> openingRequests() const override { return {rpcRequest("eth_coinbase")}; }

    NodeResult<Text> readOpening(const std::vector<HttpReply>& replies) override {
        // Not every node has this call. One that cannot mine says so when it is asked for work.
        const auto payee = parseHex(rpcResult(replies.at(0)).value_or(QJsonValue()).toString());
        if (!payee || payee->size() != 20)
            return Text::tr("Blocks pay the address in the node's configuration, which the node does not reveal.");
        if (payee->count('\0') == payee->size())
            return refusal(Text::tr("The node pays its blocks to the zero address, where nobody can spend them. Start "
                                    "it with --miner.etherbase set to your address."));
        return Text::tr("Blocks pay the node's address, 0x%1.").arg(toHex(*payee));
    }

    HttpRequest workRequest() const override { return rpcRequest("eth_getWork"); }

    NodeResult<NodeWork> readWork(const HttpReply& reply) const override {
        const auto result = rpcResult(reply);
        if (!result)
            return tl::unexpected(result.error().failure);
        const QJsonValue& json = *result;
        const auto header = parseHash(json[0].toString());
        const auto seed = parseHash(json[1].toString());
        const auto target = Target::fromHex(json[2].toString());
        const auto height = parseHexNumber(json[3].toString());
        if (!header || !seed)
            return malformedWork(header ? "seed hash" : "header hash");
        if (!target || target->isZero())
            return malformedWork("target");
        if (height > limits::kHeight)
            return malformedWork("height");

        NodeWork work = workOnHash(*header, {.height = height, .key = toBytes(*seed)}, *target);
        work.submission = [](const Share& share) {
            return rpcRequest("eth_submitWork", stratum::ethashSolution(share));
        };
        return work;
    }

    NodeResult<BlockVerdict> readVerdict(const HttpReply& reply) const override {
        const auto result = rpcResult(reply);
        if (!result && result.error().code == kRpcInvalidParameters)
            return BlockVerdict{Verdict::Rejected, result.error().failure.message};
        if (!result)
            return tl::unexpected(result.error().failure);
        if (result->toBool())
            return BlockVerdict{};
        return BlockVerdict{Verdict::Rejected, Text::tr("too late or invalid; only the node's log says which")};
    }
};

} // namespace

std::unique_ptr<NodeProtocol> createEthereumNode(const NodeSetup& /*setup*/) {
    return std::make_unique<EthereumNode>();
}

} // namespace headframe
