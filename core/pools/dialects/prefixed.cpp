#include "core/pools/dialects/prefixed.h"

#include <QRandomGenerator>

#include <bit>

namespace headframe::stratum {

Job prefixedJob(const QJsonValue& id, const Hash256& input, const QString& noncePrefix) {
    return {.id = idText(id),
            .nonces = {parseHexNumber(noncePrefix.leftJustified(kNonceDigits, u'0')).value_or(0),
                       parseHexNumber(noncePrefix.leftJustified(kNonceDigits, u'f')).value_or(0)},
            .input = [bytes = toBytes(input)](quint64 /*roll*/) { return bytes; },
            .origin = id};
}

QString nonceAfterPrefix(const Share& share) {
    const int freeBits = std::popcount(share.job->nonces.last - share.job->nonces.first);
    return toHexNumber(share.nonce, kNonceDigits).right(freeBits / 4);
}

Request hashrateReport(quint64 hashesPerSecond, const Hash256& rig, int digits) {
    return {"eth_submitHashrate", {"0x" + toHexNumber(hashesPerSecond, digits), "0x" + toHex(rig)}};
}

Result<> PrefixCodec::subscribed(const QJsonValue& result) {
    // Some pools give the prefix only later, in an update, and some never fix one.
    return result[1].isString() ? readPrefix(result[1], Subject::Greeting) : Result<>();
}

Result<Notice> PrefixCodec::notified(const Message& message) {
    if (message.method == "mining.set_extranonce")
        return readPrefix(message.param(0), Subject::Update).map([] { return Notice{}; });
    if (message.method == "mining.set_difficulty")
        return changeDifficulty(message.params);
    if (message.method == "mining.set_target")
        return Notice{.target = Target::fromHex(message.param(0).toString())};
    return message.method == "mining.notify" ? readJob(message.params) : Notice{};
}

Request PrefixCodec::submitWithMix(const Share& share) const {
    QJsonArray params = ethashSolution(share);
    params.prepend(wireId(*share.job));
    params.prepend(login().fullName());
    return {"mining.submit", params};
}

Result<> PrefixCodec::readPrefix(const QJsonValue& value, Subject subject) {
    Fields fields(QJsonArray{value}, subject);
    const QString prefix = fields.noncePrefix(0);
    m_prefix = fields.verdict() ? std::optional(prefix) : std::nullopt;
    return fields.verdict();
}

Result<Notice> PrefixCodec::repeatJob() {
    return m_lastJob.isEmpty() ? Notice{} : readJob(m_lastJob);
}

Result<Notice> PrefixCodec::readJob(const QJsonArray& params) {
    Fields fields(params, Subject::Job);
    fields.jobId(0);
    const Work work = readWork(fields, params);
    fields.require(m_prefix.has_value(), Text::tr("The nonce prefix is unknown."));
    return fields.verdict().map([&] {
        Job job = prefixedJob(params[0], work.input, *m_prefix);
        job.point = work.point;
        job.target = work.target;
        job.networkTarget = work.networkTarget;
        m_lastJob = params;
        const bool prefixChanged = std::exchange(m_prefixOfLastJob, m_prefix) != m_prefix;
        return Notice{std::make_shared<const Job>(std::move(job)), work.clean || prefixChanged};
    });
}

Result<Notice> PrefixCodec::changeDifficulty(const QJsonArray& params) {
    const auto before = targetOfLastJob();
    return readDifficulty(params).map([&] {
        // In some dialects it is only for display.
        const auto after = targetOfLastJob();
        return Notice{.target = after == before ? std::nullopt : after};
    });
}

std::optional<Target> PrefixCodec::targetOfLastJob() const {
    Fields fields(m_lastJob, Subject::Job);
    return m_lastJob.isEmpty() ? std::nullopt : std::optional(readWork(fields, m_lastJob).target);
}

quint64 readNonce(Fields& fields, qsizetype at, const QString& prefix) {
    const QString digits = toHex(fields.bytes(at, "nonce", sizeof(quint64)));
    fields.require(digits.size() == kNonceDigits, Text::tr("The nonce is not 16 hex digits."));
    fields.require(digits.startsWith(prefix), Text::tr("The nonce lacks the pool's prefix."));
    return parseHexNumber(digits).value_or(0);
}

Result<Claim> readClaimWithMix(const PoolWork& work, const QJsonArray& params, qsizetype at, const QString& prefix) {
    Fields fields(params, Subject::Share);
    const Claim claim{toBytes(work.header), readNonce(fields, at, prefix), fields.hash(at + 2, "mix")};
    fields.require(fields.hash(at + 1, "header hash") == work.header, Text::tr("The header hash is not its job's."));
    return fields.verdict().map([&] { return claim; });
}

PrefixPoolSide::PrefixPoolSide(const AlgorithmTraits& algorithm)
    : PoolSide(algorithm), m_prefix(toHexNumber(QRandomGenerator::global()->bounded(0x10000), 4)) {}

std::optional<QJsonValue> PrefixPoolSide::greet(const Message& request) {
    if (request.method != "mining.subscribe")
        return std::nullopt;
    return QJsonArray{QJsonValue::Null, m_prefix, (kNonceDigits - m_prefix.size()) / 2};
}

Result<Claim> PrefixPoolSide::readClaim(const PoolWork& work, const Message& share) const {
    return readClaimWithMix(work, share.params, 2, m_prefix);
}

} // namespace headframe::stratum
