#include "core/algorithms/autolykos2/autolykos2.h"

#include "core/algorithms/autolykos2/reference.h"
#include "core/algorithms/opencl/kernel_algorithm.h"

namespace headframe {
namespace {

// Heights are signed 32-bit numbers in Ergo, and the next one must be valid too.
constexpr quint64 kLastHeight = std::numeric_limits<qint32>::max() - 1;

const QString kReadsAtOnce = "reads-at-once";

class Autolykos2 : public KernelAlgorithm {
public:
    explicit Autolykos2(std::optional<quint32> reducedElements)
        : KernelAlgorithm({"autolykos2",
                           "Autolykos 2",
                           layouts::kHeaderHash,
                           {"ergo", "ergo-plain", "ergo-multiplied"},
                           *Target::fromCompact(0x1d00ffff),
                           1'920'000,
                           ChainPace{1'761'795, {2026, 4, 11}, 121},
                           false,
                           Runtime::OpenCl,
                           DagKind::Table},
                          {.teamSize = 2,
                           .int64 = true,
                           .workSizes = {128, 64, 256},
                           .registerLimits = {0, 128},
                           .defaults = {{Architecture::Pascal, {{kRegisterLimit, 128}}},
                                        {Architecture::Gcn, {{kReadsAtOnce, 4}}},
                                        {Architecture::Rdna, {{kReadsAtOnce, 4}}},
                                        {Architecture::Alchemist, {{kReadsAtOnce, 4}}}}}),
          m_reducedElements(reducedElements) {}

    quint32 dagBytesPerHash() const override { return 33 * 32; }

    Result<> check(const ChainPoint& point) const override {
        if (!point.height || *point.height > kLastHeight)
            return fail(Text::tr("Autolykos 2 needs a block height of at most %1; check the coin.").arg(kLastHeight));
        return {};
    }

    Result<ReferencePtr> reference(const ChainPoint& point, std::stop_token /*stop*/) const override {
        return check(point).map(
            [&]() -> ReferencePtr { return std::make_shared<AutolykosReference>(*point.height, elementsAt(point)); });
    }

    QString stageKey(const ChainPoint& point) const override { return QString::number(*point.height); }

    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override {
        return *point.height < kLastHeight ? std::optional(pointAt(*point.height + 1)) : std::nullopt;
    }

    std::optional<DagPlan> dagPlan(const ChainPoint& point) const override {
        return DagPlan{stageKey(point),
                       elementsAt(point),
                       32,
                       {{"common/blake2b.cl", "autolykos2/element.cl", "autolykos2/build.cl"}, {{"KEEP_IN_STEP", "1"}}},
                       512,
                       {{Architecture::DataCentre, {{kRegisterLimit, 64}}}}};
    }

    SearchPlan searchPlan(const ChainPoint& point, const Tuning& /*tuning*/) const override {
        return {
            {{"common/team.cl", "common/blake2b.cl", "autolykos2/element.cl", "common/dag.cl", "autolykos2/search.cl"},
             {{"TEAM_SIZE", literal(needs().teamSize)}, {"ELEMENTS", literal(elementsAt(point))}}}};
    }

    std::optional<KnownAnswer> knownAnswer() const override {
        if (m_reducedElements)
            return std::nullopt;
        // From ergoplatform/ergo, AutolykosPowSchemeSpec.scala.
        return knownAnswerOf(pointAt(614'400), u"548c3e602a8f36f8f2738f5f643b02425038044d98543a51cabaa9785e7e864f",
                             0x3105, u"0002fcb113fe65e5754959872dfdbffea0489bf830beb4961ddc0e9e66a1412a");
    }

protected:
    std::vector<TuningParameter> ownParameters(const DeviceFacts& /*device*/) const override {
        return {
            {kReadsAtOnce, Text::tr("4 begins four reads before it uses any; 1 leaves that to the compiler"), {1, 4}}};
    }

private:
    quint32 elementsAt(const ChainPoint& point) const {
        return m_reducedElements.value_or(autolykosElements(*point.height));
    }

    std::optional<quint32> m_reducedElements;
};

} // namespace

AlgorithmPtr makeAutolykos2(std::optional<quint32> reducedElements) {
    return std::make_shared<Autolykos2>(reducedElements);
}

} // namespace headframe
