#pragma once

#include "core/algorithms/ethash/light_cache.h"

namespace headframe::test {

using ItemRanges = std::vector<std::pair<quint32, quint32>>;

/// Notes which DAG items the CPU reads, so that a device needs to build only those.
class NotingStore : public LightCacheStore {
public:
    using LightCacheStore::LightCacheStore;
    ItemRanges read;

    std::shared_ptr<const LightCache> get(const Epoch& epoch, const std::stop_token& stop) override {
        return std::make_shared<NotingCache>(LightCacheStore::get(epoch, stop)->bytes(), read);
    }

private:
    class NotingCache : public LightCache {
    public:
        NotingCache(QByteArrayView bytes, ItemRanges& read) : LightCache(bytes), m_read(read) {}

        void dagItems(std::span<quint32> words, quint32 firstItem, quint32 parents) const override {
            m_read.emplace_back(firstItem, firstItem + words.size() / kItemWords);
            LightCache::dagItems(words, firstItem, parents);
        }

    private:
        ItemRanges& m_read;
    };
};

} // namespace headframe::test
