/* Slices of text that may hold anything, and the smallest helpers. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamped(int value, int low, int high)
{
    return larger(low, smaller(value, high));
}

static inline bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Borrowed bytes, with no terminator. */
struct span {
    const char *start;
    size_t length;
};

struct span span_of(const char *text);
struct span span_after(struct span span, size_t count);
struct span span_trim(struct span span);
struct span span_without_bom(struct span span);

/* Takes the text before the first of `separators` off the front of `rest`, and that separator. */
struct span span_take_until(struct span *rest, const char *separators);

/* Takes a line that ends in LF, CRLF or CR, and returns it without the ending. */
struct span span_take_line(struct span *rest);

/* Takes the next run of non-blanks; empty at the end. */
struct span span_take_word(struct span *rest);

/* Empty if there is none. */
struct span span_last_word(struct span span);

/* Equality that ignores letter case, and takes `_` and a space for `-`. */
bool span_is(struct span span, const char *word);
bool span_matches(struct span a, struct span b);

/* Plain decimal digits, from 0 to 2^64 - 1. */
bool span_to_number(struct span span, uint64_t *number);

#endif
