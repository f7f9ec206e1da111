// The two Ethash dialects with stratum's methods. Their jobs have a seed but no height.

#include "core/pools/dialects/families.h"
#include "core/pools/dialects/prefixed.h"

namespace headframe::stratum {
namespace {

bool isJob(const Message& message) {
    return message.method == "mining.notify" && message.hasHash(1) && message.hasHash(2) && message.params.size() <= 5;
}

/// The oldest one, with the target in the job.
class LegacyCodec : public PrefixCodec {
public:
    using PrefixCodec::PrefixCodec;

    std::optional<Request> reportHashrate(quint64 hashesPerSecond, const Hash256& rig) const override {
        return hashrateReport(hashesPerSecond, rig);
    }

    std::optional<Request> submit(const Share& share) const override { return submitWithMix(share); }

private:
    Work readWork(Fields& fields, const QJsonValue& /*params*/) const override {
        return {.input = fields.hash(1, "header hash"),
                .point = {.key = toBytes(fields.hash(2, "seed hash"))},
                .target = fields.hexTarget(3),
                .clean = fields.flag(4)};
    }
};

class LegacyPoolSide : public PrefixPoolSide {
public:
    using PrefixPoolSide::PrefixPoolSide;

    QByteArrayList announce(const PoolWork& work) const override {
        return {notificationLine("mining.notify",
                                 {work.id(), toHex(work.header), work.seedHash(), target(work).toHex(), work.clean})};
    }
};

/// NiceHash's EthereumStratum/1.0.0, whose shares have no mix.
class EthereumStratumCodec : public LegacyCodec {
public:
    using LegacyCodec::LegacyCodec;

    std::optional<Request> subscribe() const override {
        return Request{"mining.subscribe", {kUserAgent, "EthereumStratum/1.0.0"}};
    }

    Result<> subscribed(const QJsonValue& result) override {
        return result[1].isString() ? LegacyCodec::subscribed(result)
                                    : fail(Text::tr("The pool sent a greeting without a nonce prefix."));
    }

    std::optional<Request> submit(const Share& share) const override {
        return Request{"mining.submit", {login().fullName(), wireId(*share.job), nonceAfterPrefix(share)}};
    }

private:
    Work readWork(Fields& fields, const QJsonValue& params) const override {
        // The legacy dialect has a target there, and its two hashes the other way round.
        fields.require(params[3].toString().size() <= QStringView(u"false").size(),
                       Text::tr("The form is not EthereumStratum's."));
        return {.input = fields.hash(2, "header hash"),
                .point = {.key = toBytes(fields.hash(1, "seed hash"))},
                .target = algorithm().difficultyOne.dividedBy(difficulty()),
                .clean = fields.flag(3)};
    }
};

class EthereumStratumPoolSide : public PrefixPoolSide {
public:
    using PrefixPoolSide::PrefixPoolSide;

    QByteArrayList announce(const PoolWork& work) const override {
        return {notificationLine("mining.set_difficulty", {difficultyOf(work)}),
                notificationLine("mining.notify", {work.id(), work.seedHash(), toHex(work.header), work.clean})};
    }

    Target target(const PoolWork& work) const override {
        return algorithm().difficultyOne.dividedBy(difficultyOf(work));
    }

    Result<Claim> readClaim(const PoolWork& work, const Message& share) const override {
        Fields fields({QString(prefix() + share.param(2).toString())}, Subject::Share);
        const Claim claim{toBytes(work.header), readNonce(fields, 0, prefix())};
        return fields.verdict().map([&] { return claim; });
    }
};

} // namespace

std::vector<Dialect> ethashStratumDialects() {
    const QString algorithms = "Ethash/Etchash";
    return {{.name = "ethereumstratum",
             .title = "EthereumStratum/1.0.0",
             .algorithms = algorithms,
             .isJob = isJob,
             .createCodec = makeCodec<EthereumStratumCodec>,
             .createPoolSide = makePoolSide<EthereumStratumPoolSide>,
             .jobsHaveHeight = false},
            {.name = "ethash-legacy",
             .title = "Stratum (Ethash)",
             .algorithms = algorithms,
             .isJob = isJob,
             .createCodec = makeCodec<LegacyCodec>,
             .createPoolSide = makePoolSide<LegacyPoolSide>,
             .jobsHaveHeight = false}};
}

} // namespace headframe::stratum
