/* The words for a match between two terminals. Only a refusal ends in a full stop. */
#ifndef WORDS_MEETING_H
#define WORDS_MEETING_H

#include "formats/protocol.h"
#include "session/view.h"
#include "words/words.h"

/* "Good luck!", for an index below REACTION_COUNT. */
const char *words_reaction(struct words *words, int reaction);

/* The part of words_news() that is about a meeting. */
const char *words_meeting_news(struct words *words, const struct view *view,
                               const struct announcement *news);

/* What the game is waiting for, if that is more than a move; else empty. */
const char *words_meeting_status(struct words *words, const struct view *view, bool is_short);

/* Whether the match is over and the friend is not there for another. */
bool words_friend_is_gone(const struct view *view);

/* For a friend's turn while they are away; else empty. */
const char *words_absent_turn(struct words *words, const struct view *view);

/* An absence and how the match stands, for one row of 32 columns. Empty if the status will do. */
const char *words_absence_in_a_row(struct words *words, const struct view *view);

/* "Game code: K7QM", and the command that a friend types. */
const char *words_meeting_code(struct words *words, const struct view *view);
const char *words_invitation(struct words *words, const struct view *view);

/* "Rejoin code: ...", or empty if the player needs none. */
const char *words_rejoin_code(struct words *words, const struct view *view);

/* Of a game in the lobby: "Quick", "Classic" or "Quick, 8x7"; the host's name, or "ann v bob". */
const char *words_game_kind(struct words *words, const struct match_setup *game);
const char *words_game_players(struct words *words, const struct match_setup *game);

/* These stay on one line. */
const char *words_refusal(struct words *words, enum refusal refusal, const struct code *code);
const char *words_bad_code(struct words *words, struct span typed);

#define LABEL_HOST_OR_JOIN N_("Host or join")
#define LABEL_LOBBY_UNREAD N_("No list of games")
#define SAY_LOBBY_UNREAD N_("The list of games cannot be read.")

#endif
