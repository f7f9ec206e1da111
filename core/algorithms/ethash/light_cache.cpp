#include "core/algorithms/ethash/light_cache.h"

#include "core/system/table_memory.h"

#include <cryptopp/keccak.h>

#include <cstring>
#include <vector>

namespace headframe {
namespace {

// This epoch and the next, for three coins.
constexpr qint64 kDiskBytes = 768LL << 20;
/// So many hashes outlast a read from memory.
constexpr quint32 kReadAhead = 4;
constexpr Item kZeros{};

} // namespace

LightCache::LightCache(size_t items)
    : m_memory(allocateTableMemory(items * sizeof(Item))), m_items(static_cast<Item*>(m_memory.get()), items) {}

LightCache::LightCache(QByteArrayView bytes) : LightCache(bytes.size() / sizeof(Item)) {
    std::memcpy(m_memory.get(), bytes.data(), m_items.size_bytes());
}

std::shared_ptr<const LightCache> LightCache::compute(const Epoch& epoch, const std::stop_token& stop) {
    const quint32 count = epoch.cacheItems;
    const std::shared_ptr<const LightCache> cache(new LightCache(count));
    const std::span<Item> items = cache->m_items;
    const auto hashXor = itemHashers().front().hashXor;
    CryptoPP::Keccak_512().CalculateDigest(reinterpret_cast<quint8*>(items.data()),
                                           epochSeed(epoch.seedIterations).data(), sizeof(Hash256));
    for (quint32 i = 1; i < count && !stop.stop_requested(); ++i)
        hashXor(items[i], items[i - 1], kZeros);

    const auto partnerOf = [&](quint32 i) { return &items[items[i][0] % count]; };
    for (int round = 0; round < 3; ++round) {
        for (quint32 i = 0; i < count && !stop.stop_requested(); ++i) {
            __builtin_prefetch(partnerOf(std::min(i + kReadAhead, count - 1)));
            hashXor(items[i], items[(i == 0 ? count : i) - 1], *partnerOf(i));
        }
    }
    return stop.stop_requested() ? nullptr : cache;
}

std::shared_ptr<const LightCache> LightCache::load(const Epoch& epoch, const BlobCache& disk) {
    const std::shared_ptr<const LightCache> cache(new LightCache(epoch.cacheItems));
    const auto makeRoom = [&](qsizetype size) {
        return size == cache->bytes().size() ? cache->m_memory.get() : nullptr;
    };
    return disk.load(epoch.key().toUtf8(), makeRoom) ? cache : nullptr;
}

void LightCache::dagItems(std::span<quint32> words, quint32 firstItem, quint32 parents) const {
    const auto count = static_cast<quint32>(m_items.size());
    const auto hashXor = itemHashers().front().hashXor;
    const auto askFor = [cache = m_items.data(), count](quint32 index) {
        const Item* item = cache + index % count;
        __builtin_prefetch(item);
        return item;
    };
    std::vector<Item> items(words.size() / kItemWords);
    std::vector<const Item*> awaited(items.size());
    for (quint32 n = 0; n < items.size(); ++n) {
        items[n][0] = firstItem + n;
        hashXor(items[n], items[n], m_items[(firstItem + n) % count]);
        awaited[n] = askFor(fnv(firstItem + n, items[n][0]));
    }
    // The time goes to waiting for memory. So the items advance together, and each asks for its next parent, which
    // one word decides, before it mixes in the whole of this one.
    for (quint32 next = 1; next <= parents; ++next) {
        const quint32 decider = next % kItemWords;
        for (quint32 n = 0; n < items.size(); ++n) {
            const Item& parent = *awaited[n];
            awaited[n] = askFor(fnv((firstItem + n) ^ next, fnv(items[n][decider], parent[decider])));
            // A copy, which the compiler knows not to overlap the item.
            const std::array<quint32, kItemWords> other = parent;
            for (size_t word = 0; word < kItemWords; ++word)
                items[n][word] = fnv(items[n][word], other[word]);
        }
    }
    for (size_t n = 0; n < items.size(); ++n) {
        hashXor(items[n], items[n], kZeros);
        std::ranges::copy(items[n], &words[n * kItemWords]);
    }
}

LightCacheStore::LightCacheStore(const QString& cacheFolder)
    : m_disk(cacheFolder.isEmpty() ? "" : cacheFolder + "/light-caches", kDiskBytes) {}

std::shared_ptr<const LightCache> LightCacheStore::get(const Epoch& epoch, const std::stop_token& stop) {
    return m_inMemory.get(epoch.key(), stop, [&]() -> std::shared_ptr<const LightCache> {
        if (auto stored = LightCache::load(epoch, m_disk))
            return stored;
        auto cache = LightCache::compute(epoch, stop);
        if (cache)
            m_writer.run([this, key = epoch.key().toUtf8(), cache] { m_disk.store(key, cache->bytes()); });
        return cache;
    });
}

} // namespace headframe
