/* Bitboard arithmetic shared by the rules, the bots and the solver.
 *
 *    6 14 22 30 38 46 54     One byte a column. The two spare bits keep a shifted line from
 *    5 13 21 29 37 45 53     wrapping into the next column, and a mirror image is a byte swap.
 *    .  .  .  .  .  .  .
 *    0  8 16 24 32 40 48
 */
#ifndef ENGINE_RULES_BITS_H
#define ENGINE_RULES_BITS_H

#include "engine/fourinarow.h"

/* Holds the cells of any board. */
__extension__ typedef unsigned __int128 wide_cells;

#define BITS_BOTTOM UINT64_C(0x01010101010101)
#define BITS_BOARD (BITS_BOTTOM * 0x3f)
#define BITS_ODD_ROWS (BITS_BOTTOM * 0x15) /* rows 1, 3 and 5, as people count */
#define BITS_EVEN_ROWS (BITS_BOTTOM * 0x2a)

/* The shift that takes a cell to its neighbour. */
enum { STEP_UP = 1, STEP_FALLING = 7, STEP_ACROSS = 8, STEP_RISING = 9 };

static inline int bits_count(fir_cells cells)
{
    return __builtin_popcountll(cells);
}

static inline fir_cells bits_column(int column)
{
    return UINT64_C(0x3f) << (STEP_ACROSS * column);
}

/* The column of the lowest cell in a set that is not empty. */
static inline int bits_first_column(fir_cells cells)
{
    return __builtin_ctzll(cells) / STEP_ACROSS;
}

static inline fir_cells bits_mirror(fir_cells cells)
{
    return __builtin_bswap64(cells) >> STEP_ACROSS;
}

/* The lowest free cell of each column. */
static inline fir_cells bits_playable(fir_cells taken)
{
    return (taken + BITS_BOTTOM) & BITS_BOARD;
}

/* The first cell of each four that runs along `step`. */
static inline fir_cells bits_four_starts(fir_cells cells, int step)
{
    const fir_cells pairs = cells & (cells >> step);
    return pairs & (pairs >> (2 * step));
}

static inline bool bits_has_four(fir_cells cells)
{
    return (bits_four_starts(cells, STEP_UP) | bits_four_starts(cells, STEP_ACROSS) |
            bits_four_starts(cells, STEP_RISING) | bits_four_starts(cells, STEP_FALLING)) != 0;
}

static inline fir_cells bits_gaps_along(fir_cells own, int step)
{
    const fir_cells two_before = (own << step) & (own << (2 * step));
    const fir_cells two_after = (own >> step) & (own >> (2 * step));
    return (two_before & ((own << (3 * step)) | (own >> step))) |
           (two_after & ((own >> (3 * step)) | (own << step)));
}

/* The free cells that would complete a four for `own`. */
static inline fir_cells bits_threats(fir_cells own, fir_cells taken)
{
    const fir_cells stacked = (own << 1) & (own << 2) & (own << 3);
    return (stacked | bits_gaps_along(own, STEP_ACROSS) | bits_gaps_along(own, STEP_RISING) |
            bits_gaps_along(own, STEP_FALLING)) &
           BITS_BOARD & ~taken;
}

#endif
