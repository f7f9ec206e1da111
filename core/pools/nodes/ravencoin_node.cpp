#include "core/pools/nodes/block_template.h"
#include "core/pools/nodes/json_rpc.h"
#include "core/pools/nodes/protocols.h"

namespace headframe {
namespace {

/// The node builds the block and hands out its header hash: RavenProject/Ravencoin, src/rpc/mining.cpp.
class RavencoinNode : public NodeProtocol {
public:
    QString name() const override { return "Ravencoin node"; }

    std::vector<HttpRequest> openingRequests() const override { return {}; }

    NodeResult<Text> readOpening(const std::vector<HttpReply>& /*replies*/) override {
        return Text::tr("Blocks pay the -miningaddress in the node's configuration, which the node does not reveal.");
    }

    HttpRequest workRequest() const override { return templateRequest(); }

    NodeResult<NodeWork> readWork(const HttpReply& reply) const override {
        const auto result = rpcResult(reply);
        if (!result)
            return tl::unexpected(result.error().failure);
        const QJsonValue& json = *result;
        const auto height = readHeight(json["height"]);
        const auto target = Target::fromHex(json["target"].toString());
        if (!height || !target || target->isZero())
            return malformedWork(height ? "target" : "height");
        if (json["pprpcheader"].isUndefined())
            return refusal(
                Text::tr("The node offers no KawPow work. Start it with -miningaddress set to your address, and check "
                         "that it belongs to the chosen coin. A node without that option cannot be solo-mined."));
        const auto header = parseHash(json["pprpcheader"].toString());
        const auto parent = parseHash(json["previousblockhash"].toString());
        if (!header || !parent)
            return malformedWork(header ? "previous block" : "header hash");

        NodeWork work = workOnHash(*header, {.height = height}, *target);
        work.parent = toHex(*parent);
        work.submission = [](const Share& share) {
            return rpcRequest("pprpcsb", {toHex(share.input), toHex(share.digest.mix.value_or(Hash256{})),
                                          toHexNumber(share.nonce, 16)});
        };
        return work;
    }

    // Any caller of getblocktemplate can make the node forget the headers that it has handed out.
    std::chrono::milliseconds workLifetime() const override { return std::chrono::seconds(1); }
    std::optional<HttpRequest> tipRequest() const override { return bestBlockRequest(); }
    QString readTip(const HttpReply& reply) const override { return readBestBlock(reply); }

    NodeResult<BlockVerdict> readVerdict(const HttpReply& reply) const override { return readSubmitVerdict(reply); }
};

} // namespace

std::unique_ptr<NodeProtocol> createRavencoinNode(const NodeSetup& /*setup*/) {
    return std::make_unique<RavencoinNode>();
}

} // namespace headframe
