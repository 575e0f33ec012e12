/* The words for the player's rating and progress, for both front ends and `stats`. */
#ifndef WORDS_GROWTH_H
#define WORDS_GROWTH_H

#include "game/growth.h"
#include "words/words.h"

#define STATS_TAB_GROWTH N_("Rating")

/* After a rated match: "Rating 1562, up 12.", and after each third win in a row the next level.
 * Empty for NULL. The second has a short form, for when that is wider than `columns`. */
const char *words_rated(struct words *words, const struct standing *standing);
const char *words_rated_within(struct words *words, const struct standing *standing, int columns);

/* "3 wins in a row. Try Hard!", or empty. It follows the text on what to practise. */
const char *words_next_level(struct words *words, const struct standing *standing);

enum growth_part { GROWTH_RATING, GROWTH_PRACTICE, GROWTH_ACCURACY, GROWTH_PUZZLES };
enum { GROWTH_PART_COUNT = 4 };

/* A heading has no full stop. The text is whole sentences. */
const char *words_growth_heading(struct words *words, const struct growth *growth,
                                 enum growth_part part);
const char *words_growth_text(struct words *words, const struct growth *growth,
                              enum growth_part part);

/* Every heading and text, one after the other. */
const char *words_growth(struct words *words, const struct growth *growth);

/* "Opening: 62%." or that it is not known. */
const char *words_third_accuracy(struct words *words, enum third third, struct accuracy accuracy);

#endif
