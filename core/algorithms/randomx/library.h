#pragma once

// Owners for librandomx's objects. Each takes huge pages where the system grants them, and ordinary ones otherwise.
// They throw `DeviceFailure` when there is no memory.

#include "core/algorithms/randomx/randomx.h"

#include <randomx.h>

#include <mutex>

namespace headframe::randomx {

template <auto release>
struct Releaser {
    void operator()(auto* object) const { release(object); }
};
using Machine = std::unique_ptr<randomx_vm, Releaser<randomx_destroy_vm>>;

/// What a key expands to. It is also the reference, which works out each dataset item as it is read.
class Cache : public Reference {
public:
    /// Takes about a second.
    explicit Cache(const QByteArray& key);

    Digest hash(QByteArrayView input, quint64 nonce) const override;
    /// The cache must outlive it.
    Machine makeLightMachine() const;
    randomx_cache* get() const { return m_cache.get(); }

private:
    std::unique_ptr<randomx_cache, Releaser<randomx_release_cache>> m_cache;
    mutable std::mutex m_mutex;
    /// One for each thread that has hashed at the same time.
    mutable std::vector<Machine> m_spareMachines;
};

/// From the slowest to the surest. Transparent ones are only asked for: the system grants what it can.
enum class Pages { Ordinary, Transparent, Huge };

class Dataset {
public:
    /// Allocates it, unfilled.
    Dataset();

    static quint64 itemCount();
    /// Threads may fill different items at once.
    void fill(const Cache& cache, quint64 firstItem, quint64 items);
    /// The dataset must outlive it.
    Machine makeMachine() const;
    Pages pages() const { return m_pages; }

private:
    Pages m_pages = Pages::Ordinary;
    std::unique_ptr<randomx_dataset, Releaser<randomx_release_dataset>> m_dataset;
};

/// Which of the library's fast paths this processor has, such as `JIT, hardware AES`.
Text describeFastPaths();

} // namespace headframe::randomx
