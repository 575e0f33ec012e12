/* The transposition table: proved bounds, shared between threads that never wait.
 *
 * It is exact. A key's head, 55 bits or more, is scrambled one to one; the top of the result picks
 * a bucket and the rest is stored, with both bounds, in one atomic word:
 *
 *    63        58 57      52 51      46 45       0
 *    work (log2)  low bound  high bound  key's rest
 *
 * Where there are too few buckets for the head to be the whole key, every other bucket holds the
 * keys' tails. A thread takes a tail out while it uses the entry, and to others that is a miss. */
#ifndef ENGINE_SOLVER_TABLE_H
#define ENGINE_SOLVER_TABLE_H

#include "engine/solver/node.h"

#include <stdatomic.h>

enum { BUCKET_SIZE = 4, TABLE_MIN_BYTES = 1 << 16 };
enum { WORK_BITS = 6, FIELD_BITS = sizeof(bitboard) > sizeof(uint64_t) ? 7 : 6 };
enum { REST_BITS = 64 - WORK_BITS - 2 * FIELD_BITS };
enum { FIELD_MASK = (1 << FIELD_BITS) - 1, BOUND_BIAS = 1 << (FIELD_BITS - 1) };

/* What the smallest table tells apart: without tails, and with them and the wider bounds. */
enum { WHOLE_HEAD_BITS = 55, TAILED_HEAD_BITS = 54 };
#define TAIL_IN_USE UINT64_MAX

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
    uint64_t rest, tail;
    bool has_tail;
};

/* Short of memory, settles for less. False if even TABLE_MIN_BYTES cannot be had. */
bool table_open(struct table *table, size_t bytes);
void table_close(struct table *table);
void table_clear(struct table *table);

static inline struct slot table_slot(const struct table *table, bitboard key, int key_bits)
{
    const bool has_tail =
        sizeof key > sizeof(uint64_t) ||
        (key_bits > WHOLE_HEAD_BITS && table->bucket_count >> (key_bits - REST_BITS) == 0);
    const int head_bits = has_tail                     ? TAILED_HEAD_BITS
                          : key_bits > WHOLE_HEAD_BITS ? key_bits
                                                       : WHOLE_HEAD_BITS;
    const uint64_t tail = has_tail ? (uint64_t)(key >> TAILED_HEAD_BITS) : 0;
    const uint64_t head = (uint64_t)key + tail * UINT64_C(0xbf58476d1ce4e5b9);
    const uint64_t scrambled = (head * UINT64_C(0x9e3779b97f4a7c15)) << (64 - head_bits);
    const uint64_t place = (scrambled >> 32) * (table->bucket_count >> has_tail) >> 32;
    return (struct slot){&table->buckets[place << has_tail],
                         (scrambled >> (64 - head_bits)) & REST_MASK, tail, has_tail};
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

static inline uint64_t tailed_entry(struct slot slot)
{
    for (int i = 0; i < BUCKET_SIZE; i++) {
        _Atomic uint64_t *head = &slot.bucket[0].entries[i], *tail = &slot.bucket[1].entries[i];
        if ((atomic_load_explicit(head, memory_order_relaxed) & REST_MASK) != slot.rest)
            continue;
        const uint64_t held = atomic_exchange_explicit(tail, TAIL_IN_USE, memory_order_acquire);
        if (held == TAIL_IN_USE)
            continue;
        const uint64_t entry = atomic_load_explicit(head, memory_order_relaxed);
        atomic_store_explicit(tail, held, memory_order_release);
        if (held == slot.tail && (entry & REST_MASK) == slot.rest)
            return entry;
    }
    return 0;
}

static inline uint64_t slot_entry(struct slot slot)
{
    if (slot.has_tail)
        return tailed_entry(slot);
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
    _Atomic uint64_t *tail = &slot.bucket[slot.has_tail].entries[least % BUCKET_SIZE];
    if (slot.has_tail &&
        atomic_exchange_explicit(tail, TAIL_IN_USE, memory_order_acquire) == TAIL_IN_USE)
        return;
    atomic_store_explicit(&slot.bucket->entries[least % BUCKET_SIZE], entry, memory_order_relaxed);
    if (slot.has_tail)
        atomic_store_explicit(tail, slot.tail, memory_order_release);
}

#endif
