#include "core/algorithms/quantus/quantus.h"

#include "core/algorithms/opencl/program_text.h"
#include "core/algorithms/quantus/tensor_weights.h"

namespace headframe {
namespace {

using namespace quantus;

const QString kTensorCores = "tensor-cores";
const QString kCarryChains = "carry-chains";
const QString kRoundsAtOnce = "rounds-at-once";

/// Along this line of nonces, the external layer that begins a permutation changes only elements 0 and 4, by
/// `kStepGain` in opposite directions. So the first round takes two S-boxes, and not twelve.
constexpr std::array kStep{-4, 17, -11, 3, 4, -17, 11, -3};
constexpr quint32 kStepGain = 35;

constexpr WorkLayout kLayout{.inputBytes = 96,
                             .nonce = {.offset = 32, .bytes = 64, .order = ByteOrder::BigEndian, .step = kStep},
                             .hashBytes = 64};

class QuantusReference : public Reference {
public:
    Digest hash(QByteArrayView input, quint64 nonce) const override {
        return {Hash::fromBytes(sponge(kLayout.withNonce(input.toByteArray(), nonce))), {}};
    }
};

QString literals(std::span<const Element> elements) {
    QStringList texts;
    for (const Element element : elements)
        texts << "0x" + toHexNumber(element.value(), 16) + "UL";
    return texts.join(u',');
}

/// Each factor and then the same times 2^32, which a kernel multiplies by the two words of an element.
QString factorLiterals(std::span<const Element> factors) {
    std::vector<Element> both;
    for (const Element factor : factors)
        both.insert(both.end(), {factor, factor * (quint64{1} << 32)});
    return literals(both);
}

/// What kernels/quantus/search.cl adds after each of its external layers.
std::vector<Element> layerConstants(const State& beforePartialRounds) {
    const State padding = absorb({}, paddingAfter(kLayout.inputBytes));
    std::vector<Element> constants;
    for (size_t round = 1; round < 2 * kFullRoundConstants.size(); ++round) {
        State added = round % 8 == 4 ? beforePartialRounds : kFullRoundConstants[round % 8];
        if (round == 8)
            added = added + externalLayer(padding);
        constants.insert(constants.end(), added.begin(), added.end());
    }
    return constants;
}

/// Solving for these takes some milliseconds, so it waits until a device wants them.
struct TensorTables {
    const BlockedRounds rounds = blockedRounds();
    const std::vector<quint32> weights = tensorWeights(rounds.products);

    static const TensorTables& get() {
        static const TensorTables tables;
        return tables;
    }
};

class Quantus : public KernelAlgorithm {
public:
    Quantus()
        : KernelAlgorithm({.name = "quantus",
                           .title = "Quantus",
                           .layout = kLayout,
                           .dialects = {"quantus"},
                           .difficultyOne = Target::easiest(kLayout.hashBytes)},
                          {.int64 = true, .workSizes = {256, 128, 64}, .registerLimits = {128, 0, 96}}) {}

    Result<ReferencePtr> reference(const ChainPoint& /*point*/, std::stop_token /*stop*/) const override {
        return std::make_shared<QuantusReference>();
    }

    SearchPlan searchPlan(const ChainPoint& /*point*/, const Tuning& tuning) const override {
        const SummedConstants summed = summedConstants();
        SearchPlan plan{.program = {{"quantus/field.cl", "quantus/external_layer.cl", "quantus/search.cl"},
                                    {{"STEP_GAIN", literal(kStepGain)},
                                     {"LAYER_CONSTANTS", literals(layerConstants(summed.start))},
                                     {"SUM_CONSTANTS", literals(summed.sums)},
                                     {"DIAGONAL", factorLiterals(kDiagonal)}}},
                        .estimatedBytes = sizeof(quint64)};
        if (tuning.at(kTensorCores) != 0 && tuning.at(kVendorPrimitives) != 0) {
            plan.program.files.insert(2, "quantus/tensor_cores.cl");
            plan.program.macros["NEAR_FACTORS"] = factorLiterals(TensorTables::get().rounds.nearFactors);
            plan.jobTable = [](QByteArrayView /*input*/) { return TensorTables::get().weights; };
        }
        return plan;
    }

    std::vector<quint32> jobWords(const std::vector<QByteArray>& inputs) const override {
        const QByteArrayView input = inputs.front();
        const State midstate = permute(absorb(permute(absorb({}, input)), input.sliced(kBlockBytes)));
        const State first = externalLayer(absorb(midstate, input.sliced(2 * kBlockBytes))) + kFullRoundConstants[0];
        std::vector<quint32> words;
        for (size_t i = 0; i < kWidth; ++i) {
            const quint64 value = (i == 0 || i == 4 ? first[i] : sBox(first[i])).value();
            words.insert(words.end(), {static_cast<quint32>(value), static_cast<quint32>(value >> 32)});
        }
        return words;
    }

    std::optional<KnownAnswer> knownAnswer() const override {
        // From Quantus-Network/quantus-miner, crates/pow-core: a mining hash of ones, and the nonce 1.
        return knownAnswerOf({}, QString("01").repeated(32) + QString("1").rightJustified(128, u'0'), 0,
                             u"e4ef79db80b642a093d7e38e6a6daac7ec1cca7293ddbe3710b4e6781be4add0b93f7e3440626df5bb23b757"
                             "436787ba8d3fd0a2652e387f8af5bd8a5cc2ce2f");
    }

protected:
    std::vector<TuningParameter> ownParameters(const DeviceFacts& device) const override {
        // A GeForce's tensor cores have a quarter of the speed, so there they must win the tuner's trial first.
        const bool dataCentre = architectureOf(device) == Architecture::DataCentre;
        return {{kTensorCores,
                 Text::tr("1 runs the partial rounds' linear algebra on tensor cores, 0 on the integer pipes"),
                 nvidiaArchitecture(device) < 80 ? std::vector{0}
                 : dataCentre                    ? std::vector{1, 0}
                                                 : std::vector{0, 1}},
                {kCarryChains, Text::tr("1 adds words with carries, as AMD and Intel do best; 0 adds 64-bit numbers"),
                 device.vendor == Vendor::Nvidia  ? std::vector{0}
                 : device.vendor == Vendor::Other ? std::vector{0, 1}
                                                  : std::vector{1, 0}},
                {kRoundsAtOnce, Text::tr("Partial rounds in one turn of the integer pipes' loop"), {2, 1}}};
    }
};

} // namespace

AlgorithmPtr makeQuantus() {
    return std::make_shared<Quantus>();
}

} // namespace headframe
