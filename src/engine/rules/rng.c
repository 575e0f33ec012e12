/* Seeded random numbers: SplitMix64, so that a seed means the same on every machine. */
#include "engine/fourinarow.h"

uint64_t fir_rng_next(fir_rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int fir_rng_below(fir_rng *rng, int bound)
{
    if (bound < 1)
        return 0;
    /* Draws past the last whole multiple would favour the small results. */
    const uint64_t limit = UINT64_MAX - UINT64_MAX % (uint64_t)bound;
    uint64_t draw = fir_rng_next(rng);
    while (draw >= limit)
        draw = fir_rng_next(rng);
    return (int)(draw % (uint64_t)bound);
}
