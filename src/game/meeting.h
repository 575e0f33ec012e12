/* A match between two terminals, apart from its board.
 *
 * The host is Player 1 and puts the actions of both players in order. A guest only proposes its
 * actions, and like a watcher does each when the host sends it, after the same checks. */
#ifndef GAME_MEETING_H
#define GAME_MEETING_H

#include "game/match.h"

enum role { ROLE_NONE, ROLE_HOST, ROLE_GUEST, ROLE_WATCHER };

enum action_kind {
    ACTION_MOVE,  /* value: a drop, a pop or the draw */
    ACTION_READY, /* for the next round or a rematch */
    ACTION_ASK_UNDO,
    ACTION_ALLOW,
    ACTION_DECLINE,
    ACTION_RESIGN,
    ACTION_CLAIM, /* the match, from one who stays away */
    ACTION_CLOSE, /* the same, with no result */
    ACTION_SAY,   /* value: the reaction */
    ACTION_AIM,   /* value: the column */
    ACTION_ARRIVE,
    ACTION_LEAVE,
    ACTION_CLOCK, /* value: the milliseconds that the mover has left, told before the move */
    ACTION_FLAG,  /* the mover has run out of time */
};

struct action {
    enum action_kind kind;
    enum player player;
    int value;
    int ply; /* the moves made before it, if it has a ply */
};

struct action_rules {
    bool has_ply;    /* it is meant for one position, and must not be taken for a later one */
    bool is_binding; /* a guest waits for the host to send it back */
    bool is_players; /* a guest may send it; the others are the host's to tell of */
    int value_count; /* 0 if it has no value */
};

const struct action_rules *action_rules(enum action_kind kind);

/* Without a move, before a match with no clock can be claimed. */
enum { CLAIM_DAYS = 7 };

enum { REACTION_COUNT = 6, REACTIONS_PER_MOVE = 3, NO_AIM = -1 };

/* What a player has done since the board last changed. */
struct stance {
    bool is_ready;
    bool asks_undo, has_asked;
    int reactions;
};

static inline bool action_equals(const struct action *a, const struct action *b)
{
    return a->kind == b->kind && a->player == b->player && a->value == b->value && a->ply == b->ply;
}

/* Of a resignation, a claim or a closing. */
static inline enum cut action_cut(enum action_kind kind)
{
    if (kind == ACTION_CLAIM)
        return CUT_CLAIMED;
    return kind == ACTION_CLOSE ? CUT_CLOSED : CUT_RESIGNED;
}

static inline bool action_cuts_short(enum action_kind kind)
{
    return kind == ACTION_RESIGN || kind == ACTION_CLAIM || kind == ACTION_CLOSE;
}

/* Whose move it is in an unfinished match. Between rounds, that of the one who starts the next. */
enum player match_awaited(const struct match *match);

/* Of a host or a guest. */
static inline enum player role_player(enum role role)
{
    return role == ROLE_HOST ? PLAYER_1 : PLAYER_2;
}

#endif
