/* The table of results against each level, for the screen and `stats`. Its columns grow with the
 * words of the language. */
#ifndef WORDS_TALLIES_H
#define WORDS_TALLIES_H

#include "game/stats.h"
#include "words/words.h"

/* The level's name, and five figures. */
enum { TALLY_COLUMNS = 6 };

struct tally_table {
    const char *heads; /* empty if no table fits, so that each row is a sentence */
    int ends[TALLY_COLUMNS];
    int width;
    int unplayed; /* where a level without matches says so */
};

/* The widest that fits. */
struct tally_table words_tally_table(struct words *words, int columns);

/* Figures that do not fit the table come as a sentence. */
const char *words_tally(struct words *words, const struct tally_table *table, int bot,
                        const struct tally *tally);

#endif
