#include "core/pools/transport/transfer.h"

#include "core/pools/transport/peer_certificate.h"
#include "core/types/utilities/units.h"

#include <QCryptographicHash>
#include <QFile>

namespace headframe {
namespace {

constexpr long kConnectSeconds = 15;

/// The SHA-256 of the server's own certificate, as `openssl x509 -fingerprint -sha256` prints it.
std::optional<Hash256> peerFingerprint(CURL* easy) {
    const QByteArray der = peerCertificate(easy);
    return der.isEmpty() ? std::nullopt
                         : std::optional(toHash(QCryptographicHash::hash(der, QCryptographicHash::Sha256)));
}

} // namespace

Transfer::Transfer(CurlLoop& loop, Endpoint endpoint, Purpose purpose, const QString& path)
    : m_loop(loop), m_endpoint(std::move(endpoint)), m_easy(curl_easy_init()) {
    const QString url = (m_endpoint.tls ? "https://" : "http://") + m_endpoint.label() + path;
    curl_easy_setopt(m_easy, CURLOPT_URL, url.toUtf8().constData());
    curl_easy_setopt(m_easy, CURLOPT_CONNECT_ONLY, purpose == Purpose::RawConnection ? 1L : 0L);
    curl_easy_setopt(m_easy, CURLOPT_ERRORBUFFER, m_errorText.data());
    curl_easy_setopt(m_easy, CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
    curl_easy_setopt(m_easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(m_easy, CURLOPT_NOSIGNAL, 1L);
    // Otherwise dropping a transfer waits for its name lookup to end.
    curl_easy_setopt(m_easy, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(m_easy, CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    curl_easy_setopt(m_easy, CURLOPT_SSL_ENABLE_ALPN, 0L);
    curl_easy_setopt(m_easy, CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
    // Only Windows would fetch revocation lists: on this thread, around the proxy, and in vain for a private authority.
    curl_easy_setopt(m_easy, CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_NO_REVOKE});

    // Both are always set, so that no environment variable adds a proxy or goes around one.
    curl_easy_setopt(m_easy, CURLOPT_PROXY, m_endpoint.proxy.toUtf8().constData());
    curl_easy_setopt(m_easy, CURLOPT_NOPROXY, "");
    curl_easy_setopt(m_easy, CURLOPT_HTTPPROXYTUNNEL, m_endpoint.proxy.startsWith("http") ? 1L : 0L);

    if (!m_endpoint.authorityFile.isEmpty())
        curl_easy_setopt(m_easy, CURLOPT_CAINFO, QFile::encodeName(m_endpoint.authorityFile).constData());
    if (m_endpoint.fingerprint)
        inspectCertificateOurselves();
}

Transfer::~Transfer() {
    m_loop.remove(m_easy);
    curl_easy_cleanup(m_easy);
}

void Transfer::start(Done done) {
    m_done = std::move(done);
    m_loop.add(m_easy, [this](CURLcode code) { finish(code); });
}

// libcurl can pin only public keys, while pools publish the fingerprints of whole certificates.
void Transfer::inspectCertificateOurselves() {
    curl_easy_setopt(m_easy, CURLOPT_SSL_VERIFYPEER, 0L);
    curl_easy_setopt(m_easy, CURLOPT_SSL_VERIFYHOST, 0L);
    keepPeerCertificate(m_easy);
    // Only a full handshake shows the certificate.
    curl_easy_setopt(m_easy, CURLOPT_SSL_SESSIONID_CACHE, 0L);
    curl_easy_setopt(m_easy, CURLOPT_PREREQFUNCTION, &Transfer::onConnected);
    curl_easy_setopt(m_easy, CURLOPT_PREREQDATA, this);
}

int Transfer::onConnected(void* self, char* /*remoteIp*/, char* /*localIp*/, int /*remotePort*/, int /*localPort*/) {
    auto* transfer = static_cast<Transfer*>(self);
    // A loop serves one endpoint, and libcurl closes a connection that is aborted here, so one that is used again has
    // passed before. monerod's digest login works only on one connection.
    long newConnections = 1;
    curl_easy_getinfo(transfer->m_easy, CURLINFO_NUM_CONNECTS, &newConnections);
    transfer->m_seenFingerprint =
        newConnections == 0 ? transfer->m_endpoint.fingerprint : peerFingerprint(transfer->m_easy);
    const bool pinned = transfer->m_seenFingerprint && transfer->m_seenFingerprint == transfer->m_endpoint.fingerprint;
    return pinned ? CURL_PREREQFUNC_OK : CURL_PREREQFUNC_ABORT;
}

void Transfer::finish(CURLcode code) {
    if (code == CURLE_PEER_FAILED_VERIFICATION && !m_untrustedBecause) {
        m_untrustedBecause = printable(QString::fromUtf8(m_errorText.data())).remove("SSL certificate problem: ");
        m_loop.remove(m_easy);
        inspectCertificateOurselves();
        curl_easy_setopt(m_easy, CURLOPT_FRESH_CONNECT, 1L);
        start(std::exchange(m_done, {}));
        return;
    }
    const bool connected = code == CURLE_OK || code == CURLE_ABORTED_BY_CALLBACK;
    const bool unpinned = m_endpoint.fingerprint && m_seenFingerprint != m_endpoint.fingerprint;
    std::optional<Failure> failure;
    if (m_untrustedBecause || (connected && unpinned))
        failure = certificateFailure();
    else if (code != CURLE_OK)
        failure = networkFailure(code);
    std::exchange(m_done, {})(failure);
}

Failure Transfer::certificateFailure() const {
    //: In place of a TLS fingerprint.
    const Text seen = m_seenFingerprint ? Text::verbatim(toHex(*m_seenFingerprint)) : Text::tr("unknown");
    if (m_untrustedBecause && m_endpoint.isWebService)
        return {Text::tr("The TLS certificate of %1 is not trusted (%2). Check the URL and this computer's clock.")
                    .arg(m_endpoint.label(), *m_untrustedBecause),
                true};
    if (m_untrustedBecause)
        return {Text::tr("The TLS certificate of %1 is not trusted (%2). If the operator confirms its SHA-256 "
                         "fingerprint %3, enter that as the pool's TLS fingerprint (--tls-fingerprint).")
                    .arg(m_endpoint.label(), *m_untrustedBecause, seen),
                true};
    return {Text::tr("The TLS certificate of %1 is not the pinned one: its fingerprint is %2. Change the pool's TLS "
                     "fingerprint only if the operator confirms the new one.")
                .arg(m_endpoint.label(), seen),
            true};
}

Failure Transfer::networkFailure(CURLcode code) const {
    const QString label = m_endpoint.label();
    const QString detail = printable(QString::fromUtf8(m_errorText[0] ? m_errorText.data() : curl_easy_strerror(code)));
    const bool viaProxy = !m_endpoint.proxy.isEmpty();
    long tunnelStatus = 0;
    curl_easy_getinfo(m_easy, CURLINFO_HTTP_CONNECTCODE, &tunnelStatus);

    if (code == CURLE_COULDNT_RESOLVE_PROXY || (viaProxy && code == CURLE_COULDNT_CONNECT && tunnelStatus == 0))
        return {Text::tr("The proxy for %1 cannot be reached. Check its address, and that it is running.").arg(label)};
    if (code == CURLE_PROXY || tunnelStatus >= 300)
        return {
            Text::tr("The proxy did not connect to %1 (%2). Check the proxy's login and the URL.").arg(label, detail)};
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return {Text::tr("The name %1 was not found. Check its spelling and the network.").arg(m_endpoint.host)};
    case CURLE_COULDNT_CONNECT:
        return {Text::tr("Nothing accepts connections at %1. Check the host and port, and the network.").arg(label)};
    case CURLE_OPERATION_TIMEDOUT:
        return {Text::tr("%1 did not answer in time. Check the host and port, and any firewall.").arg(label)};
    case CURLE_SSL_CONNECT_ERROR:
        return {Text::tr("The TLS handshake with %1 failed (%2). Check that this port uses TLS.").arg(label, detail)};
    case CURLE_WRITE_ERROR:
        return {Text::tr("%1 sent a reply over the size limit. Check that it is the right server.").arg(label)};
    default:
        return {Text::tr("The connection to %1 failed (%2). Check the URL and the network.").arg(label, detail)};
    }
}

} // namespace headframe
