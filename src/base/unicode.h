/* Characters. Our text is UTF-8, whatever the player's locale. Any thread may call these. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/text.h"

#include <iconv.h>
#include <stdio.h>

/* A name for LC_CTYPE that the system is sure to have. */
#ifdef __APPLE__
#define UNICODE_LOCALE "UTF-8"
#else
#define UNICODE_LOCALE "C.UTF-8"
#endif

/* Stands for bytes that are not a character. */
enum { UNICODE_REPLACEMENT = 0xfffd };
#define UNICODE_REPLACEMENT_TEXT "\xef\xbf\xbd"

/* Takes one character off the front of `rest`, which must not be empty. */
uint32_t unicode_take(struct span *rest);

/* Adds it in UTF-8, or nothing if it is no character. */
void text_add_character(struct text *text, uint32_t character);

/* Whether it is a character, and no control code. */
bool unicode_is_printable(uint32_t character);
bool unicode_is_letter(uint32_t character);

/* The same character if it has no lower case. */
uint32_t unicode_lower(uint32_t character);

/* The ASCII for a full-width form, or for a digit of any script; otherwise the same character. */
uint32_t unicode_plain(uint32_t character);

/* In columns: 0 if it combines, 2 if it is wide, and otherwise 1, even if it cannot be printed. */
int unicode_width(uint32_t character);
int text_width(const char *text);

/* The longest beginning of `text` that fits so many columns. */
struct span span_within(struct span text, int columns);

/* Each puts `?` for the characters that it does not let through. */
void text_add_allowed(struct text *text, struct span more, bool (*allows)(uint32_t character));
void text_add_ascii(struct text *text, const char *more);

/* Whether it opens with a byte order mark of UTF-16, which Windows editors offer as "Unicode". */
bool span_is_utf16(struct span bytes);

/* Adds `bytes` as they are, or if they are UTF-16, in UTF-8 and without the mark or an odd byte. */
void text_add_decoded(struct text *text, struct span bytes);

/* The same for a stream. Start with `file` set and all else zero. */
struct unicode_stream {
    FILE *file;
    bool has_begun, is_utf16;
    iconv_t converter;
    char units[4], ready[8];
    size_t unit_bytes, ready_bytes, taken;
};

/* Like getc(). It reads no further than the character that this byte belongs to. */
int unicode_next(struct unicode_stream *stream);

/* Leaves the file open. */
void unicode_end(struct unicode_stream *stream);

#endif
