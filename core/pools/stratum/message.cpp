#include "core/pools/stratum/message.h"

#include "core/pools/pool_limits.h"
#include "core/types/utilities/bytes.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace headframe::stratum {
namespace {

constexpr int kStaleCode = 21;
constexpr int kUnknownMethodCode = -32601;

bool nestsDeeperThan(const QJsonValue& value, int levels) {
    if (!value.isArray() && !value.isObject())
        return false;
    const auto tooDeep = [levels](const QJsonValue& inner) { return nestsDeeperThan(inner, levels - 1); };
    const QJsonArray array = value.toArray();
    const QJsonObject object = value.toObject();
    return levels == 0 || std::any_of(array.begin(), array.end(), tooDeep) ||
           std::any_of(object.begin(), object.end(), tooDeep);
}

void readError(const QJsonObject& object, Message& message) {
    const QJsonValue error = object["error"];
    if (error.isArray() && !error.toArray().isEmpty()) {
        message.errorCode = error[0].toInt();
        message.error = error[1].toString(error[0].toString());
    } else if (error.isObject() && !error.toObject().isEmpty()) {
        message.errorCode = error["code"].toInt();
        message.error = error["message"].toString();
    } else if (!error.toString().isEmpty() || error.toInt() != 0 || error.toBool()) {
        message.errorCode = error.toInt();
        message.error = error.toString();
    } else if (message.result[0] == false) {
        // Conflux's refusal.
        message.error = message.result[1].toString();
    } else if (object["reject-reason"].isString() && !message.agrees()) {
        message.error = object["reject-reason"].toString();
    } else if (const QString status = message.result.toObject().value("status").toString("OK").toUpper();
               status != "OK" && status != "KEEPALIVED") {
        message.error = message.result.toObject().value("status").toString();
    }
}

QByteArray toLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

bool Message::hasHash(qsizetype at) const {
    return parseHash(param(at).toString()).has_value();
}

bool Message::agrees() const {
    return !error && !result.isNull() && !result.isUndefined() && result.toBool(true);
}

bool Message::errorMentions(const char* pattern) const {
    return error && error->contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

// Pools disagree on the numbers, so their words come first.
bool Message::saysStale() const {
    return error.value_or("").isEmpty()
               ? errorCode == kStaleCode
               : errorMentions("stale|expired|outdated|job.{0,12}not.?found|no.?job|(unknown|invalid).job|wrong work");
}

bool Message::saysUnknownMethod() const {
    return errorCode == kUnknownMethodCode || errorMentions("method|(unknown|unsupported) (request|command)");
}

Result<Message> parseMessage(const QByteArray& line) {
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(line, &problem);
    const QJsonObject object = document.object();
    if (problem.error == QJsonParseError::DeepNesting || nestsDeeperThan(object, limits::kNesting))
        return fail(Text::tr("The pool sent a message nested more than %1 levels deep.").arg(limits::kNesting));
    if (!document.isObject())
        return fail(Text::tr("The pool sent a line that is not a JSON object."));
    Message message{.id = object["id"],
                    .method = object["method"].toString(),
                    .params = object["params"].toArray(),
                    .named = object["params"].toObject(),
                    .result = object["result"],
                    .members = object};
    readError(object, message);
    return message;
}

QByteArray requestLine(const QJsonValue& id, const Request& request) {
    QJsonObject object{{"id", id}, {"method", request.method}, {"params", request.params}};
    if (!request.named.isEmpty())
        object["params"] = request.named;
    if (!request.named.isEmpty() || request.method.startsWith("eth_"))
        object["jsonrpc"] = "2.0";
    if (!request.worker.isEmpty())
        object["worker"] = request.worker;
    return toLine(object);
}

QByteArray resultLine(const QJsonValue& id, const QJsonValue& result) {
    return toLine({{"id", id}, {"result", result}, {"error", QJsonValue::Null}});
}

QByteArray errorLine(const QJsonValue& id, int code, const QString& text) {
    return toLine({{"id", id}, {"result", QJsonValue::Null}, {"error", QJsonArray{code, text, QJsonValue::Null}}});
}

} // namespace headframe::stratum
