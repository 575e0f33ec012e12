/* What the coach says, for the screen, line mode and the review command alike.
 * In each, `board` is the position before the move, and `hint` is the engine's for that board. */
#ifndef WORDS_COACH_H
#define WORDS_COACH_H

#include "game/review.h"
#include "words/words.h"

/* "Column 4 makes two threats at once." Never more than two rows of 32 columns. */
const char *coach_reason(struct words *words, fir_board board, const fir_hint *hint);

/* "Column 4 wins in 6.", "Column 4 draws.": what a drop with this score brings the mover. */
const char *coach_prospect(struct words *words, fir_board board, int column, int score);

/* "Column 4 is too slow: it wins in 6.", of a try at a puzzle. */
const char *coach_wrong_try(struct words *words, fir_board board, int column, int score);

/* "Move 14, column 3, turned a win into a loss." and then "Column 5 wins in 6." */
const char *coach_verdict(struct words *words, fir_board board, const fir_hint *hint, int column);

/* The last line of a review: "Turning point: " and its verdict, or why there is none.
 * Every move of the round must be proved. */
const char *coach_turning_point(struct words *words, const struct proofs *proofs,
                                const struct round *round);

#endif
