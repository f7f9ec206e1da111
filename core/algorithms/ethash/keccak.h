#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <utility>

// The Keccak permutation, for the uses that hash libraries do not serve. Its constants come from the recurrences of
// FIPS 202, and 32-bit lanes take them modulo their width.

namespace headframe::keccak {

/// Lane (x, y) is at x + 5y.
template <class Lane>
using State = std::array<Lane, 25>;

/// By how many bits rho turns each lane.
inline constexpr auto kRotations = [] {
    std::array<int, 25> bits{};
    for (int t = 0, x = 1, y = 0; t < 24; ++t) {
        bits[x + 5 * y] = (t + 1) * (t + 2) / 2 % 64;
        x = std::exchange(y, (2 * x + 3 * y) % 5);
    }
    return bits;
}();

inline constexpr auto kRoundConstants = [] {
    std::array<std::uint64_t, 24> constants{};
    std::uint8_t shiftRegister = 1;
    for (std::uint64_t& constant : constants) {
        for (int j = 0; j < 7; ++j) {
            constant |= std::uint64_t{shiftRegister & 1U} << ((1 << j) - 1);
            shiftRegister = static_cast<std::uint8_t>(shiftRegister << 1 ^ (shiftRegister >> 7) * 0x71);
        }
    }
    return constants;
}();

template <std::unsigned_integral Word, class Lane>
[[gnu::always_inline]] inline Lane rotated(Lane lane, unsigned bits) {
    constexpr unsigned width = std::numeric_limits<Word>::digits;
    return lane << bits % width | lane >> -bits % width;
}

/// A lane is a `Word`, or a vector of them. The loops are unrolled, so that every index is a constant and the state can
/// stay in registers.
template <std::unsigned_integral Word, class Lane>
[[gnu::always_inline]] inline State<Lane> afterRound(const State<Lane>& state, std::size_t round) {
    std::array<Lane, 5> parity;
#pragma GCC unroll 5
    for (int x = 0; x < 5; ++x)
        parity[x] = state[x] ^ state[x + 5] ^ state[x + 10] ^ state[x + 15] ^ state[x + 20];
    State<Lane> next;
#pragma GCC unroll 5
    for (int y = 0; y < 5; ++y) {
        std::array<Lane, 5> row;
#pragma GCC unroll 5
        for (int x = 0; x < 5; ++x) {
            const int column = (x + 3 * y) % 5;
            const Lane change = parity[(column + 4) % 5] ^ rotated<Word>(parity[(column + 1) % 5], 1);
            row[x] = rotated<Word>(state[column + 5 * x] ^ change, kRotations[column + 5 * x]);
        }
#pragma GCC unroll 5
        for (int x = 0; x < 5; ++x)
            next[x + 5 * y] = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]);
    }
    next[0] ^= static_cast<Word>(kRoundConstants[round]);
    return next;
}

} // namespace headframe::keccak
