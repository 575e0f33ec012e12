/* Looks at all the moves of a node at once: what they prove, and which to try first. */
#ifndef ENGINE_SOLVER_EXPAND_H
#define ENGINE_SOLVER_EXPAND_H

#include "engine/solver/node.h"

enum { EXPAND_SLOTS = 16 };

/* One for each of the node's moves, from the left. */
struct children {
    _Alignas(64) bitboard threats[EXPAND_SLOTS]; /* the mover's, after the move */
    bitboard replies[EXPAND_SLOTS];              /* those that do not lose at once */
    bitboard ranks[EXPAND_SLOTS];                /* ints: try the highest first */
};

/* Returns a lower bound on the node's score. `children` is filled in unless that reaches `beta`,
 * or `beta` asks for a win with the mover's next disc but one. */
typedef int expand_function(const struct shape *shape, const struct node *node, int beta,
                            struct children *children);

#ifdef SOLVER_WIDE
expand_function expand_wide;
#else
/* One source, built for several instruction sets. All give the same results, bit for bit. */
struct kernel {
    const char *name;
    expand_function *expand;
};

/* Those that this processor runs, fastest first. The last is the portable one. */
const struct kernel *expand_kernels(size_t *count);

/* Slower, since it proves nothing by pairing: the checks judge that argument by it. */
extern const struct kernel kernel_without_pairing;

expand_function expand_portable, expand_avx2, expand_avx512;
#endif

#endif
