// One 64-byte item of the Ethash family's DAG, from the light cache of CACHE_ITEMS items and PARENTS parents.

#define FNV_PRIME 0x01000193u
#define fnv(a, b) ((a) * FNV_PRIME ^ (b))

INLINE uint wordOf(uint4 piece, uint n) {
    return n == 0 ? piece.x : (n == 1 ? piece.y : (n == 2 ? piece.z : piece.w));
}

// Piece `n` of 16 words, without indexing them at run time, which would move them out of registers.
INLINE uint4 pieceOf(const uint* words, uint n) {
    uint picked[4];
    UNROLL
    for (uint i = 0; i < 16; ++i)
        picked[i % 4] = i < 4 ? words[i] : select(picked[i % 4], words[i], (uint)(n == i / 4));
    return (uint4)(picked[0], picked[1], picked[2], picked[3]);
}

// words = fnv(words, cache item)
INLINE void mixInParent(uint* words, __global const uint4* cache, uint parent) {
    UNROLL
    for (uint i = 0; i < 4; ++i) {
        const uint4 piece = cache[parent * 4 + i];
        UNROLL
        for (uint n = 0; n < 4; ++n)
            words[4 * i + n] = fnv(words[4 * i + n], wordOf(piece, n));
    }
}

INLINE void beginItem(uint* words, __global const uint4* cache, uint item) {
    UNROLL
    for (uint i = 0; i < 16; ++i)
        words[i] = 0;
    mixInParent(words, cache, item % CACHE_ITEMS);
    words[0] ^= item;
    keccak(words, 16, words, 16);
}

INLINE void computeItem(uint* words, __global const uint4* cache, uint item) {
    beginItem(words, cache, item);
    NO_UNROLL
    for (uint first = 0; first < PARENTS; first += 16) {
        UNROLL
        for (uint i = 0; i < 16; ++i)
            mixInParent(words, cache, fnv(item ^ (first + i), words[i]) % CACHE_ITEMS);
    }
    keccak(words, 16, words, 16);
}

static __attribute__((noinline, unused)) uint4 computePiece(__global const uint4* cache, uint piece) {
    uint words[16];
    computeItem(words, cache, piece / 4);
    return pieceOf(words, piece % 4);
}

// mix[n] = fnv(mix[n], read) for `count` values of `n`, with all of the reads in flight together. NVIDIA's assembler
// sees to that itself.
#if defined(NVIDIA_PRIMITIVES)
#define MIX_IN_READS(mix, count, n, read)                                                                              \
    UNROLL                                                                                                             \
    for (uint n = 0; n < (count); ++n)                                                                                 \
        mix[n] = fnv(mix[n], read);
#else
#define MIX_IN_READS(mix, count, n, read)                                                                              \
    uint4 arrived[count];                                                                                              \
    UNROLL                                                                                                             \
    for (uint n = 0; n < (count); ++n)                                                                                 \
        arrived[n] = read;                                                                                             \
    holdOrder();                                                                                                       \
    UNROLL                                                                                                             \
    for (uint n = 0; n < (count); ++n)                                                                                 \
        mix[n] = fnv(mix[n], arrived[n]);
#endif

// Piece TEAM_LANE modulo 4 of the 16 words that lane `owner` holds.
INLINE uint4 teamTakePiece(Team* team, const uint* words, uint owner) {
    uint copy[16];
    UNROLL
    for (uint i = 0; i < 16; ++i)
        copy[i] = words[i];
    teamBroadcast(team, copy, 16, owner);
    return pieceOf(copy, TEAM_LANE % 4);
}

// How Ethash and Octopus begin: 16 words of seed, with room after them for the mix digest. Together those are the last
// pass's input.
#define DECLARE_SEED(words, nonce)                                                                                     \
    uint words[24] = {0};                                                                                              \
    UNROLL                                                                                                             \
    for (uint i = 0; i < 8; ++i)                                                                                       \
        words[i] = JOB_WORDS[i];                                                                                       \
    words[8] = lowWord(nonce);                                                                                         \
    words[9] = highWord(nonce);                                                                                        \
    keccak(words, 16, words, 10)
