/* The state machine of play. It has no I/O, clock or threads: events in, effects out. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "formats/record.h"
#include "game/proofs.h"
#include "game/quiz.h"
#include "game/replay.h"
#include "session/effects.h"

enum phase {
    PHASE_TITLE,
    PHASE_TURN,
    PHASE_PASS,
    PHASE_ROUND_OVER,
    PHASE_MATCH_OVER,
    /* The studies. The title or the match waits behind them. */
    PHASE_REPLAY,
    PHASE_ANALYSIS,
    PHASE_PUZZLE,
};

enum event_kind {
    EVENT_START,    /* match */
    EVENT_RESUME,   /* record */
    EVENT_DROP,     /* column, chosen at this terminal */
    EVENT_CONTINUE, /* past the pass screen; to the next round, match, try or puzzle */
    EVENT_UNDO,
    EVENT_REDO,
    EVENT_LEAVE,    /* to the title */
    EVENT_JOB_DONE, /* result */
    EVENT_HINT,
    EVENT_WARNINGS,      /* is_on: before a move that gives up the result */
    EVENT_REPLAY,        /* match */
    EVENT_REVIEW,        /* match, for its last finished round; or NULL, for the round in view */
    EVENT_STEP,          /* step, as for replay_step() */
    EVENT_SEEK,          /* step: to the next mistake that way */
    EVENT_PUNISH,        /* leave the reviewed game for best play */
    EVENT_ANALYSE,       /* round */
    EVENT_QUIZ,          /* request, progress */
    EVENT_SKIP,          /* the puzzle */
    EVENT_CLOSE,         /* the study */
                         /* Between two terminals. A start, a resume or leaving ends the meeting. */
    EVENT_MEET,          /* role, ticket */
    EVENT_REJOIN_KEY,    /* ticket */
    EVENT_STILL_WAITING, /* the lobby has been looked at */
    EVENT_NO_ANSWER,     /* the host is slow to confirm our action */
    EVENT_SYNC,          /* match as the host has it, is_present, and our own record or NULL */
    EVENT_OWN_ACTION,    /* action.kind, action.value */
    EVENT_PEER_ACTION,   /* action */
};

/* What it points to is copied. */
struct event {
    enum event_kind kind;
    int column, step;
    bool is_on;
    const struct record *record;
    const struct match *match; /* new or under way */
    const struct round *round;
    const struct quiz_request *request;
    const struct progress *progress;
    struct job_result result;
    enum role role;
    const struct ticket *ticket;
    bool is_present[PLAYER_COUNT];
    struct action action;
};

struct analysis {
    struct round round;
    fir_moves furthest;
    enum phase opened_from;
};

/* What waits for the solver, or came of it, at the position in view. Any move forgets it. */
struct asks {
    enum phase phase;
    fir_board board;
    enum { HINT_NONE, HINT_WANTED, HINT_SHOWN } hint;
    enum { DROP_NONE, DROP_HELD, DROP_WARNED } drop;
    int column; /* of that drop */
    bool wants_best_move;
    bool is_commented;
};

/* All zeros is the title. Anyone may read it; only session_step() changes it. */
struct session {
    enum phase phase;
    struct match match; /* meaningless at the title */
    fir_moves furthest; /* the current round before any undo: what redo replays */
    bool warns;
    struct meeting meeting;

    unsigned awaited_job; /* 0 for none */
    struct job job;       /* the last one started */
    bool is_starved;      /* it failed for lack of memory */
    struct proofs proofs;
    struct asks asks;

    enum phase waiting_phase; /* during a study */
    struct replay replay;
    struct analysis analysis;
    struct quiz quiz;
};

/* Replaces the contents of `effects`. An event that does not apply changes nothing. */
void session_step(struct session *session, const struct event *event, struct effects *effects);

/* What to save of the match. The time is left empty. */
void session_record(const struct session *session, struct record *record);

bool session_is_studying(const struct session *session);

/* The phase of the match, or the title, whatever study is open. */
enum phase session_match_phase(const struct session *session);

/* What the player is looking at, in the shape of a match. False if there is no board. */
bool session_view(const struct session *session, struct match *view);

/* What is proved of the position in view; NULL if nothing is. */
const fir_hint *session_proof(const struct session *session);

/* The words for something that the last step announced. */
struct phrase session_words(const struct session *session, const struct announcement *news);

/* Whether a drop from this terminal would be played now. */
bool session_awaits_drop(const struct session *session);

/* Whether the player is waiting for the bot or the solver. */
bool session_is_thinking(const struct session *session);

/* Whether the player has nothing to do until another terminal answers. */
bool session_awaits_peer(const struct session *session);

/* Whether the other player has asked this one for an undo. */
bool session_must_answer(const struct session *session);

/* Whether this player sits in an unfinished match against another terminal. */
bool session_holds_seat(const struct session *session);

/* Whether the replay shows a round against another terminal that is still open. */
bool session_replays_live_round(const struct session *session);

/* Whether a round against another terminal is being played. */
bool session_bars_coach(const struct session *session);

/* Whether leaving now would leave a match half played. */
bool session_is_under_way(const struct session *session);

/* Of a replay: where the player would take the game up again, and as whom. False if it is over. */
bool session_retry_point(const struct session *session, struct round *round, enum player *player);

#endif
