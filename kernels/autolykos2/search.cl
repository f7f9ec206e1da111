// Autolykos 2 over ELEMENTS elements. Each work-item does the BLAKE2b passes for its own nonce. In between, a pair
// sums the elements of both its hashes, each lane one half of every element, so that an element is one 32-byte read.
// All words here are big-endian, most significant first.
//   job: the message

// One half of the sum of the 32 elements that `seed` picks: the carry out of it, then four words.
INLINE void sumHalves(uint* sum, const Dag* dag, uint* seed, uint lane) {
    ulong columns[4] = {0, 0, 0, 0};
    UNROLL_READS
    for (uint word = 0; word < 8; ++word) {
        UNROLL
        for (uint byte = 0; byte < 4; byte += READS_AT_ONCE) {
            uint4 pieces[READS_AT_ONCE];
            UNROLL
            for (uint n = 0; n < READS_AT_ONCE; ++n) {
                const uint window = funnelLeft(seed[word], seed[(word + 1) % 8], 8 * (byte + n));
                pieces[n] = readPiece(dag, window % ELEMENTS * 2 + lane);
            }
            if (READS_AT_ONCE > 1)
                keepReadsAbove();
            UNROLL
            for (uint n = 0; n < READS_AT_ONCE; ++n) {
                const uint4 piece = pieces[n];
                columns[0] += piece.x, columns[1] += piece.y, columns[2] += piece.z, columns[3] += piece.w;
            }
        }
    }
    uint carry = 0;
    UNROLL
    for (int i = 3; i >= 0; --i) {
        columns[i] += carry;
        sum[1 + i] = lowWord(columns[i]);
        carry = highWord(columns[i]);
    }
    sum[0] = carry;
}

KERNEL void search(SEARCH_PARAMETERS DAG_PARAMETERS) {
    RETURN_IF_CANCELLED();
    DECLARE_TEAM(team);
    DECLARE_DAG(dag);
    const uint offset = get_global_id(0), lane = TEAM_LANE;
    const ulong nonce = FIRST_NONCE + offset;

    // An element, the message, the nonce and a zero.
    uint words[19], seed[8];
    UNROLL
    for (uint i = 0; i < 8; ++i)
        words[8 + i] = swapBytes(JOB_WORDS[i]);
    words[16] = highWord(nonce), words[17] = lowWord(nonce), words[18] = 0;
    blake2bShort(seed, words + 8, 40);

    const uint first = joinWords(seed[7], seed[6]) % ELEMENTS;
    UNROLL
    for (uint n = 0; n < 2; ++n) {
        const uint4 piece = readPiece(&dag, first * 2 + n);
        words[4 * n] = piece.x, words[4 * n + 1] = piece.y, words[4 * n + 2] = piece.z, words[4 * n + 3] = piece.w;
    }
    // The element is hashed without its empty first byte.
    UNROLL
    for (uint i = 0; i < 18; ++i)
        words[i] = funnelLeft(words[i], words[i + 1], 8);
    blake2bShort(seed, words, 71);

    uint sum[8] = {0};
    NO_UNROLL
    for (uint owner = 0; owner < TEAM_SIZE; ++owner) {
        uint picks[8], own[5], other[5];
        UNROLL
        for (uint i = 0; i < 8; ++i)
            picks[i] = seed[i];
        teamBroadcast(&team, picks, 8, owner);
        sumHalves(own, &dag, picks, lane);
        UNROLL
        for (uint i = 0; i < 5; ++i)
            other[i] = own[i];
        teamBroadcast(&team, other, 5, owner + 1);
        if (lane == owner) {
            ulong carry = lane == 0 ? other[0] : own[0];
            UNROLL
            for (int i = 3; i >= 0; --i) {
                carry += lane == 0 ? own[1 + i] : other[1 + i];
                sum[i] = lowWord(carry);
                carry >>= 32;
                sum[4 + i] = lane == 0 ? other[1 + i] : own[1 + i];
            }
        }
    }

    uint hash[8];
    blake2bShort(hash, sum, 32);
    UNROLL
    for (uint i = 0; i < 8; ++i)
        hash[i] = swapBytes(hash[i]);
    if (offset < count)
        reportIfShare(results, job, offset, 0, hash, hash);
}
