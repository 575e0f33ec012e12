/* A board and its line length, as the search needs them.
 *
 * Rows are odd or even as counted from the top, which is even: pairing starts there. With six rows
 * that is how people count them. */
#ifndef ENGINE_SOLVER_SHAPE_H
#define ENGINE_SOLVER_SHAPE_H

#include "engine/rules/bits.h"

enum { USUAL_LINE = 4, MOST_CELLS = FIR_MOST_SIDE * FIR_MOST_SIDE };
enum { MOST_BITS = MOST_CELLS + FIR_MOST_SIDE, SCORE_LIMIT = MOST_CELLS / 2 + 1 };

struct shape {
    wide_cells bottom, board, odd_rows;
    wide_cells two_under, four_under; /* the cells with at least so many above them */
    int columns, rows, line, cells;
    int across; /* the bits of a column */
    bool is_standard;
};

#define SHAPE_ROWS(bottom, count) ((wide_cells)(bottom) * ((1u << (count)) - 1))
#define SHAPE(width, height, length, step, bottom_row)                                             \
    .bottom = (bottom_row), .board = SHAPE_ROWS(bottom_row, height),                               \
    .odd_rows = (wide_cells)(bottom_row) * (((1u << (height)) - 1) / 3),                           \
    .two_under = SHAPE_ROWS(bottom_row, (height)-2),                                               \
    .four_under = SHAPE_ROWS(bottom_row, (height)-4), .columns = (width), .rows = (height),        \
    .line = (length), .cells = (width) * (height), .across = (step)

/* Laid out as fir_board is. Code that is given this one is compiled with its numbers. */
static const struct shape standard_shape = {
    SHAPE(FIR_COLUMNS, FIR_ROWS, USUAL_LINE, STEP_ACROSS, BITS_BOTTOM), .is_standard = true};

/* Of a position's key, which has a bit on top of each column. */
static inline int shape_bits(const struct shape *shape)
{
    return (shape->columns - 1) * shape->across + shape->rows + 1;
}

/* The winner's score, if disc number `disc` of the game wins it; 0 past the last. */
static inline int shape_win(const struct shape *shape, int disc)
{
    return disc > shape->cells ? 0 : (shape->cells + 2 - disc) / 2;
}

/* The mover's part in the fight for the rows: FIR_SECOND if the last cell would be theirs. */
static inline fir_side shape_role(const struct shape *shape, int count)
{
    return (shape->cells - count) & 1 ? FIR_SECOND : FIR_FIRST;
}

#endif
