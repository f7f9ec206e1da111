#include "core/pools/dialects/families.h"
#include "core/pools/dialects/prefixed.h"
#include "core/pools/pool_limits.h"

#include <cmath>

namespace headframe::stratum {
namespace {

/// A share this hard would take the fastest GPU hours, while main-net blocks are ten times harder and more.
constexpr double kHardestShareHashes = 0x1p44;
/// A product this easy shows that the difficulty merely restates the job's target.
constexpr double kEasiestShareHashes = 0x1p20;

/// What `mining.set_difficulty` means on an Ergo pool. Most put the share target in the job, and their difficulty is
/// for display. Some put the network's target there, and take shares up to that times the difficulty.
enum class ErgoDifficulty {
    /// Told apart by the sizes of the two numbers.
    Judged,
    Ignored,
    Multiplies,
};

bool isJob(const Message& message) {
    return message.method == "mining.notify" && message.param(1).isDouble() && message.hasHash(2) &&
           message.params.size() > 6;
}

class ErgoCodec : public PrefixCodec {
public:
    ErgoCodec(const AlgorithmTraits& algorithm, const Login& login, ErgoDifficulty meaning)
        : PrefixCodec(algorithm, login), m_meaning(meaning) {}

    std::optional<Request> submit(const Share& share) const override {
        // Pools read either the third value or the fifth. The fourth is unused, but may not be empty.
        return Request{"mining.submit",
                       {login().fullName(), wireId(*share.job), nonceAfterPrefix(share), "undefined",
                        toHexNumber(share.nonce, kNonceDigits)}};
    }

private:
    Work readWork(Fields& fields, const QJsonValue& params) const override {
        Work work{.input = fields.hash(2, "message"),
                  .point = {.height = fields.count(1, "height", limits::kHeight)},
                  .clean = fields.flag(8)};
        const auto written = Target::fromDecimal(params[6].toString());
        fields.require(written.has_value(), Text::tr("The target is not decimal text of up to 256 bits."));
        Target bound = written.value_or(Target());
        if (difficultyMultiplies(bound)) {
            work.networkTarget = bound.previous();
            // One step down, so that rounding never makes the target easier than the pool's.
            bound = bound.dividedBy(std::nextafter(1 / difficulty(), std::numeric_limits<double>::infinity()));
        }
        work.target = bound.previous();
        return work;
    }

    bool difficultyMultiplies(const Target& bound) const {
        if (m_meaning == ErgoDifficulty::Ignored || difficulty() <= 1)
            return false;
        const double hashes = bound.expectedHashes();
        return m_meaning == ErgoDifficulty::Multiplies ||
               (hashes > kHardestShareHashes && hashes / difficulty() > kEasiestShareHashes);
    }

    ErgoDifficulty m_meaning;
};

class ErgoPoolSide : public PrefixPoolSide {
public:
    using PrefixPoolSide::PrefixPoolSide;

    QByteArrayList announce(const PoolWork& work) const override {
        const QString bound = PrefixPoolSide::target(work).toDecimal();
        return {notificationLine("mining.notify",
                                 {work.id(), work.height(), toHex(work.header), "", "", 2, bound, "", work.clean})};
    }

    Target target(const PoolWork& work) const override { return PrefixPoolSide::target(work).previous(); }

    Result<Claim> readClaim(const PoolWork& work, const Message& share) const override {
        Fields fields(share.params, Subject::Share);
        const QString ownPart = toHex(fields.bytes(2, "extranonce2", sizeof(quint64)));
        const Claim claim{toBytes(work.header), readNonce(fields, 4, prefix())};
        fields.require(prefix() + ownPart == toHexNumber(claim.nonce, kNonceDigits),
                       Text::tr("The extranonce2 is not its nonce's."));
        return fields.verdict().map([&] { return claim; });
    }
};

template <ErgoDifficulty meaning>
Dialect dialect(const char* name, const char* title) {
    return {.name = name,
            .title = title,
            .algorithms = "Autolykos",
            .isJob = isJob,
            .createCodec = makeCodec<ErgoCodec, meaning>,
            .createPoolSide = makePoolSide<ErgoPoolSide>,
            .triedUnasked = meaning == ErgoDifficulty::Judged};
}

} // namespace

std::vector<Dialect> ergoDialects() {
    return {dialect<ErgoDifficulty::Judged>("ergo", "Stratum (Ergo)"),
            dialect<ErgoDifficulty::Ignored>("ergo-plain", "Ergo stratum, difficulty ignored"),
            dialect<ErgoDifficulty::Multiplies>("ergo-multiplied", "Ergo stratum, target times difficulty")};
}

} // namespace headframe::stratum
