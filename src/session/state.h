/* What the session's files share. Nobody else includes this. */
#ifndef SESSION_STATE_H
#define SESSION_STATE_H

#include "session/session.h"

/* The match, or one of the studies. None starts or cancels a job: each says what it wants now, and
 * session_step() sees to the rest. */
struct activity {
    void (*step)(struct session *s, const struct event *event, struct effects *out);
    /* Does what was waiting for the proofs. True if that may have let more go on. */
    bool (*advance)(struct session *s, struct effects *out);
    bool (*wants)(const struct session *s, struct job *job);
    bool (*view)(const struct session *s, struct match *view);
};

extern const struct activity play_activity, review_activity, analysis_activity, quiz_activity;

/* In the current round of the match. */
static inline int disc_count(const struct session *s)
{
    return match_round(&s->match)->moves.count;
}

void play_begin(struct session *s, struct effects *out);

/* Local, bot and remote moves all arrive here. A refusal changes nothing. */
void play_drop(struct session *s, int column, struct effects *out);
void play_continue(struct session *s, struct effects *out);
void play_rewind(struct session *s, int keep, struct effects *out);

/* Puts the session in the phase that the match calls for. */
void play_settle(struct session *s, struct effects *out);

/* Takes the match up again, in `phase` if the board alone does not tell. */
void play_take_up(struct session *s, enum phase phase, struct effects *out);

void review_open(struct session *s, const struct match *match, struct effects *out);
void analysis_open(struct session *s, const struct round *round, struct effects *out);
void quiz_open(struct session *s, const struct event *event, struct effects *out);

void meeting_open(struct session *s, const struct event *event);

/* A meeting sees each event first. False leaves it to the others. */
bool meeting_take(struct session *s, const struct event *event, struct effects *out);

/* The player has seen the answer, so the task counts as missed. */
void quiz_forfeit(struct session *s, struct effects *out);

void session_enter(struct session *s, enum phase study);
void session_close(struct session *s, struct effects *out);

/* Those of the position now in view. */
struct asks *session_asks(struct session *s);

/* Asks for the round's position to be proved, unless it is, or the round is over. */
bool session_wants_proof(const struct session *s, const struct round *round, bool is_ahead,
                         struct job *job);

/* Says why, if the round cannot take this drop. */
bool session_allows_drop(const struct round *round, int column, struct effects *out);

/* Makes a legal drop, and announces it. */
void session_drop(struct round *round, int column, struct effects *out);

#endif
