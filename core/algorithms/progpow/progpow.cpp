#include "core/algorithms/progpow/progpow.h"

#include "core/algorithms/ethash/epoch_algorithm.h"
#include "core/algorithms/opencl/program_text.h"
#include "core/algorithms/progpow/reference.h"

#include <QVersionNumber>

namespace headframe {
namespace {

/// The nodes hold a height in an `int`.
constexpr quint64 kLastHeight = std::numeric_limits<qint32>::max();
/// Blocks that follow each other faster than a program compiles, or that a pool skips, and a block that is undone.
constexpr std::array kLikelyJumps{2, -1, 3};

const QString kCacheCopies = "cache-copies";

AlgorithmTraits traitsOf(const progpow::Variant& variant) {
    return {.name = variant.name,
            .title = variant.title,
            .layout = layouts::kHeaderHashWithMix,
            .dialects = variant.dialects,
            .difficultyOne = *Target::fromCompact(0x1d00ffff),
            .typicalHeight = variant.typicalHeight,
            .pace = variant.pace};
}

QString listOf(std::span<const quint32> words) {
    QStringList literals;
    std::ranges::transform(words, std::back_inserter(literals), literal);
    return literals.join(", ");
}

/// OpenCL reports 48 KiB, but on Hopper this driver gives a kernel all of a multiprocessor's 227.
bool hasPlentyOfLocalMemory(const DeviceFacts& device) {
    return nvidiaArchitecture(device) == 90 && QVersionNumber::fromString(device.driverVersion).majorVersion() >= 580;
}

class Progpow : public EpochAlgorithm {
public:
    Progpow(const progpow::Variant& variant, std::shared_ptr<LightCacheStore> lightCaches,
            const std::optional<EpochSizes>& reduced)
        : EpochAlgorithm(traitsOf(variant),
                         {.teamSize = progpow::kLanes,
                          .int64 = true,
                          .workSizes = {256, 128},
                          .registerLimits = {64, 48, 0, 80},
                          .localBytes = (16 << 10) + 64,
                          .localBytesPerItem = 8,
                          // Local memory leaves Turing three groups, and those can have more registers.
                          .defaults = {{Architecture::Turing, {{kRegisterLimit, 80}}}}},
                         variant.epochs, std::move(lightCaches), reduced),
          m_variant(variant) {}

    QString stageKey(const ChainPoint& point) const override { return QString::number(periodAt(point)); }

    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override {
        const ChainPoint next = pointAt((periodAt(point) + 1) * m_variant.program.periodBlocks);
        return check(next) ? std::optional(next) : std::nullopt;
    }

    std::vector<ChainPoint> sparePoints(const ChainPoint& point) const override {
        std::vector<ChainPoint> spares;
        for (const int jump : kLikelyJumps) {
            const ChainPoint spare{*point.height + jump, point.key};
            const bool isCovered = periodAt(spare) == periodAt(point) || periodAt(spare) == periodAt(point) + 1;
            if (!isCovered && check(spare) && rules().epochAt(*spare.height) == rules().epochAt(*point.height))
                spares.push_back(spare);
        }
        return spares;
    }

    SearchPlan searchPlan(const ChainPoint& point, const Tuning& tuning) const override {
        const Epoch epoch = epochAt(point).value();
        SearchPlan plan{.program = searchProgram(epoch, "progpow/cache.cl", epoch.rows / 2), .shortLived = true};
        plan.program.files << "progpow/search.cl";

        auto& macros = plan.program.macros;
        const std::vector<progpow::Step> steps = progpow::programOf(m_variant.program, periodAt(point));
        const auto merges = std::ranges::find(steps, progpow::Step::Source::Dag, &progpow::Step::source);
        macros["MIX_ROUND"] = progpow::toKernelSource({steps.begin(), merges}, "MERGE");
        macros["ROW_STEPS(AS)"] = progpow::toKernelSource({merges, steps.end()}, "AS##");
        macros["SEED_PADDING"] = listOf(m_variant.framing.seedPadding);
        macros["HASH_PADDING"] = listOf(m_variant.framing.hashPadding);
        macros["HASHES_HEADER_AGAIN"] = literal(m_variant.framing.hashesHeaderAgain ? 1 : 0);

        // The copies leave room for one group on a multiprocessor. With two hashes for each team, this one has as many
        // reads in flight as the registers allow.
        if (tuning.contains(kCacheCopies) && tuning.at(kCacheCopies) > 1 && tuning.at(kVendorPrimitives) != 0) {
            plan.fixed = {{kWorkSize, 640}, {"hashes-at-once", 2}};
            if (tuning.contains(kRegisterLimit))
                plan.fixed[kRegisterLimit] = 96;
        } else {
            plan.fixed = {{kCacheCopies, 1}, {"hashes-at-once", 1}};
        }
        return plan;
    }

    std::optional<KnownAnswer> knownAnswer() const override {
        if (!hasStandardSizes())
            return std::nullopt;
        const progpow::PublishedHash& known = m_variant.published;
        return knownAnswerOf(pointAt(known.height), known.input, known.nonce, known.hash, known.mix);
    }

protected:
    Result<Epoch> epochAt(const ChainPoint& point) const override {
        if (rules().fixed && point.height > kLastHeight) {
            return fail(Text::tr("Height %1 is past the last that %2 supports, %3; check the height and the coin.")
                            .arg(QString::number(*point.height), traits().title, QString::number(kLastHeight)));
        }
        return EpochAlgorithm::epochAt(point);
    }

    ReferencePtr makeReference(const ChainPoint& point, std::shared_ptr<const LightCache> cache) const override {
        return progpow::makeReference({std::move(cache), epochAt(point)->rows / 2, rules().parents},
                                      progpow::programOf(m_variant.program, periodAt(point)), m_variant.framing);
    }

    std::vector<TuningParameter> ownParameters(const DeviceFacts& device) const override {
        if (nvidiaArchitecture(device) == 0)
            return {};
        std::vector<TuningParameter> parameters;
        if (hasPlentyOfLocalMemory(device))
            parameters.push_back(
                {kCacheCopies, Text::tr("8 has fewer bank conflicts, and a work size of its own"), {8, 1}});
        // Before Hopper, a local-memory read scales its own index, so masking is the only instruction.
        const bool scalesIndex = nvidiaArchitecture(device) < 90;
        parameters.push_back({"cache-on-multiplier", Text::tr("1 works out cache addresses on the multiplier"),
                              scalesIndex ? std::vector{0, 1} : std::vector{1, 0}});
        return parameters;
    }

private:
    quint64 periodAt(const ChainPoint& point) const { return *point.height / m_variant.program.periodBlocks; }

    progpow::Variant m_variant;
};

} // namespace

AlgorithmPtr makeProgpow(const progpow::Variant& variant, std::shared_ptr<LightCacheStore> lightCaches,
                         const std::optional<EpochSizes>& reduced) {
    return std::make_shared<Progpow>(variant, std::move(lightCaches), reduced);
}

} // namespace headframe
