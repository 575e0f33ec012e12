/* How the columns of a position stand against the one that the coach chose. */
#ifndef GAME_COMPARISON_H
#define GAME_COMPARISON_H

#include "game/board.h"

enum { COMPARISON_NO_COLUMN = -1 };

/* Each set has one bit for a column. */
struct comparison {
    bool is_level;    /* there is a choice, and all of it scores the same */
    unsigned holding; /* the others that have the same result, if perhaps a worse score */
    unsigned failing; /* those that give the result up */
    int tempting;     /* the failing one that looks best, or COMPARISON_NO_COLUMN */
};

/* Compares nothing unless every legal move is a drop with a proved score. */
struct comparison comparison_of(const fir_game *game, const fir_advice *advice);

#endif
