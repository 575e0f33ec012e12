/* The words for the clocks. */
#ifndef WORDS_CLOCKS_H
#define WORDS_CLOCKS_H

#include "session/view.h"
#include "words/words.h"

/* TRANSLATORS: 3+2, 30s and off are typed. */
#define SAY_OPTION_CLOCK N_("minutes each, and seconds a move: 3+2, 30s, or off")
#define SAY_KIND_AND_CLOCK N_("%s, %s")
#define SAY_COMMAND_TIME N_("time: what is left on the clocks.")

/* "3 min + 2 s", or "Off" */
const char *words_time_control(struct words *words, struct time_control control);

/* `text`, and the match's time control if it has one. */
const char *words_with_clock(struct words *words, const char *text, struct time_control control);

/* The ways to spell one. */
const char *words_clock_choices(struct words *words);

/* "2:58"; empty for a player who has no clock. */
const char *words_clock_face(struct words *words, const struct match *match, enum player player);

/* The current round must have been lost so. */
const char *words_won_on_time(struct words *words, const struct match *match);
const char *words_clock_news(struct words *words, const struct match *match,
                             const struct announcement *news);

/* For line mode. The first two are empty without a clock. */
const char *line_time_control(struct words *words, struct time_control control);
const char *line_time_left(struct words *words, const struct match *match, enum player player);
const char *line_clocks(struct words *words, const struct view *view);

#endif
