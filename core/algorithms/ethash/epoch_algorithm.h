#pragma once

#include "core/algorithms/ethash/light_cache.h"
#include "core/algorithms/opencl/kernel_algorithm.h"

namespace headframe {

/// On Arc A, Keccak's 1,600 bits stay in registers only where eight work-items share a thread.
inline ArchitectureDefaults roomForKeccak() {
    return {{Architecture::Alchemist, {{kSubGroupSize, 8}, {kLargeRegisters, 0}}}};
}

/// What the Ethash family shares: epochs, light caches and the DAG.
class EpochAlgorithm : public KernelAlgorithm {
public:
    /// Only tests give `reduced`.
    EpochAlgorithm(AlgorithmTraits traits, KernelNeeds needs, const EpochRules& rules,
                   std::shared_ptr<LightCacheStore> lightCaches, const std::optional<EpochSizes>& reduced)
        : KernelAlgorithm(std::move(traits), std::move(needs)), m_rules(reduced ? rules.reducedTo(*reduced) : rules),
          m_lightCaches(std::move(lightCaches)), m_hasStandardSizes(!reduced) {}

    Result<> check(const ChainPoint& point) const final;
    ChainPoint pointAt(quint64 height) const final;
    Result<ReferencePtr> reference(const ChainPoint& point, std::stop_token stop) const final;
    std::optional<DagPlan> dagPlan(const ChainPoint& point) const final;
    quint64 cacheBytes(const ChainPoint& point) const final;
    /// Ethash's and Octopus's. ProgPoW reads twice that.
    quint32 dagBytesPerHash() const final { return 8192; }

protected:
    /// By default the height decides and the seed is ignored, since pools have sent wrong ones.
    virtual Result<Epoch> epochAt(const ChainPoint& point) const;
    virtual ReferencePtr makeReference(const ChainPoint& point, std::shared_ptr<const LightCache> cache) const = 0;

    const EpochRules& rules() const { return m_rules; }
    bool hasStandardSizes() const { return m_hasStandardSizes; }
    /// Refuses a number past `kLastEpoch`.
    Result<Epoch> epochNumbered(quint64 number, quint64 seedIterations) const;
    /// The files and macros of the search kernel in `file`, which reads `rows` rows.
    ProgramPlan searchProgram(const Epoch& epoch, const QString& file, quint32 rows) const;

private:
    ProgramPlan itemProgram(const Epoch& epoch, quint32 teamSize) const;

    EpochRules m_rules;
    std::shared_ptr<LightCacheStore> m_lightCaches;
    bool m_hasStandardSizes;
};

} // namespace headframe
