#pragma once

#include <array>
#include <cstdint>
#include <span>

// Keccak-512 of exactly 64 bytes. A light cache is a chain of millions of these, each of which needs the last, so the
// wait for the first share is the latency of one. Hash libraries take a third longer, and leave AVX-512 unused.

namespace headframe {

/// Of a light cache or a DAG. It fills one line of the processor's cache.
struct alignas(64) Item : std::array<std::uint32_t, 16> {};

struct ItemHasher {
    const char* name;
    /// Hashes `a` XOR `b`. `hash` may be either.
    void (*hashXor)(Item& hash, const Item& a, const Item& b);
};

/// Those that this processor can run, the fastest first.
std::span<const ItemHasher> itemHashers();

} // namespace headframe
