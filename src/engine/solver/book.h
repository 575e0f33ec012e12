/* The opening book: exact scores, looked up in place.
 *
 * A position is its shape (seven heights of 3 bits) and its colours (one bit a disc, column by
 * column), of itself or of its mirror image, whichever is less. All numbers are little-endian:
 *
 *   "FIRBOOK" and the format version, 1     8 bytes
 *   the most discs in any position          4 bytes
 *   the number of shapes                    4 bytes
 *   for each shape, in rising order         3 bytes of shape, 3 of where its entries end
 *   for each position, in rising order      colours << 6 | score + 32; 2 bytes up to 10 discs, else
 * 3
 *
 * A position in which the mover wins at once, or cannot help losing at once, is left out. */
#ifndef ENGINE_SOLVER_BOOK_H
#define ENGINE_SOLVER_BOOK_H

#include "engine/fourinarow.h"

#define BOOK_MAGIC "FIRBOOK\1"

enum {
    BOOK_FULL_DISCS = 10, /* up to here it holds every position */
    BOOK_MAX_DISCS = 18,
    BOOK_MAX_BYTES = 4 << 20,
    BOOK_HEADER_BYTES = 16,
    BOOK_SHAPE_BYTES = 6,
    BOOK_SCORE_BITS = 6,
    BOOK_SCORE_BIAS = 32,
};

/* All zeros is an empty book. */
struct book {
    const unsigned char *shapes, *entries;
    size_t shape_count;
    int most_discs;
};

/* shape << BOOK_MAX_DISCS | colours */
typedef uint64_t book_key;

/* Borrows the bytes. False if they are not a whole book of this format. */
bool book_open(struct book *book, const unsigned char *bytes, size_t size);
struct book book_embedded(void);

/* The board must have at most BOOK_MAX_DISCS discs. */
book_key book_key_of(fir_board board);
fir_board book_key_board(book_key key);
size_t book_entry_bytes(int discs);

bool book_find(const struct book *book, fir_board board, int *score);

/* Calls `visit` for every entry, in the order of their keys. */
void book_each(const struct book *book, void (*visit)(void *context, book_key key, int score),
               void *context);

#endif
