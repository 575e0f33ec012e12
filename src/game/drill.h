/* One sitting at the opening course, as the session holds it: a chapter, or what is due. */
#ifndef GAME_DRILL_H
#define GAME_DRILL_H

#include "game/course.h"
#include "game/match.h"

enum { DRILL_MOST = 20, DRILL_DUE = -1, DRILL_NO_TRY = -1 };

enum drill_stage {
    DRILL_ASKING,
    DRILL_SHOWING, /* the move, which is new, or was missed or asked for */
    DRILL_ANSWERED,
    DRILL_DONE,
};

struct drill {
    int chapter; /* or DRILL_DUE */
    struct course course;
    fir_rng rng;
    int size, left;        /* the positions of the sitting, and those not yet remembered in it */
    int queue[DRILL_MOST]; /* those; the first is in view */
    int misses;

    enum drill_stage stage;
    struct opening opening; /* in view, perhaps as its mirror image */
    struct round round;     /* in which the player is Player 1 */
    bool is_new, was_shown;
    int tried; /* the last column, or DRILL_NO_TRY */
};

/* With DRILL_DUE and nothing due, it takes what is due soonest, or else the first chapter. */
void drill_begin(struct drill *drill, int chapter, int today);

/* Leaves the position in view. One that `comes_back` does so soon if it was missed, and after the
 * others if it was new. */
void drill_go_on(struct drill *drill, bool comes_back);

#endif
