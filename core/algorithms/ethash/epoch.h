#pragma once

#include "core/types/utilities/bytes.h"

namespace headframe {

/// A DAG of 18 GB or more, decades away on every chain.
constexpr quint32 kLastEpoch = 2047;

/// A count that grows by epoch. What is used is the largest prime that does not pass it.
struct Growth {
    quint32 start = 0;
    quint32 perEpoch = 0;
};

/// What tests put in place of a chain's sizes at epoch 0. Each epoch raises them by a 128th.
struct EpochSizes {
    quint32 cacheItems = 0;
    quint32 rows = 0;
    /// Divides the number of parents.
    quint32 fewerParents = 1;
};

/// How a chain of the Ethash family sizes and renews its light cache and DAG. The defaults are Ethash's.
struct EpochRules {
    struct FixedEpoch {
        quint64 fromHeight = 0;
        quint32 number = 0;
    };

    /// In one epoch.
    quint64 blocks = 30'000;
    Growth cacheItems{1 << 18, 1 << 11};
    Growth rows{1 << 23, 1 << 16};
    quint32 rowBytes = 128;
    /// Of each DAG item.
    quint32 parents = 256;
    /// For a chain that has stopped its DAG from growing.
    std::optional<FixedEpoch> fixed = std::nullopt;

    quint64 epochAt(quint64 height) const;
    EpochRules reducedTo(const EpochSizes& sizes) const;
};

/// What decides a light cache and a DAG in the Ethash family.
struct Epoch {
    /// Of the light cache and of the DAG alike.
    static constexpr quint32 kItemBytes = 64;

    Epoch(quint32 epochNumber, quint32 iterations, const EpochRules& rules);

    quint32 number;
    /// The same as `number`, except in Etchash.
    quint32 seedIterations;
    quint32 cacheItems;
    /// Of `EpochRules::rowBytes`.
    quint32 rows;

    /// Equal for equal light caches, whatever the chain.
    QString key() const;
};

/// Keccak-256 applied so many times to 32 zero bytes, up to twice `kLastEpoch`.
const Hash256& epochSeed(quint32 iterations);
std::optional<quint32> iterationsOfSeed(QByteArrayView seed);

} // namespace headframe
