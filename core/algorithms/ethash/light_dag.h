#pragma once

#include "core/algorithms/algorithm.h"
#include "core/algorithms/ethash/light_cache.h"

#include <vector>

namespace headframe {

/// A DAG of the Ethash family, whose rows are computed as they are read.
struct LightDag {
    std::shared_ptr<const LightCache> cache;
    quint32 rows = 0;
    /// Of each item.
    quint32 parents = 0;

    /// Row `index` modulo their number, in rows as long as `row`.
    void read(std::span<quint32> row, quint32 index) const;
};

/// Ethash's hash, which Octopus takes with longer rows and salts of its own. It reads one row for each salt.
Digest hashimoto(const LightDag& dag, size_t rowWords, QByteArrayView headerHash, quint64 nonce,
                 std::span<const quint32> salts);

} // namespace headframe
