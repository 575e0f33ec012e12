/* What the coach says, for the screen, line mode and the review command alike.
 * In each, `game` stands before the move, and `advice` is the engine's for that game. */
#ifndef WORDS_COACH_H
#define WORDS_COACH_H

#include "game/review.h"
#include "words/words.h"

/* "Column 4 makes two threats at once.", or that it is a guess. Never more than two rows of 32
 * columns. */
const char *coach_reason(struct words *words, const fir_game *game, const fir_advice *advice);

/* The reason, and in the opening or for want of one a comparison: which other columns keep the
 * result, and what the tempting one gives up. The gist fits two rows of 32 columns. */
struct coach_hint {
    const char *gist, *detail;
};
struct coach_hint coach_hint(struct words *words, const fir_game *game, const fir_advice *advice);

/* "Column 4 wins in 6.", "Pop 4 is not proved.": what a move with this score brings the mover. */
const char *coach_prospect(struct words *words, const fir_game *game, int move, int score);

/* "Column 4 is too slow: it wins in 6.", of a try at a puzzle. */
const char *coach_wrong_try(struct words *words, const fir_game *game, int move, int score);

/* "Move 14, column 3, turned a win into a loss." and then "Column 5 wins in 6."
 * Where there is no verdict, it says so, and as much as is proved. */
const char *coach_verdict(struct words *words, const fir_game *game, const fir_advice *advice,
                          int move);

/* The last line of a review: "Turning point: " and its verdict, or why there is none.
 * The coach must have looked at every move of the round. */
const char *coach_turning_point(struct words *words, const struct proofs *proofs,
                                const struct round *round);

#endif
