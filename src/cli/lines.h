/* Reads lines of text as people save them, in bounded memory.
 *
 * Accepts LF, CRLF and CR line ends, and UTF-8 or UTF-16 with a byte-order mark. Never reads past
 * the end of the line that it returns, so a program at the other end of a pipe can take turns. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "base/unicode.h"

enum { LINES_LONGEST = 4096 };

/* Start with `source.file` set and all else zero, and finish with unicode_end(). */
struct lines {
    struct unicode_stream source;
    bool is_table; /* may be set too: a leading blank stays, and so does a tab among spaces */
    bool after_return;

    unsigned long long number; /* counted from 1 */
    char text[LINES_LONGEST];  /* UTF-8, not terminated; no comment, and single spaces only */
    size_t length;
    bool cut;          /* the line went on beyond `text` */
    struct span error; /* in a table: a cell such as #N/A, before which `text` ends */

    char written[LINES_LONGEST];
    size_t written_length; /* may exceed what is kept */
};

/* Moves on to the next line. False at the end of the file, or on an error, which ferror() tells
 * apart. */
bool lines_next(struct lines *lines);

/* Whether the line holds only space and a # comment. */
bool lines_is_blank(const struct lines *lines);

/* The line with all its spaces and any comment, which a drawn board needs; if that is long, `text`.
 */
struct span lines_as_written(const struct lines *lines);

#endif
