/* Small strings by value, and slices of text that may hold anything. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PHRASE_SIZE = 320 };

/* A sentence or two. Longer text is cut. */
struct phrase {
    char text[PHRASE_SIZE];
};

__attribute__((format(printf, 1, 2))) struct phrase phrase_of(const char *format, ...);
__attribute__((format(printf, 2, 3))) void phrase_add(struct phrase *phrase, const char *format,
                                                      ...);

static inline bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Appends a line to the string in `text`, which has room for `size` bytes. */
void text_add_line(char *text, size_t size, struct phrase line);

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

/* Plain decimal digits, from 0 to 2^64 - 1. */
bool span_to_number(struct span span, uint64_t *number);

/* Writes at most 3 bytes for each unit, and returns how many in all. Surrogates stay unpaired. */
size_t span_utf16_to_utf8(struct span units, bool is_low_first, char *out);

/* Text from outside, safe to show: at most `limit` bytes of printable ASCII, then "...". */
struct phrase span_printable(struct span span, size_t limit);

#endif
