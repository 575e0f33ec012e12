/* Turns a stream of bytes into clean lines. */
#include "cli/lines.h"

#include "formats/position_text.h"

#include <string.h>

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
    int byte = unicode_next(&lines->source);
    if (byte == '\n' && lines->after_return)
        byte = unicode_next(&lines->source);
    for (bool in_comment = false; byte != EOF && byte != '\n' && byte != '\r';
         byte = unicode_next(&lines->source)) {
        in_comment = in_comment || (byte == '#' && !in_link(lines));
        if (!in_comment)
            append_byte(lines, byte);
    }
    lines->after_return = byte == '\r';
    return byte != EOF;
}

bool lines_next(struct lines *lines)
{
    bool more = !feof(lines->source.file);
    lines->length = 0;
    while (more && lines->length == 0)
        more = read_line(lines);
    return lines->length > 0 && !ferror(lines->source.file);
}
