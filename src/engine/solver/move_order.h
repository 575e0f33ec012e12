/* Which move the solver tries first. Only speed depends on this, never a score.
 *
 * The weights come from minimising node counts by random perturbation (SPSA), on positions after
 * 13 to 17 random moves. Each pair is for the first mover, then the second: they want different
 * things. A "useful" threat is not right above one of the opponent's; a "good" row is odd for the
 * first mover and even for the second; a line is "open" while one side alone has discs in it. */
#ifndef ENGINE_SOLVER_MOVE_ORDER_H
#define ENGINE_SOLVER_MOVE_ORDER_H

#include "engine/solver/shape.h"

static const struct order_weights {
    int useful_threat, low_threat, good_low_threat, stacked_threats;
    int reply, forcing, spoils_own_threat, nears_own_threat;
    int loose_cell, unanswered_line;
    int own_pair, good_pair_cell, stacked_pair_cell;
    int other_open_line, other_pair_reply, other_good_line;
} order_weights[2] = {
    {182, 21, 64, 63, -42, -83, -132, 67, -15, -13, 38, 16, 15, -9, -23, -5},
    {66, 56, 105, 108, -40, -67, -129, 77, -13, 0, 14, 18, 16, -8, -17, -17},
};

/* By distance from the edge, then by row. */
static const signed char order_cells[2][FIR_COLUMNS / 2 + 1][8] = {
    {{-37, -89, -95, -38, -54, -31},
     {-29, -51, -36, -32, -37, -10},
     {7, 9, -38, -2, -17, -1},
     {-31, 27, -18, 9, 44, 32}},
    {{-64, -53, -41, -32, -54, -10},
     {-42, -57, -27, -7, -63, 1},
     {-15, -32, -40, 23, -51, -26},
     {21, 45, -29, 8, 4, 0}},
};

/* Other boards share the weights: tuning their own saves under a twentieth of the nodes. */
enum { ORDER_PER_COLUMN_INWARDS = 20 };

static inline int order_of_cell(const struct shape *shape, fir_side side, int column, int row)
{
    const int right = shape->columns - 1 - column;
    const int from_edge = column < right ? column : right;
    if (shape->is_standard)
        return order_cells[side][from_edge][row];
    return ORDER_PER_COLUMN_INWARDS * from_edge;
}

#endif
