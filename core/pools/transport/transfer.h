#pragma once

#include "core/pools/endpoint.h"
#include "core/pools/failure.h"
#include "core/pools/transport/curl_loop.h"

namespace headframe {

/// One libcurl handle aimed at an endpoint. Proxy and TLS rules, and the wording of network errors, are here alone.
/// Nothing is sent to a server whose certificate is neither trusted nor pinned.
class Transfer {
public:
    enum class Purpose { HttpRequest, RawConnection };
    using Done = std::function<void(const std::optional<Failure>&)>;

    /// `loop` must outlive it, and serve no other endpoint.
    Transfer(CurlLoop& loop, Endpoint endpoint, Purpose purpose, const QString& path = {});
    ~Transfer();
    Q_DISABLE_COPY_MOVE(Transfer)

    CURL* handle() const { return m_easy; }
    /// `done` runs once from the event loop, and may destroy this.
    void start(Done done);

private:
    static int onConnected(void* self, char* remoteIp, char* localIp, int remotePort, int localPort);
    void inspectCertificateOurselves();
    void finish(CURLcode code);
    Failure certificateFailure() const;
    Failure networkFailure(CURLcode code) const;

    CurlLoop& m_loop;
    Endpoint m_endpoint;
    CURL* m_easy = nullptr;
    Done m_done;
    std::array<char, CURL_ERROR_SIZE> m_errorText{};
    std::optional<Hash256> m_seenFingerprint;
    /// Set once verification has failed, while a second handshake fetches the fingerprint to show.
    std::optional<QString> m_untrustedBecause;
};

} // namespace headframe
