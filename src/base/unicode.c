/* Characters, as the C library knows them. */
#include "base/unicode.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static locale_t utf8_locale; /* set once */

static void make_locale(void)
{
    utf8_locale = newlocale(LC_CTYPE_MASK, UNICODE_LOCALE, (locale_t)0);
}

/* Returns the thread's own locale, to be put back. */
static locale_t use_utf8(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)pthread_once(&once, make_locale);
    return uselocale(utf8_locale);
}

static bool is_ascii(uint32_t character)
{
    return character < 0x80;
}

uint32_t unicode_take(struct span *rest)
{
    const struct span bytes = *rest;
    *rest = span_after(*rest, 1);
    if (is_ascii((unsigned char)bytes.start[0]))
        return (unsigned char)bytes.start[0];
    /* A broken character counts once, however many bytes trail it. */
    while (rest->length > 0 && ((unsigned char)rest->start[0] & 0xc0) == 0x80)
        *rest = span_after(*rest, 1);
    const size_t length = bytes.length - rest->length;
    wchar_t character;
    const locale_t own = use_utf8();
    const size_t used = mbrtowc(&character, bytes.start, length, &(mbstate_t){0});
    (void)uselocale(own);
    return used == length ? (uint32_t)character : UNICODE_REPLACEMENT;
}

void text_add_character(struct text *text, uint32_t character)
{
    char bytes[MB_LEN_MAX];
    const locale_t own = use_utf8();
    const size_t length = wcrtomb(bytes, (wchar_t)character, &(mbstate_t){0});
    (void)uselocale(own);
    if (length != (size_t)-1)
        text_add_span(text, (struct span){bytes, length});
}

static bool is_of_class(uint32_t character, int (*test)(wint_t character))
{
    const locale_t own = use_utf8();
    const bool is_member = test(character) != 0;
    (void)uselocale(own);
    return is_member;
}

bool unicode_is_printable(uint32_t character)
{
    return is_of_class(character, iswprint) && character != UNICODE_REPLACEMENT;
}

bool unicode_is_letter(uint32_t character)
{
    return is_of_class(character, iswalpha);
}

uint32_t unicode_lower(uint32_t character)
{
    const locale_t own = use_utf8();
    const wint_t lower = towlower(character);
    (void)uselocale(own);
    return lower;
}

uint32_t unicode_plain(uint32_t character)
{
    enum { WIDE_SPACE = 0x3000, WIDE_FIRST = 0xff01, WIDE_LAST = 0xff5e };
    /* The C library knows only ASCII digits. Each script's follow its zero. */
    static const uint32_t zeros[] = {0x0660, 0x06f0, 0x07c0, 0x0966, 0x09e6, 0x0a66, 0x0ae6,
                                     0x0b66, 0x0be6, 0x0c66, 0x0ce6, 0x0d66, 0x0de6, 0x0e50,
                                     0x0ed0, 0x0f20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946,
                                     0x19d0, 0x1a80, 0x1a90, 0x1b50, 0x1bb0, 0x1c40, 0x1c50,
                                     0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0};
    if (character >= WIDE_FIRST && character <= WIDE_LAST)
        return character - WIDE_FIRST + '!';
    for (int i = 0; i < COUNT_OF(zeros); i++)
        if (character >= zeros[i] && character <= zeros[i] + 9)
            return character - zeros[i] + '0';
    return character == WIDE_SPACE ? ' ' : character;
}

int unicode_width(uint32_t character)
{
    /* A frame is mostly lines and blocks. */
    if (is_ascii(character) || (character >= U'─' && character <= U'▟'))
        return 1;
    const locale_t own = use_utf8();
    const int width = wcwidth((wchar_t)character);
    (void)uselocale(own);
    return width < 0 ? 1 : width;
}

int text_width(const char *text)
{
    int width = 0;
    for (struct span rest = span_of(text); rest.length > 0;)
        width += unicode_width(unicode_take(&rest));
    return width;
}

struct span span_within(struct span text, int columns)
{
    size_t length = 0;
    for (struct span rest = text; rest.length > 0; length = text.length - rest.length) {
        columns -= unicode_width(unicode_take(&rest));
        if (columns < 0)
            break;
    }
    return (struct span){text.start, length};
}

void text_add_allowed(struct text *text, struct span more, bool (*allows)(uint32_t character))
{
    while (more.length > 0) {
        const char *start = more.start;
        if (allows(unicode_take(&more)))
            text_add_span(text, (struct span){start, (size_t)(more.start - start)});
        else
            text_add(text, "?");
    }
}

void text_add_ascii(struct text *text, const char *more)
{
    text_add_allowed(text, span_of(more), is_ascii);
}

bool span_is_utf16(struct span bytes)
{
    return bytes.length >= 2 &&
           (memcmp(bytes.start, "\xff\xfe", 2) == 0 || memcmp(bytes.start, "\xfe\xff", 2) == 0);
}

void text_add_decoded(struct text *text, struct span bytes)
{
    if (!span_is_utf16(bytes)) {
        text_add_span(text, bytes);
        return;
    }
    struct unicode_stream stream = {.file =
                                        fmemopen((void *)bytes.start, bytes.length / 2 * 2, "r")};
    if (!stream.file)
        abort(); /* no memory */
    for (int byte; (byte = unicode_next(&stream)) != EOF;)
        text_add(text, "%c", byte);
    unicode_end(&stream);
    (void)fclose(stream.file);
}

/* Makes at least one character ready, unless the file has ended. */
static void convert_units(struct unicode_stream *stream)
{
    enum { UNIT = 2 };
    char *out = stream->ready;
    size_t room = sizeof stream->ready;
    size_t *left = &stream->unit_bytes;
    for (bool has_ended = false; out == stream->ready && !has_ended;) {
        const size_t count = fread(stream->units + *left, 1, UNIT, stream->file);
        has_ended = count < UNIT;
        *left += count;
        char *in = stream->units;
        /* Half a character must neither vanish nor spoil the rest. */
        while (*left > 0 && iconv(stream->converter, &in, left, &out, &room) == (size_t)-1 &&
               (errno == EILSEQ || has_ended)) {
            const size_t skipped = *left < UNIT ? *left : UNIT;
            in += skipped;
            *left -= skipped;
            out = stpcpy(out, UNICODE_REPLACEMENT_TEXT);
            room -= strlen(UNICODE_REPLACEMENT_TEXT);
        }
        memmove(stream->units, in, *left);
    }
    stream->ready_bytes = (size_t)(out - stream->ready);
    stream->taken = 0;
}

int unicode_next(struct unicode_stream *stream)
{
    if (!stream->is_utf16) {
        const int first = getc(stream->file);
        const bool may_be_mark = !stream->has_begun && (first == 0xff || first == 0xfe);
        stream->has_begun = true;
        if (!may_be_mark)
            return first;
        const int second = getc(stream->file);
        if (second == (first ^ 1)) {
            stream->converter = iconv_open("UTF-8", first == 0xff ? "UTF-16LE" : "UTF-16BE");
            stream->is_utf16 = (intptr_t)stream->converter != -1;
        }
        if (!stream->is_utf16) {
            (void)ungetc(second, stream->file);
            return first;
        }
    }
    if (stream->taken == stream->ready_bytes)
        convert_units(stream);
    return stream->ready_bytes > 0 ? (unsigned char)stream->ready[stream->taken++] : EOF;
}

void unicode_end(struct unicode_stream *stream)
{
    if (stream->is_utf16)
        (void)iconv_close(stream->converter);
}
