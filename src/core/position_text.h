/* Says why a typed or pasted position was refused. */
#ifndef CORE_POSITION_TEXT_H
#define CORE_POSITION_TEXT_H

#include "core/text.h"
#include "engine/fourinarow.h"

enum { POSITION_PROBLEM_SIZE = 200 };

/* Words a failure of fir_moves_parse() on `text`, as in "move 7: column 4 is full".
 * The result is printable ASCII, whatever `text` holds. */
void position_problem(fir_status status, const char *text, fir_text_error error,
                      char problem[POSITION_PROBLEM_SIZE]);

/* Reads one game from a whole text as people save or paste it: with a byte order mark, any line
 * ends, # comments, a title, or a numbered list over several lines. `flags` are those of
 * fir_moves_parse(). Returns what is wrong, in printable ASCII, or else an empty phrase. */
struct phrase position_read(struct span text, unsigned flags, fir_moves *moves);

/* "1. d1 d2 2. e1 c1", or "-" for no moves. */
struct phrase position_squares(const fir_moves *moves);

#endif
