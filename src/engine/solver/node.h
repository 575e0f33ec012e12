/* The solver's view of a position, and its scores.
 *
 * A score is the mover's: see shape_win(). It is positive if the mover wins, 0 for a draw.
 * A file that defines SOLVER_WIDE first gets nodes, kernel and table for boards of over 64 bits. */
#ifndef ENGINE_SOLVER_NODE_H
#define ENGINE_SOLVER_NODE_H

#include "engine/solver/shape.h"

#ifdef SOLVER_WIDE
typedef wide_cells bitboard;
#else
typedef uint64_t bitboard;
#endif

/* Neither side has a line, and the mover cannot make one with this disc. */
struct node {
    bitboard own, taken;
    bitboard own_threats, other_threats;
    bitboard moves; /* the drops that do not lose at once */
    int count;
};

/* low <= score <= high */
struct bounds {
    int low, high;
};

static inline wide_cells safe_moves(wide_cells playable, wide_cells other_threats)
{
    const wide_cells forced = playable & other_threats;
    if (forced & (forced - 1))
        return 0;
    return (forced ? forced : playable) & ~(other_threats >> STEP_UP);
}

#ifndef SOLVER_WIDE
/* The standard board. */

enum { SCORE_MAX = 21 };

static inline int score_of_win(int disc)
{
    return shape_win(&standard_shape, disc);
}

static inline struct node node_of(fir_board board)
{
    const fir_side mover = fir_board_mover(board);
    struct node node = {.own = board.discs[mover],
                        .taken = board.discs[FIR_FIRST] | board.discs[FIR_SECOND],
                        .count = fir_board_count(board)};
    node.own_threats = bits_threats(node.own, node.taken);
    node.other_threats = bits_threats(node.own ^ node.taken, node.taken);
    node.moves = (bitboard)safe_moves(bits_playable(node.taken), node.other_threats);
    return node;
}
#endif

#endif
