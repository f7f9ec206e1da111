#include "core/algorithms/progpow/reference.h"

#include "core/algorithms/ethash/keccak.h"
#include "core/algorithms/words.h"

#include <numeric>

namespace headframe::progpow {
namespace {

using Registers = std::array<quint32, kRegisters>;

/// The first eight words of Keccak-f[800] of `words` and as much of `padding` as fits.
std::vector<quint32> paddedKeccak(const std::vector<quint32>& words, std::span<const quint32> padding) {
    keccak::State<quint32> state;
    std::copy_n(padding.begin(), state.size() - words.size(), std::ranges::copy(words, state.begin()).out);
    for (size_t round = 0; round < 22; ++round)
        state = keccak::afterRound<quint32>(state, round);
    return {state.begin(), state.begin() + 8};
}

quint32 calculate(Math math, quint32 a, quint32 b) {
    switch (math) {
    case Math::Add:
        return a + b;
    case Math::Multiply:
        return a * b;
    case Math::MultiplyHigh:
        return quint64{a} * b >> 32;
    case Math::Minimum:
        return std::min(a, b);
    case Math::RotateLeft:
        return std::rotl(a, static_cast<int>(b % 32));
    case Math::RotateRight:
        return std::rotr(a, static_cast<int>(b % 32));
    case Math::And:
        return a & b;
    case Math::Or:
        return a | b;
    case Math::Xor:
        return a ^ b;
    case Math::LeadingZeros:
        return std::countl_zero(a) + std::countl_zero(b);
    case Math::Population:
        break;
    }
    return std::popcount(a) + std::popcount(b);
}

quint32 merge(const Step& step, quint32 old, quint32 value) {
    if (step.merge == Merge::Rotate)
        return std::rotl(old, step.rotateLeftBits) ^ value;
    return step.merge == Merge::MultiplyAdd ? old * 33 + value : (old ^ value) * 33;
}

class ProgpowReference : public Reference {
public:
    ProgpowReference(LightDag dag, std::vector<Step> program, const Framing& framing)
        : m_dag(std::move(dag)), m_program(std::move(program)), m_framing(framing) {
        m_dag.read(m_firstWords, 0);
    }

    Digest hash(QByteArrayView input, quint64 nonce) const override {
        std::vector<quint32> words = paddedKeccak(wordsWithNonce(input, nonce), m_framing.seedPadding);
        const quint64 seed = m_framing.hashesHeaderAgain ? qFromBigEndian<quint64>(words.data())
                                                         : qFromLittleEndian<quint64>(words.data());
        if (m_framing.hashesHeaderAgain)
            words = wordsWithNonce(input, seed);
        const std::array<quint32, 8> mix = mixOf(seed);
        words.insert(words.end(), mix.begin(), mix.end());
        return {toHash(bytesOf(paddedKeccak(words, m_framing.hashPadding))), toHash(bytesOf(mix))};
    }

    QByteArrayView dagSeed() const override { return m_dag.cache->bytes(); }

private:
    std::array<quint32, 8> mixOf(quint64 seed) const {
        std::array<Registers, kLanes> lanes;
        for (quint32 lane = 0; lane < kLanes; ++lane)
            std::ranges::generate(lanes[lane], Kiss99(static_cast<quint32>(seed), seed >> 32, lane, lane));
        for (quint32 round = 0; round < 64; ++round) {
            std::array<quint32, 4 * kLanes> row;
            m_dag.read(row, lanes[round % kLanes][0]);
            for (quint32 lane = 0; lane < kLanes; ++lane)
                runRound(lanes[lane], std::span(row).subspan((lane ^ round) % kLanes * 4, 4));
        }

        std::array<quint32, 8> mix;
        mix.fill(kFnvBasis);
        for (quint32 lane = 0; lane < kLanes; ++lane)
            mix[lane % 8] =
                fnv1a(mix[lane % 8], std::accumulate(lanes[lane].begin(), lanes[lane].end(), kFnvBasis, fnv1a));
        return mix;
    }

    void runRound(Registers& mix, std::span<const quint32> piece) const {
        for (const Step& step : m_program) {
            quint32 value = 0;
            if (step.source == Step::Source::Cache)
                value = m_firstWords[mix[step.first] % m_firstWords.size()];
            else if (step.source == Step::Source::Math)
                value = calculate(step.math, mix[step.first], mix[step.second]);
            else
                value = piece[step.first];
            mix[step.destination] = merge(step, mix[step.destination], value);
        }
    }

    LightDag m_dag;
    std::vector<Step> m_program;
    Framing m_framing;
    /// The start of the DAG, which the specification calls the cache.
    std::array<quint32, 4096> m_firstWords{};
};

} // namespace

ReferencePtr makeReference(LightDag dag, std::vector<Step> program, const Framing& framing) {
    return std::make_shared<ProgpowReference>(std::move(dag), std::move(program), framing);
}

} // namespace headframe::progpow
