// Builds items `first` to `end` of the DAG into `part`, which begins at item `partFirst`.

#if defined(HAS_SHUFFLE)

// Four lanes work on their four items together, each on one piece of every item, so a parent is one 64-byte read.
INLINE void buildItem(uint* words, __global const uint4* cache, uint item) {
    DECLARE_TEAM(team);
    beginItem(words, cache, item);
    uint4 pieces[TEAM_SIZE];
    UNROLL
    for (uint n = 0; n < TEAM_SIZE; ++n)
        pieces[n] = teamTakePiece(&team, words, n);

    NO_UNROLL
    for (uint first = 0; first < PARENTS; first += 4) {
        UNROLL
        for (uint i = 0; i < 4; ++i) {
            uint parents[TEAM_SIZE];
            UNROLL
            for (uint n = 0; n < TEAM_SIZE; ++n)
                parents[n] = fnv((item - TEAM_LANE + n) ^ (first + i), wordOf(pieces[n], i)) % CACHE_ITEMS;
            teamBroadcast(&team, parents, TEAM_SIZE, first / 4);
            MIX_IN_READS(pieces, TEAM_SIZE, n, cache[parents[n] * 4 + TEAM_LANE])
        }
    }

    UNROLL
    for (uint n = 0; n < TEAM_SIZE; ++n) {
        UNROLL
        for (uint i = 0; i < 4; ++i)
            teamDeliver(&team, wordOf(pieces[n], i), words + i, TEAM_SIZE, 4, n);
    }
    keccak(words, 16, words, 16);
}

#else
#define buildItem computeItem
#endif

KERNEL void build(__global uint4* part, __global const uint4* restrict cache, uint partFirst, uint first, uint end) {
    const uint item = first + get_global_id(0);
    uint words[16];
    buildItem(words, cache, item);
    if (item < end) {
        UNROLL
        for (uint i = 0; i < 4; ++i)
            part[(item - partFirst) * 4 + i] = pieceOf(words, i);
    }
}
