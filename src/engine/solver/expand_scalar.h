/* The kernel with one move at a time, for a bitboard of either size. */
#include "engine/solver/expand.h"

typedef bitboard lanes;
enum { LANE_COUNT = 1 };

static inline lanes lanes_count(lanes x)
{
    const int high = bits_count((uint64_t)((wide_cells)x >> 64));
    return (lanes)bits_count((uint64_t)x) + (lanes)high;
}

static inline lanes lanes_any(lanes x)
{
    return -(lanes)(x != 0);
}

static inline lanes lanes_times(lanes x, int factor)
{
    const uint64_t product = (uint64_t)((int64_t)x * factor);
    return product;
}

static inline int lanes_most(lanes x)
{
    return (int)x;
}

static inline bool lanes_are_zero(lanes x)
{
    return x == 0;
}

#include "engine/solver/expand_kernel.h"
