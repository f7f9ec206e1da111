#include "core/api/http_api.h"

#include "core/api/metrics.h"
#include "core/api/snapshot_json.h"

#include <QCryptographicHash>
#include <QHostAddress>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace headframe::api {
namespace {

struct Request {
    QString method;
    QString path;
    /// By lower-case name. The values of a repeated header are joined, and then pass no check.
    QHash<QString, QString> headers;
};

struct Response {
    const char* status;
    QByteArray body;
    const char* type = "text/plain; charset=utf-8";
    const char* extraHeader = "";
};

std::optional<Request> parseHead(const QString& head) {
    static const QRegularExpression firstLine(R"(^([A-Z]+) (/[^ ?]*)\S* HTTP/1\.[01]$)");
    const QStringList lines = head.split(u'\n');
    const auto match = firstLine.match(lines.first().trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    Request request{match.captured(1), match.captured(2)};
    for (const QString& line : lines.sliced(1)) {
        const qsizetype colon = line.indexOf(u':');
        if (colon < 1)
            return std::nullopt;
        QString& value = request.headers[line.first(colon).trimmed().toLower()];
        value += (value.isEmpty() ? "" : ", ") + line.sliced(colon + 1).trimmed();
    }
    return request;
}

/// Digests are compared, and in full, so that the time taken tells nothing of the token or its length.
bool bearsToken(const Request& request, const QByteArray& token) {
    const QString credentials = request.headers.value("authorization");
    if (!credentials.startsWith("Bearer ", Qt::CaseInsensitive))
        return false;
    const auto digest = [](const QByteArray& text) {
        return QCryptographicHash::hash(text, QCryptographicHash::Sha256);
    };
    const QByteArray given = digest(credentials.section(u' ', 1).trimmed().toLatin1());
    const QByteArray wanted = digest(token);
    int difference = 0;
    for (qsizetype i = 0; i < wanted.size(); ++i)
        difference |= given[i] ^ wanted[i];
    return difference == 0;
}

/// A web page can have its own name resolve to loopback, but the browser still sends that name.
bool isAddressedToLoopback(const Request& request) {
    QUrl url;
    url.setAuthority(request.headers.value("host", "localhost"), QUrl::StrictMode);
    return url.isValid() && (url.host() == "localhost" || QHostAddress(url.host()).isLoopback());
}

bool comesFromWebPage(const Request& request) {
    const QString site = request.headers.value("sec-fetch-site", "none");
    return request.headers.contains("origin") || (site != "none" && site != "same-origin");
}

QByteArray statusJson(const Report& report) {
    QJsonObject json = toJson(report.snapshot());
    json.insert("version", HEADFRAME_VERSION);
    json.insert("running", report.snapshot().running);
    json.insert("reloadRefused", report.reloadRefused);
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

Response respond(const Request& request, const QByteArray& token, const Report* report) {
    if (!token.isEmpty() && !bearsToken(request, token))
        return {.status = "401 Unauthorized",
                .body = "Send the token, as \"Authorization: Bearer TOKEN\".\n",
                .extraHeader = "WWW-Authenticate: Bearer\r\n"};
    if (token.isEmpty() && (!isAddressedToLoopback(request) || comesFromWebPage(request)))
        return {"403 Forbidden", "Without a token, ask for localhost or 127.0.0.1, and not from a web page.\n"};
    if (request.method != "GET" && request.method != "HEAD")
        return {.status = "405 Method Not Allowed",
                .body = "This endpoint is read-only.\n",
                .extraHeader = "Allow: GET, HEAD\r\n"};
    if (request.path != "/metrics" && request.path != "/status")
        return {request.path == "/" ? "200 OK" : "404 Not Found",
                "Headframe serves /metrics for Prometheus, and /status as JSON.\n"};
    if (!report)
        return {"503 Service Unavailable", "The mining engine is starting, or has stopped answering.\n"};
    if (request.path == "/status")
        return {"200 OK", statusJson(*report), "application/json"};
    return {"200 OK", toMetrics(*report), "text/plain; version=0.0.4; charset=utf-8"};
}

QByteArray toBytes(const Response& response, bool withBody = true) {
    return "HTTP/1.1 " + QByteArray(response.status) + "\r\nContent-Type: " + response.type +
           "\r\nContent-Length: " + QByteArray::number(response.body.size()) + "\r\n" + response.extraHeader +
           "Cache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\nCross-Origin-Resource-Policy: same-origin\r\n"
           "Connection: close\r\n\r\n" +
           (withBody ? response.body : QByteArray());
}

} // namespace

std::optional<QByteArray> answerHttp(const QByteArray& request, bool isAll, const QByteArray& token,
                                     const Report* report) {
    static const QRegularExpression emptyLine(R"(\n\r?\n)");
    const Response notHttp{"400 Bad Request", "This port takes plain HTTP requests, such as GET /metrics.\n"};
    // A client that opens with TLS, or with cgminer's commands, would otherwise wait out its time.
    if (!request.isEmpty() && (request[0] < 'A' || request[0] > 'Z'))
        return toBytes(notHttp);
    const QString text = QString::fromLatin1(request);
    const qsizetype end = text.indexOf(emptyLine);
    if (end < 0 && !isAll)
        return std::nullopt;
    if (end < 0)
        return toBytes({"400 Bad Request", "The request was too long, or too slow in coming.\n"});
    const std::optional<Request> parsed = parseHead(text.first(end));
    return parsed ? toBytes(respond(*parsed, token, report), parsed->method != "HEAD") : toBytes(notHttp);
}

} // namespace headframe::api
