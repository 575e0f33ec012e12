/* What one drop achieves. */
#include "engine/coach/tactics.h"

fir_cells tactics_above(fir_cells cells)
{
    fir_cells shadow = 0;
    for (int row = 1; row < FIR_ROWS; row++)
        shadow = ((shadow | cells) << STEP_UP) & BITS_BOARD;
    return shadow;
}

fir_cells tactics_ready(fir_board board, fir_side side)
{
    return fir_board_threats(board, side) & tactics_playable(board);
}

fir_cells tactics_run(fir_board board, fir_side side, fir_cells cell, int drops)
{
    board = tactics_with(board, side, cell);
    const fir_cells ready = tactics_ready(board, side);
    if (!ready || tactics_ready(board, tactics_enemy(side)))
        return 0;
    const fir_cells made =
        bits_count(ready) > 1 ? ready : ready | (fir_board_threats(board, side) & ready << STEP_UP);
    if (bits_count(made) > 1)
        return drops == 1 ? made : 0;
    board = tactics_with(board, tactics_enemy(side), ready);
    for (fir_cells rest = drops > 1 ? tactics_playable(board) : 0; rest; rest &= rest - 1) {
        const fir_cells later = tactics_run(board, side, rest & -rest, drops - 1);
        if (later)
            return ready | later;
    }
    return 0;
}

fir_cells tactics_new_threats(fir_board board, fir_side side, fir_cells cell)
{
    const fir_board after = tactics_with(board, side, cell);
    const fir_cells all = fir_board_threats(after, side);
    return all & ~fir_board_threats(board, side) & ~tactics_playable(after) &
           ~tactics_above(fir_board_threats(after, tactics_enemy(side)) | all);
}

fir_cells tactics_lasting_threats(fir_board board, fir_side side, fir_cells cell)
{
    const fir_board after = tactics_with(board, side, cell);
    const fir_cells wanted =
        fir_board_threats(after, side) & (side == FIR_FIRST ? BITS_ODD_ROWS : BITS_EVEN_ROWS);
    return wanted & ~fir_board_threats(board, side) & ~tactics_playable(after) &
           ~tactics_above(fir_board_threats(after, tactics_enemy(side)) | wanted);
}

fir_cells tactics_stacks(fir_board board, fir_side side, fir_cells cell)
{
    const fir_board after = tactics_with(board, side, cell);
    const fir_cells old = fir_board_threats(board, side), all = fir_board_threats(after, side);
    const fir_cells enemy = fir_board_threats(after, tactics_enemy(side));
    const fir_cells lower =
        all & (all >> STEP_UP) & ~(old & (old >> STEP_UP)) & ~(enemy | tactics_above(enemy));
    return lower | (lower << STEP_UP);
}
