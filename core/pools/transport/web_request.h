#pragma once

#include "core/pools/transport/http_client.h"

namespace headframe {

/// One request to an `http://` or `https://` URL, whose path and query are kept as written and followed by
/// `request.path`. A login in the URL is sent as Basic. `proxy` is as in the settings, or empty. Redirects are not
/// followed, and a failure names the host and port but nothing else of the URL.
/// `done` runs once, later, from the event loop. Destroying `context` drops the request.
void sendToUrl(const QString& url, const QString& proxy, HttpRequest request, QObject* context,
               std::function<void(const HttpOutcome&)> done);

} // namespace headframe
