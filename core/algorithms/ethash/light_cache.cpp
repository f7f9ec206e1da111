#include "core/algorithms/ethash/light_cache.h"

#include <cryptopp/keccak.h>

#include <vector>

namespace headframe {
namespace {

using Item = std::array<quint32, LightCache::kItemWords>;

// This epoch and the next, for three coins.
constexpr qint64 kDiskBytes = 768LL << 20;

void hashInto(CryptoPP::Keccak_512& keccak, void* output, const void* input, size_t inputBytes = sizeof(Item)) {
    keccak.CalculateDigest(static_cast<quint8*>(output), static_cast<const quint8*>(input), inputBytes);
}

} // namespace

std::optional<QByteArray> LightCache::compute(const Epoch& epoch, const std::stop_token& stop) {
    const quint32 count = epoch.cacheItems;
    QByteArray bytes(static_cast<qsizetype>(count * sizeof(Item)), Qt::Uninitialized);
    auto* items = reinterpret_cast<Item*>(bytes.data());
    CryptoPP::Keccak_512 keccak;
    hashInto(keccak, items, epochSeed(epoch.seedIterations).data(), sizeof(Hash256));
    for (quint32 i = 1; i < count && !stop.stop_requested(); ++i)
        hashInto(keccak, items + i, items + i - 1);

    for (int round = 0; round < 3; ++round) {
        for (quint32 i = 0; i < count && !stop.stop_requested(); ++i) {
            __builtin_prefetch(items + items[(i + 1) % count][0] % count);
            Item mixed = items[(i + count - 1) % count];
            std::ranges::transform(mixed, items[items[i][0] % count], mixed.begin(), std::bit_xor());
            hashInto(keccak, items + i, &mixed);
        }
    }
    return stop.stop_requested() ? std::nullopt : std::optional(bytes);
}

void LightCache::dagItems(std::span<quint32> words, quint32 firstItem, quint32 parents) const {
    const auto* cache = reinterpret_cast<const Item*>(m_bytes.constData());
    const quint32 count = m_bytes.size() / sizeof(Item);
    CryptoPP::Keccak_512 keccak;
    std::vector<Item> items(words.size() / kItemWords);
    for (quint32 n = 0; n < items.size(); ++n) {
        items[n] = cache[(firstItem + n) % count];
        items[n][0] ^= firstItem + n;
        hashInto(keccak, &items[n], &items[n]);
    }
    // The items advance together, so that their cache misses overlap.
    for (quint32 parent = 0; parent < parents; ++parent) {
        for (quint32 n = 0; n < items.size(); ++n) {
            const Item other = cache[fnv((firstItem + n) ^ parent, items[n][parent % kItemWords]) % count];
            for (size_t word = 0; word < kItemWords; ++word)
                items[n][word] = fnv(items[n][word], other[word]);
        }
    }
    for (size_t n = 0; n < items.size(); ++n)
        hashInto(keccak, &words[n * kItemWords], &items[n]);
}

LightCacheStore::LightCacheStore(const QString& cacheFolder)
    : m_disk(cacheFolder.isEmpty() ? "" : cacheFolder + "/light-caches", kDiskBytes) {}

std::shared_ptr<const LightCache> LightCacheStore::get(const Epoch& epoch, const std::stop_token& stop) {
    return m_inMemory.get(epoch.key(), stop, [&]() -> std::shared_ptr<const LightCache> {
        const QByteArray key = epoch.key().toUtf8();
        auto bytes = m_disk.load(key);
        if (!bytes || std::cmp_not_equal(bytes->size(), epoch.cacheItems * sizeof(Item))) {
            bytes = LightCache::compute(epoch, stop);
            if (!bytes)
                return nullptr;
            m_disk.store(key, *bytes);
        }
        return std::make_shared<const LightCache>(*bytes);
    });
}

} // namespace headframe
