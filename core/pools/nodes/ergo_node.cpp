#include "core/coins/address_encodings.h"
#include "core/pools/nodes/json_rpc.h"
#include "core/pools/nodes/protocols.h"
#include "core/types/utilities/units.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace headframe {
namespace {

/// The node's own words, if the reply is one of its errors.
std::optional<QString> complaintIn(const HttpReply& reply) {
    const QJsonDocument json = QJsonDocument::fromJson(reply.body);
    if (reply.status == 200 || !json["reason"].isString())
        return std::nullopt;
    return printable(json["detail"].toString(json["reason"].toString()));
}

tl::unexpected<Failure> failureIn(const HttpReply& reply) {
    const auto complaint = complaintIn(reply);
    if (!complaint)
        return tl::unexpected(foreignReply(reply));
    return tl::unexpected(Failure{Text::tr("The node says \"%1\". It must have caught up with the chain, and have "
                                           "mining = true and an unlocked wallet or a miningPubKeyHex.")
                                      .arg(*complaint)});
}

/// `b` is a bare number of some 60 digits, which a JSON parser would round. Hashes must lie below it.
std::optional<Target> readTarget(const QByteArray& body) {
    static const QRegularExpression member(R"("b"\s*:\s*"?(\d+)[\s",}])");
    const auto bound = Target::fromDecimal(member.match(QString::fromLatin1(body)).captured(1));
    return bound ? std::optional(bound->previous()) : std::nullopt;
}

/// ergoplatform/ergo: MiningApiRoute.scala and CandidateGenerator.scala.
class ErgoNode : public NodeProtocol {
public:
    QString name() const override { return "Ergo node"; }

    std::vector<HttpRequest> openingRequests() const override { return {{.path = "/mining/rewardAddress"}}; }

    NodeResult<Text> readOpening(const std::vector<HttpReply>& replies) override {
        const QString payee = QJsonDocument::fromJson(replies.at(0).body)["rewardAddress"].toString();
        if (!decodeErgoAddress(payee))
            return failureIn(replies.at(0));
        return Text::tr("Blocks pay the node's reward address, %1.").arg(payee);
    }

    HttpRequest workRequest() const override { return {.path = "/mining/candidate"}; }

    NodeResult<NodeWork> readWork(const HttpReply& reply) const override {
        const QJsonDocument json = QJsonDocument::fromJson(reply.body);
        if (reply.status != 200 || !json.isObject())
            return failureIn(reply);
        const auto message = parseHash(json["msg"].toString());
        const auto height = readHeight(json["h"]);
        const auto target = readTarget(reply.body);
        if (!message || !height)
            return malformedWork(message ? "height" : "message");
        if (!target || target->isZero())
            return malformedWork("target");

        NodeWork work = workOnHash(*message, {.height = height}, *target);
        work.submission = [](const Share& share) {
            const QJsonObject solution{{"n", toHexNumber(share.nonce, 16)}};
            return HttpRequest{.path = "/mining/solution",
                               .body = QJsonDocument(solution).toJson(QJsonDocument::Compact)};
        };
        return work;
    }

    // The node tries a solution on its present candidates. If it fits none they are dropped, often with no reply.
    bool takesLateBlocks() const override { return false; }

    NodeResult<BlockVerdict> readVerdict(const HttpReply& reply) const override {
        // Success has no content to speak of, but a page of some other server must not pass for it.
        if (reply.status == 200 && !reply.body.trimmed().startsWith('<'))
            return BlockVerdict{};
        const auto complaint = complaintIn(reply);
        if (complaint && complaint->startsWith("Block already solved"))
            return BlockVerdict{Verdict::Stale, Text::verbatim(*complaint)};
        if (complaint && (complaint->startsWith("Invalid block mined") || reply.status == 400))
            return BlockVerdict{Verdict::Rejected, Text::verbatim(*complaint)};
        return failureIn(reply);
    }
};

} // namespace

std::unique_ptr<NodeProtocol> createErgoNode(const NodeSetup& /*setup*/) {
    return std::make_unique<ErgoNode>();
}

} // namespace headframe
