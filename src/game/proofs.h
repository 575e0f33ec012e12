/* What the solver has proved lately, by position. */
#ifndef GAME_PROOFS_H
#define GAME_PROOFS_H

#include "engine/fourinarow.h"

/* Well over a round and a line of best play, so that a review never pushes out its own proofs. */
enum { PROOFS_KEPT = 3 * FIR_CELLS };

/* All zeros is empty. */
struct proofs {
    int count, next;
    struct {
        fir_board board;
        fir_hint hint;
    } kept[PROOFS_KEPT];
};

bool boards_equal(fir_board a, fir_board b);

/* NULL if it is not known. Lasts until the next proofs_add(). */
const fir_hint *proofs_find(const struct proofs *proofs, fir_board board);

/* When full, it forgets the oldest. */
void proofs_add(struct proofs *proofs, fir_board board, const fir_hint *hint);

#endif
