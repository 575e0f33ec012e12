/* The plan that a position has, whichever side holds it, and how it is played out. */
#ifndef GAME_PLAN_H
#define GAME_PLAN_H

#include "game/board.h"

enum { PLAN_NO_DROP = -1 };

struct plan {
    fir_side side;    /* who holds it */
    int drop;         /* what that side must play first, if it is to move; or PLAN_NO_DROP */
    bool needs_setup; /* that drop begins the plan, and is not one of its answers */
    bool is_last;     /* that drop ends the game, or it has ended: there are no cells to pair */
    fir_plan pairing; /* after that drop */
};

/* A win before a draw, and the mover's before the other's. False for none, as on any board but the
 * standard one, and where the mover can simply win. */
bool plan_find(const fir_game *game, struct plan *plan);

/* Plays a legal drop, and brings the plan up to date. False, with nothing changed, if the holder
 * would be left with no plan that promises as much. */
bool plan_play(struct plan *plan, fir_game *game, int column);

/* The holder's drop; or the one by which the other side holds out longest. `seed` breaks ties. */
int plan_next_drop(const struct plan *plan, const fir_game *game, uint64_t seed);

/* The column that a loose cell is paired with, or PLAN_NO_DROP if this column has no such cell. */
int plan_partner(const struct plan *plan, int column);

#endif
