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

static void append_space(struct lines *lines, bool is_tab)
{
    const bool parts_cells = remove_ending(lines, "\t") || (is_tab && lines->is_table);
    (void)remove_ending(lines, " ");
    if ((lines->length > 0 || lines->is_table) && lines->length < LINES_LONGEST)
        lines->text[lines->length++] = parts_cells ? '\t' : ' ';
}

static void append_byte(struct lines *lines, int byte)
{
    if (byte == ' ' || byte == '\t' || byte == '\f') {
        append_space(lines, byte == '\t');
    } else if (lines->length >= LINES_LONGEST) {
        lines->cut = true;
    } else {
        lines->text[lines->length++] = (char)byte;
        /* A byte-order mark can turn up on any line where files were joined. */
        if ((remove_ending(lines, "\xef\xbb\xbf") && lines->length > 0) ||
            remove_ending(lines, "\xc2\xa0"))
            append_space(lines, false);
    }
}

static bool in_link(const struct lines *lines)
{
    return !lines->cut && position_ends_in_link((struct span){lines->text, lines->length});
}

/* The cell that `text` starts with, if it is a spreadsheet's error and no comment in words. */
static struct span error_cell(struct span text)
{
    static const char *const errors[] = {"#N/A",    "#NAME?",  "#NULL!",  "#NUM!",  "#REF!",
                                         "#VALUE!", "#DIV/0!", "#SPILL!", "#CALC!", "#ERROR!"};
    struct span cell = span_take_until(&text, "\",;\t");
    const struct span name = span_take_word(&cell), next = span_trim(cell);
    const bool alone = next.length == 0 || char_is_digit(next.start[next.length - 1]);
    for (int i = 0; i < COUNT_OF(errors); i++)
        if (alone && span_is(name, errors[i]))
            return name;
    return (struct span){0};
}

/* False if the file ended before the line did. */
static bool read_line(struct lines *lines)
{
    lines->number++;
    lines->length = lines->written_length = 0;
    lines->cut = false;
    int byte = unicode_next(&lines->source);
    if (byte == '\n' && lines->after_return)
        byte = unicode_next(&lines->source);
    size_t comment = SIZE_MAX;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = unicode_next(&lines->source)) {
        if (lines->written_length++ < LINES_LONGEST)
            lines->written[lines->written_length - 1] = (char)byte;
        if (comment == SIZE_MAX && byte == '#' && !in_link(lines))
            comment = lines->length;
        if (comment == SIZE_MAX || lines->length < LINES_LONGEST)
            append_byte(lines, byte);
    }
    lines->error = (struct span){0};
    if (comment < lines->length) {
        if (lines->is_table)
            lines->error =
                error_cell((struct span){lines->text + comment, lines->length - comment});
        lines->length = comment;
    }
    lines->after_return = byte == '\r';
    return byte != EOF;
}

bool lines_next(struct lines *lines)
{
    return !feof(lines->source.file) && (read_line(lines) || lines->written_length > 0) &&
           !ferror(lines->source.file);
}

bool lines_is_blank(const struct lines *lines)
{
    return span_trim((struct span){lines->text, lines->length}).length + lines->error.length == 0;
}

struct span lines_as_written(const struct lines *lines)
{
    return lines->written_length <= LINES_LONGEST
               ? (struct span){lines->written, lines->written_length}
               : (struct span){lines->text, lines->length};
}
