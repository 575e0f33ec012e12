/* Positions as people type, paste and save them, and the words for refusing one. */
#ifndef FORMATS_POSITION_TEXT_H
#define FORMATS_POSITION_TEXT_H

#include "base/span.h"
#include "engine/fourinarow.h"

struct position_fault {
    fir_status status;
    size_t offset;
    struct phrase words; /* as in "move 7: column 4 is full": printable ASCII, empty for FIR_OK */
};

/* fir_moves_parse(), with any failure put into words. */
struct position_fault position_parse(struct span text, unsigned flags, fir_moves *moves);

/* Whether a first line is a title: neither a position nor a mistyped one. */
bool position_is_title(struct span line);

/* Whether a # after this text belongs to a link, and so starts no comment. */
bool position_ends_in_link(struct span text);

/* Reads one game from a whole text as people save or paste it: with a byte order mark, any line
 * ends, # comments, a title, or a numbered list over several lines. `flags` are those of
 * fir_moves_parse(). Returns what is wrong, in printable ASCII, or else an empty phrase. */
struct phrase position_read(struct span text, unsigned flags, fir_moves *moves);

/* "1. d1 d2 2. e1 c1", or "-" for no moves. */
struct phrase position_squares(const fir_moves *moves);

#endif
