#include "core/coins/address.h"
#include "core/pools/monero_work.h"
#include "core/pools/nodes/json_rpc.h"
#include "core/pools/nodes/protocols.h"
#include "core/types/utilities/units.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <algorithm>

namespace headframe {
namespace {

// monero-project/monero: src/rpc/core_rpc_server_error_codes.h.
constexpr int kWrongAddress = -4;
constexpr int kWrongBlob = -6;
constexpr int kNotAccepted = -7;
constexpr int kBusy = -9;
constexpr int kBlobTooLarge = -10;

/// A template names its transactions by their hashes, so this is room for 250,000.
constexpr qsizetype kTemplateBytes = 16 << 20;

HttpRequest atRpcPath(HttpRequest request) {
    request.path = "/json_rpc";
    return request;
}

tl::unexpected<Failure> catchingUp() {
    return tl::unexpected(Failure{Text::tr("The node has not caught up with the chain. Mining begins once it has.")});
}

/// monerod builds the block around the address that it is given: monero-project/monero, src/rpc/core_rpc_server.cpp.
/// A restricted port allows all of these calls.
class MoneroNode : public NodeProtocol {
public:
    explicit MoneroNode(const NodeSetup& setup) : m_address(setup.payoutAddress), m_coin(setup.coin) {}

    QString name() const override { return "Monero node"; }
    HttpLogin login() const override { return HttpLogin::Digest; }
    // A processor without the dataset makes only some forty hashes a second.
    double leastHashesPerBlock() const override { return 16; }

    std::vector<HttpRequest> openingRequests() const override { return {atRpcPath(rpcRequestByName("get_info", {}))}; }

    NodeResult<Text> readOpening(const std::vector<HttpReply>& replies) override {
        const auto info = rpcResult(replies.at(0));
        if (!info)
            return tl::unexpected(info.error().failure);
        m_chain = printable((*info)["nettype"].toString(), 20);
        if (!(*info)["synchronized"].toBool(true))
            return catchingUp();
        return Text::tr("The node is asked to pay %1. Monero's blocks hide their payee, so this cannot be checked: use "
                        "only a node of your own.")
            .arg(printable(m_address));
    }

    // The extra nonce is new each time, so that no two rigs, and no two jobs of one, have the same blob.
    HttpRequest workRequest() const override {
        const QString extraNonce = toHexNumber(QRandomGenerator::system()->generate64(), 16);
        HttpRequest request =
            rpcRequestByName("get_block_template", {{"wallet_address", m_address}, {"extra_nonce", extraNonce}});
        request.largestReplyBytes = kTemplateBytes;
        return atRpcPath(request);
    }

    NodeResult<NodeWork> readWork(const HttpReply& reply) const override {
        const auto result = rpcResult(reply);
        if (!result && result.error().code == kWrongAddress)
            return addressRefusal(m_address, m_chain);
        if (!result)
            return result.error().code == kBusy ? catchingUp() : tl::unexpected(result.error().failure);
        // A node that is behind passes the call on to its bootstrap node, a stranger's, which could pay itself.
        if ((*result)["untrusted"].toBool())
            return catchingUp();
        if (m_coin && std::ranges::count(addressOwners(m_address), m_coin, &AddressOwner::coin) == 0)
            return foreignNodeRefusal(*m_coin);
        return readTemplate(*result);
    }

    std::chrono::milliseconds workLifetime() const override { return std::chrono::seconds(15); }
    std::optional<HttpRequest> tipRequest() const override { return HttpRequest{.path = "/get_height"}; }

    QString readTip(const HttpReply& reply) const override {
        return QJsonDocument::fromJson(reply.body)["hash"].toString();
    }

    NodeResult<BlockVerdict> readVerdict(const HttpReply& reply) const override {
        const auto result = rpcResult(reply);
        if (result)
            return (*result)["status"] == "OK" ? NodeResult<BlockVerdict>() : catchingUp();
        switch (result.error().code) {
        case kNotAccepted:
            return BlockVerdict{Verdict::Rejected, Text::tr("too late or invalid; only the node's log says which")};
        case kWrongBlob:
        case kBlobTooLarge:
            return BlockVerdict{Verdict::Rejected, Text::tr("the node cannot read it, or finds it too large")};
        case kBusy:
            return catchingUp();
        default:
            return tl::unexpected(result.error().failure);
        }
    }

private:
    static NodeResult<NodeWork> readTemplate(const QJsonValue& json) {
        const QByteArray blob = parseHex(json["blockhashing_blob"].toString()).value_or(QByteArray());
        const QByteArray block = parseHex(json["blocktemplate_blob"].toString()).value_or(QByteArray());
        if (!layouts::kMoneroBlob.acceptsInputBytes(blob.size()))
            return malformedWork("hashing blob");
        if (const auto refused = monero::versionRefusal(blob, json, monero::Sender::Node))
            return tl::unexpected(*refused);
        // Unless both begin alike and have the parent in its place, the nonce would land elsewhere.
        const QString parent = toHex(monero::parentOf(blob));
        if (!block.startsWith(blob.first(monero::kHeaderBytes)) || json["prev_hash"] != parent)
            return malformedWork("block header");
        const auto point = monero::readPoint(json);
        if (!point || !point->height)
            return malformedWork(point ? "height" : "seed hash");
        const qint64 difficulty = json["difficulty"].toInteger();
        if (difficulty <= 0 || json["difficulty_top64"].toDouble() != 0)
            return malformedWork("difficulty");

        const auto submission = [block](const Share& share) {
            const QByteArray solved = monero::withNonce(block, static_cast<quint32>(share.nonce));
            return atRpcPath(rpcRequest("submit_block", {toHex(solved)}));
        };
        return NodeWork{.job = {.id = toHex(sha256d(blob)).first(16),
                                .point = *point,
                                .target = Target::fromExpectedHashes(static_cast<double>(difficulty)),
                                .input = [input = monero::withNonce(blob, 0)](quint64 /*roll*/) { return input; }},
                        .parent = parent,
                        .submission = submission};
    }

    QString m_address;
    const Coin* m_coin;
    QString m_chain;
};

} // namespace

std::unique_ptr<NodeProtocol> createMoneroNode(const NodeSetup& setup) {
    return std::make_unique<MoneroNode>(setup);
}

} // namespace headframe
