/* The words for a match between two terminals. No phrase ends in a full stop. */
#ifndef WORDS_MEETING_H
#define WORDS_MEETING_H

#include "formats/protocol.h"
#include "session/session.h"

extern const char *const meeting_reactions[REACTION_COUNT];

/* Of the news from NEWS_WAITING on. */
struct phrase meeting_news(const struct session *session, const struct announcement *news);

/* What the game is waiting for, if that is more than a move; else empty. */
struct phrase meeting_status(const struct session *session);

/* "Game code: K7QM", and the command that a friend types. */
struct phrase meeting_code(const struct meeting *meeting);
struct phrase meeting_invitation(const struct meeting *meeting);

/* "Rejoin code: ...", or empty if the player needs none. */
struct phrase meeting_rejoin_code(const struct meeting *meeting);

/* Of a game in the lobby: "Quick" or "Classic"; the host's name, or "ann v bob". */
const char *meeting_kind(const struct match_setup *game);
struct phrase meeting_players(const struct match_setup *game);

/* Whole sentences. */
struct phrase meeting_refusal(enum refusal refusal, const struct code *code);
struct phrase meeting_bad_code(struct span typed);

#endif
