/* The portable kernel, one move at a time, and the choice of a faster one. */
#include "engine/solver/expand.h"

typedef uint64_t lanes;
enum { LANE_COUNT = 1 };

static inline lanes lanes_count(lanes x)
{
    return (lanes)bits_count(x);
}

static inline lanes lanes_any(lanes x)
{
    return -(lanes)(x != 0);
}

static inline lanes lanes_times(lanes x, int factor)
{
    return (lanes)((int64_t)x * factor);
}

static inline int lanes_most(lanes x)
{
    return (int)x;
}

static inline bool lanes_are_zero(lanes x)
{
    return x == 0;
}

#include "engine/solver/expand_kernel.h"

int expand_portable(const struct node *node, int beta, struct children *children)
{
    return expand(node, beta, children);
}

static int expand_unpaired(const struct node *node, int beta, struct children *children)
{
    return expand_side(node, beta, children, node->count % 2 == 0 ? FIR_FIRST : FIR_SECOND, false);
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
    if (!__builtin_cpu_supports("avx512vpopcntdq") || !__builtin_cpu_supports("avx512dq"))
        first = __builtin_cpu_supports("avx2") ? 1 : 2;
#endif
    *count = sizeof kernels / sizeof *kernels - first;
    return kernels + first;
}
