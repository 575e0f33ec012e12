/* The kernel for AVX2: four moves at a time. */
#include "engine/solver/expand.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

typedef uint64_t lanes __attribute__((vector_size(32)));
enum { LANE_COUNT = 4 };

/* AVX2 cannot count bits, but it can look up each half of a byte. */
static inline lanes lanes_count(lanes x)
{
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const uint64_t halves = UINT64_C(0x0f0f0f0f0f0f0f0f);
    const __m256i low = _mm256_shuffle_epi8(counts, (__m256i)(x & halves));
    const __m256i high = _mm256_shuffle_epi8(counts, (__m256i)((x >> 4) & halves));
    return (lanes)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
}

static inline lanes lanes_any(lanes x)
{
    return (lanes)(x != 0);
}

static inline lanes lanes_times(lanes x, int factor)
{
    return (lanes)_mm256_mul_epi32((__m256i)x, _mm256_set1_epi32(factor));
}

static inline int lanes_most(lanes x)
{
    const uint64_t left = x[0] > x[1] ? x[0] : x[1];
    const uint64_t right = x[2] > x[3] ? x[2] : x[3];
    return (int)(left > right ? left : right);
}

static inline bool lanes_are_zero(lanes x)
{
    return _mm256_testz_si256((__m256i)x, (__m256i)x);
}

#include "engine/solver/expand_kernel.h"

int expand_avx2(const struct shape *shape, const struct node *node, int beta,
                struct children *children)
{
    return expand(shape, node, beta, children);
}

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
