/* The kernel for boards of more than 64 bits, which no vector's lane holds. */
#define SOLVER_WIDE
#include "engine/solver/expand_scalar.h"

int expand_wide(const struct shape *shape, const struct node *node, int beta,
                struct children *children)
{
    return expand(shape, node, beta, children);
}
