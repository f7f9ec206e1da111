#include "core/algorithms/sha256d/sha256d.h"

#include "core/algorithms/opencl/kernel_algorithm.h"
#include "core/algorithms/words.h"

#include <cryptopp/sha.h>

namespace headframe {
namespace {

using State = std::array<quint32, 8>;
const QString kVersions = "versions";

class Sha256dReference : public Reference {
public:
    Digest hash(QByteArrayView input, quint64 nonce) const override {
        return {sha256d(layouts::kBitcoinHeader.withNonce(input.toByteArray(), nonce)), {}};
    }
};

/// The rounds of the second block that come before the nonce, which no library stops at.
State roundsBeforeNonce(State state, std::span<const quint32> words) {
    constexpr std::array<quint32, 3> constants{0x428a2f98, 0x71374491, 0xb5c0fbcf};
    for (size_t round = 0; round < constants.size(); ++round) {
        const auto [a, b, c, d, e, f, g, h] = state;
        const quint32 t1 = h + (std::rotr(e, 6) ^ std::rotr(e, 11) ^ std::rotr(e, 25)) + ((e & f) ^ (~e & g)) +
                           constants[round] + words[round];
        const quint32 t2 = (std::rotr(a, 2) ^ std::rotr(a, 13) ^ std::rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        state = {t1 + t2, a, b, c, d + t1, e, f, g};
    }
    return state;
}

class Sha256d : public KernelAlgorithm {
public:
    Sha256d()
        : KernelAlgorithm({"sha256d",
                           "SHA-256d",
                           layouts::kBitcoinHeader,
                           {"stratum-v1"},
                           *Target::fromCompact(0x1d00ffff),
                           985'000,
                           {},
                           true},
                          {.workSizes = {256, 512, 128, 64}, .usesMultiplier = true}) {}

    Result<ReferencePtr> reference(const ChainPoint& /*point*/, std::stop_token /*stop*/) const override {
        return std::make_shared<Sha256dReference>();
    }

    SearchPlan searchPlan(const ChainPoint& /*point*/, const Tuning& tuning) const override {
        return {{{"common/sha256.cl", "sha256d/search.cl"}, {}}, static_cast<quint32>(tuning.at(kVersions))};
    }

    std::vector<quint32> jobWords(const std::vector<QByteArray>& inputs) const override {
        const std::vector<quint32> tail = bigEndianWords(QByteArrayView(inputs.front()).sliced(64, 12));
        std::vector<quint32> job{tail[0], tail[1], tail[2], static_cast<quint32>(inputs.size())};
        for (const QByteArray& header : inputs) {
            // Crypto++ may use aligned vector loads on both.
            alignas(16) State midstate;
            alignas(16) std::array<quint32, 16> block;
            qFromBigEndian<quint32>(header.constData(), block.size(), block.data());
            CryptoPP::SHA256::InitState(midstate.data());
            CryptoPP::SHA256::Transform(midstate.data(), block.data());
            std::ranges::copy(midstate, std::back_inserter(job));
            std::ranges::copy(roundsBeforeNonce(midstate, tail), std::back_inserter(job));
        }
        return job;
    }

    std::optional<KnownAnswer> knownAnswer() const override {
        // Bitcoin's genesis block.
        return knownAnswerOf({},
                             u"0100000000000000000000000000000000000000000000000000000000000000000000003ba3edfd7a7b12b2"
                             "7ac72c3e67768f617fc81bc3888a51323a9fb8aa4b1e5e4a29ab5f49ffff001d00000000",
                             0x7c2bac1d, u"6fe28c0ab6f1b372c1a6a246ae63f74f931e8365e15a089c68d6190000000000");
    }

protected:
    std::vector<TuningParameter> ownParameters(const DeviceFacts& device) const override {
        // Sharing a schedule keeps it in registers, which small devices lack and which stops a CPU from vectorising.
        // It is also the kind of code that AMD's APP SDK compiles badly from 2.6 on.
        const bool roomy =
            device.type != DeviceType::Cpu && device.largestWorkGroup >= 64 && !device.slowSha256Compiler;
        return {{kVersions,
                 Text::tr("Header versions that share a message schedule, where the pool allows version rolling"),
                 roomy ? std::vector{16, 4, 1} : std::vector{1, 4, 16}}};
    }
};

} // namespace

AlgorithmPtr makeSha256d() {
    return std::make_shared<Sha256d>();
}

} // namespace headframe
