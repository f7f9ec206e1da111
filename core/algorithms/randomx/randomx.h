#pragma once

#include "core/algorithms/algorithm.h"

namespace headframe {

/// RandomX version 1, which pools call `rx/0`.
AlgorithmPtr makeRandomx();

namespace randomx {

constexpr quint64 kCacheBytes = quint64{256} << 20;
constexpr quint64 kDatasetBytes = quint64{2080} << 20;
constexpr quint64 kScratchpadBytes = quint64{2} << 20;
/// What a dataset must leave to the rest of the computer.
constexpr quint64 kSpareBytes = quint64{384} << 20;

/// With scratchpads for checking shares and for the practice pool.
constexpr quint64 fullSpeedBytes(quint32 threads) {
    return kDatasetBytes + kCacheBytes + (threads + 2) * kScratchpadBytes;
}

} // namespace randomx

} // namespace headframe
