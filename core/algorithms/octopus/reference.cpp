#include "core/algorithms/octopus/reference.h"

#include "core/algorithms/octopus/field.h"
#include "core/algorithms/words.h"

#include <cryptopp/keccak.h>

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
    OctopusReference(std::shared_ptr<const LightCache> cache, quint32 rows, quint32 parents)
        : m_cache(std::move(cache)), m_rows(rows), m_parents(parents) {}

    Digest hash(QByteArrayView input, quint64 nonce) const override {
        const std::array<quint32, kAccesses> values = polynomialValues(input, nonce);
        quint64 fold = 0;
        for (const quint32 value : values)
            fold = fold * kFnvPrime ^ value;
        std::vector<quint32> words(LightCache::kItemWords);
        CryptoPP::Keccak_512().CalculateDigest(reinterpret_cast<quint8*>(words.data()),
                                               unsignedData(bytesOf(wordsWithNonce(input, fold))), 40);

        std::array<quint32, 64> mix;
        for (size_t i = 0; i < mix.size(); ++i)
            mix[i] = words[i % words.size()];
        for (quint32 access = 0; access < kAccesses; ++access) {
            std::array<quint32, 64> row;
            m_cache->dagItems(row, fnv(words[0] ^ access ^ values[access], mix[access]) % m_rows * 4, m_parents);
            std::ranges::transform(mix, row, mix.begin(), fnv);
        }

        const auto foldAt = [&](size_t i) { return fnv(fnv(fnv(mix[i], mix[i + 1]), mix[i + 2]), mix[i + 3]); };
        for (size_t i = 0; i < mix.size() / 2; i += 4)
            words.push_back(fnv(foldAt(i), foldAt(i + mix.size() / 2)));
        Digest digest;
        CryptoPP::Keccak_256().CalculateDigest(digest.hash.data(), unsignedData(bytesOf(words)), 96);
        return digest;
    }

    QByteArrayView dagSeed() const override { return m_cache->bytes(); }

private:
    std::shared_ptr<const LightCache> m_cache;
    quint32 m_rows;
    quint32 m_parents;
};

} // namespace

ReferencePtr makeReference(std::shared_ptr<const LightCache> cache, quint32 rows, quint32 parents) {
    return std::make_shared<OctopusReference>(std::move(cache), rows, parents);
}

} // namespace headframe::octopus
