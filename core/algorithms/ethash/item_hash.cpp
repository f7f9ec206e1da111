#include "core/algorithms/ethash/item_hash.h"

#include "core/algorithms/ethash/keccak.h"

#include <cstring>
#include <vector>

namespace headframe {
namespace {

using Word = std::uint64_t;

constexpr size_t kRounds = 24;
constexpr size_t kItemLanes = sizeof(Item) / sizeof(Word);
/// An item leaves one lane of the block, so the padding begins and ends there.
constexpr Word kPadding = 0x8000000000000001;

Word wordAt(const Item& item, size_t lane) {
    Word word = 0;
    std::memcpy(&word, &item[2 * lane], sizeof(word));
    return word;
}

/// The first round stands apart since most of what it reads is zero, and the last since most of it is not needed.
template <class Lane>
[[gnu::always_inline]] inline void hashIn(Item& hash, const Item& a, const Item& b) {
    keccak::State<Lane> state{};
#pragma GCC unroll 8
    for (size_t i = 0; i < kItemLanes; ++i)
        state[i] = Lane{wordAt(a, i) ^ wordAt(b, i)};
    state[kItemLanes] = Lane{kPadding};
    state = keccak::afterRound<Word>(state, 0);
#pragma GCC unroll 1
    for (size_t round = 1; round < kRounds - 1; ++round)
        state = keccak::afterRound<Word>(state, round);
    state = keccak::afterRound<Word>(state, kRounds - 1);
#pragma GCC unroll 8
    for (size_t i = 0; i < kItemLanes; ++i)
        std::memcpy(&hash[2 * i], &state[i], sizeof(Word));
}

void hashPortably(Item& hash, const Item& a, const Item& b) {
    hashIn<Word>(hash, a, b);
}

#if defined(__x86_64__)

[[gnu::target("bmi,bmi2")]] void hashWithBmi(Item& hash, const Item& a, const Item& b) {
    hashIn<Word>(hash, a, b);
}

/// Only the first word of each vector counts. The gain is in 32 registers, which hold the whole state, and in logic
/// of three operands. Wider vectors would have fewer pipes, and MinGW's GCC misaligns them on the stack.
[[gnu::target("avx512f,avx512vl")]] void hashWithAvx512(Item& hash, const Item& a, const Item& b) {
    using Vector [[gnu::vector_size(16)]] = Word;
    hashIn<Vector>(hash, a, b);
}

#endif

} // namespace

std::span<const ItemHasher> itemHashers() {
    static const auto usable = [] {
        std::vector<ItemHasher> hashers;
#if defined(__x86_64__)
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl"))
            hashers.push_back({"AVX-512", hashWithAvx512});
        if (__builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
            hashers.push_back({"BMI", hashWithBmi});
#endif
        hashers.push_back({"portable", hashPortably});
        return hashers;
    }();
    return usable;
}

} // namespace headframe
