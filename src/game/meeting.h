/* A match between two terminals, apart from its board.
 *
 * The host is Player 1 and puts the actions of both players in order. A guest only proposes its
 * actions, and like a watcher does each when the host sends it, after the same checks. */
#ifndef GAME_MEETING_H
#define GAME_MEETING_H

#include "game/match.h"

enum role { ROLE_NONE, ROLE_HOST, ROLE_GUEST, ROLE_WATCHER };

enum action_kind {
    ACTION_DROP,  /* value: the column */
    ACTION_READY, /* for the next round or a rematch */
    ACTION_ASK_UNDO,
    ACTION_ALLOW,
    ACTION_DECLINE,
    ACTION_RESIGN,
    ACTION_SAY, /* value: the reaction */
    ACTION_AIM, /* value: the column */
    /* Only the host tells of these. */
    ACTION_ARRIVE,
    ACTION_LEAVE,
};

struct action {
    enum action_kind kind;
    enum player player;
    int value;
    int ply; /* the discs down before it, if action_has_ply() */
};

/* Whether it is meant for one position, and must not be taken for a later one. */
static inline bool action_has_ply(enum action_kind kind)
{
    return kind < ACTION_RESIGN;
}

enum { REACTION_COUNT = 6, REACTIONS_PER_MOVE = 3, NO_AIM = -1 };

/* What a player has done since the board last changed. */
struct stance {
    bool is_ready;
    bool asks_undo, has_asked;
    int reactions;
};

/* All zeros for none. Until there is a match to show, the session's phase is PHASE_TITLE. */
struct meeting {
    enum role role;
    struct ticket ticket; /* with a key only if the player needs one to come back */
    bool is_present[PLAYER_COUNT];
    struct stance stances[PLAYER_COUNT];
    int aim;                /* the mover's, or NO_AIM */
    struct action proposal; /* a guest's last */
    bool awaits_host;       /* it has not come back yet */
    bool is_overdue;        /* and that is taking long */
    bool may_be_ahead;      /* the host may have acted on our word without our seeing it */
    unsigned unechoed[REACTION_COUNT]; /* how often a guest has said each, and not heard it back */
};

/* Whether a guest waits for the host to send it back. */
static inline bool action_is_binding(const struct action *action)
{
    return action->kind != ACTION_SAY && action->kind != ACTION_AIM;
}

static inline bool action_equals(const struct action *a, const struct action *b)
{
    return a->kind == b->kind && a->player == b->player && a->value == b->value && a->ply == b->ply;
}

/* Of a host or a guest. */
static inline enum player role_player(enum role role)
{
    return role == ROLE_HOST ? PLAYER_1 : PLAYER_2;
}

#endif
