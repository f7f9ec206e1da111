#pragma once

#include "core/pools/stratum/message.h"
#include "core/types/work/algorithm_traits.h"
#include "core/types/work/job.h"

namespace headframe::stratum {

/// The pretended network's compact target, which no share will meet.
constexpr quint32 kPracticeNetworkBits = 0x17023a04;

/// A job as the practice pool makes it up, before a dialect puts it into words.
struct PoolWork {
    /// Random, so that no two jobs are alike.
    Hash256 header{};
    ChainPoint point;
    double hashesPerShare = 1;
    /// Withdraws the earlier jobs, where the dialect can say so.
    bool clean = false;

    QString id() const;
    qint64 height() const { return static_cast<qint64>(point.height.value_or(0)); }
    /// 64 hex digits.
    QString seedHash() const;
};

/// What a miner says it has found.
struct Claim {
    QByteArray input;
    quint64 nonce = 0;
    std::optional<Hash256> mix;
    std::optional<Hash> hash;
};

enum class RequestKind {
    Login,
    Share,
    Work,
    /// Needs only a yes, like a hashrate report.
    Optional,
    Unknown,
};

/// The pool's side of a dialect on one connection, with no clock or socket. Lines are given without their ending.
class PoolSide {
public:
    explicit PoolSide(AlgorithmTraits algorithm) : m_algorithm(std::move(algorithm)) {}
    virtual ~PoolSide() = default;

    /// The result for a request that comes before the login, or nothing for any other.
    virtual std::optional<QJsonValue> greet(const Message& /*request*/) { return std::nullopt; }
    virtual RequestKind kindOf(const QString& method) const;
    /// The result that says yes to a share or an optional request.
    virtual QJsonValue consent() const { return true; }
    virtual QByteArray refusal(const QJsonValue& id, int code, const QString& text) const;
    /// The lines that answer the login with this id, and give the first work.
    virtual QByteArrayList welcome(const QJsonValue& id, const PoolWork& work) const;
    /// The lines that give the work to the miner.
    virtual QByteArrayList announce(const PoolWork& work) const = 0;
    /// Exactly what the miner will read from those lines.
    virtual Target target(const PoolWork& work) const;
    /// The `PoolWork::id` that a submission names.
    virtual QString workId(const Message& share) const { return share.param(1).toString(); }
    virtual Result<Claim> readClaim(const PoolWork& work, const Message& share) const = 0;

protected:
    const AlgorithmTraits& algorithm() const { return m_algorithm; }
    /// For the dialects that give a difficulty and no target.
    double difficultyOf(const PoolWork& work) const;

private:
    AlgorithmTraits m_algorithm;
};

QByteArray notificationLine(const QString& method, const QJsonArray& params);

} // namespace headframe::stratum
