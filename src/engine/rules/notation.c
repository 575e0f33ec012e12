/* Move strings: writing and playing them. notation_read.c reads them. */
#include "engine/rules/game.h"

void fir_moves_format(const fir_moves *moves, char text[FIR_MOVES_TEXT_SIZE])
{
    int length = 0;
    for (; length < moves->count && length < FIR_CELLS; length++)
        text[length] = (char)('1' + moves->columns[length]);
    if (length == 0)
        text[length++] = '-';
    text[length] = '\0';
}

void fir_game_format(const fir_game *game, char text[FIR_GAME_TEXT_SIZE])
{
    const struct game open = game_open(game);
    if (open.count == 0)
        *text++ = '-';
    for (int i = 0; i < open.count; i++) {
        const int move = open.moves[i];
        if (move >= FIR_POP && move != FIR_TAKE_DRAW)
            *text++ = 'p';
        *text++ = (char)(move == FIR_TAKE_DRAW ? '=' : '0' + (move + 1) % FIR_MOST_SIDE);
    }
    *text = '\0';
}

fir_status fir_moves_play(const fir_moves *moves, fir_board *board)
{
    *board = (fir_board){{0, 0}};
    if (moves->count < 0 || moves->count > FIR_CELLS)
        return FIR_BAD_ARGUMENT;
    fir_status status = FIR_OK;
    for (int i = 0; i < moves->count && status == FIR_OK; i++)
        status = fir_board_drop(board, moves->columns[i]);
    return status;
}
