// The stratum of Conflux's node, which its pools copy: Conflux-Chain/conflux-rust, crates/stratum. It has no nonce
// prefix, but NiceHash adds one: nicehash/Specifications, Octopus_NiceHash_v1.0.txt.

#include "core/pools/dialects/families.h"
#include "core/pools/dialects/prefixed.h"
#include "core/pools/pool_limits.h"

namespace headframe::stratum {
namespace {

bool isJob(const Message& message) {
    return message.method == "mining.notify" && !message.hasHash(1) && message.hasHash(2) &&
           message.param(3).isString() && message.params.size() <= 5;
}

class ConfluxCodec : public PrefixCodec {
public:
    using PrefixCodec::PrefixCodec;

    std::optional<Request> subscribe() const override { return std::nullopt; }
    Request authorize() const override { return {"mining.subscribe", {login().fullName(), login().passwordToSend()}}; }

    // A prefix here, as other dialects give it, also binds a job that came first.
    Result<Notice> authorized(const QJsonValue& result) override {
        if (!result[1].isString())
            return Notice{};
        return subscribed(result).and_then([this] { return repeatJob(); });
    }

    Result<Notice> notified(const Message& message) override {
        // NiceHash's specification calls the member `xn`, and its example `xn:`.
        const QJsonValue prefix = message.members.contains("xn") ? message.members["xn"] : message.members["xn:"];
        const Result<> read = prefix.isString() ? readPrefix(prefix, Subject::Job) : Result<>();
        return read.and_then([&] { return PrefixCodec::notified(message); });
    }

    std::optional<Request> submit(const Share& share) const override {
        return Request{"mining.submit",
                       {login().fullName(), wireId(*share.job), "0x" + toHexNumber(share.nonce, kNonceDigits),
                        "0x" + toHex(share.input)}};
    }

private:
    Work readWork(Fields& fields, const QJsonValue& /*params*/) const override {
        return {.input = fields.hash(2, "header hash"),
                .point = {.height = fields.count(1, "height", limits::kHeight)},
                .target = fields.hexTarget(3).previous()};
    }
};

class ConfluxPoolSide : public PoolSide {
public:
    using PoolSide::PoolSide;

    RequestKind kindOf(const QString& method) const override {
        if (method == "mining.subscribe")
            return RequestKind::Login;
        return method == "mining.submit" ? RequestKind::Share : RequestKind::Unknown;
    }

    QJsonValue consent() const override { return QJsonArray{true}; }

    QByteArray refusal(const QJsonValue& id, int /*code*/, const QString& text) const override {
        return resultLine(id, QJsonArray{false, text});
    }

    QByteArrayList announce(const PoolWork& work) const override {
        return {notificationLine("mining.notify", {work.id(), QString::number(work.height()), "0x" + toHex(work.header),
                                                   "0x" + PoolSide::target(work).toHex()})};
    }

    Target target(const PoolWork& work) const override { return PoolSide::target(work).previous(); }

    Result<Claim> readClaim(const PoolWork& work, const Message& share) const override {
        Fields fields(share.params, Subject::Share);
        const Claim claim{toBytes(work.header), readNonce(fields, 2, {})};
        fields.require(fields.hash(3, "header hash") == work.header, Text::tr("The header hash is not its job's."));
        return fields.verdict().map([&] { return claim; });
    }
};

} // namespace

std::vector<Dialect> confluxDialects() {
    return {{"conflux", "Stratum (Conflux)", "Octopus", isJob, makeCodec<ConfluxCodec>, makePoolSide<ConfluxPoolSide>}};
}

} // namespace headframe::stratum
