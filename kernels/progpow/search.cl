// ProgPoW over ROWS rows of 256 bytes. Each work-item does the Keccak passes for its own nonce. In between, a team of
// 16 goes through its 16 hashes, HASHES_AT_ONCE at a time. The host defines the period's random program from the macros
// below: MIX_ROUND for the cache reads and the arithmetic, and ROW_STEPS for the DAG's words. SEED_PADDING,
// HASH_PADDING and HASHES_HEADER_AGAIN are the coin's Framing (core/algorithms/progpow/variants.h).
//   job: the header hash

#define REGISTERS_PER_LANE 32
#define FNV_BASIS 0x811c9dc5u
#define fnv1a(a, b) (((a) ^ (b)) * FNV_PRIME)

#define CACHED(index) *cachedWord(cache, TEAM_LANE, index)

#define MATH_ADD(a, b) ((a) + (b))
#define MATH_MULTIPLY(a, b) ((a) * (b))
#define MATH_MULTIPLY_HIGH(a, b) mul_hi(a, b)
#define MATH_MINIMUM(a, b) min(a, b)
#define MATH_ROTATE_LEFT(a, b) rotateLeft(a, b)
#define MATH_ROTATE_RIGHT(a, b) rotateRight(a, b)
#define MATH_AND(a, b) ((a) & (b))
#define MATH_OR(a, b) ((a) | (b))
#define MATH_XOR(a, b) ((a) ^ (b))
#define MATH_LEADING_ZEROS(a, b) sumOfLeadingZeros(a, b)
#define MATH_POPULATION(a, b) (popcount(a) + popcount(b))

#define MERGE_MULTIPLY_ADD(a, b) a = a * 33 + (b)
#define MERGE_XOR_MULTIPLY(a, b) a = (a ^ (b)) * 33
#define MERGE_ROTATE(a, b, bits) a = rotateLeft(a, bits) ^ (b)

// The `b` for which each merge changes nothing. 0x3e0f83e1 is the inverse of 33.
#define NEUTRAL_MULTIPLY_ADD(a, b) b = a - a * 33
#define NEUTRAL_XOR_MULTIPLY(a, b) b = a ^ a * 0x3e0f83e1u
#define NEUTRAL_ROTATE(a, b, bits) b = rotateLeft(a, bits) ^ a

__constant uint seedPadding[] = {SEED_PADDING};
__constant uint hashPadding[] = {HASH_PADDING};

// Pads the first `words` words of `state` and permutes it.
INLINE void padAndPermute(uint* state, uint words, __constant uint* padding) {
    UNROLL
    for (uint i = words; i < 25; ++i)
        state[i] = padding[i - words];
    keccakF800(state);
}

// The words of the first Keccak pass that go into the last. They begin with the seed.
#define CARRIED_WORDS (HASHES_HEADER_AGAIN ? 2 : 8)

INLINE void firstPass(uint* carried, __constant uint* header, ulong nonce) {
    uint state[25];
    UNROLL
    for (uint i = 0; i < 8; ++i)
        state[i] = header[i];
    state[8] = lowWord(nonce);
    state[9] = highWord(nonce);
    padAndPermute(state, 10, seedPadding);
    UNROLL
    for (uint i = 0; i < CARRIED_WORDS; ++i)
        carried[i] = HASHES_HEADER_AGAIN ? swapBytes(state[1 - i]) : state[i];
}

// The hash is the first eight words of `state`.
INLINE void lastPass(uint* state, __constant uint* header, const uint* carried, const uint* digest) {
    const uint headerWords = HASHES_HEADER_AGAIN ? 8 : 0;
    UNROLL
    for (uint i = 0; i < headerWords; ++i)
        state[i] = header[i];
    UNROLL
    for (uint i = 0; i < CARRIED_WORDS; ++i)
        state[headerWords + i] = carried[i];
    UNROLL
    for (uint i = 0; i < 8; ++i)
        state[headerWords + CARRIED_WORDS + i] = digest[i];
    padAndPermute(state, headerWords + CARRIED_WORDS + 8, hashPadding);
}

// Fills a lane's registers from KISS99.
INLINE void fillRegisters(uint* mix, uint seedLow, uint seedHigh, uint lane) {
    uint z = fnv1a(FNV_BASIS, seedLow);
    uint w = fnv1a(z, seedHigh);
    uint jsr = fnv1a(w, lane);
    uint jcong = fnv1a(jsr, lane);
    UNROLL
    for (uint i = 0; i < REGISTERS_PER_LANE; ++i) {
        // m * (x & 0xffff) + (x >> 16), with the mask folded into the second factor.
        z = 36969 * z + (z >> 16) * (1 - (36969u << 16));
        w = 18000 * w + (w >> 16) * (1 - (18000u << 16));
        jsr ^= jsr << 17;
        jsr ^= jsr >> 13;
        jsr ^= jsr << 5;
        jcong = 69069 * jcong + 1234567;
        mix[i] = (((z << 16) + w) ^ jcong) + jsr;
    }
}

// A lane's part of one hash. A row is merged in the round after the one that reads it. Within one round, compilers move
// the read and its use together to save registers, and then nothing overlaps the wait for memory.
typedef struct {
    uint mix[REGISTERS_PER_LANE];
    uint4 piece;
} Lane;

INLINE void beginLane(Lane* lane, const uint* seed) {
    uint* mix = lane->mix;
    uint4 piece;
    fillRegisters(mix, seed[0], seed[1], TEAM_LANE);
    ROW_STEPS(NEUTRAL)
    lane->piece = piece;
}

INLINE void mergeRow(uint* mix, uint4 piece){ROW_STEPS(MERGE)}

INLINE void runRound(Lane* lane, uint round, Team* team, __local uint* cache, const Dag* dag) {
    uint* mix = lane->mix;
    mergeRow(mix, lane->piece);
    uint row = mix[0];
    teamBroadcast(team, &row, 1, round);
    lane->piece = readPiece(dag, row % ROWS * TEAM_SIZE + (TEAM_LANE ^ round) % TEAM_SIZE);
    keepReadsAbove();
    MIX_ROUND
}

// Each of the first eight lanes gets its word of the mix digest.
INLINE uint endLane(Lane* lane, Team* team) {
    mergeRow(lane->mix, lane->piece);
    uint laneHash = FNV_BASIS;
    UNROLL
    for (uint i = 0; i < REGISTERS_PER_LANE; ++i)
        laneHash = fnv1a(laneHash, lane->mix[i]);
    return fnv1a(fnv1a(FNV_BASIS, laneHash), teamShuffle(team, laneHash, TEAM_LANE + 8));
}

// Word `i` of what the team's work-item `owner` carries (0 to 7) or of its mix digest (8 to 15). Two hashes at once
// leave no registers for them.
#define PARKS (HASHES_AT_ONCE > 1)
#define PARKED(owner, i) parked[(i) * (WORK_SIZE + 1) + (uint)get_local_id(0) - TEAM_LANE + (owner)]

KERNEL void search(SEARCH_PARAMETERS DAG_PARAMETERS) {
    __local uint cache[CACHE_WORDS * CACHE_COPIES];
    RETURN_IF_CANCELLED();
    DECLARE_TEAM(team);
    DECLARE_DAG(dag);
    fillCache(cache, &dag);

    uint carried[CARRIED_WORDS], digest[8] = {0};
    firstPass(carried, JOB_WORDS, FIRST_NONCE + get_global_id(0));
#if PARKS
    __local uint parked[16 * (WORK_SIZE + 1)];
    UNROLL
    for (uint i = 0; i < CARRIED_WORDS; ++i)
        PARKED(TEAM_LANE, i) = carried[i];
#endif
    barrier(CLK_LOCAL_MEM_FENCE);

    const uint owners = min((uint)TEAM_SIZE, count - (uint)get_group_id(0) * WORK_SIZE);
    NO_UNROLL
    for (uint first = 0; first < owners; first += HASHES_AT_ONCE) {
        Lane lanes[HASHES_AT_ONCE];
        UNROLL
        for (uint n = 0; n < HASHES_AT_ONCE; ++n) {
#if PARKS
            const uint seed[2] = {PARKED(first + n, 0), PARKED(first + n, 1)};
#else
            uint seed[2] = {carried[0], carried[1]};
            teamBroadcast(&team, seed, 2, first + n);
#endif
            beginLane(lanes + n, seed);
        }
        NO_UNROLL
        for (uint round = 0; round < 64; ++round) {
            UNROLL
            for (uint n = 0; n < HASHES_AT_ONCE; ++n)
                runRound(lanes + n, round, &team, cache, &dag);
        }
        UNROLL
        for (uint n = 0; n < HASHES_AT_ONCE; ++n) {
            const uint word = endLane(lanes + n, &team);
#if PARKS
            if (TEAM_LANE < 8)
                PARKED(first + n, 8 + TEAM_LANE) = word;
#else
            teamDeliver(&team, word, digest, 8, 1, first + n);
#endif
        }
    }
#if PARKS
    syncNeighbours();
    UNROLL
    for (uint i = 0; i < CARRIED_WORDS; ++i)
        carried[i] = PARKED(TEAM_LANE, i);
    UNROLL
    for (uint i = 0; i < 8; ++i)
        digest[i] = PARKED(TEAM_LANE, 8 + i);
#endif

    if (get_global_id(0) < count) {
        uint state[25];
        lastPass(state, JOB_WORDS, carried, digest);
        reportIfShare(results, job, get_global_id(0), 0, state, digest);
    }
}
