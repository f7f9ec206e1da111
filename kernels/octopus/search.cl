// Octopus over ROWS rows of 256 bytes. A circle of 32 work-items takes an aligned group of nonces, and evaluates its
// polynomial. Each then does the Keccak passes for its own nonce. In between, a team of eight goes through its eight
// hashes, HASHES_AT_ONCE at a time to keep that many rows in flight.
//   job: the header hash

#define ACCESSES 32
#define ROW_PIECES 16

INLINE void sipRound(ulong* v) {
    v[0] += v[1], v[2] += v[3];
    v[1] = rotateLeft64(v[1], 13) ^ v[0], v[3] = rotateLeft64(v[3], 16) ^ v[2];
    v[0] = rotateLeft64(v[0], 32) + v[3], v[2] += v[1];
    v[1] = rotateLeft64(v[1], 17) ^ v[2], v[3] = rotateLeft64(v[3], 21) ^ v[0];
    v[2] = rotateLeft64(v[2], 32);
}

// Into the work-item's column of the tile, which a rolled loop can index.
INLINE void drawCoefficients(__local int* tile, __constant uint* header, ulong nonce) {
    ulong v[4];
    UNROLL
    for (uint i = 0; i < 4; ++i)
        v[i] = joinWords(header[2 * i], header[2 * i + 1]);
    v[3] ^= nonce;
    UNROLL
    for (uint round = 0; round < 6; ++round) {
        if (round == 2)
            v[0] ^= nonce, v[2] ^= 255;
        sipRound(v);
    }
    UNROLL_BY(4)
    for (uint i = 0; i < 32; ++i) {
        sipRound(v);
        OWN_WORD(tile, i) = lowWord(v[0] ^ v[1] ^ v[2] ^ v[3]) % PRIME;
    }
}

INLINE uint foldPiece(uint4 piece) {
    return fnv(fnv(fnv(piece.x, piece.y), piece.z), piece.w);
}

KERNEL void search(SEARCH_PARAMETERS, __global const int4* table DAG_PARAMETERS) {
    __local int tiles[WORK_SIZE / CIRCLE_SIZE * TILE_WORDS] __attribute__((aligned(16)));
    __local int4 twiddles[ROW_VECTORS];
    // For each hash: the word of its mix that chooses its next row, and where that row is.
    __local uint choosers[WORK_SIZE] __attribute__((aligned(16)));
    __local Place places[WORK_SIZE] __attribute__((aligned(16)));
    __local uint cancelled;

    // The launch begins `lead` nonces early, where the first one's group does.
    const uint lead = firstLow % CIRCLE_SIZE, groupFirst = get_group_id(0) * WORK_SIZE;
    if (skipsFrom(max(groupFirst, lead), &cancelled, results, min(groupFirst + WORK_SIZE, lead + count)))
        return;
    DECLARE_TEAM(team);
    DECLARE_DAG(dag);
    const uint item = get_local_id(0), teamFirst = item - TEAM_LANE;
    __local int* tile = tiles + item / CIRCLE_SIZE * TILE_WORDS;

    drawCoefficients(tile, JOB_WORDS, FIRST_NONCE - lead + groupFirst + item);
    evaluatePolynomial(tile, twiddles, table);
    ulong fold = 0;
    UNROLL
    for (uint i = 0; i < ACCESSES; ++i)
        fold = fold * FNV_PRIME ^ (uint)OWN_WORD(tile, i);

    DECLARE_SEED(words, fold);

    NO_UNROLL
    for (uint owner = 0; owner < TEAM_SIZE; owner += HASHES_AT_ONCE) {
        // A lane has one piece of each half of a mix, the two that make one word of the digest.
        uint4 lower[HASHES_AT_ONCE], upper[HASHES_AT_ONCE];
        UNROLL
        for (uint n = 0; n < HASHES_AT_ONCE; ++n)
            lower[n] = upper[n] = teamTakePiece(&team, words, owner + n);
        // Rounded, so that the compiler knows that the team's words in local memory are aligned.
        const uint firstHash = (teamFirst + owner) / HASHES_AT_ONCE * HASHES_AT_ONCE;

        NO_UNROLL
        for (uint first = 0; first < ACCESSES; first += 4) {
            UNROLL
            for (uint i = 0; i < 4; ++i) {
                // Each row is found once, by its hash's owner, and not by all eight lanes for each hash.
                if (TEAM_LANE == first / 4) {
                    UNROLL
                    for (uint n = 0; n < HASHES_AT_ONCE; ++n)
                        choosers[firstHash + n] = wordOf(lower[n], i);
                }
                syncNeighbours();
                const uint chooser = choosers[firstHash + item % HASHES_AT_ONCE];
                const uint row = fnv(words[0] ^ (first + i) ^ OWN_WORD(tile, first + i), chooser) % ROWS;
                places[item] = placeOf(&dag, row * ROW_PIECES);
                syncNeighbours();

                uint4 pieces[HASHES_AT_ONCE][2] = {0};
                UNROLL
                for (uint n = 0; n < HASHES_AT_ONCE; ++n) {
                    // Computing a piece takes long, so none is for a nonce that was not asked for.
                    if (STORE_DAG || groupFirst + firstHash + n - lead < count) {
                        const Place place = places[firstHash + n] + TEAM_LANE;
                        pieces[n][0] = readPlace(&dag, place);
                        pieces[n][1] = readPlace(&dag, place + TEAM_SIZE);
                    }
                }
                keepReadsAbove();
                UNROLL
                for (uint n = 0; n < HASHES_AT_ONCE; ++n) {
                    lower[n] = fnv(lower[n], pieces[n][0]);
                    upper[n] = fnv(upper[n], pieces[n][1]);
                }
            }
        }

        UNROLL
        for (uint n = 0; n < HASHES_AT_ONCE; ++n)
            teamDeliver(&team, fnv(foldPiece(lower[n]), foldPiece(upper[n])), words + 16, 8, 1, owner + n);
    }

    uint hash[8];
    keccak(hash, 8, words, 24);
    const uint offset = groupFirst + item - lead;
    if (offset < count)
        reportIfShare(results, job, offset, 0, hash, words + 16);
}
