// ProgPoW's cache: the first 16 KiB of the DAG, in local memory. Its random reads conflict in the banks, so that 32 of
// them take 3.5 passes on average. With 8 interleaved copies, each four work-items have four banks to themselves, and
// it is 3.0.

#define CACHE_WORDS 4096

// `index` counts modulo CACHE_WORDS. Work-items that read together should have neighbouring numbers for `copy`.
INLINE __local uint* cachedWord(__local uint* cache, uint copy, uint index) {
#if CACHE_COPIES > 1
    // In bytes and with an OR, so that it is one shift and one logic instruction.
    return (__local uint*)((__local char*)cache + (index % CACHE_WORDS * CACHE_COPIES * 4 | copy % CACHE_COPIES * 4));
#elif defined(HAS_BYTE_DOT) && CACHE_ON_MULTIPLIER
    // Masking the index would take the busiest pipe. Shifted by four, its low two bytes hold just the 12 bits that
    // count, and their dot product is an address in a transposed table.
    return (__local uint*)(size_t)addByteDot((uint)(size_t)cache, index << 4, 0x0440);
#else
    return cache + index % CACHE_WORDS;
#endif
}

// The group must pass a barrier before it reads the cache.
INLINE void fillCache(__local uint* cache, const Dag* dag) {
    for (uint piece = get_local_id(0); piece < CACHE_WORDS / 4; piece += WORK_SIZE) {
        const uint4 words = readPiece(dag, piece);
        UNROLL
        for (uint i = 0; i < 4 * CACHE_COPIES; ++i)
            *cachedWord(cache, piece + i / 4, 4 * piece + i % 4) = wordOf(words, i % 4);
    }
}
