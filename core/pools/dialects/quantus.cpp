// The dialect of Quantus's pools, which is not its node's. The nonce has 64 bytes: the pool's extranonce, our roll,
// zeros, and the words that the layout steps through.

#include "core/pools/dialects/families.h"
#include "core/pools/dialects/login_session.h"
#include "core/pools/pool_limits.h"
#include "core/pools/stratum/fields.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace headframe::stratum {
namespace {

constexpr qsizetype kRollBytes = sizeof(quint64);

bool isJob(const Message& message) {
    return jobMembers(message).contains("mining_hash");
}

/// Counted from 1, because nodes refuse the nonce that is all zeros.
QByteArray rollBytes(quint64 roll) {
    QByteArray bytes(kRollBytes, '\0');
    qToBigEndian(roll + 1, bytes.data());
    return bytes;
}

class QuantusCodec : public LoginCodec {
public:
    using LoginCodec::LoginCodec;

    Request authorize() const override { return loginRequest(login().fullName()); }

    std::optional<Request> keepAlive() const override {
        return hasExtension("keepalive") ? LoginCodec::keepAlive() : std::nullopt;
    }

    std::optional<Request> submit(const Share& share) const override {
        const WorkLayout& layout = algorithm().layout;
        return submitRequest(share, toHex(layout.nonceIn(layout.withNonce(share.input, share.nonce)).value()));
    }

private:
    Result<Notice> readJob(const QJsonValue& members) override {
        const WorkLayout& layout = algorithm().layout;
        const QJsonValue extranonce = members["extranonce"];
        Fields fields({members["job_id"], members["mining_hash"],
                       extranonce.isUndefined() || extranonce.isNull() ? "" : extranonce, members["difficulty"]},
                      Subject::Job);
        Job job{.id = fields.jobId(0),
                .nonces = {0, layout.lastNonce()},
                .rollCount = std::numeric_limits<quint64>::max(),
                .origin = members["job_id"]};
        QByteArray start = toBytes(fields.hash(1, "mining hash"));
        start += fields.bytes(2, "extranonce", layout.steadyBytes() - start.size() - kRollBytes);
        job.input = [layout, start](quint64 roll) { return layout.inputFrom(QByteArray(start + rollBytes(roll))); };

        // The two say the same. A target that is cut short could have lost either end.
        const auto written = parseHex(members["target"].toString());
        const bool isWhole = written && written->size() == layout.hashBytes;
        fields.require(isWhole || !members["difficulty"].isUndefined(), Text::tr("The target is not 128 hex digits."));
        const Target bound = isWhole ? Target(Hash::fromBytes(*written))
                                     : Target::fromExpectedHashes(fields.difficulty(3), layout.hashBytes);
        job.target = bound.previous();
        return fields.verdict().map([&] { return Notice{std::make_shared<const Job>(std::move(job))}; });
    }
};

class QuantusPoolSide : public LoginPoolSide {
public:
    using LoginPoolSide::LoginPoolSide;

    Target target(const PoolWork& work) const override { return LoginPoolSide::target(work).previous(); }

    Result<Claim> readClaim(const PoolWork& work, const Message& share) const override {
        const WorkLayout& layout = algorithm().layout;
        Fields fields({share.named["nonce"], share.named["result"]}, Subject::Share);
        const QByteArray nonce = fields.bytes(0, "nonce", layout.nonce.bytes);
        fields.require(nonce.size() == layout.nonce.bytes, Text::tr("The nonce is not 128 hex digits."));
        fields.require(toHex(nonce).startsWith(m_extranonce), Text::tr("The nonce lacks the pool's prefix."));
        const Claim claim{.input = toBytes(work.header) + nonce,
                          .hash = Hash::fromBytes(fields.bytes(1, "result", layout.hashBytes))};
        return fields.verdict().map([&] { return claim; });
    }

private:
    QJsonObject jobOf(const PoolWork& work) const override {
        return {{"job_id", work.id()},
                {"mining_hash", toHex(work.header)},
                {"extranonce", m_extranonce},
                {"difficulty", work.hashesPerShare},
                {"target", LoginPoolSide::target(work).toHex()}};
    }

    QJsonObject notificationOf(const PoolWork& work) const override {
        return {{"clean_jobs", work.clean}, {"job", jobOf(work)}};
    }

    QString m_extranonce = toHexNumber(QRandomGenerator::global()->generate(), 8);
};

} // namespace

std::vector<Dialect> quantusDialects() {
    return {{.name = "quantus",
             .title = "Stratum (Quantus)",
             .algorithms = "Quantus",
             .isJob = isJob,
             .createCodec = makeCodec<QuantusCodec>,
             .createPoolSide = makePoolSide<QuantusPoolSide>,
             .jobsHaveHeight = false}};
}

} // namespace headframe::stratum
