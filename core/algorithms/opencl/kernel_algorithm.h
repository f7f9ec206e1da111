#pragma once

#include "core/algorithms/opencl/architecture.h"
#include "core/algorithms/searcher.h"

namespace headframe {

/// Files under kernels/, in order, and the macros that they expect.
struct ProgramPlan {
    QStringList files;
    std::map<QString, QString> macros;
};

struct DagPlan {
    /// Equal for points whose DAGs are equal.
    QString key;
    quint32 items = 0;
    quint32 itemBytes = 0;
    /// Has the kernel `build`, which makes one item a work-item from `Reference::dagSeed()`.
    ProgramPlan program;
    /// Where the device allows it.
    quint32 workSize = 128;
    ArchitectureDefaults defaults{};

    quint64 bytes() const { return quint64{items} * itemBytes; }
};

struct SearchPlan {
    /// Has the kernel `search` (kernels/common/search.cl), which takes one nonce a work-item.
    /// Each tuning parameter is a macro too: `work-size` is `WORK_SIZE`.
    ProgramPlan program;
    quint32 versions = 1;
    /// VRAM that each work-item needs, and how many a compute unit should have. Such a kernel goes round
    /// again while the batch has more nonces.
    quint32 scratchBytes = 0;
    quint32 noncesPerUnit = 0;
    /// So many aligned nonces share work. The kernel's first work-item takes the first nonce of a group.
    quint32 nonceGroup = 1;
    /// For what is too large for `JOB_WORDS`, or differs between work-items. It is called once for an input, and the
    /// words are the kernel's next argument after `SEARCH_PARAMETERS`.
    std::function<std::vector<quint32>(QByteArrayView input)> jobTable = nullptr;
    /// For a variant that has only one work size or register limit: values in place of the tuning's.
    Tuning fixed{};
    /// The program serves only a few blocks.
    bool shortLived = false;
    /// Set if the kernel reports only so many leading bytes of a hash, and may drop carries (confirming_stage.h).
    qsizetype estimatedBytes = 0;

    Tuning inEffect(const Tuning& tuning) const;
};

/// A published hash, which a device must reproduce before it mines.
struct KnownAnswer {
    ChainPoint point;
    Candidate candidate;
};

/// What the kernels of an algorithm ask of a device.
struct KernelNeeds {
    /// Work sizes must be a multiple of this.
    int teamSize = 1;
    bool int64 = false;
    /// For GPUs, the default first.
    std::vector<int> workSizes;
    /// Register limits for NVIDIA's compiler, the default first. 0 is no limit.
    std::vector<int> registerLimits;
    /// Local memory for a group, and for each of its work-items.
    quint64 localBytes = 0;
    quint64 localBytesPerItem = 0;
    /// They call `addOnMultiplier` in their main loop.
    bool usesMultiplier = false;
    ArchitectureDefaults defaults{};
};

/// An algorithm that OpenCL kernels search. It only describes them: building, caching, checking and launching are
/// the same for all. The defaults are those of an algorithm with no DAG.
class KernelAlgorithm : public Algorithm {
public:
    KernelAlgorithm(AlgorithmTraits traits, KernelNeeds needs)
        : m_traits(std::move(traits)), m_needs(std::move(needs)) {}

    const AlgorithmTraits& traits() const final { return m_traits; }
    const KernelNeeds& needs() const { return m_needs; }

    Result<> check(const ChainPoint& /*point*/) const override { return {}; }
    ChainPoint pointAt(quint64 height) const override { return {height, {}}; }
    quint64 dagBytes(const ChainPoint& point) const final;
    std::vector<TuningParameter> tuningSpace(const DeviceFacts& device) const final;
    std::unique_ptr<Searcher> createSearcher(const SearcherSetup& setup) const final;

    /// As in `Searcher`.
    virtual QString stageKey(const ChainPoint& /*point*/) const { return {}; }
    virtual std::optional<ChainPoint> nextPoint(const ChainPoint& /*point*/) const { return std::nullopt; }
    virtual std::vector<ChainPoint> sparePoints(const ChainPoint& /*point*/) const { return {}; }

    virtual std::optional<DagPlan> dagPlan(const ChainPoint& /*point*/) const { return std::nullopt; }
    /// `tuning` has every parameter.
    virtual SearchPlan searchPlan(const ChainPoint& point, const Tuning& tuning) const = 0;
    /// The kernel's `JOB_WORDS`. By default, the input as little-endian words.
    virtual std::vector<quint32> jobWords(const std::vector<QByteArray>& inputs) const;
    /// Only a variant with reduced sizes has none.
    virtual std::optional<KnownAnswer> knownAnswer() const = 0;

protected:
    /// Beside the parameters that all kernels have.
    virtual std::vector<TuningParameter> ownParameters(const DeviceFacts& /*device*/) const { return {}; }

private:
    AlgorithmTraits m_traits;
    KernelNeeds m_needs;
};

/// A known answer from hex. `mix` is empty where there is none.
KnownAnswer knownAnswerOf(ChainPoint point, QStringView input, quint64 nonce, QStringView hash, QStringView mix = {});

/// A number as an OpenCL C literal.
inline QString literal(quint32 number) {
    return QString::number(number) + u'u';
}

} // namespace headframe
