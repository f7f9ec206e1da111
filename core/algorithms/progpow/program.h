#pragma once

#include "core/algorithms/ethash/light_cache.h"

#include <QString>

#include <vector>

// The random program of ProgPoW (EIP-1057).

namespace headframe::progpow {

constexpr quint32 kLanes = 16;
constexpr quint32 kRegisters = 32;
constexpr quint32 kFnvBasis = 0x811c9dc5;

constexpr quint32 fnv1a(quint32 hash, quint32 word) {
    return (hash ^ word) * kFnvPrime;
}

/// Marsaglia's KISS99, seeded by a chain of FNV-1a over four words.
class Kiss99 {
public:
    Kiss99(quint32 a, quint32 b, quint32 c, quint32 d)
        : m_z(fnv1a(kFnvBasis, a)), m_w(fnv1a(m_z, b)), m_jsr(fnv1a(m_w, c)), m_jcong(fnv1a(m_jsr, d)) {}
    quint32 operator()();

private:
    quint32 m_z, m_w, m_jsr, m_jcong;
};

/// In the specification's order.
enum class Math {
    Add,
    Multiply,
    MultiplyHigh,
    Minimum,
    RotateLeft,
    RotateRight,
    And,
    Or,
    Xor,
    LeadingZeros,
    Population
};
enum class Merge { MultiplyAdd, XorMultiply, Rotate };

struct ProgramRules {
    /// That share a program.
    quint64 periodBlocks = 0;
    /// In a round. No more than the `mathSteps`.
    int cacheSteps = 0;
    int mathSteps = 0;
    /// What selector 0 picks. The others follow it in order, and wrap round.
    Math firstMath = Math::Add;
};

/// One step of a round: a value is merged into a register.
struct Step {
    enum class Source { Cache, Math, Dag };
    Source source = Source::Cache;
    /// The register that indexes the cache, the two operands of `math`, or the word of the lane's part of the row.
    quint32 first = 0;
    quint32 second = 0;
    Math math = Math::Add;

    quint32 destination = 0;
    Merge merge = Merge::MultiplyAdd;
    int rotateLeftBits = 0;
};

/// The steps that every round of a period goes through.
std::vector<Step> programOf(const ProgramRules& rules, quint64 period);

/// The steps in the macros of kernels/progpow/search.cl, on one line. `prefix` starts the name of each merge.
QString toKernelSource(const std::vector<Step>& program, const QString& prefix);

} // namespace headframe::progpow
