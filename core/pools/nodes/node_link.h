#pragma once

#include "core/pools/transport/http_client.h"

namespace headframe {

/// HTTP requests to a node, with its login added.
class NodeLink {
public:
    /// A `cookieFile` takes the place of the endpoint's user and password.
    NodeLink(const Endpoint& endpoint, const QString& cookieFile, HttpLogin login = HttpLogin::Basic);

    /// As `HttpClient::send`.
    void send(HttpRequest request, std::function<void(const HttpOutcome&)> done);
    void cancelAll();

private:
    Endpoint m_endpoint;
    QString m_cookieFile;
    HttpLogin m_login;
    HttpClient m_client;
    /// Replaced by `cancelAll`, which silences the failures that are still waiting to be reported.
    std::shared_ptr<bool> m_uncancelled = std::make_shared<bool>();
};

} // namespace headframe
