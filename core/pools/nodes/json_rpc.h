#pragma once

#include "core/pools/nodes/node_protocol.h"

#include <QJsonArray>
#include <QJsonObject>

namespace headframe {

/// Error codes of JSON-RPC itself.
constexpr int kRpcUnknownMethod = -32601;
constexpr int kRpcInvalidParameters = -32602;

struct RpcError {
    /// 0 when the reply is not JSON-RPC at all.
    int code = 0;
    Failure failure;
};

HttpRequest rpcRequest(const QString& method, const QJsonArray& parameters = {});
HttpRequest rpcRequestByName(const QString& method, const QJsonObject& parameters);
/// A call's `result`, which may be null.
tl::expected<QJsonValue, RpcError> rpcResult(const HttpReply& reply);

/// For a reply that is not in the protocol at all.
Failure foreignReply(const HttpReply& reply);
/// For work whose `field` is missing or out of bounds.
tl::unexpected<Failure> malformedWork(const QString& field);

/// Within `limits::kHeight`.
std::optional<quint64> readHeight(const QJsonValue& json);

} // namespace headframe
