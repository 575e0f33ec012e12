/* What the solver has proved lately, by position. */
#ifndef CORE_NOTEBOOK_H
#define CORE_NOTEBOOK_H

#include "engine/fourinarow.h"

/* Well over a round and a line of best play, so that a review never pushes out its own pages. */
enum { NOTEBOOK_PAGES = 3 * FIR_CELLS };

/* All zeros is empty. */
struct notebook {
    int count, next;
    struct {
        fir_board board;
        fir_hint hint;
    } pages[NOTEBOOK_PAGES];
};

bool boards_equal(fir_board a, fir_board b);

/* NULL if it is not known. Lasts until the next notebook_add(). */
const fir_hint *notebook_find(const struct notebook *notebook, fir_board board);

/* When full, it forgets the oldest. */
void notebook_add(struct notebook *notebook, fir_board board, const fir_hint *hint);

#endif
