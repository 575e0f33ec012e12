/* The words for what happens in a match, for the screen and the voice alike. Unless one says
 * otherwise, they number the players whatever the naming, and have no full stop. */
#ifndef WORDS_PLAY_H
#define WORDS_PLAY_H

#include "session/view.h"
#include "words/words.h"

/* TRANSLATORS: Two names: one against the other. */
#define SAY_VERSUS N_("%s v %s")
/* TRANSLATORS: Perfect and Master are levels. */
#define SAY_LEVEL_NOT_EXACT N_("Perfect cannot be exact on this board. Try Master")

/* "Hard"; "Hard bot" */
/* Of a level, or of BOT_RIVAL. */
const char *words_level(struct words *words, int bot);
const char *words_bot(struct words *words, const struct seat *seat);

/* "You", "Hard bot" or a name; empty for someone nameless who shares the terminal. */
const char *words_seat(struct words *words, const struct match *match, enum player player);

/* "Player 1 (you)", "Player 2 (Hard bot)" or just "Player 2"; and the part in brackets, if any. */
const char *words_player(struct words *words, const struct match *match, enum player player);
const char *words_player_aside(struct words *words, const struct match *match, enum player player);

/* For a list of moves: "4", "p4" or "="; and "blunder", or "??" if that does not fit. A move that
 * keeps the result has no mark. */
const char *words_move_short(struct words *words, int move);
const char *words_verdict_mark(struct words *words, fir_verdict verdict, int columns);

/* "Quick match" or "Classic match, round 2". The second adds a board that is not standard. */
const char *words_match_kind(struct words *words, const struct match *match);
const char *words_match(struct words *words, const struct match *match);

/* "Your turn", "Player 1 to move", "Ann to move" or "Hard bot is thinking" */
const char *words_turn(struct words *words, const struct match *match);

/* Of a finished round: "Four in a row!", and then who took the round or the match. */
const char *words_headline(struct words *words, const struct match *match);
const char *words_outcome(struct words *words, const struct match *match);
const char *words_named_outcome(struct words *words, const struct match *match); /* by the naming */

/* Any news, with the view just after it. Only NEWS_RESULT, NEWS_REACTION and the coach's bring
 * their own last stop. Empty for NEWS_NONE and NEWS_SET_UP. */
const char *words_news(struct words *words, const struct view *view,
                       const struct announcement *news);

#endif
