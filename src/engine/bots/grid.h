/* The bots' view of any rules: the board's masks, a position, and its moves.
 *
 * A move is one cell: where a drop lands, the disc that is popped, or `grid->draw`. A column takes
 * a byte where it can, so the standard board lies as in rules/bits.h. */
#ifndef ENGINE_BOTS_GRID_H
#define ENGINE_BOTS_GRID_H

#include "engine/rules/bits.h"
#include "engine/rules/game.h"

enum { GRID_BITS = 128, GRID_HALF = 64 };

struct grid {
    fir_rules rules;
    int step;       /* from a cell to the one on its right */
    int last;       /* no round has more moves */
    bool is_narrow; /* lines of four in 64 bits, which rules/bits.h knows best */
    wide_cells board, bottom;
    wide_cells top, draw;  /* the spare row, and one cell of it */
    wide_cells first_rows; /* those that the starter gets when only one column is left */
    wide_cells centre_first[FIR_MOST_SIDE]; /* the columns, each with its spare cell */
    uint8_t lines_through[GRID_BITS];
    int worn_count;
    wide_cells worn[FIR_MOST_MOVES / 2 + 1]; /* positions that have stood twice: once more draws */
};

struct position {
    wide_cells own, taken; /* `own` is the mover's */
    int count;             /* of moves */
    int centre;            /* lines through the mover's discs, less those through the other's */
};

/* Fills `grid`, and returns the position that the game has reached. */
struct position grid_open(struct grid *grid, const fir_game *game);

/* As fir_game_play() takes it. */
int grid_move_number(const struct grid *grid, const struct position *position, wide_cells move);

fir_area grid_area(const struct grid *grid, wide_cells cells);

/* The cells, taken or not, where a disc of `own` would lie on a row or a diagonal of theirs. */
wide_cells grid_gaps(const struct grid *grid, wide_cells own);

/* The free cells that would complete a line for `own`. */
wide_cells grid_wide_threats(const struct grid *grid, wide_cells own, wide_cells taken);

/* Every disc that is part of a line. */
wide_cells grid_lines(const struct grid *grid, wide_cells own);

struct position grid_after_pop(const struct grid *grid, const struct position *position,
                               wide_cells move);

wide_cells grid_moves(const struct grid *grid, const struct position *position);
wide_cells grid_winning_moves(const struct grid *grid, const struct position *position);

/* The pops that give the opponent a line, and the moves that draw by PopOut's own rules. */
wide_cells grid_fatal_pops(const struct grid *grid, const struct position *position);
wide_cells grid_drawing_moves(const struct grid *grid, const struct position *position);

/* The moves after which the opponent has no line, and cannot make one at once. The mover must have
 * no winning move. */
wide_cells grid_surviving_moves(const struct grid *grid, const struct position *position);

/* The centre for rank 0, then outwards on alternate sides. */
static inline int column_from_centre(int columns, int rank)
{
    return columns / 2 + (rank % 2 ? -(rank + 1) / 2 : rank / 2);
}

static inline wide_cells cell_at(int place)
{
    return (wide_cells)1 << place;
}

static inline wide_cells cells_lowest(wide_cells cells)
{
    return cells & -cells;
}

/* The place of the lowest cell in a set that is not empty. */
static inline int cells_place(wide_cells cells)
{
    return (uint64_t)cells ? __builtin_ctzll((uint64_t)cells)
                           : GRID_HALF + __builtin_ctzll((uint64_t)(cells >> GRID_HALF));
}

/* Quick for the few cells that threats and moves come to. */
static inline int cells_count(wide_cells cells)
{
    int count = 0;
    for (uint64_t low = (uint64_t)cells; low; low &= low - 1)
        count++;
    for (uint64_t high = (uint64_t)(cells >> GRID_HALF); high; high &= high - 1)
        count++;
    return count;
}

static inline wide_cells grid_playable(const struct grid *grid, wide_cells taken)
{
    return (taken + grid->bottom) & grid->board;
}

static inline wide_cells grid_threats(const struct grid *grid, wide_cells own, wide_cells taken)
{
    if (!grid->is_narrow)
        return grid_wide_threats(grid, own, taken);
    const fir_cells low = (fir_cells)own;
    return ((low << 1 & low << 2 & low << 3) | bits_gaps_along(low, STEP_ACROSS) |
            bits_gaps_along(low, STEP_RISING) | bits_gaps_along(low, STEP_FALLING)) &
           (fir_cells)(grid->board & ~taken);
}

/* For any move but the taken draw. */
static inline struct position grid_after(const struct grid *grid, const struct position *position,
                                         wide_cells move)
{
    if (move & position->taken)
        return grid_after_pop(grid, position, move);
    return (struct position){position->own ^ position->taken, position->taken | move,
                             position->count + 1,
                             -position->centre - grid->lines_through[cells_place(move)]};
}

/* Tells apart any two sets of discs, and leaves the highest byte free. */
static inline wide_cells grid_key(const struct grid *grid, const struct position *position)
{
    return position->own + position->taken + grid->bottom;
}

#endif
