#include "core/pools/transport/web_request.h"

#include <QTimer>

namespace headframe {

void sendToUrl(const QString& url, const QString& proxy, HttpRequest request, QObject* context,
               std::function<void(const HttpOutcome&)> done) {
    const Result<Endpoint> endpoint = parseWebUrl(url, proxy);
    if (!endpoint) {
        QTimer::singleShot(0, context, [tell = std::move(done), failure = Failure{endpoint.error().message, true}] {
            tell(tl::unexpected(failure));
        });
        return;
    }
    if (request.user.isEmpty() && request.password.isEmpty()) {
        request.user = endpoint->user;
        request.password = endpoint->password;
    }
    auto* client = new HttpClient(*endpoint, context);
    client->send(request, [client, tell = std::move(done)](const HttpOutcome& outcome) {
        client->deleteLater();
        tell(outcome);
    });
}

} // namespace headframe
