/* What the coach says, for the screen, line mode and the review command alike.
 * In each, `board` is the position before the move, and `hint` is the engine's for that board. */
#ifndef WORDS_COACH_H
#define WORDS_COACH_H

#include "base/span.h"
#include "engine/fourinarow.h"

/* "Column 4 makes two threats at once." Never more than two rows of 32 columns. */
struct phrase coach_reason(fir_board board, const fir_hint *hint);

/* The mover's score as a verb: "wins in 6", "wins at once", "draws", "loses in 4". */
struct phrase coach_prospect(fir_board board, int score);

/* "best", "slower", "mistake" or "blunder" */
const char *coach_verdict_name(fir_verdict verdict);

/* "Move 14, column 3, turned a win into a loss. Column 5 wins in 6." */
struct phrase coach_verdict(fir_board board, const fir_hint *hint, int column);

#endif
