/* Text that grows. Nothing here cuts; without memory for it, the program aborts. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/span.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* All zeros is empty. Its owner frees it. */
struct text {
    char *bytes;
    size_t length, room;
};

PRINTF_LIKE(2) void text_add(struct text *text, const char *format, ...);
void text_add_span(struct text *text, struct span bytes);
void text_set(struct text *text, const char *string);
void text_free(struct text *text);

/* Each lasts until the text changes. */
const char *text_string(const struct text *text);
struct span text_span(const struct text *text);

/* Strings that last until it is cleared. All zeros is empty. */
struct arena {
    struct arena_string *latest;
};

PRINTF_LIKE(2) char *arena_format(struct arena *arena, const char *format, ...);
char *arena_format_list(struct arena *arena, const char *format, va_list values);
void arena_clear(struct arena *arena);

#endif
