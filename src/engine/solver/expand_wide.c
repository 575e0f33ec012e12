/* The kernel for boards of more than 64 bits, which no vector's lane holds. */
#define SOLVER_WIDE
#include "engine/solver/expand_scalar.h"
#include "engine/solver/processor.h"

#ifdef __x86_64__
static __attribute__((target("popcnt,bmi"), flatten)) int expand_counting(const struct shape *shape,
                                                                          const struct node *node,
                                                                          int beta,
                                                                          struct children *children)
{
    return expand_any(shape, node, beta, children);
}
#endif

int expand_wide(const struct shape *shape, const struct node *node, int beta,
                struct children *children)
{
#ifdef __x86_64__
    if (processor_has(PROCESSOR_COUNTS_BITS))
        return expand_counting(shape, node, beta, children);
#endif
    return expand_any(shape, node, beta, children);
}
