#pragma once

#include "core/pools/stratum/codec.h"

namespace headframe::stratum {

/// Whose the top byte of the nonce is. NiceHash and proxies keep it, to share one job among 256 miners.
enum class TopNonceByte {
    /// The pool's once it lists the `nicehash` extension or sends a nonce that is not zero.
    Judged,
    Pools,
};

/// The dialect of Monero's pools and of P2Pool: xmrig/xmrig-proxy, doc/STRATUM.md and doc/STRATUM_EXT.md.
class MoneroCodec : public Codec {
public:
    MoneroCodec(const AlgorithmTraits& algorithm, const Login& login, TopNonceByte topByte)
        : Codec(algorithm, login), m_topByte(topByte) {}

    std::optional<Request> subscribe() const override { return std::nullopt; }
    Request authorize() const override;
    Result<Notice> authorized(const QJsonValue& result) override;
    std::optional<Request> keepAlive() const override;
    bool isDismissal(const QString& error, const Job* job) const override;
    Result<Notice> notified(const Message& message) override;
    std::optional<Request> submit(const Share& share) const override;

private:
    Result<Notice> readJob(const QJsonValue& members);
    std::optional<Failure> algorithmRefusal(const QString& name) const;

    TopNonceByte m_topByte;
    /// The pool's name for this connection, which every later request repeats.
    QJsonValue m_sessionId;
    bool m_sharesNameAlgorithm = false;
    JobPtr m_newestJob;
};

} // namespace headframe::stratum
