/* All that a front end may know of a session. It asks; it never works out a rule. */
#ifndef SESSION_VIEW_H
#define SESSION_VIEW_H

#include "game/plan.h"
#include "game/replay.h"
#include "game/review.h"
#include "session/event.h"

enum scene {
    SCENE_TITLE,
    SCENE_WAITING, /* a meeting that has no match yet */
    SCENE_TURN,
    SCENE_PASS,
    SCENE_RESULT,
    /* The studies. One of the others waits behind them. */
    SCENE_REPLAY,
    SCENE_ANALYSIS,
    SCENE_PUZZLE,
    SCENE_COURSE,
    SCENE_PLAN,
};

enum offer {
    OFFER_NONE,    /* it does not belong here, so leave it out */
    OFFER_NOT_NOW, /* it belongs here, and the session would say why it must wait */
    OFFER_YES,
    OFFER_CAUTION, /* nothing is lost by it, but one stray key should not do it */
    OFFER_CONFIRM, /* ask first, however it was asked for */
};

/* What leaving the match now would cost. */
enum stake {
    STAKE_NONE,
    STAKE_UNFINISHED, /* it would wait in the history */
    STAKE_COMPANY,    /* a meeting, but no seat in an unfinished match */
    STAKE_SEAT,       /* a friend is left waiting, and the seat is kept */
    STAKE_UNSAVED,    /* it could not be saved, and would be lost */
};

enum advice { ADVICE_NONE, ADVICE_SOUGHT, ADVICE_HINT, ADVICE_WARNING };

struct meeting_view {
    enum role role; /* ROLE_NONE outside a meeting */
    struct ticket ticket;
    bool is_present[PLAYER_COUNT];
    struct stance stances[PLAYER_COUNT];
    /* What the game waits for, if that is more than a move; else NEWS_NONE. */
    struct announcement status;
    int aim;              /* that of a mover at another terminal, or NO_AIM */
    bool holds_seat;      /* in an unfinished match */
    bool must_answer;     /* the friend has asked for an undo */
    bool friend_is_ready; /* for the next round or a rematch */
    bool awaits_host;     /* to let us in, or to confirm what we did */
    bool awaits_peer;     /* there is nothing to do until another terminal answers */
};

/* Its pointers last until the next step. */
struct view {
    enum scene scene;
    enum scene ground; /* behind a study; otherwise the scene */
    bool is_study, has_board;
    enum offer offers[EVENT_KIND_COUNT];

    /* What the player is looking at, in the shape of a match. Empty without a board. */
    struct match match;
    struct round round; /* its current one */
    fir_rules rules;    /* of that; without a board, those that a new match would have */

    /* The match that is being played, whatever study lies over it. NULL for none. */
    const struct match *played;
    bool is_under_way; /* leaving would leave it half played */
    bool clock_runs;   /* that of its mover */
    bool is_unsaved;
    enum stake stake;

    const struct settings *settings; /* SETTING_VOICE is that of this front end */
    bool shows_threats;
    int date; /* of the last event */

    unsigned job;     /* what the thinker is at, or 0 */
    bool is_thinking; /* the player is waiting for that */
    bool is_bot_thinking;

    const struct proofs *proofs;
    const fir_advice *proof; /* for the position in view; NULL until the coach has looked */
    enum advice advice;      /* a hint or a warning has its proof */
    int warned_move;
    bool points_to_plan; /* one holds here, and to say so gives nothing away */

    bool has_report;
    struct round reported; /* the finished round that it is on */
    int preset;            /* its first moves that were set up, and count for nobody */

    const struct replay *replay; /* each is NULL outside its scene */
    const struct quiz *quiz;
    const struct drill *drill;
    const struct plan *plan;
    struct meeting_view meeting;
};

/* Whether the session would do it now, after a question or not. */
static inline bool offer_allows(enum offer offer)
{
    return offer != OFFER_NONE && offer != OFFER_NOT_NOW;
}

static inline bool view_allows(const struct view *view, enum event_kind kind)
{
    return offer_allows(view->offers[kind]);
}

static inline bool view_allows_move(const struct view *view, int move)
{
    return view_allows(view, EVENT_MOVE) && game_check(&view->round.game, move) == FIR_OK;
}

#endif
