#include "core/algorithms/progpow/reference.h"

#include "core/algorithms/words.h"

#include <numeric>

namespace headframe::progpow {
namespace {

using KeccakState = std::array<quint32, 25>;
using Registers = std::array<quint32, kRegisters>;

/// Keccak-f[800], which hash libraries do not offer. Its constants come from the recurrences of FIPS 202.
void permute(KeccakState& state) {
    quint8 shiftRegister = 1;
    for (int round = 0; round < 22; ++round) {
        std::array<quint32, 5> parity{};
        for (size_t i = 0; i < state.size(); ++i)
            parity[i % 5] ^= state[i];
        for (size_t i = 0; i < state.size(); ++i)
            state[i] ^= parity[(i + 4) % 5] ^ std::rotl(parity[(i + 1) % 5], 1);

        KeccakState moved{state[0]};
        for (int t = 0, x = 1, y = 0; t < 24; ++t) {
            const quint32 lane = std::rotl(state[x + 5 * y], (t + 1) * (t + 2) / 2);
            x = std::exchange(y, (2 * x + 3 * y) % 5);
            moved[x + 5 * y] = lane;
        }
        for (size_t i = 0; i < state.size(); ++i)
            state[i] = moved[i] ^ (~moved[i / 5 * 5 + (i + 1) % 5] & moved[i / 5 * 5 + (i + 2) % 5]);

        for (int j = 0; j < 7; ++j) {
            if ((shiftRegister & 1) != 0 && j < 6)
                state[0] ^= 1U << ((1 << j) - 1);
            shiftRegister = static_cast<quint8>(shiftRegister << 1 ^ (shiftRegister >> 7) * 0x71);
        }
    }
}

/// The first eight words of the permutation of `words` and as much of `padding` as fits.
std::vector<quint32> paddedKeccak(const std::vector<quint32>& words, std::span<const quint32> padding) {
    KeccakState state;
    std::copy_n(padding.begin(), state.size() - words.size(), std::ranges::copy(words, state.begin()).out);
    permute(state);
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
    ProgpowReference(std::shared_ptr<const LightCache> cache, quint32 rows, quint32 parents, std::vector<Step> program,
                     const Framing& framing)
        : m_cache(std::move(cache)), m_rows(rows), m_parents(parents), m_program(std::move(program)),
          m_framing(framing) {
        m_cache->dagItems(m_firstWords, 0, m_parents);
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

    QByteArrayView dagSeed() const override { return m_cache->bytes(); }

private:
    std::array<quint32, 8> mixOf(quint64 seed) const {
        std::array<Registers, kLanes> lanes;
        for (quint32 lane = 0; lane < kLanes; ++lane)
            std::ranges::generate(lanes[lane], Kiss99(static_cast<quint32>(seed), seed >> 32, lane, lane));
        for (quint32 round = 0; round < 64; ++round) {
            std::array<quint32, 4 * kLanes> row;
            m_cache->dagItems(row, lanes[round % kLanes][0] % m_rows * 4, m_parents);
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

    std::shared_ptr<const LightCache> m_cache;
    quint32 m_rows;
    quint32 m_parents;
    std::vector<Step> m_program;
    Framing m_framing;
    /// The start of the DAG, which the specification calls the cache.
    std::array<quint32, 4096> m_firstWords{};
};

} // namespace

ReferencePtr makeReference(std::shared_ptr<const LightCache> cache, quint32 rows, quint32 parents,
                           std::vector<Step> program, const Framing& framing) {
    return std::make_shared<ProgpowReference>(std::move(cache), rows, parents, std::move(program), framing);
}

} // namespace headframe::progpow
