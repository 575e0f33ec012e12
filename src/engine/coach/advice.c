/* Advice on any board: only what a bounded search proves. */
#include "engine/rules/bits.h"
#include "engine/rules/game.h"

static fir_status advise_standard(fir_solver *solver, fir_board board, const fir_stop *stop,
                                  fir_advice *advice)
{
    fir_hint hint;
    const fir_status status = fir_hint_find(solver, board, stop, &hint);
    if (status != FIR_OK)
        return status;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        advice->scores[column] = hint.scores[column];
        advice->cells.columns[column] = (uint8_t)(hint.cells >> (STEP_ACROSS * column));
    }
    advice->score = hint.scores[hint.column];
    advice->move = hint.column;
    advice->reason = hint.reason;
    return FIR_OK;
}

fir_status fir_game_advise(fir_solver *solver, const fir_game *game, const fir_stop *stop,
                           fir_advice *advice)
{
    if (!solver || !game || !advice)
        return FIR_BAD_ARGUMENT;
    *advice = (fir_advice){.score = FIR_NOT_PROVED, .move = -1};
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        advice->scores[move] = FIR_NO_SCORE;
    const struct game open = game_open(game);
    fir_board board;
    if (!game_is_standard(&open, &board))
        return FIR_BAD_ARGUMENT;
    return advise_standard(solver, board, stop, advice);
}
