#include "core/algorithms/ethash/ethash.h"

#include "core/algorithms/ethash/epoch_algorithm.h"
#include "core/algorithms/ethash/light_dag.h"

namespace headframe {
namespace {

constexpr quint64 kEtchashForkHeight = 11'700'000;
/// About 20 minutes.
constexpr quint64 kBuildAheadBlocks = 100;

class EthashReference : public Reference {
public:
    explicit EthashReference(LightDag dag) : m_dag(std::move(dag)) {}

    Digest hash(QByteArrayView input, quint64 nonce) const override {
        constexpr std::array<quint32, 64> noSalts{};
        return hashimoto(m_dag, 32, input, nonce, noSalts);
    }

    QByteArrayView dagSeed() const override { return m_dag.cache->bytes(); }

private:
    LightDag m_dag;
};

class Ethash : public EpochAlgorithm {
public:
    /// From `forkHeight` on, epochs are twice as long and their seeds two steps apart.
    Ethash(const QString& name, const QString& title, quint64 typicalHeight, std::optional<ChainPace> pace,
           std::optional<quint64> forkHeight, std::shared_ptr<LightCacheStore> lightCaches,
           const std::optional<EpochSizes>& reduced)
        : EpochAlgorithm({name,
                          title,
                          layouts::kHeaderHashWithMix,
                          {"ethereumstratum", "ethproxy", "ethash-legacy"},
                          *Target::fromCompact(0x1d00ffff),
                          typicalHeight,
                          pace},
                         {.teamSize = 8,
                          .int64 = true,
                          .workSizes = {64, 128, 256},
                          .registerLimits = {0, 80},
                          .defaults = roomForKeccak()},
                         EpochRules(), std::move(lightCaches), reduced),
          m_forkHeight(forkHeight) {}

    QString stageKey(const ChainPoint& point) const override { return epochAt(point)->key(); }

    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override {
        // Without a height, the epoch could end at any moment.
        const quint32 iterations = epochAt(point)->seedIterations + (m_forkHeight ? 2 : 1);
        const bool heightFits = point.height && sharesStage(point, {point.height, {}});
        const ChainPoint next = heightFits ? pointAt(*point.height + kBuildAheadBlocks)
                                           : ChainPoint{{}, toBytes(epochSeed(std::min(iterations, 2 * kLastEpoch)))};
        return check(next) && !sharesStage(point, next) ? std::optional(next) : std::nullopt;
    }

    SearchPlan searchPlan(const ChainPoint& point, const Tuning& /*tuning*/) const override {
        const Epoch epoch = epochAt(point).value();
        return {searchProgram(epoch, "ethash/search.cl", epoch.rows)};
    }

    std::optional<KnownAnswer> knownAnswer() const override {
        if (!hasStandardSizes())
            return std::nullopt;
        // From chfast/ethash, test/unittests/test_cases.hpp. Epoch 0 is the same in Etchash.
        return knownAnswerOf(pointAt(0), u"2a8de2adf89af77358250bf908bf04ba94a6e8c3ba87775564a41d269a05e4ce",
                             0x4242424242424242, u"dd47fd2d98db51078356852d7c4014e6a5d6c387c35f40e2875b74a256ed7906",
                             u"58f759ede17a706c93f13030328bcea40c1d1341fb26f2facd21ceb0dae57017");
    }

protected:
    Result<Epoch> epochAt(const ChainPoint& point) const override {
        if (point.key.isEmpty() && !point.height)
            return fail(Text::tr("%1 needs a block height or a seed hash; give one of them.").arg(traits().title));
        const auto iterations = iterationsOfSeed(point.key);
        if (point.height) {
            const quint64 steps = m_forkHeight && *point.height >= *m_forkHeight ? 2 : 1;
            const quint64 number = *point.height / (rules().blocks * steps);
            if (point.key.isEmpty() || iterations == number * steps)
                return epochNumbered(number, number * steps);
        }
        // Other chains count their heights differently, so the seed decides where the two disagree.
        const quint32 steps = m_forkHeight ? 2 : 1;
        if (!iterations || *iterations % steps != 0)
            return fail(Text::tr("The seed hash belongs to no %1 epoch; check the coin.").arg(traits().title));
        return epochNumbered(*iterations / steps, *iterations);
    }

    ReferencePtr makeReference(const ChainPoint& point, std::shared_ptr<const LightCache> cache) const override {
        return std::make_shared<EthashReference>(LightDag{std::move(cache), epochAt(point)->rows, rules().parents});
    }

    std::vector<TuningParameter> ownParameters(const DeviceFacts& device) const override {
        return {{"hashes-at-once", Text::tr("Hashes whose reads a team has in flight together"),
                 device.type == DeviceType::Cpu ? std::vector{1, 4} : std::vector{4, 8, 2, 1}}};
    }

private:
    bool sharesStage(const ChainPoint& point, const ChainPoint& other) const {
        return check(other) && stageKey(other) == stageKey(point);
    }

    std::optional<quint64> m_forkHeight;
};

} // namespace

AlgorithmPtr makeEthash(std::shared_ptr<LightCacheStore> lightCaches, const std::optional<EpochSizes>& reduced) {
    return std::make_shared<Ethash>("ethash", "Ethash", 12'000'000, std::nullopt, std::nullopt, std::move(lightCaches),
                                    reduced);
}

AlgorithmPtr makeEtchash(std::shared_ptr<LightCacheStore> lightCaches, const std::optional<EpochSizes>& reduced) {
    return std::make_shared<Ethash>("etchash", "Etchash", 25'700'000, ChainPace{19'250'000, {2024, 2, 4}, 13.6},
                                    kEtchashForkHeight, std::move(lightCaches), reduced);
}

} // namespace headframe
