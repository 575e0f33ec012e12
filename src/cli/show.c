/* `fourinarow show`: prints a position. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "words/cli.h"

#include <stdio.h>

static char cell_mark(fir_board board, fir_cells cell)
{
    if (board.discs[FIR_FIRST] & cell)
        return '1';
    return board.discs[FIR_SECOND] & cell ? '2' : '.';
}

static const char *print_position(const struct cli_position *position, void *context)
{
    (void)context;
    struct words words = {0};
    const fir_board board = position->board;
    for (int row = FIR_ROWS - 1; row >= 0; row--) {
        for (int column = 0; column < FIR_COLUMNS; column++)
            putchar(cell_mark(board, fir_cell(column, row)));
        putchar('\n');
    }
    const fir_state state = fir_board_state(board);
    if (state == FIR_PLAYING)
        puts(say(&words, SAY_CLI_TO_MOVE, fir_board_mover(board) == FIR_FIRST ? 1 : 2));
    else if (state == FIR_DRAWN)
        puts(say(&words, SAY_CLI_DRAW));
    else
        puts(say(&words, SAY_CLI_WINS, state == FIR_FIRST_WON ? 1 : 2));
    arena_clear(&words.arena);
    return NULL;
}

enum exit_status show_run(const struct invocation *call)
{
    const struct position_task task = {
        .accepts_finished = true,
        .zero_based = invocation_has(call, OPTION_ZERO_BASED),
        .answer = print_position,
    };
    return positions_answer(&task, call->operands);
}
