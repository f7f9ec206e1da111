#pragma once

#include "core/pools/endpoint.h"
#include "core/pools/failure.h"

#include <QMap>
#include <QObject>

#include <chrono>
#include <functional>
#include <memory>

namespace headframe {

enum class HttpLogin { Basic, Digest };

struct HttpRequest {
    /// Appended to the endpoint's path, such as `/mining/candidate`.
    QString path;
    /// What to POST. Empty: a GET.
    QByteArray body;
    /// Sent when either is not empty. The endpoint's own are not used unless copied here.
    QString user;
    QString password;
    HttpLogin login = HttpLogin::Basic;
    /// For the whole exchange. Zero: none.
    std::chrono::milliseconds timeout{30'000};
    /// A longer reply is a failure.
    qsizetype largestReplyBytes = 1 << 20;
    QByteArray contentType = "application/json";
    /// By name. Line breaks in a value become blanks.
    QMap<QByteArray, QByteArray> headers;
};

struct HttpReply {
    int status = 0;
    QByteArray body;
    /// By name, in lower case.
    QMap<QByteArray, QByteArray> headers;
};

/// A reply with any status code is a value; only the lack of a complete reply is a failure.
using HttpOutcome = tl::expected<HttpReply, Failure>;

/// Requests to one endpoint over libcurl, driven by the event loop, with the endpoint's proxy and TLS rules.
/// Requests run side by side, connections are reused, and redirects are not followed.
class HttpClient : public QObject {
    Q_OBJECT

public:
    explicit HttpClient(Endpoint endpoint, QObject* parent = nullptr);
    ~HttpClient() override;

    /// `done` runs once, later, from the event loop, and may send, cancel or destroy the client.
    void send(const HttpRequest& request, std::function<void(const HttpOutcome&)> done);
    /// Drops every request under way without running its `done`, as destruction does.
    void cancelAll();

private:
    struct Exchange;
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace headframe
