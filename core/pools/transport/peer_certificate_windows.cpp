// libcurl's own list will not do: under Schannel its order differs between versions of Windows, so that its first entry
// can be any certificate that the server chose to send along, a pinned one too.

#include "core/pools/transport/peer_certificate.h"

#define SECURITY_WIN32
#include <schannel.h>
#include <security.h>

namespace headframe {

// Schannel always does.
void keepPeerCertificate(CURL* /*easy*/) {}

QByteArray peerCertificate(CURL* easy) {
    curl_tlssessioninfo* session = nullptr;
    const CERT_CONTEXT* certificate = nullptr;
    if (curl_easy_getinfo(easy, CURLINFO_TLS_SSL_PTR, &session) != CURLE_OK ||
        session->backend != CURLSSLBACKEND_SCHANNEL || !session->internals ||
        QueryContextAttributesW(static_cast<CtxtHandle*>(session->internals), SECPKG_ATTR_REMOTE_CERT_CONTEXT,
                                static_cast<void*>(&certificate)) != SEC_E_OK ||
        !certificate)
        return {};
    QByteArray der(reinterpret_cast<const char*>(certificate->pbCertEncoded), certificate->cbCertEncoded);
    CertFreeCertificateContext(certificate);
    return der;
}

} // namespace headframe
