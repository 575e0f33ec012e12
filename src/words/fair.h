/* The words for fair starts, and for the score over rematches. */
#ifndef WORDS_FAIR_H
#define WORDS_FAIR_H

#include "game/match.h"
#include "words/words.h"

#define SAY_OPTION_FAIR N_("begin each round from four discs that are a proved draw")
#define SAY_OPTION_NO_PASS_SCREEN N_("pass and play with no screen between turns")
#define SAY_CLI_FAIR_BOARD N_("--fair is only for the standard board")
#define SAY_CLI_FAIR_MOVES N_("--fair chooses the first discs, so it cannot go with --moves")
#define SAY_FAIR_IS_STANDARD N_("Fair starts need the standard board.")
#define SAY_FAIR_START N_("Fair start: a proved draw")
/* TRANSLATORS: "Quick" or "Quick match", with a fair start. */
#define SAY_WITH_FAIR_START N_("%s, fair")
/* TRANSLATORS: A friend, and counts of matches. Any may be 1: use no word that must agree. */
#define SAY_ONE_FRIEND N_("%s: %d won, %d drawn, %d lost.")
#define SAY_CLI_ONE_FRIEND N_("  %s: %d won, %d drawn, %d lost")

/* "Matches 2-1, 1 drawn", less the draws if it must be. Empty before the first rematch. */
const char *words_series(struct words *words, const struct match *match, int columns);

/* The same for a listener, by name. */
const char *line_series(struct words *words, const struct match *match);

/* Where the four discs are. */
const char *line_fair_start(struct words *words, const struct match *match);

#endif
