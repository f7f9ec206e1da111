#pragma once

#include "core/algorithms/ethash/epoch.h"
#include "core/algorithms/ethash/item_hash.h"
#include "core/storage/blob_cache.h"
#include "core/storage/disk_thread.h"
#include "core/types/utilities/shared_by_key.h"

#include <span>

namespace headframe {

constexpr quint32 kFnvPrime = 0x01000193;

/// Ethash's combiner, which takes a whole word where FNV-1 takes a byte.
constexpr quint32 fnv(quint32 a, quint32 b) {
    return a * kFnvPrime ^ b;
}

/// The cache that any item of an epoch's DAG can be computed from.
class LightCache {
public:
    static constexpr size_t kItemWords = 16;

    explicit LightCache(QByteArrayView bytes);
    virtual ~LightCache() = default;
    /// It takes seconds, since each step needs the last. Null when stopped.
    static std::shared_ptr<const LightCache> compute(const Epoch& epoch, const std::stop_token& stop);
    /// Null unless `disk` has it whole.
    static std::shared_ptr<const LightCache> load(const Epoch& epoch, const BlobCache& disk);

    QByteArrayView bytes() const {
        return {reinterpret_cast<const char*>(m_items.data()), static_cast<qsizetype>(m_items.size_bytes())};
    }
    /// Fills `words` with the DAG's items from `firstItem` on.
    virtual void dagItems(std::span<quint32> words, quint32 firstItem, quint32 parents) const;

private:
    explicit LightCache(size_t items);

    std::shared_ptr<void> m_memory;
    std::span<Item> m_items;
};

/// Gives everyone who needs an epoch the same cache, from memory, from disk or newly computed. Any thread may call it.
class LightCacheStore {
public:
    explicit LightCacheStore(const QString& cacheFolder);
    virtual ~LightCacheStore() = default;
    /// Null when stopped.
    virtual std::shared_ptr<const LightCache> get(const Epoch& epoch, const std::stop_token& stop);

private:
    BlobCache m_disk;
    SharedByKey<QString, LightCache> m_inMemory;
    /// Last, so that its writes end before the rest goes.
    DiskThread m_writer;
};

} // namespace headframe
