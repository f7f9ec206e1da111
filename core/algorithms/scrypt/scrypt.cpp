#include "core/algorithms/scrypt/scrypt.h"

#include "core/algorithms/opencl/kernel_algorithm.h"
#include "core/algorithms/words.h"

#include <cryptopp/scrypt.h>

namespace headframe {
namespace {

constexpr quint32 kRows = 1024;
constexpr quint32 kRowBytes = 128;
const QString kSkipEvery = "skip-every";
const QString kHashesPerUnit = "hashes-per-unit";

class ScryptReference : public Reference {
public:
    Digest hash(QByteArrayView input, quint64 nonce) const override {
        const QByteArray header = layouts::kBitcoinHeader.withNonce(input.toByteArray(), nonce);
        Digest digest;
        CryptoPP::Scrypt().DeriveKey(digest.hash.data(), digest.hash.size(), unsignedData(header), header.size(),
                                     unsignedData(header), header.size(), kRows, 1, 1);
        return digest;
    }
};

class Scrypt : public KernelAlgorithm {
public:
    Scrypt()
        : KernelAlgorithm({"scrypt",
                           "scrypt",
                           layouts::kBitcoinHeader,
                           {"stratum-v1"},
                           *Target::fromCompact(0x1f00ffff),
                           3'246'000},
                          {.teamSize = 8,
                           .workSizes = {64, 128, 32},
                           .localBytesPerItem = kRowBytes + 20,
                           .usesMultiplier = true,
                           .defaults = {{Architecture::Alchemist, {{kSubGroupSize, 8}}}}}) {}

    Result<ReferencePtr> reference(const ChainPoint& /*point*/, std::stop_token /*stop*/) const override {
        return std::make_shared<ScryptReference>();
    }

    SearchPlan searchPlan(const ChainPoint& /*point*/, const Tuning& tuning) const override {
        const quint32 skipEvery = tuning.at(kSkipEvery);
        return {.program = {{"common/sha256.cl", "scrypt/search.cl"}, {}},
                .scratchBytes = (kRows - (skipEvery > 0 ? kRows / skipEvery : 0)) * kRowBytes,
                .noncesPerUnit = static_cast<quint32>(tuning.at(kHashesPerUnit))};
    }

    std::vector<quint32> jobWords(const std::vector<QByteArray>& inputs) const override {
        return bigEndianWords(inputs.front());
    }

    std::optional<KnownAnswer> knownAnswer() const override {
        // The first header of litecoin-project/litecoin, src/test/scrypt_tests.cpp.
        return knownAnswerOf({},
                             u"020000004c1271c211717198227392b029a64a7971931d351b387bb80db027f270411e398a07046f7d4a08dd"
                             "815412a8712f874a7ebf0507e3878bd24e20a3b73fd750a667d2f451eac7471b00000000",
                             0x5966de00, u"065898d7ab2daa8235cdda9511d248f3010b5e11f682f80741ef2b0000000000");
    }

protected:
    std::vector<TuningParameter> ownParameters(const DeviceFacts& device) const override {
        const bool cpu = device.type == DeviceType::Cpu;
        // OpenCL does not tell bandwidth. GPUs this large mostly have stacked memory, and enough of it.
        const bool stacked = device.memoryBytes > 36ULL << 30;
        return {{kSkipEvery, Text::tr("One row in this many is recomputed and not stored; 0 stores all"),
                 cpu || stacked ? std::vector{0, 4, 2} : std::vector{2, 3, 4, 0}},
                {kHashesPerUnit, Text::tr("Hashes under way on each compute unit"),
                 cpu ? std::vector{64} : std::vector{512, 384, 768, 256}}};
    }
};

} // namespace

AlgorithmPtr makeScrypt() {
    return std::make_shared<Scrypt>();
}

} // namespace headframe
