#include "core/algorithms/octopus/reference.h"

#include "core/algorithms/octopus/field.h"

#include <QtEndian>

#include <bit>
#include <numeric>

namespace headframe::octopus {
namespace {

constexpr quint32 kAccesses = kTerms / kGroupNonces;

using SipState = std::array<quint64, 4>;

/// No library gives SipHash's state between its rounds.
void sipRounds(SipState& v, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        v[0] += v[1];
        v[2] += v[3];
        v[1] = std::rotl(v[1], 13) ^ v[0];
        v[3] = std::rotl(v[3], 16) ^ v[2];
        v[0] = std::rotl(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = std::rotl(v[1], 17) ^ v[2];
        v[3] = std::rotl(v[3], 21) ^ v[0];
        v[2] = std::rotl(v[2], 32);
    }
}

/// Lowest degree first.
std::vector<Residue> coefficientsOf(QByteArrayView header, quint64 groupFirst) {
    std::vector<Residue> coefficients(kTerms);
    for (quint32 lane = 0; lane < kGroupNonces; ++lane) {
        SipState v;
        qFromLittleEndian<quint64>(header.data(), v.size(), v.data());
        v[3] ^= groupFirst + lane;
        sipRounds(v, 2);
        v[0] ^= groupFirst + lane;
        v[2] ^= 255;
        sipRounds(v, 4);
        for (quint32 term = lane; term < kTerms; term += kGroupNonces) {
            sipRounds(v, 1);
            coefficients[term] = Residue(static_cast<quint32>(v[0] ^ v[1] ^ v[2] ^ v[3]));
        }
    }
    return coefficients;
}

/// By Horner's rule, so that nothing of the kernel's method is trusted here.
std::array<quint32, kAccesses> polynomialValues(QByteArrayView header, quint64 nonce) {
    const Points points(header);
    const quint32 lane = nonce % kGroupNonces;
    const std::vector<Residue> coefficients = coefficientsOf(header, nonce - lane);
    std::array<quint32, kAccesses> values;
    for (quint32 i = 0; i < kAccesses; ++i) {
        const Residue z = points.w.power(lane + kGroupNonces * i);
        const Residue x = (points.a * z + points.b) * z + points.c;
        values[i] =
            std::accumulate(coefficients.rbegin(), coefficients.rend(), Residue(), [x](Residue sum, Residue next) {
                return sum * x + next;
            }).value();
    }
    return values;
}

class OctopusReference : public Reference {
public:
    explicit OctopusReference(LightDag dag) : m_dag(std::move(dag)) {}

    Digest hash(QByteArrayView input, quint64 nonce) const override {
        const std::array<quint32, kAccesses> values = polynomialValues(input, nonce);
        quint64 fold = 0;
        for (const quint32 value : values)
            fold = fold * kFnvPrime ^ value;
        // An Octopus share carries no mix digest.
        return {hashimoto(m_dag, 64, input, fold, values).hash, std::nullopt};
    }

    QByteArrayView dagSeed() const override { return m_dag.cache->bytes(); }

private:
    LightDag m_dag;
};

} // namespace

ReferencePtr makeReference(LightDag dag) {
    return std::make_shared<OctopusReference>(std::move(dag));
}

} // namespace headframe::octopus
