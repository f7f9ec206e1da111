// Bitcoin's Stratum V1, with version rolling (BIP 310) for the algorithms that use it.

#include "core/pools/dialects/families.h"
#include "core/pools/pool_limits.h"
#include "core/pools/stratum/bitcoin_work.h"
#include "core/pools/stratum/fields.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QtEndian>

namespace headframe::stratum {
namespace {

constexpr int kWordDigits = 8;
constexpr int kExtranonce2Bytes = 4;

struct Origin {
    QJsonValue id;
    qsizetype extranonce2Bytes = 0;
    quint32 version = 0;
};

QByteArray extranonce2(quint64 roll, qsizetype size) {
    QByteArray bytes(sizeof roll, '\0');
    qToLittleEndian(roll, bytes.data());
    return bytes.leftJustified(size, '\0', true);
}

bool isJob(const Message& message) {
    return message.method == "mining.notify" && message.hasHash(1) && message.param(4).isArray();
}

class V1Codec : public Codec {
public:
    using Codec::Codec;

    std::optional<Request> configure() const override;
    Notice configured(const QJsonValue& result) override;
    Result<> subscribed(const QJsonValue& result) override;
    Result<Notice> notified(const Message& message) override;
    std::optional<Request> submit(const Share& share) const override;

private:
    struct Extranonce {
        QByteArray poolPart;
        qsizetype ownBytes = 0;
    };

    Target target() const { return algorithm().difficultyOne.dividedBy(difficulty()); }
    Result<> readExtranonce(const QJsonArray& values, qsizetype at, Subject subject);
    Result<Notice> readJob(const QJsonArray& params);
    Notice changeMask(quint32 mask);

    std::optional<Extranonce> m_extranonce;
    bool m_extranonceChanged = false;
    /// Empty until the pool allows rolling.
    std::optional<quint32> m_versionMask;
    JobPtr m_lastJob;
};

std::optional<Request> V1Codec::configure() const {
    if (!algorithm().rollsVersions)
        return std::nullopt;
    const QJsonObject wishes{{"version-rolling.mask", toHexNumber(kRollableVersionBits, kWordDigits)},
                             {"version-rolling.min-bit-count", 2}};
    return Request{"mining.configure", {QJsonArray{"version-rolling"}, wishes}};
}

Notice V1Codec::configured(const QJsonValue& result) {
    const auto mask = parseHexNumber(result["version-rolling.mask"].toString());
    return result["version-rolling"].toBool() && mask ? changeMask(static_cast<quint32>(*mask)) : Notice{};
}

Result<> V1Codec::subscribed(const QJsonValue& result) {
    return readExtranonce(result.toArray(), 1, Subject::Greeting);
}

Result<Notice> V1Codec::notified(const Message& message) {
    if (message.method == "mining.notify")
        return readJob(message.params);
    if (message.method == "mining.set_extranonce")
        return readExtranonce(message.params, 0, Subject::Update).map([] { return Notice{}; });
    if (message.method == "mining.set_difficulty")
        return readDifficulty(message.params).map([this] { return Notice{.target = target()}; });
    if (message.method == "mining.set_version_mask" && m_versionMask) {
        Fields fields(message.params, Subject::Update);
        const quint32 mask = fields.word(0, "version mask");
        return fields.verdict().map([&] { return changeMask(mask); });
    }
    return Notice{};
}

std::optional<Request> V1Codec::submit(const Share& share) const {
    const auto& origin = std::any_cast<const Origin&>(share.job->origin);
    const quint32 version = headerVersion(share.input);
    if (((version ^ origin.version) & ~m_versionMask.value_or(0)) != 0)
        return std::nullopt;
    QJsonArray params{login().fullName(), origin.id, toHex(extranonce2(share.roll, origin.extranonce2Bytes)),
                      toHexNumber(headerTime(share.input), kWordDigits), toHexNumber(share.nonce, kWordDigits)};
    if (m_versionMask)
        params.append(toHexNumber(version & *m_versionMask, kWordDigits));
    return Request{"mining.submit", params};
}

Result<> V1Codec::readExtranonce(const QJsonArray& values, qsizetype at, Subject subject) {
    Fields fields(values, subject);
    const Extranonce extranonce{
        fields.bytes(at, "extranonce1", limits::kExtranonceBytes),
        static_cast<qsizetype>(fields.count(at + 1, "extranonce2 size", limits::kExtranonceBytes))};
    m_extranonceChanged = m_extranonceChanged || !m_extranonce || m_extranonce->poolPart != extranonce.poolPart ||
                          m_extranonce->ownBytes != extranonce.ownBytes;
    // After an unreadable update the old value would only make invalid shares.
    m_extranonce = fields.verdict() ? std::optional(extranonce) : std::nullopt;
    return fields.verdict();
}

Result<Notice> V1Codec::readJob(const QJsonArray& params) {
    Fields fields(params, Subject::Job);
    Job job{.id = fields.jobId(0), .target = target()};
    BitcoinWork work{.previousHash = fields.hash(1, "previous hash"),
                     .coinbaseStart = fields.bytes(2, "coinbase", limits::kLineBytes),
                     .coinbaseEnd = fields.bytes(3, "coinbase", limits::kLineBytes),
                     .version = fields.word(5, "version"),
                     .bits = fields.word(6, "nbits"),
                     .time = fields.word(7, "ntime")};
    const QJsonValue branches = QJsonValue(params)[4];
    fields.require(branches.isArray() && branches.toArray().size() <= limits::kMerkleBranches,
                   Text::tr("The Merkle branches are not a list of up to %1.").arg(limits::kMerkleBranches));
    fields.require(m_extranonce.has_value(), Text::tr("The extranonce is unknown."));
    if (const auto verdict = fields.verdict(); !verdict)
        return tl::unexpected(verdict.error());

    Fields branchFields(branches.toArray(), Subject::Job);
    for (qsizetype at = 0; at < branches.toArray().size(); ++at)
        work.branches.push_back(branchFields.hash(at, "Merkle branch"));
    return branchFields.verdict().map([&] {
        const Extranonce extranonce = *m_extranonce;
        job.networkTarget = Target::fromCompact(work.bits);
        job.nonces = {0, algorithm().layout.lastNonce()};
        job.rollCount =
            extranonce.ownBytes < 8 ? quint64{1} << 8 * extranonce.ownBytes : std::numeric_limits<quint64>::max();
        job.input = [work, extranonce](quint64 roll) {
            return work.header(extranonce.poolPart + extranonce2(roll, extranonce.ownBytes));
        };
        job.versionMask = m_versionMask.value_or(0);
        job.origin = Origin{params[0], extranonce.ownBytes, work.version};
        m_lastJob = std::make_shared<const Job>(std::move(job));
        return Notice{m_lastJob, std::exchange(m_extranonceChanged, false) || fields.flag(8)};
    });
}

// Unlike difficulty and extranonce, a mask applies at once (BIP 310).
Notice V1Codec::changeMask(quint32 mask) {
    m_versionMask = mask & kRollableVersionBits;
    if (!m_lastJob || m_lastJob->versionMask == m_versionMask)
        return {};
    auto job = std::make_shared<Job>(*m_lastJob);
    job->versionMask = *m_versionMask;
    m_lastJob = job;
    return {m_lastJob};
}

class V1PoolSide : public PoolSide {
public:
    using PoolSide::PoolSide;

    std::optional<QJsonValue> greet(const Message& request) override {
        if (request.method == "mining.subscribe")
            return QJsonArray{QJsonArray(), toHex(m_extranonce1), kExtranonce2Bytes};
        if (request.method != "mining.configure")
            return std::nullopt;
        const auto wanted = parseHexNumber(QJsonValue(request.params)[1]["version-rolling.mask"].toString());
        m_mask = static_cast<quint32>(wanted.value_or(0) & kRollableVersionBits);
        return QJsonObject{{"version-rolling", m_mask != 0},
                           {"version-rolling.mask", toHexNumber(m_mask, kWordDigits)}};
    }

    QByteArrayList announce(const PoolWork& work) const override {
        const BitcoinWork block = blockOf(work);
        return {notificationLine("mining.set_difficulty", {difficultyOf(work)}),
                notificationLine("mining.notify",
                                 {work.id(), toHex(block.previousHash), toHex(block.coinbaseStart),
                                  toHex(block.coinbaseEnd), QJsonArray{toHex(block.branches.front())},
                                  toHexNumber(block.version, kWordDigits), toHexNumber(block.bits, kWordDigits),
                                  toHexNumber(block.time, kWordDigits), work.clean})};
    }

    Target target(const PoolWork& work) const override {
        return algorithm().difficultyOne.dividedBy(difficultyOf(work));
    }

    Result<Claim> readClaim(const PoolWork& work, const Message& share) const override {
        Fields fields(share.params, Subject::Share);
        BitcoinWork block = blockOf(work);
        const QByteArray extranonce2 = fields.bytes(2, "extranonce2", kExtranonce2Bytes);
        fields.require(extranonce2.size() == kExtranonce2Bytes, Text::tr("The extranonce2 is too short."));
        block.time = fields.word(3, "ntime");
        fields.require(block.time >= m_time, Text::tr("The ntime was lowered."));
        const quint32 nonce = fields.word(4, "nonce");
        const quint32 rolled = share.params.size() > 5 ? fields.word(5, "version") : 0;
        fields.require((rolled & ~m_mask) == 0, Text::tr("The version is outside the mask."));
        block.version |= rolled;
        return fields.verdict().map([&] { return Claim{block.header(m_extranonce1 + extranonce2), nonce}; });
    }

private:
    BitcoinWork blockOf(const PoolWork& work) const {
        return {.previousHash = sha256d(QByteArray::number(work.height())),
                .coinbaseStart = "Headframe practice",
                .coinbaseEnd = "earns nothing",
                .branches = {work.header},
                .version = 0x20000000,
                .bits = kPracticeNetworkBits,
                .time = m_time};
    }

    QByteArray m_extranonce1 = *parseHex(toHexNumber(QRandomGenerator::global()->generate(), kWordDigits));
    quint32 m_time = static_cast<quint32>(QDateTime::currentSecsSinceEpoch());
    quint32 m_mask = 0;
};

} // namespace

std::vector<Dialect> stratumV1Dialects() {
    return {{.name = "stratum-v1",
             .title = "Stratum V1",
             .algorithms = "SHA-256d/scrypt",
             .isJob = isJob,
             .createCodec = makeCodec<V1Codec>,
             .createPoolSide = makePoolSide<V1PoolSide>,
             .jobsHaveHeight = false}};
}

} // namespace headframe::stratum
