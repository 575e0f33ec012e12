/* The rules: dropping a disc, and who has won. */
#include "engine/rules/bits.h"

static fir_cells taken_cells(fir_board board)
{
    return board.discs[FIR_FIRST] | board.discs[FIR_SECOND];
}

static bool is_column(int column)
{
    return column >= 0 && column < FIR_COLUMNS;
}

fir_cells fir_cell(int column, int row)
{
    if (!is_column(column) || row < 0 || row >= FIR_ROWS)
        return 0;
    return UINT64_C(1) << (STEP_ACROSS * column + row);
}

fir_status fir_board_drop(fir_board *board, int column)
{
    if (!is_column(column))
        return FIR_BAD_COLUMN;
    if (fir_board_state(*board) != FIR_PLAYING)
        return FIR_GAME_OVER;
    const fir_cells cell = bits_playable(taken_cells(*board)) & bits_column(column);
    if (!cell)
        return FIR_COLUMN_FULL;
    board->discs[fir_board_mover(*board)] |= cell;
    return FIR_OK;
}

int fir_board_count(fir_board board)
{
    return bits_count(taken_cells(board));
}

fir_side fir_board_mover(fir_board board)
{
    return fir_board_count(board) % 2 == 0 ? FIR_FIRST : FIR_SECOND;
}

fir_state fir_board_state(fir_board board)
{
    if (bits_has_four(board.discs[FIR_FIRST]))
        return FIR_FIRST_WON;
    if (bits_has_four(board.discs[FIR_SECOND]))
        return FIR_SECOND_WON;
    return taken_cells(board) == BITS_BOARD ? FIR_DRAWN : FIR_PLAYING;
}

int fir_board_height(fir_board board, int column)
{
    return is_column(column) ? bits_count(taken_cells(board) & bits_column(column)) : -1;
}

fir_cells fir_board_winning_cells(fir_board board)
{
    static const int steps[] = {STEP_UP, STEP_ACROSS, STEP_RISING, STEP_FALLING};
    fir_cells cells = 0;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        const fir_cells starts = bits_four_starts(board.discs[FIR_FIRST], steps[i]) |
                                 bits_four_starts(board.discs[FIR_SECOND], steps[i]);
        const fir_cells pairs = starts | (starts << steps[i]);
        cells |= pairs | (pairs << (2 * steps[i]));
    }
    return cells;
}

fir_cells fir_board_threats(fir_board board, fir_side side)
{
    if (side != FIR_FIRST && side != FIR_SECOND)
        return 0;
    return bits_threats(board.discs[side], taken_cells(board));
}
