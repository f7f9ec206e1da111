// Access to a DAG in 16-byte pieces. A 32-bit piece number reaches 64 GiB, and becomes an address only in pointer
// arithmetic, which is as wide as the device's addresses.
//
// A stored DAG is split over the buffers that EACH_PART lists, PART_PIECES in each. Otherwise the only buffer is
// the DAG's seed, and the algorithm's computePiece() works out each piece when it is read.
//
// A Place is where a piece is. The rest of its row follows it, so one work-item can find a row for its team.

#define PART_PARAMETER(n) , __global const uint4* restrict part##n
#define PART_VALUE(n) part##n,
#define DAG_PARAMETERS EACH_PART(PART_PARAMETER)
#define DECLARE_DAG(name) const Dag name = {{EACH_PART(PART_VALUE)}}

typedef struct {
    __global const uint4* parts[PART_COUNT];
} Dag;

#if STORE_DAG

#define UNROLL_READS UNROLL

typedef __global const uint4* Place;

INLINE Place placeOf(const Dag* dag, uint piece) {
    __global const uint4* part = dag->parts[0];
    uint offset = piece;
    UNROLL
    for (uint n = 1; n < PART_COUNT; ++n) {
        if (piece >= n * PART_PIECES) {
            part = dag->parts[n];
            offset = piece - n * PART_PIECES;
        }
    }
    return part + offset;
}

#define readPlace(dag, place) readOnce(place)

#else

#define UNROLL_READS NO_UNROLL

typedef uint Place;

#define placeOf(dag, piece) (piece)
#define readPlace(dag, place) computePiece((dag)->parts[0], place)

#endif

INLINE uint4 readPiece(const Dag* dag, uint piece) {
    return readPlace(dag, placeOf(dag, piece));
}
