#include "core/pools/transport/peer_certificate.h"

namespace headframe {

void keepPeerCertificate(CURL* easy) {
    curl_easy_setopt(easy, CURLOPT_CERTINFO, 1L);
}

QByteArray peerCertificate(CURL* easy) {
    curl_certinfo* chain = nullptr;
    if (curl_easy_getinfo(easy, CURLINFO_CERTINFO, &chain) != CURLE_OK || !chain || chain->num_of_certs < 1)
        return {};
    // The last match counts: libcurl appends the PEM after the fields that the certificate's author named.
    QByteArray der;
    constexpr QByteArrayView begin = "Cert:-----BEGIN CERTIFICATE-----";
    for (const curl_slist* field = chain->certinfo[0]; field; field = field->next) {
        if (const QByteArray text(field->data); text.startsWith(begin))
            der = QByteArray::fromBase64(text.left(text.indexOf("-----END")).mid(begin.size()));
    }
    return der;
}

} // namespace headframe
