/* What the coach has found lately, by position. */
#ifndef GAME_PROOFS_H
#define GAME_PROOFS_H

#include "game/board.h"

/* Over a round and a line of best play, so that a review never pushes out its own proofs. */
enum { PROOFS_KEPT = FIR_MOST_MOVES + FIR_MOST_SIDE * FIR_MOST_SIDE + 1 };

/* All zeros is empty. */
struct proofs {
    int count, next;
    struct {
        int moves;
        fir_game game;
        fir_advice advice;
    } kept[PROOFS_KEPT];
};

/* With pops, the way to a position is part of it: it decides what would be a repetition. */
bool games_stand_alike(const fir_game *a, const fir_game *b);

/* NULL if it has not been looked at. Lasts until the next proofs_add(). */
const fir_advice *proofs_find(const struct proofs *proofs, const fir_game *game);

/* When full, it forgets the oldest. */
void proofs_add(struct proofs *proofs, const fir_game *game, const fir_advice *advice);

#endif
