/* How a won game ends, if both sides play their best and choose among equals from the centre. */
#ifndef ENGINE_COACH_ENDING_H
#define ENGINE_COACH_ENDING_H

#include "engine/fourinarow.h"

/* The columns in that order. */
static inline int ending_column(int rank)
{
    return FIR_COLUMNS / 2 + (rank % 2 ? -(rank + 1) / 2 : rank / 2);
}

/* The winner's threats that the loser's last drop cannot all escape. `score` is the mover's on this
 * board: not 0, and not that of a win at once. */
fir_status ending_threats(fir_solver *solver, fir_board board, int score, const fir_stop *stop,
                          fir_cells *last);

#endif
