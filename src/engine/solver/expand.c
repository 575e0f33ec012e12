/* The portable kernel, one move at a time, and the choice of a faster one. */
#include "engine/solver/expand_scalar.h"
#include "engine/solver/processor.h"

int expand_portable(const struct shape *shape, const struct node *node, int beta,
                    struct children *children)
{
    return expand(shape, node, beta, children);
}

static int expand_unpaired(const struct shape *shape, const struct node *node, int beta,
                           struct children *children)
{
    return expand_side((struct layout){shape, shape->line}, node, beta, children,
                       shape_role(shape, node->count), false);
}

const struct kernel kernel_without_pairing = {"without pairing", expand_unpaired};

const struct kernel *expand_kernels(size_t *count)
{
    static const struct kernel kernels[] = {
#ifdef __x86_64__
        {"avx512", expand_avx512},
        {"avx2", expand_avx2},
#endif
        {"portable", expand_portable},
    };
    size_t first = 0;
#ifdef __x86_64__
    if (!processor_has(PROCESSOR_AVX512))
        first = processor_has(PROCESSOR_AVX2) ? 1 : 2;
#endif
    *count = sizeof kernels / sizeof *kernels - first;
    return kernels + first;
}
