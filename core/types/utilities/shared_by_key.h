#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>

namespace headframe {

/// Costly values that are made once, however many threads ask, and kept for as long as anyone holds them.
template <class Key, class Value>
class SharedByKey {
public:
    /// Null when stopped while another thread makes the value, and when `make` gives null.
    std::shared_ptr<const Value> get(const Key& key, const std::stop_token& stop, const auto& make) {
        const std::shared_ptr<Entry> entry = entryFor(key);
        std::unique_lock making(entry->making, std::defer_lock);
        while (!making.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(20))) {
            if (stop.stop_requested())
                return nullptr;
        }
        std::shared_ptr<const Value> value = entry->value.lock();
        if (!value)
            value = make();
        const std::scoped_lock lock(m_mutex);
        entry->value = value;
        return value;
    }

private:
    struct Entry {
        std::timed_mutex making;
        /// Written under both locks.
        std::weak_ptr<const Value> value;
    };

    std::shared_ptr<Entry> entryFor(const Key& key) {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_entries,
                      [](const auto& each) { return each.second.use_count() == 1 && each.second->value.expired(); });
        return m_entries.try_emplace(key, std::make_shared<Entry>()).first->second;
    }

    std::mutex m_mutex;
    std::map<Key, std::shared_ptr<Entry>> m_entries;
};

} // namespace headframe
