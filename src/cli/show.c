/* `fourinarow show`: prints a position. */
#include "cli/command.h"
#include "cli/positions.h"

#include <stdio.h>

enum { OPTION_ZERO_BASED };

static char cell_mark(fir_board board, fir_cells cell)
{
    if (board.discs[FIR_FIRST] & cell)
        return '1';
    return board.discs[FIR_SECOND] & cell ? '2' : '.';
}

static const char *print_position(const struct cli_position *position, void *context)
{
    (void)context;
    const fir_board board = position->board;
    for (int row = FIR_ROWS - 1; row >= 0; row--) {
        for (int column = 0; column < FIR_COLUMNS; column++)
            putchar(cell_mark(board, fir_cell(column, row)));
        putchar('\n');
    }
    const fir_state state = fir_board_state(board);
    if (state == FIR_PLAYING)
        printf("Player %d to move\n", fir_board_mover(board) == FIR_FIRST ? 1 : 2);
    else if (state == FIR_DRAWN)
        puts("Draw");
    else
        printf("Player %d wins\n", state == FIR_FIRST_WON ? 1 : 2);
    return NULL;
}

static enum exit_status run_show(const struct invocation *invocation)
{
    const struct position_task task = {
        .accepts_finished = true,
        .zero_based = invocation->values[OPTION_ZERO_BASED] != NULL,
        .answer = print_position,
    };
    return positions_answer(&task, invocation->operands);
}

const struct command show_command = {
    .name = "show",
    .help = "Usage: fourinarow show [--zero-based] [MOVES...]\n"
            "Prints each position as six rows of '.', '1' and '2', top row first, and then\n"
            "who is to move or how the game ended.\n"
            "\n"
            "  --zero-based  digits in MOVES count the columns from 0\n"
            "\n" COMMAND_MOVES_HELP,
    .options = {[OPTION_ZERO_BASED] = {"zero-based", NULL}},
    .run = run_show,
};
