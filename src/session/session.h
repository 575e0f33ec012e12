/* The state machine of play. It has no I/O, clock, threads or words: events in, effects out. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "session/view.h"

struct session;

/* At the title, and waiting for EVENT_BEGIN. NULL if memory is short. */
struct session *session_new(void);
void session_free(struct session *session);

/* The only way that it changes. Replaces the contents of `effects`. */
void session_step(struct session *session, const struct event *event, struct effects *effects);

/* Whether the event would seat the rival, so that EVENT_RATED must come first. */
bool session_needs_rating(const struct session *session, const struct event *event);

/* The address never changes, and each step brings the contents up to date. */
const struct view *session_view(const struct session *session);

/* What to save of the match. The time is left empty. */
void session_record(const struct session *session, struct record *record);

#endif
