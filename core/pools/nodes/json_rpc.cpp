#include "core/pools/nodes/json_rpc.h"

#include "core/pools/pool_limits.h"
#include "core/types/utilities/units.h"

#include <QJsonDocument>

namespace headframe {
namespace {

Text remedyFor(int code) {
    constexpr int noPeers = -9;
    constexpr int catchingUp = -10;
    constexpr int startingUp = -28;
    switch (code) {
    case noPeers:
        return Text::tr("Check the node's connection to its network.");
    case catchingUp:
    case startingUp:
        return Text::tr("Mining begins once it has caught up.");
    case kRpcUnknownMethod:
        return Text::tr("Check that the node belongs to the chosen coin and allows mining calls.");
    default:
        return Text::tr("The node's own log may say more.");
    }
}

HttpRequest requestWith(const QString& method, const QJsonValue& parameters) {
    const QJsonObject call{{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", parameters}};
    return {.body = QJsonDocument(call).toJson(QJsonDocument::Compact)};
}

} // namespace

HttpRequest rpcRequest(const QString& method, const QJsonArray& parameters) {
    return requestWith(method, parameters);
}

HttpRequest rpcRequestByName(const QString& method, const QJsonObject& parameters) {
    return requestWith(method, parameters);
}

tl::expected<QJsonValue, RpcError> rpcResult(const HttpReply& reply) {
    // The status says little: Bitcoin Core sends errors with 404 or 500, and most other nodes with 200.
    const QJsonObject message = QJsonDocument::fromJson(reply.body).object();
    if (const QJsonValue error = message["error"]; error.isObject() && reply.status != 401) {
        const int code = error["code"].toInt();
        const QString text = printable(error["message"].toString());
        return tl::unexpected(RpcError{code, {Text::tr("The node says \"%1\". %2").arg(text, remedyFor(code))}});
    }
    if (reply.status != 200 || !message.contains("result") || message["error"].isString())
        return tl::unexpected(RpcError{0, foreignReply(reply)});
    return message["result"];
}

Failure foreignReply(const HttpReply& reply) {
    if (reply.status == 401)
        return {Text::tr("The node refused the login. Give its RPC user and password, or its cookie file."), true};
    if (reply.status == 403)
        return {Text::tr("The node does not take calls from this computer. Allow them in its configuration."), true};
    if (reply.status == 503)
        return {Text::tr("The node is too busy to answer. If that lasts, check its log.")};
    return {Text::tr("The reply (HTTP status %1) is not that of a node for this algorithm. Check the host and port; a "
                     "Pool URL starts with stratum+tcp://.")
                .arg(reply.status)};
}

tl::unexpected<Failure> malformedWork(const QString& field) {
    return tl::unexpected(
        Failure{Text::tr("The node's work has no valid \"%1\". Check that it belongs to the chosen coin.").arg(field)});
}

std::optional<quint64> readHeight(const QJsonValue& json) {
    const auto height = static_cast<quint64>(json.toInteger(-1));
    return height <= limits::kHeight ? std::optional(height) : std::nullopt;
}

} // namespace headframe
