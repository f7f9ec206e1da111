#include "core/algorithms/octopus/octopus.h"

#include "core/algorithms/ethash/epoch_algorithm.h"
#include "core/algorithms/octopus/field.h"
#include "core/algorithms/octopus/job_table.h"
#include "core/algorithms/octopus/reference.h"

namespace headframe {
namespace {

/// Conflux calls an epoch a stage.
const EpochRules kRules{
    .blocks = 1 << 19, .cacheItems = {1 << 18, 1 << 10}, .rows = {1 << 24, 1 << 16}, .rowBytes = 256, .parents = 256};
/// About 20 minutes.
constexpr quint64 kBuildAheadHeights = 1000;
/// The work-items that read one row.
constexpr quint32 kRowTeam = 8;

const QString kFloatQuotients = "float-quotients";

AlgorithmTraits octopusTraits() {
    return {.name = "octopus",
            .title = "Octopus",
            .layout = layouts::kHeaderHash,
            .dialects = {"conflux"},
            .difficultyOne = Target::easiest(),
            .typicalHeight = 161'619'713,
            // A height has several blocks. This is the mean since the chain began, on 2020-10-29.
            .pace = ChainPace{161'619'713, {2026, 11, 19}, 1.18}};
}

class Octopus : public EpochAlgorithm {
public:
    Octopus(std::shared_ptr<LightCacheStore> lightCaches, const std::optional<EpochSizes>& reduced)
        : EpochAlgorithm(octopusTraits(),
                         {.teamSize = octopus::kGroupNonces,
                          .int64 = true,
                          .workSizes = {128, 64, 256},
                          .registerLimits = {128, 168, 255},
                          .localBytes = 4160,
                          .localBytesPerItem = 176,
                          .defaults = {{Architecture::Pascal, {{kRegisterLimit, 255}}},
                                       {Architecture::Turing, {{kRegisterLimit, 255}}},
                                       {Architecture::Ampere, {{kRegisterLimit, 255}}},
                                       {Architecture::Alchemist, {{kSubGroupSize, 8}}}}},
                         kRules, std::move(lightCaches), reduced) {}

    QString stageKey(const ChainPoint& point) const override { return epochAt(point)->key(); }

    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override {
        const ChainPoint next = pointAt(*point.height + kBuildAheadHeights);
        return check(next) && stageKey(next) != stageKey(point) ? std::optional(next) : std::nullopt;
    }

    SearchPlan searchPlan(const ChainPoint& point, const Tuning& tuning) const override {
        const Epoch epoch = epochAt(point).value();
        ProgramPlan program = searchProgram(epoch, "octopus/field.cl", epoch.rows);
        program.files << "octopus/polynomial.cl" << "octopus/search.cl";
        program.macros.merge(octopus::polynomialMacros());
        program.macros["TEAM_SIZE"] = literal(kRowTeam);
        const auto reduction =
            tuning.at(kFloatQuotients) != 0 ? octopus::Reduction::Plain : octopus::Reduction::Montgomery;
        return {.program = program,
                .nonceGroup = octopus::kGroupNonces,
                .jobTable = [reduction](QByteArrayView header) { return octopus::jobTable(header, reduction); }};
    }

    std::optional<KnownAnswer> knownAnswer() const override {
        if (!hasStandardSizes())
            return std::nullopt;
        // From sencha-dev/powkit, octopus/octopus_test.go.
        return knownAnswerOf(pointAt(2), u"4d99d0b41c7eb0dd1a801c35aae2df28ae6b53bc7743f0818a34b6ec97f5b4ae",
                             0x2333333320, u"d45c965d3707e27a42995132637854234385cbf5626897259f1ee980554ddd5c");
    }

protected:
    ReferencePtr makeReference(const ChainPoint& point, std::shared_ptr<const LightCache> cache) const override {
        return octopus::makeReference({std::move(cache), epochAt(point)->rows, rules().parents});
    }

    std::vector<TuningParameter> ownParameters(const DeviceFacts& device) const override {
        return {
            {"hashes-at-once", Text::tr("Hashes whose reads a team has in flight together"),
             device.type == DeviceType::Cpu ? std::vector{1, 4} : std::vector{4, 2, 8}},
            {kFloatQuotients, Text::tr("1 multiplies residues with floats and 24-bit integers"),
             device.vendor == Vendor::Amd && device.type == DeviceType::Gpu ? std::vector{1, 0} : std::vector{0, 1}}};
    }
};

} // namespace

AlgorithmPtr makeOctopus(std::shared_ptr<LightCacheStore> lightCaches, const std::optional<EpochSizes>& reduced) {
    return std::make_shared<Octopus>(std::move(lightCaches), reduced);
}

} // namespace headframe
