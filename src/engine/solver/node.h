/* The solver's view of a position, and its scores.
 *
 * A score is the mover's: 22 minus the discs that the winner has played at the end, positive if
 * the mover wins, 0 for a draw. */
#ifndef ENGINE_SOLVER_NODE_H
#define ENGINE_SOLVER_NODE_H

#include "engine/rules/bits.h"

enum { SCORE_MAX = 21 };

/* Neither side has a four, and the mover cannot make one with this disc. */
struct node {
    fir_cells own, taken;
    fir_cells own_threats, other_threats;
    fir_cells moves; /* the drops that do not lose at once */
    int count;
};

/* low <= score <= high */
struct bounds {
    int low, high;
};

/* The winner's score, if disc number `disc` of the game wins it; 0 past the last. */
static inline int score_of_win(int disc)
{
    return disc > FIR_CELLS ? 0 : (FIR_CELLS + 2 - disc) / 2;
}

static inline fir_cells node_safe_moves(fir_cells taken, fir_cells other_threats)
{
    const fir_cells playable = bits_playable(taken);
    const fir_cells forced = playable & other_threats;
    if (forced & (forced - 1))
        return 0;
    return (forced ? forced : playable) & ~(other_threats >> STEP_UP);
}

static inline struct node node_of(fir_board board)
{
    const fir_side mover = fir_board_mover(board);
    struct node node = {.own = board.discs[mover],
                        .taken = board.discs[FIR_FIRST] | board.discs[FIR_SECOND],
                        .count = fir_board_count(board)};
    node.own_threats = bits_threats(node.own, node.taken);
    node.other_threats = bits_threats(node.own ^ node.taken, node.taken);
    node.moves = node_safe_moves(node.taken, node.other_threats);
    return node;
}

#endif
