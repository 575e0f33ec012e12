/* The words for what happens in a match, for the screen and the voice alike. */
#ifndef WORDS_PLAY_H
#define WORDS_PLAY_H

#include "base/span.h"
#include "session/effects.h"

/* "Hard" */
struct phrase phrase_level(fir_level level);

/* "You", "Hard bot" or a name; empty when two people share the terminal. */
struct phrase phrase_seat(const struct match *match, enum player player);

/* "Quick match" or "Classic match, round 2" */
struct phrase phrase_match(const struct match *match);

/* "Your turn", "Player 1 to move" or "Hard bot is thinking" */
struct phrase phrase_turn(const struct match *match);

/* Of a finished round: "Four in a row!", and then who took the round or the match. */
struct phrase phrase_headline(const struct match *match);
struct phrase phrase_outcome(const struct match *match);

/* Of a replay_view(): "Move 14: Player 2, column 3" */
struct phrase phrase_place(const struct match *view);

/* `match` is the match just after the announcement, or the replay's view. */
struct phrase phrase_announcement(const struct match *match, const struct announcement *news);

#endif
