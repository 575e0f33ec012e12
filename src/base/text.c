/* Text that grows. */
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct arena_string {
    struct arena_string *earlier;
    char bytes[];
};

static void *resized(void *memory, size_t size)
{
    memory = realloc(memory, size);
    if (!memory)
        abort();
    return memory;
}

static size_t formatted_length(const char *format, va_list values)
{
    va_list copy;
    va_copy(copy, values);
    const int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    return length > 0 ? (size_t)length : 0;
}

/* Returns where `count` more bytes go. */
static char *extend(struct text *text, size_t count)
{
    text->length += count;
    if (!text->bytes || text->length >= text->room) {
        text->room = 2 * text->length + 1;
        text->bytes = resized(text->bytes, text->room);
    }
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_add(struct text *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const size_t length = formatted_length(format, values);
    (void)vsnprintf(extend(text, length), length + 1, format, values);
    va_end(values);
}

void text_add_span(struct text *text, struct span bytes)
{
    if (bytes.length > 0)
        memcpy(extend(text, bytes.length), bytes.start, bytes.length);
}

void text_set(struct text *text, const char *string)
{
    struct text old = *text; /* `string` may lie in it */
    *text = (struct text){0};
    text_add_span(text, span_of(string));
    text_free(&old);
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

struct span text_span(const struct text *text)
{
    return (struct span){text_string(text), text->length};
}

char *arena_format_list(struct arena *arena, const char *format, va_list values)
{
    const size_t size = formatted_length(format, values) + 1;
    struct arena_string *string = resized(NULL, sizeof *string + size);
    string->earlier = arena->latest;
    arena->latest = string;
    (void)vsnprintf(string->bytes, size, format, values);
    return string->bytes;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *string = arena_format_list(arena, format, values);
    va_end(values);
    return string;
}

void arena_clear(struct arena *arena)
{
    while (arena->latest) {
        struct arena_string *earlier = arena->latest->earlier;
        free(arena->latest);
        arena->latest = earlier;
    }
}
