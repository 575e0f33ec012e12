/* What the book's tools share: the builder's log, and how a position follows from its children.
 *
 * A log is the builder's checkpoint: 8-byte little-endian records, only ever appended, of
 * key << 16 | cost << 8 | score + 32. A record cut short by a crash is ignored. */
#ifndef TOOLS_BOOK_LOG_H
#define TOOLS_BOOK_LOG_H

#include "engine/solver/book.h"
#include "engine/solver/node.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RECORD_BYTES = 8, RECORD_KEY_SHIFT = 16 };

/* Records in the order of their keys, once sorted. */
struct records {
    uint64_t *items;
    size_t count, room;
};

static inline _Noreturn void fail(const char *what, const char *why)
{
    (void)fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

static inline uint64_t record_of(book_key key, int cost, int score)
{
    return key << RECORD_KEY_SHIFT | (uint64_t)cost << 8 | (uint64_t)(score + BOOK_SCORE_BIAS);
}

static inline book_key record_key(uint64_t record)
{
    return record >> RECORD_KEY_SHIFT;
}

static inline int record_cost(uint64_t record)
{
    return (int)(record >> 8 & 0xff);
}

static inline int record_score(uint64_t record)
{
    return (int)(record & 0xff) - BOOK_SCORE_BIAS;
}

static inline int record_discs(uint64_t record)
{
    return fir_board_count(book_key_board(record_key(record)));
}

static inline void records_add(struct records *records, uint64_t record)
{
    if (records->count == records->room) {
        records->room = 2 * records->room + 1024;
        uint64_t *items = realloc(records->items, records->room * sizeof *items);
        if (!items)
            fail("book", "out of memory");
        records->items = items;
    }
    records->items[records->count++] = record;
}

static inline int compare_keys(const void *left, const void *right)
{
    const book_key a = record_key(*(const uint64_t *)left),
                   b = record_key(*(const uint64_t *)right);
    return (a > b) - (a < b);
}

/* Also drops repeated keys, which must agree. */
static inline void records_sort(struct records *records)
{
    if (records->count == 0)
        return;
    uint64_t *items = records->items;
    qsort(items, records->count, sizeof *items, compare_keys);
    size_t kept = 1;
    for (size_t i = 1; i < records->count; i++) {
        if (record_key(items[i]) != record_key(items[kept - 1]))
            items[kept++] = items[i];
        else if (record_score(items[i]) != record_score(items[kept - 1]))
            fail("book", "two records of one position disagree");
    }
    records->count = kept;
}

static inline const uint64_t *records_find(const struct records *records, book_key key)
{
    const uint64_t wanted = record_of(key, 0, 0);
    return records->count == 0
               ? NULL
               : bsearch(&wanted, records->items, records->count, sizeof wanted, compare_keys);
}

/* Returns the number of whole records in the log. */
static inline size_t records_read(struct records *records, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(path, strerror(errno));
    size_t count = 0;
    for (unsigned char bytes[RECORD_BYTES]; fread(bytes, sizeof bytes, 1, file) == 1; count++) {
        uint64_t record = 0;
        for (int i = RECORD_BYTES - 1; i >= 0; i--)
            record = record << 8 | bytes[i];
        if (abs(record_score(record)) > SCORE_MAX ||
            record_key(record) >> (BOOK_MAX_DISCS + 3 * FIR_COLUMNS))
            fail(path, "not a log of the book builder");
        records_add(records, record);
    }
    (void)fclose(file);
    return count;
}

static inline void write_number(FILE *file, uint64_t number, size_t bytes)
{
    for (; bytes > 0; bytes--, number >>= 8)
        (void)fputc((int)(number & 0xff), file);
}

/* The score of a position that the book leaves out. The game must not be over. */
static inline bool obvious_score(fir_board board, int *score)
{
    const struct node node = node_of(board);
    const bool wins = (node.own_threats & bits_playable(node.taken)) != 0;
    *score = wins ? score_of_win(node.count + 1) : -score_of_win(node.count + 2);
    return wins || !node.moves;
}

/* The best score among the known children of a position that is not obvious. True if that is all
 * of them, and so the position's own score. */
static inline bool score_from_children(const struct records *known, fir_board board, int *best)
{
    bool whole = true;
    *best = -SCORE_MAX;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        fir_board child = board;
        int score;
        if (fir_board_drop(&child, column) != FIR_OK)
            continue;
        if (!obvious_score(child, &score)) {
            const uint64_t *record = fir_board_count(child) <= BOOK_MAX_DISCS
                                         ? records_find(known, book_key_of(child))
                                         : NULL;
            whole = whole && record;
            score = record ? record_score(*record) : SCORE_MAX;
        }
        *best = -score > *best ? -score : *best;
    }
    return whole;
}

/* Adds the positions one disc on in which the game goes on. */
static inline void add_children(struct records *children, book_key key)
{
    for (int column = 0; column < FIR_COLUMNS; column++) {
        fir_board child = book_key_board(key);
        if (fir_board_drop(&child, column) == FIR_OK && fir_board_state(child) == FIR_PLAYING)
            records_add(children, record_of(book_key_of(child), 0, 0));
    }
}

/* Every unfinished position with this many discs, mirror images merged. */
static inline struct records positions_with(int discs)
{
    struct records level = {0};
    records_add(&level, record_of(0, 0, 0));
    for (int i = 0; i < discs; i++) {
        struct records next = {0};
        for (size_t k = 0; k < level.count; k++)
            add_children(&next, record_key(level.items[k]));
        records_sort(&next);
        free(level.items);
        level = next;
    }
    return level;
}

#endif
