#pragma once

#include <QByteArray>

#include <curl/curl.h>

namespace headframe {

/// Call it before connecting, so that the certificate can be asked for afterwards.
void keepPeerCertificate(CURL* easy);
/// The DER of the server's own certificate, whose key the handshake proved, or empty. Call it while connected.
QByteArray peerCertificate(CURL* easy);

} // namespace headframe
