// The dialect of Monero's pools and of P2Pool: xmrig/xmrig-proxy, doc/STRATUM.md and doc/STRATUM_EXT.md.

#include "core/pools/dialects/families.h"
#include "core/pools/dialects/login_session.h"
#include "core/pools/monero_work.h"
#include "core/pools/pool_limits.h"
#include "core/pools/stratum/fields.h"

#include <QtEndian>

namespace headframe::stratum {
namespace {

constexpr auto kAlgorithm = "rx/0";
constexpr quint32 kLowNonceBytes = 0xffffff;

/// Whose the top byte of the nonce is. NiceHash and proxies keep it, to share one job among 256 miners.
enum class TopNonceByte {
    /// The pool's once it lists the `nicehash` extension or sends a nonce that is not zero.
    Judged,
    Pools,
};

bool isJob(const Message& message) {
    return jobMembers(message).contains("blob");
}

/// Pools send the top 8 bytes of an exclusive bound, or the top 4, which stand for a whole difficulty.
Target targetOf(const QByteArray& littleEndian) {
    auto top = qFromLittleEndian<quint64>(littleEndian.leftJustified(sizeof(quint64), '\0').constData());
    if (littleEndian.size() == sizeof(quint32) && top != 0)
        top = std::numeric_limits<quint64>::max() / (std::numeric_limits<quint32>::max() / top);
    Hash256 bound{};
    qToBigEndian(top, bound.data());
    return Target(bound).previous();
}

class MoneroCodec : public LoginCodec {
public:
    MoneroCodec(const AlgorithmTraits& algorithm, const Login& login, TopNonceByte topByte)
        : LoginCodec(algorithm, login), m_topByte(topByte) {}

    // The worker stays out of the login, where some pools would read it as a difficulty or a payment id.
    Request authorize() const override {
        Request request = loginRequest(login().user);
        request.named["algo"] = QJsonArray{kAlgorithm};
        if (!login().worker.isEmpty())
            request.named["rigid"] = login().worker;
        return request;
    }

    bool isDismissal(const QString& error, const Job* job) const override {
        // An older job that the pool no longer knows is only a stale share.
        const bool isNewest = job && job == m_newestJob.get();
        return LoginCodec::isDismissal(error, job) ||
               (isNewest && error.startsWith("invalid job id", Qt::CaseInsensitive));
    }

    std::optional<Request> submit(const Share& share) const override {
        const auto nonce = static_cast<quint32>(share.nonce);
        Request request = submitRequest(share, toHexNumber(qbswap(nonce), 2 * sizeof nonce));
        if (hasExtension("algo"))
            request.named["algo"] = kAlgorithm;
        return request;
    }

private:
    Result<Notice> readJob(const QJsonValue& members) override {
        if (const auto refusal = algorithmRefusal(members["algo"].toString()))
            return Notice{.refusal = refusal};
        Fields fields({members["job_id"], members["blob"], members["target"]}, Subject::Job);
        const QString id = fields.jobId(0);
        const QByteArray blob = fields.bytes(1, "blob", limits::kLineBytes);
        fields.require(algorithm().layout.acceptsInputBytes(blob.size()),
                       Text::tr("The blob is too short or too long for a Monero block's."));
        const QByteArray target = fields.bytes(2, "target", sizeof(quint64));
        fields.require(target.size() == sizeof(quint32) || target.size() == sizeof(quint64),
                       Text::tr("The target is not 4 or 8 bytes."));
        if (const auto refusal =
                fields.verdict() ? monero::versionRefusal(blob, members, monero::Sender::Pool) : std::nullopt)
            return Notice{.refusal = refusal};
        const auto point = monero::readPoint(members);
        fields.require(point.has_value(), Text::tr("The seed hash is not 64 hex digits."));

        return fields.verdict().map([&] {
            const quint32 given = monero::nonceOf(blob);
            if (given != 0 || hasExtension("nicehash"))
                m_topByte = TopNonceByte::Pools;
            const quint32 ours = m_topByte == TopNonceByte::Pools ? kLowNonceBytes : ~quint32{0};
            // There is no flag for it: pools take shares for their last few jobs until the chain has grown.
            const bool clean = m_newestJob && monero::parentOf(m_newestJob->input(0)) != monero::parentOf(blob);
            m_newestJob = std::make_shared<const Job>(
                Job{.id = id,
                    .point = *point,
                    .target = targetOf(target),
                    .nonces = {given & ~ours, given | ours},
                    .input = [input = monero::withNonce(blob, 0)](quint64 /*roll*/) { return input; },
                    .origin = members["job_id"]});
            return Notice{m_newestJob, clean};
        });
    }

    std::optional<Failure> algorithmRefusal(const QString& name) const {
        static const QStringList first{"", kAlgorithm, "rx", "randomx", "randomx/0"};
        static const QStringList second{"rx/2", "rx/v2", "randomx/v2"};
        if (first.contains(name, Qt::CaseInsensitive))
            return std::nullopt;
        if (second.contains(name, Qt::CaseInsensitive))
            return Failure{
                Text::tr("The pool's work is for RandomX 2 (rx/2), and Headframe's RandomX library has only the first "
                         "version (rx/0), so nothing is hashed. Update Headframe, or choose a pool that is on rx/0."),
                true};
        return Failure{Text::tr("The pool's work is for %1 and not for Monero's rx/0, so nothing is hashed. Choose the "
                                "pool's port for Monero.")
                           .arg(login().quote(name).left(40)),
                       true};
    }

    TopNonceByte m_topByte;
    JobPtr m_newestJob;
};

class MoneroPoolSide : public LoginPoolSide {
public:
    using LoginPoolSide::LoginPoolSide;

    Target target(const PoolWork& work) const override { return targetOf(boundOf(work)); }

    Result<Claim> readClaim(const PoolWork& work, const Message& share) const override {
        Fields fields({share.named["nonce"], share.named["result"]}, Subject::Share);
        const Claim claim{
            .input = blobOf(work), .nonce = qbswap(fields.word(0, "nonce")), .hash = fields.hash(1, "result")};
        return fields.verdict().map([&] { return claim; });
    }

private:
    /// The top eight bytes of the target, least significant first.
    QByteArray boundOf(const PoolWork& work) const {
        const Hash littleEndian = LoginPoolSide::target(work).bigEndian().reversed();
        return QByteArrayView(littleEndian).last(sizeof(quint64)).toByteArray();
    }

    /// The parent never changes, since that would withdraw the earlier jobs. The header stands for the Merkle root.
    static QByteArray blobOf(const PoolWork& work) {
        return QByteArray("\x10\x10").leftJustified(monero::kHeaderBytes, '\0') + toBytes(work.header) + '\1';
    }

    QJsonObject jobOf(const PoolWork& work) const override {
        return {{"job_id", work.id()},
                {"blob", toHex(blobOf(work))},
                {"target", toHex(boundOf(work))},
                {"algo", kAlgorithm},
                {"height", work.height()},
                {"seed_hash", work.seedHash()},
                {"next_seed_hash", toHex(work.point.nextKey)}};
    }
};

template <TopNonceByte topByte>
Dialect dialect(const char* name, const char* title) {
    return {.name = name,
            .title = title,
            .algorithms = "RandomX/CryptoNight",
            .isJob = isJob,
            .createCodec = makeCodec<MoneroCodec, topByte>,
            .createPoolSide = makePoolSide<MoneroPoolSide>,
            .triedUnasked = topByte == TopNonceByte::Judged};
}

} // namespace

std::vector<Dialect> moneroDialects() {
    return {dialect<TopNonceByte::Judged>("monero", "Stratum (Monero)"),
            dialect<TopNonceByte::Pools>("monero-nicehash", "Monero stratum, NiceHash nonces")};
}

} // namespace headframe::stratum
