#include "core/algorithms/ethash/light_dag.h"

#include "core/algorithms/words.h"

#include <cryptopp/keccak.h>

namespace headframe {

void LightDag::read(std::span<quint32> row, quint32 index) const {
    cache->dagItems(row, index % rows * static_cast<quint32>(row.size() / LightCache::kItemWords), parents);
}

Digest hashimoto(const LightDag& dag, size_t rowWords, QByteArrayView headerHash, quint64 nonce,
                 std::span<const quint32> salts) {
    const std::vector<quint32> input = wordsWithNonce(headerHash, nonce);
    std::vector<quint32> words(LightCache::kItemWords);
    CryptoPP::Keccak_512().CalculateDigest(reinterpret_cast<quint8*>(words.data()), unsignedData(bytesOf(input)),
                                           bytesOf(input).size());

    std::vector<quint32> mix(rowWords);
    for (size_t i = 0; i < rowWords; ++i)
        mix[i] = words[i % words.size()];
    std::vector<quint32> row(rowWords);
    for (quint32 access = 0; access < salts.size(); ++access) {
        dag.read(row, fnv(words[0] ^ access ^ salts[access], mix[access % rowWords]));
        std::ranges::transform(mix, row, mix.begin(), fnv);
    }

    // Each 32 words of the mix fold to eight, and those onto each other.
    std::array<quint32, 8> folded{};
    for (size_t i = 0; i < rowWords; i += 4) {
        quint32& word = folded[i / 4 % folded.size()];
        word = fnv(word, fnv(fnv(fnv(mix[i], mix[i + 1]), mix[i + 2]), mix[i + 3]));
    }
    words.insert(words.end(), folded.begin(), folded.end());
    Digest digest{{}, toHash(bytesOf(folded))};
    CryptoPP::Keccak_256().CalculateDigest(digest.hash.data(), unsignedData(bytesOf(words)), bytesOf(words).size());
    return digest;
}

} // namespace headframe
