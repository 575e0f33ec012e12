/* The kernel for AVX-512: eight moves at a time. */
#include "engine/solver/expand.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

/* These versions name the wide registers apart, and zig's clang turns them off by default. */
#if __clang_major__ >= 18 && __clang_major__ <= 21 && !defined __apple_build_version__
#define FEATURES "avx512f,avx512dq,avx512vpopcntdq,evex512"
#else
#define FEATURES "avx512f,avx512dq,avx512vpopcntdq"
#endif

#ifdef __clang__
#pragma clang attribute push(__attribute__((target(FEATURES))), apply_to = function)
#else
#pragma GCC target("avx512f,avx512dq,avx512vpopcntdq")
#endif

typedef uint64_t lanes __attribute__((vector_size(64)));
enum { LANE_COUNT = 8 };

static inline lanes lanes_count(lanes x)
{
    return (lanes)_mm512_popcnt_epi64((__m512i)x);
}

static inline lanes lanes_any(lanes x)
{
    return (lanes)(x != 0);
}

static inline lanes lanes_times(lanes x, int factor)
{
    return (lanes)_mm512_mul_epi32((__m512i)x, _mm512_set1_epi32(factor));
}

static inline int lanes_most(lanes x)
{
    return (int)_mm512_reduce_max_epi64((__m512i)x);
}

static inline bool lanes_are_zero(lanes x)
{
    return _mm512_test_epi64_mask((__m512i)x, (__m512i)x) == 0;
}

#include "engine/solver/expand_kernel.h"

int expand_avx512(const struct shape *shape, const struct node *node, int beta,
                  struct children *children)
{
    return expand(shape, node, beta, children);
}

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
