/* Which kernels an x86-64 processor can run. */
#ifndef ENGINE_SOLVER_PROCESSOR_H
#define ENGINE_SOLVER_PROCESSOR_H

#include <stdbool.h>

enum processor_feature {
    PROCESSOR_COUNTS_BITS = 1, /* popcnt and bmi */
    PROCESSOR_AVX2 = 2,
    PROCESSOR_AVX512 = 4, /* f, dq and vpopcntdq */
};

/* Not __builtin_cpu_supports(), which zig cc cannot link. */
bool processor_has(enum processor_feature feature);

#endif
