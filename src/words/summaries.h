/* The words for a stored match in a list. */
#ifndef WORDS_SUMMARIES_H
#define WORDS_SUMMARIES_H

#include "game/stats.h"
#include "words/words.h"

/* "Hard bot", "Pass and play", "Ann v Bob" or a name. The second shortens names to fit. */
const char *words_summary_opponent(struct words *words, const struct summary *summary);
const char *words_opponent_within(struct words *words, const struct summary *summary, int columns);

/* "14 discs down" or "Classic match at 2-1", with a board that is not standard */
const char *words_summary_progress(struct words *words, const struct summary *summary);

/* "Won", "Lost 1-3", "Player 2 won", "Unfinished". A list adds words_with_board(). */
const char *words_summary_outcome(struct words *words, const struct summary *summary);

#endif
