/* Best play, followed to the end. The score is known, so one narrow search settles each drop. */
#include "engine/coach/ending.h"

#include "engine/coach/tactics.h"
#include "engine/solver/solver.h"

static fir_status play_best(fir_solver *solver, fir_board *board, int score, const fir_stop *stop)
{
    for (int rank = 0; rank < FIR_COLUMNS; rank++) {
        const int column = ending_column(rank);
        if (!(tactics_playable(*board) & bits_column(column)))
            continue;
        bool is_best;
        const fir_status status =
            solver_drop_reaches(solver, *board, column, score, stop, &is_best);
        if (status != FIR_OK)
            return status;
        if (is_best)
            return fir_board_drop(board, column);
    }
    return FIR_BAD_ARGUMENT;
}

fir_status ending_threats(fir_solver *solver, fir_board board, int score, const fir_stop *stop,
                          fir_cells *last)
{
    for (; score > 0 || fir_score_depth(board, score) > 1; score = -score) {
        const fir_status status = play_best(solver, &board, score, stop);
        if (status != FIR_OK)
            return status;
    }
    const fir_cells threats = fir_board_threats(board, tactics_enemy(fir_board_mover(board)));
    const fir_cells playable = tactics_playable(board), ready = threats & playable;
    const fir_cells forced = ready ? ready : playable;
    *last = bits_count(ready) > 1 ? ready : ready | (threats & forced << STEP_UP);
    return FIR_OK;
}
