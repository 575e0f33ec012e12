/* Turns a stream of bytes into clean lines. */
#include "cli/lines.h"

#include "formats/position_text.h"

#include <string.h>

static int read_utf16_unit(struct lines *lines)
{
    const int first = getc(lines->file);
    const int second = first == EOF ? EOF : getc(lines->file);
    if (second == EOF)
        return first == EOF ? EOF : 0xfffd; /* half a character must not vanish */
    return lines->encoding == LINES_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* The next byte of UTF-8 or unit of UTF-16. */
static int read_unit(struct lines *lines)
{
    if (lines->encoding > LINES_UTF8)
        return read_utf16_unit(lines);
    const int first = getc(lines->file);
    const bool at_start = lines->encoding == LINES_UNSEEN;
    lines->encoding = LINES_UTF8;
    if (!at_start || (first != 0xff && first != 0xfe))
        return first;
    const int second = getc(lines->file);
    if (second != (first ^ 1)) {
        ungetc(second, lines->file);
        return first;
    }
    lines->encoding = first == 0xff ? LINES_UTF16_LITTLE : LINES_UTF16_BIG;
    return read_utf16_unit(lines);
}

static bool remove_ending(struct lines *lines, const char *ending)
{
    const size_t length = strlen(ending);
    if (lines->length < length || memcmp(lines->text + lines->length - length, ending, length) != 0)
        return false;
    lines->length -= length;
    return true;
}

static void append_space(struct lines *lines)
{
    if (lines->length > 0 && lines->length < LINES_LONGEST && lines->text[lines->length - 1] != ' ')
        lines->text[lines->length++] = ' ';
}

static void append_byte(struct lines *lines, int byte)
{
    if (byte == ' ' || byte == '\t' || byte == '\f') {
        append_space(lines);
    } else if (lines->length == LINES_LONGEST) {
        lines->cut = true;
    } else {
        lines->text[lines->length++] = (char)byte;
        /* A byte-order mark can turn up on any line where files were joined. */
        if (remove_ending(lines, "\xef\xbb\xbf") || remove_ending(lines, "\xc2\xa0"))
            append_space(lines);
    }
}

static void append_unit(struct lines *lines, int unit)
{
    if (unit < 0x80 || lines->encoding == LINES_UTF8) {
        append_byte(lines, unit);
        return;
    }
    if (unit < 0x800) {
        append_byte(lines, 0xc0 | unit >> 6);
    } else {
        append_byte(lines, 0xe0 | unit >> 12);
        append_byte(lines, 0x80 | (unit >> 6 & 0x3f));
    }
    append_byte(lines, 0x80 | (unit & 0x3f));
}

static bool in_link(const struct lines *lines)
{
    return !lines->cut && position_ends_in_link((struct span){lines->text, lines->length});
}

/* False if the file ended before the line did. */
static bool read_line(struct lines *lines)
{
    lines->number++;
    lines->length = 0;
    lines->cut = false;
    int unit = read_unit(lines);
    if (unit == '\n' && lines->after_return)
        unit = read_unit(lines);
    for (bool in_comment = false; unit != EOF && unit != '\n' && unit != '\r';
         unit = read_unit(lines)) {
        in_comment = in_comment || (unit == '#' && !in_link(lines));
        if (!in_comment)
            append_unit(lines, unit);
    }
    lines->after_return = unit == '\r';
    return unit != EOF;
}

bool lines_next(struct lines *lines)
{
    bool more = !feof(lines->file);
    lines->length = 0;
    while (more && lines->length == 0)
        more = read_line(lines);
    return lines->length > 0 && !ferror(lines->file);
}
