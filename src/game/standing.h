/* What the rated matches add up to: the player's rating, and their run of wins. */
#ifndef GAME_STANDING_H
#define GAME_STANDING_H

#include "game/rating.h"
#include "game/stats.h"

enum { RUN_TO_MOVE_UP = 3 };

struct standing {
    struct rating rating;
    int change; /* in whole points, by the latest match */
    int run;    /* the latest matches that were all wins against one level */
    fir_level run_level;
    int form; /* against the rival: see rival_form_after() */
};

/* Finished, unaided, on the standard board and against a bot. */
bool summary_is_rated(const struct summary *summary);

struct standing standing_new(void);

/* Add the oldest first. A match that is not rated changes nothing. */
void standing_add(struct standing *standing, const struct summary *summary);

/* Whether the run is long enough to move up, and there is a level to move up to. */
bool standing_suggests(const struct standing *standing, fir_level *next);

#endif
