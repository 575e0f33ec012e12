/* The transposition table: proved bounds, shared between threads without locks.
 *
 * It is exact. A key's 55 bits are scrambled one to one; the top of the result picks a bucket and
 * the rest is stored, with both bounds, in one atomic word:
 *
 *    63        58 57      52 51      46 45       0
 *    work (log2)  low bound  high bound  key's rest
 */
#ifndef ENGINE_SOLVER_TABLE_H
#define ENGINE_SOLVER_TABLE_H

#include "engine/solver/node.h"

#include <stdatomic.h>

enum { BUCKET_SIZE = 4, TABLE_MIN_BYTES = 1 << 16 };
enum { KEY_BITS = 55, REST_BITS = 46, FIELD_BITS = 6, FIELD_MASK = 63, BOUND_BIAS = 32 };
enum {
    HIGH_SHIFT = REST_BITS,
    LOW_SHIFT = HIGH_SHIFT + FIELD_BITS,
    WORK_SHIFT = LOW_SHIFT + FIELD_BITS
};
#define REST_MASK ((UINT64_C(1) << REST_BITS) - 1)

struct bucket {
    _Atomic uint64_t entries[BUCKET_SIZE];
};

struct table {
    struct bucket *buckets;
    uint64_t bucket_count;
    void *mapping;
    size_t mapping_size;
};

/* Where one key lives. */
struct slot {
    struct bucket *bucket;
    uint64_t rest;
};

/* Short of memory, settles for less. False if even TABLE_MIN_BYTES cannot be had. */
bool table_open(struct table *table, size_t bytes);
void table_close(struct table *table);
void table_clear(struct table *table);

static inline struct slot table_slot(const struct table *table, uint64_t key)
{
    const uint64_t scrambled = (key * UINT64_C(0x9e3779b97f4a7c15)) << (64 - KEY_BITS);
    return (struct slot){&table->buckets[(scrambled >> 32) * table->bucket_count >> 32],
                         (scrambled >> (64 - KEY_BITS)) & REST_MASK};
}

/* An entry of zeros says nothing, so an empty place needs no test of its own. */
static inline struct bounds entry_bounds(uint64_t entry)
{
    return (struct bounds){(int)(entry >> LOW_SHIFT & FIELD_MASK) - BOUND_BIAS,
                           BOUND_BIAS - (int)(entry >> HIGH_SHIFT & FIELD_MASK)};
}

/* log2, rounded to the nearest, plus 1; 0 for no work. */
static inline int work_class(uint64_t work)
{
    return 63 - __builtin_clzll((work + (work >> 1)) << 1 | 1);
}

static inline uint64_t entry_work(uint64_t entry)
{
    return UINT64_C(1) << (entry >> WORK_SHIFT) >> 1;
}

static inline uint64_t slot_entry(struct slot slot)
{
    uint64_t found = 0;
#pragma GCC unroll 4
    for (int i = 0; i < BUCKET_SIZE; i++) {
        const uint64_t entry = atomic_load_explicit(&slot.bucket->entries[i], memory_order_relaxed);
        const uint64_t match = (entry & REST_MASK) == slot.rest ? entry : 0;
        found = match > found ? match : found;
    }
    return found;
}

/* Updates the key's entry, or else replaces the one that took the least work. */
static inline void slot_store(struct slot slot, struct bounds bounds, uint64_t work)
{
    uint64_t least = UINT64_MAX;
#pragma GCC unroll 4
    for (uint64_t i = 0; i < BUCKET_SIZE; i++) {
        const uint64_t entry = atomic_load_explicit(&slot.bucket->entries[i], memory_order_relaxed);
        const uint64_t worth = (entry & REST_MASK) == slot.rest ? 0 : entry;
        const uint64_t candidate = (worth & ~(uint64_t)(BUCKET_SIZE - 1)) | i;
        least = candidate < least ? candidate : least;
    }
    const uint64_t entry = (uint64_t)work_class(work) << WORK_SHIFT |
                           (uint64_t)(bounds.low + BOUND_BIAS) << LOW_SHIFT |
                           (uint64_t)(BOUND_BIAS - bounds.high) << HIGH_SHIFT | slot.rest;
    atomic_store_explicit(&slot.bucket->entries[least % BUCKET_SIZE], entry, memory_order_relaxed);
}

#endif
