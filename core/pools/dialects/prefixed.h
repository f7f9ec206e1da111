#pragma once

#include "core/pools/stratum/codec.h"
#include "core/pools/stratum/fields.h"
#include "core/pools/stratum/pool_side.h"

// What the dialects share that hash 32 fixed bytes and a 64-bit nonce, whose top the pool can fix.
namespace headframe::stratum {

Job prefixedJob(const QJsonValue& id, const Hash256& input, const QString& noncePrefix);
/// The 16 digits of the nonce without those that the pool fixed.
QString nonceAfterPrefix(const Share& share);
/// The rate is a number of `digits` hex digits.
Request hashrateReport(quint64 hashesPerSecond, const Hash256& rig, int digits = 64);

class PrefixCodec : public Codec {
public:
    using Codec::Codec;

    Result<> subscribed(const QJsonValue& result) override;
    Result<Notice> notified(const Message& message) override;

protected:
    struct Work {
        Hash256 input{};
        ChainPoint point;
        Target target;
        std::optional<Target> networkTarget;
        bool clean = false;
    };

    /// Reads a `mining.notify`, whose first value is always the job's id.
    virtual Work readWork(Fields& fields, const QJsonValue& params) const = 0;
    /// The submit of KawPow and legacy Ethash pools: nonce, header hash and mix in full.
    Request submitWithMix(const Share& share) const;
    Result<> readPrefix(const QJsonValue& value, Subject subject);
    /// The last job under the present prefix, if there has been one.
    Result<Notice> repeatJob();

private:
    Result<Notice> readJob(const QJsonArray& params);
    Result<Notice> changeDifficulty(const QJsonArray& params);
    /// What the last job's target would be if it came now.
    std::optional<Target> targetOfLastJob() const;

    /// Empty after an unreadable update, since the old prefix would only make invalid shares.
    std::optional<QString> m_prefix = QString();
    std::optional<QString> m_prefixOfLastJob;
    QJsonArray m_lastJob;
};

quint64 readNonce(Fields& fields, qsizetype at, const QString& prefix);
/// Nonce, header hash and mix, from position `at` on.
Result<Claim> readClaimWithMix(const PoolWork& work, const QJsonArray& params, qsizetype at, const QString& prefix);

class PrefixPoolSide : public PoolSide {
public:
    explicit PrefixPoolSide(const AlgorithmTraits& algorithm);

    std::optional<QJsonValue> greet(const Message& request) override;
    /// As `PrefixCodec::submitWithMix` writes it.
    Result<Claim> readClaim(const PoolWork& work, const Message& share) const override;

protected:
    const QString& prefix() const { return m_prefix; }

private:
    QString m_prefix;
};

} // namespace headframe::stratum
