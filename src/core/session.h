/* The state machine of play. It has no I/O, clock or threads: events in, effects out. */
#ifndef CORE_SESSION_H
#define CORE_SESSION_H

#include "core/effects.h"
#include "core/record.h"
#include "core/replay.h"

enum phase {
    PHASE_TITLE,
    PHASE_TURN,
    PHASE_PASS,
    PHASE_ROUND_OVER,
    PHASE_MATCH_OVER,
    PHASE_REPLAY
};

enum event_kind {
    EVENT_START,    /* match */
    EVENT_RESUME,   /* record */
    EVENT_DROP,     /* column, chosen at this terminal */
    EVENT_CONTINUE, /* past the pass screen, to the next round, or to a rematch */
    EVENT_UNDO,
    EVENT_REDO,
    EVENT_LEAVE,    /* to the title */
    EVENT_JOB_DONE, /* result */
    EVENT_REPLAY,   /* match; whatever was going on waits */
    EVENT_STEP,     /* step, as for replay_step() */
    EVENT_CLOSE,    /* back from the replay */
};

struct event {
    enum event_kind kind;
    int column, step;
    const struct record *record; /* copied */
    const struct match *match;   /* new or under way; copied */
    struct job_result result;
};

/* All zeros is the title. Anyone may read it; only session_step() changes it. */
struct session {
    enum phase phase;
    struct match match;   /* meaningless at the title */
    fir_moves furthest;   /* the current round before any undo: what redo replays */
    unsigned awaited_job; /* 0 for none */
    unsigned last_job;
    struct replay replay;
    enum phase waiting_phase; /* where closing the replay leads */
};

/* Replaces the contents of `effects`. An event that does not apply changes nothing. */
void session_step(struct session *session, const struct event *event, struct effects *effects);

/* What to save of the match. The time is left empty. */
void session_record(const struct session *session, struct record *record);

/* The words for something that the last step announced. */
struct phrase session_words(const struct session *session, const struct announcement *news);

/* Whether a drop from this terminal would be played now. */
bool session_awaits_drop(const struct session *session);

/* Whether leaving now would leave a match half played. */
bool session_is_under_way(const struct session *session);

#endif
