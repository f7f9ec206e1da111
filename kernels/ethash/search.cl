// Ethash and Etchash over ROWS rows of 128 bytes. Each work-item does the Keccak passes for its own nonce. In between,
// a team of eight goes through its eight hashes, HASHES_AT_ONCE at a time to keep that many reads in flight.
//   job: the header hash

KERNEL void search(SEARCH_PARAMETERS DAG_PARAMETERS) {
    RETURN_IF_CANCELLED();
    DECLARE_TEAM(team);
    DECLARE_DAG(dag);
    const uint offset = get_global_id(0);
    const ulong nonce = FIRST_NONCE + offset;

    DECLARE_SEED(words, nonce);

    const uint owners = min((uint)TEAM_SIZE, count - (uint)get_group_id(0) * WORK_SIZE);
    NO_UNROLL
    for (uint owner = 0; owner < owners; owner += HASHES_AT_ONCE) {
        uint4 mix[HASHES_AT_ONCE];
        uint heads[HASHES_AT_ONCE];
        UNROLL
        for (uint n = 0; n < HASHES_AT_ONCE; ++n) {
            mix[n] = teamTakePiece(&team, words, owner + n);
            heads[n] = teamShuffle(&team, words[0], owner + n);
        }

        NO_UNROLL
        for (uint first = 0; first < 64; first += 4) {
            UNROLL
            for (uint i = 0; i < 4; ++i) {
                uint rows[HASHES_AT_ONCE];
                UNROLL
                for (uint n = 0; n < HASHES_AT_ONCE; ++n)
                    rows[n] = fnv(heads[n] ^ (first + i), wordOf(mix[n], i)) % ROWS;
                teamBroadcast(&team, rows, HASHES_AT_ONCE, first / 4);
                MIX_IN_READS(mix, HASHES_AT_ONCE, n, readPiece(&dag, rows[n] * TEAM_SIZE + TEAM_LANE))
            }
        }

        UNROLL
        for (uint n = 0; n < HASHES_AT_ONCE; ++n)
            teamDeliver(&team, fnv(fnv(fnv(mix[n].x, mix[n].y), mix[n].z), mix[n].w), words + 16, 8, 1, owner + n);
    }

    uint hash[8];
    keccak(hash, 8, words, 24);
    if (offset < count)
        reportIfShare(results, job, offset, 0, hash, words + 16);
}
