/* Asks the processor once, since a virtual machine takes microseconds to answer. */
#include "engine/solver/processor.h"

#ifdef __x86_64__

#include <cpuid.h>
#include <stdatomic.h>

enum { ASKED = 1 << 8, AVX_REGISTERS = 0x06, AVX512_REGISTERS = 0xe6 };

static bool has_all(unsigned bits, unsigned wanted)
{
    return (bits & wanted) == wanted;
}

static unsigned ask(void)
{
    unsigned a, b, c, d, basic, saved = 0; /* the registers that the system keeps for a thread */
    if (!__get_cpuid(1, &a, &b, &basic, &d) || !__get_cpuid_count(7, 0, &a, &b, &c, &d))
        return 0;
    if (has_all(basic, bit_OSXSAVE))
        __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    unsigned features = 0;
    if (has_all(basic, bit_POPCNT) && has_all(b, bit_BMI))
        features |= PROCESSOR_COUNTS_BITS;
    if (has_all(saved, AVX_REGISTERS) && has_all(b, bit_AVX2))
        features |= PROCESSOR_AVX2;
    if (has_all(saved, AVX512_REGISTERS) && has_all(b, bit_AVX512F | bit_AVX512DQ) &&
        has_all(c, bit_AVX512VPOPCNTDQ))
        features |= PROCESSOR_AVX512;
    return features;
}

bool processor_has(enum processor_feature feature)
{
    static atomic_uint known;
    unsigned features = atomic_load_explicit(&known, memory_order_relaxed);
    if (features == 0) {
        features = ask() | ASKED;
        atomic_store_explicit(&known, features, memory_order_relaxed);
    }
    return has_all(features, feature);
}

#endif
