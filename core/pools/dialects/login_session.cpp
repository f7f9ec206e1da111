#include "core/pools/dialects/login_session.h"

#include "core/pools/stratum/fields.h"

#include <QRegularExpression>

namespace headframe::stratum {

QJsonObject jobMembers(const Message& message) {
    return message.method == "job" ? message.named["job"].toObject(message.named) : message.result["job"].toObject();
}

Result<Notice> LoginCodec::authorized(const QJsonValue& result) {
    Fields fields(QJsonArray{result["id"]}, Subject::LoginAnswer);
    fields.jobId(0);
    if (const auto verdict = fields.verdict(); !verdict)
        return tl::unexpected(verdict.error());
    const bool isNewSession = std::exchange(m_sessionId, result["id"]) != result["id"];
    m_extensions = result["extensions"].toArray();
    auto notice = result["job"].isObject() ? readJob(result["job"]) : Notice{};
    if (notice && isNewSession)
        notice->clean = true;
    return notice;
}

std::optional<Request> LoginCodec::keepAlive() const {
    return Request{.method = "keepalived", .named = {{"id", m_sessionId}}};
}

bool LoginCodec::isDismissal(const QString& error, const Job* /*job*/) const {
    static const QRegularExpression forgottenOrBanned(R"(^unauthenticated|\bbanned\b)",
                                                      QRegularExpression::CaseInsensitiveOption);
    return error.contains(forgottenOrBanned);
}

Result<Notice> LoginCodec::notified(const Message& message) {
    if (message.method != "job")
        return Notice{};
    if (m_sessionId.isNull())
        return fail(Text::tr("The pool sent a job before it had opened a session."));
    auto notice = readJob(jobMembers(message));
    if (notice && message.named["clean_jobs"].toBool())
        notice->clean = true;
    return notice;
}

Request LoginCodec::loginRequest(const QString& name) const {
    return {.method = "login", .named = {{"login", name}, {"pass", login().passwordToSend()}, {"agent", kUserAgent}}};
}

Request LoginCodec::submitRequest(const Share& share, const QString& nonce) const {
    return {.method = "submit",
            .named = {{"id", m_sessionId},
                      {"job_id", wireId(*share.job)},
                      {"nonce", nonce},
                      {"result", toHex(share.digest.hash)}}};
}

RequestKind LoginPoolSide::kindOf(const QString& method) const {
    static const QMap<QString, RequestKind> kinds{
        {"login", RequestKind::Login}, {"submit", RequestKind::Share}, {"keepalived", RequestKind::Optional}};
    return kinds.value(method, RequestKind::Unknown);
}

QJsonValue LoginPoolSide::consent() const {
    return QJsonObject{{"status", "OK"}};
}

QByteArrayList LoginPoolSide::welcome(const QJsonValue& id, const PoolWork& work) const {
    return {resultLine(
        id, QJsonObject{
                {"id", "practice"}, {"job", jobOf(work)}, {"extensions", QJsonArray{"keepalive"}}, {"status", "OK"}})};
}

QByteArrayList LoginPoolSide::announce(const PoolWork& work) const {
    return {requestLine(QJsonValue::Null, {.method = "job", .named = notificationOf(work)})};
}

QString LoginPoolSide::workId(const Message& share) const {
    return share.named["job_id"].toString();
}

} // namespace headframe::stratum
