/* The inside of a session, and what its files share. Private to this folder. */
#ifndef SESSION_STATE_H
#define SESSION_STATE_H

#include "session/session.h"

enum phase {
    PHASE_TITLE,
    PHASE_TURN,
    PHASE_PASS,
    PHASE_ROUND_OVER,
    PHASE_MATCH_OVER,
    PHASE_REPLAY,
    PHASE_ANALYSIS,
    PHASE_PUZZLE,
    PHASE_COURSE,
    PHASE_PLAN,
};

struct analysis {
    struct match_setup setup; /* of the match that it came from, whose players keep their names */
    struct round round;
    fir_game furthest;
    enum phase opened_from;
};

struct playout {
    struct round round;
    int start; /* its moves when the plan was asked for */
    struct plan plan;
    enum phase opened_from;
};

/* What waits for the solver, or came of it, at the position in view. Any move forgets it. */
struct asks {
    enum phase phase;
    fir_game game;
    enum { HINT_NONE, HINT_WANTED, HINT_SHOWN } hint;
    enum { MOVE_NONE, MOVE_HELD, MOVE_WARNED } held;
    int move;
    bool wants_best_move;
    bool is_commented;
    bool wants_report;
};

/* All zeros for none. Until there is a match to show, the phase is PHASE_TITLE. */
struct meeting {
    enum role role;
    struct ticket ticket; /* with a key only if the player needs one to come back */
    bool is_present[PLAYER_COUNT];
    struct stance stances[PLAYER_COUNT];
    int aim;                /* the mover's, or NO_AIM */
    struct action proposal; /* a guest's last */
    bool awaits_host;       /* it has not come back yet */
    millis answer_due;
    bool is_overdue;
    bool takes_turns;     /* the host is away, and what this guest does is left for them */
    millis last_move;     /* when the board last changed */
    bool was_left;        /* the action in hand was left while this host was away */
    millis left_after;    /* and so long after the last move */
    bool may_have_stayed; /* the guest of a finished match, whom its host has yet to see again */
    bool may_claim;
    bool may_be_ahead; /* the host may have acted on our word without our seeing it */
    unsigned unechoed[REACTION_COUNT]; /* how often a guest has said each, and not heard it back */
};

struct session {
    struct settings settings;
    fir_rng seeds;
    struct instant now;
    bool is_scripted, is_frugal;
    int rating; /* as EVENT_RATED last gave it */

    enum phase phase;
    struct match match;   /* meaningless at the title */
    fir_game furthest;    /* the current round before any undo: what redo replays */
    struct round opening; /* what the match began from; all zeros if that is not known */
    bool is_finale;       /* a chapter's game, whose rematch begins there again */
    bool is_unsaved;
    bool is_copy;             /* of a finished match, which an undo has left in the record */
    bool has_course_warnings; /* they are on for a chapter's game alone */
    struct meeting meeting;

    unsigned awaited_job; /* 0 for none */
    struct job job;       /* the last one started */
    bool is_starved;      /* it failed for lack of memory */
    struct proofs proofs;
    struct asks asks;
    uint64_t reported; /* the key of the round that has just been summed up, or 0 */

    enum phase waiting_phase; /* during a study */
    struct replay replay;
    struct analysis analysis;
    struct quiz quiz;
    struct drill drill;
    struct playout playout;

    struct view view;
};

/* On an intention: what the view offers, and what is announced if it is sent in vain. */
struct ruling {
    enum offer offer;
    enum news why;
};

static inline struct ruling ruling_if(bool is_allowed, enum news why)
{
    return (struct ruling){is_allowed ? OFFER_YES : OFFER_NOT_NOW, why};
}

/* The match, or one of the studies. None starts or cancels a job: each says what it wants now, and
 * session_step() sees to the rest. */
struct activity {
    struct ruling (*rule)(const struct session *s, enum event_kind kind);
    /* Takes an intention that it has allowed, or the result of its job. */
    void (*step)(struct session *s, const struct event *event, struct effects *out);
    /* Does what was waiting for a proof. True if that may have let more go on. This and
     * `wants` are NULL for an activity that never waits for the solver. */
    bool (*advance)(struct session *s, struct effects *out);
    bool (*wants)(const struct session *s, struct job *job);
    /* What the player is looking at, in the shape of a match. */
    void (*show)(const struct session *s, struct match *shown);
    /* The current round of that, which is asked for often and is far smaller. */
    struct round (*round)(const struct session *s);
};

extern const struct activity play_activity, review_activity, analysis_activity, plan_activity,
    quiz_activity, course_activity;

void effects_add(struct effects *effects, struct effect effect);
void effects_announce(struct effects *effects, struct announcement announcement);

/* News that needs no facts. */
void effects_tell(struct effects *effects, enum news news);

/* view.c: what can be read off the state */

const struct activity *session_activity(const struct session *s);
bool phase_is_study(enum phase phase);

/* The phase of the match, or the title, whatever study is open. */
enum phase session_match_phase(const struct session *s);
bool session_is_under_way(const struct session *s);

/* Whether a round against another terminal is being played. */
bool session_bars_coach(const struct session *s);

/* The empty board if there is none. */
struct round session_shown_round(const struct session *s);

/* Of that position; NULL until the coach has looked. */
const fir_advice *session_proof(const struct session *s);

/* `has_subject`: the event brings its own match or round, in place of the one in view. */
struct ruling session_rule(const struct session *s, enum event_kind kind, bool has_subject);
void session_update_view(struct session *s);

/* session.c: what the activities share */

void session_enter(struct session *s, enum phase study);
/* For a study that would give away the puzzle or the turn that it is opened over. */
void session_enter_with_help(struct session *s, enum phase study, struct effects *out);
/* Marks the match as helped, if it waits for a move. */
void session_note_help(struct session *s, struct effects *out);
void session_close(struct session *s, struct effects *out);

/* Those of the position now in view. */
struct asks *session_asks(struct session *s);

/* Asks for the round's position to be proved, unless it is, or the round is over. */
bool session_wants_proof(const struct session *s, const struct round *round, bool is_ahead,
                         struct job *job);

/* Why a move with this status is refused. */
enum news session_refusal(fir_status status);

/* Says why not. */
bool session_allows_move(const struct round *round, int move, struct effects *out);

/* Makes a legal move, and announces it. */
void session_move(struct round *round, int move, struct effects *out);

/* play.c */

/* In the current round of the match. */
static inline int move_count(const struct session *s)
{
    return round_count(match_round(&s->match));
}

void play_start(struct session *s, const struct match_setup *setup, struct round opening,
                struct effects *out);

/* A Quick match from the middle of a round, with a level or BOT_RIVAL in the other seat. */
void play_against(struct session *s, struct round round, enum player player, int bot,
                  struct effects *out);

/* Local, bot and remote moves all arrive here. A refusal changes nothing. */
void play_move(struct session *s, int move, struct effects *out);
void play_continue(struct session *s, struct effects *out);
void play_rewind(struct session *s, int keep, struct effects *out);

/* Puts the session in the phase that the match calls for. */
void play_settle(struct session *s, struct effects *out);

/* Takes the match up again, in `phase` if the board alone does not tell. */
void play_take_up(struct session *s, enum phase phase, struct effects *out);

/* clocks.c */

/* Moves the session's time on to `now`, which may end the round. */
void clocks_advance(struct session *s, struct instant now, struct effects *out);
bool clocks_run(const struct session *s);

/* Whether this player is away, and has used up what a round with clocks allows for that. */
bool clocks_absence_is_spent(const struct session *s, enum player absent);

/* When a clock will next show another second, or an absence be used up; or NEVER. */
millis clocks_due(const struct session *s);

/* Just before the mover's move is made. */
void clocks_press(struct session *s, struct effects *out);

/* For what a host tells of. Only ACTION_CLOCK and ACTION_FLAG can be refused, or applied. */
bool clocks_allow(const struct session *s, const struct action *action);
void clocks_apply(struct session *s, const struct action *action, struct effects *out);

/* Takes the host's clocks from an EVENT_SYNC, and with `is_news` all its match. */
void clocks_sync(struct session *s, const struct event *event, bool is_news);

/* The studies */

/* Where a review of `match`, or for NULL of what is in view, would open. False for nowhere. */
bool review_find_round(const struct session *s, const struct match *match, struct replay *replay);
void review_open(struct session *s, const struct match *match, struct effects *out);
/* With no round, from the one in view. */
void analysis_open(struct session *s, const struct round *round, struct effects *out);
struct ruling plan_ruling(const struct session *s);
void plan_open(struct session *s, struct effects *out);
void quiz_open(struct session *s, const struct event *event, struct effects *out);

/* In place of the first hint at a position. The task still counts. */
void quiz_nudge(struct session *s, struct effects *out);

/* The player has seen the answer, so the task counts as missed. */
void quiz_forfeit(struct session *s, struct effects *out);

void course_open(struct session *s, const struct event *event, struct effects *out);

/* Gives away the move that is asked for, which counts as a miss. */
void course_show_move(struct session *s, struct effects *out);

/* Before a match is left: turns off the warnings that a chapter's game has turned on. */
void course_end_warnings(struct session *s);

/* report.c */

/* The finished round that a report would be on, if there is one. */
bool report_subject(const struct session *s, struct round *round);

/* How many of its first moves were set up, not played. */
int report_preset(const struct session *s);

/* Asks for the next of the positions before the round's moves to be proved. */
bool session_wants_round_proved(const struct session *s, const struct round *round, bool is_ahead,
                                struct job *job);

/* The same, for a report that is asked for or due. */
bool report_wants(const struct session *s, struct job *job);

/* Once all are: tells whoever has asked, and keeps the player's accuracy. */
void report_advance(struct session *s, struct effects *out);

/* Whether a guest may do this with the host away. */
bool meeting_can_be_left(const struct session *s, const struct action *action);

/* claim.c */

/* For a claim or a closing. */
bool claim_allows(const struct session *s, const struct action *action, enum news *why);

void claim_note_sync(struct session *s, const struct event *event);

/* Judges an action from the guest's note as of the time when it was left. */
void claim_take_left(struct session *s, const struct event *event, struct effects *out);

/* Tells the player once they may claim. Returns when that is due. */
millis claim_advance(struct session *s, const struct event *event, struct effects *out);

/* rematch.c */

/* Gives the setup of the match that follows the finished one, and returns who starts it. */
enum player rematch_plan(const struct session *s, struct match_setup *setup);

/* Announces a round that has just begun. */
void rematch_tell_start(const struct session *s, struct effects *out);

/* Which programs the two seats have decides who starts a rematch, so all must agree on it. */
void rematch_note_guest(struct session *s, bool speaks_2, struct effects *out);
void rematch_note_hosts(struct session *s, const struct match_setup *hosts);

/* meeting.c */

/* Whether this intention is an action of the meeting's, and if so the ruling on it. */
bool meeting_rule(const struct session *s, enum event_kind kind, struct ruling *ruling);

/* A meeting sees each event first. False leaves it to the others. */
bool meeting_take(struct session *s, const struct event *event, struct effects *out);
struct meeting_view meeting_view(const struct session *s);

#endif
