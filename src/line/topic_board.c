/* The commands that read the board out. */
#include "line/command.h"

static void run_board(const struct request *request)
{
    dialog_read_board(request->dialog, request->view);
}

static void run_column(const struct request *request)
{
    size_t column;
    if (command_index(request, FIR_COLUMNS, &column))
        dialog_say(request->dialog, wording_column(request->view, (int)column));
    else
        dialog_tell(request->dialog, SAY_WHICH_COLUMN);
}

static void run_row(const struct request *request)
{
    size_t row;
    if (command_index(request, FIR_ROWS, &row))
        dialog_say(request->dialog, wording_row(request->view, (int)row));
    else
        dialog_tell(request->dialog, SAY_WHICH_ROW);
}

static void run_heights(const struct request *request)
{
    dialog_say(request->dialog, wording_heights(round_board(match_round(request->view))));
}

static void run_last(const struct request *request)
{
    dialog_say(request->dialog, wording_last(request->view));
}

static void run_moves(const struct request *request)
{
    dialog_say(request->dialog, wording_moves(request->view));
}

static void run_score(const struct request *request)
{
    dialog_say(request->dialog, wording_score(request->view));
}

static void run_turn(const struct request *request)
{
    dialog_prompt(request->dialog);
}

static const struct line_command commands[] = {
    {"board", "b", NULL, "every disc, column by column", run_board, FOR_BOARD, false},
    {"column", "col", "N", "one column, from the bottom", run_column, FOR_BOARD, false},
    {"row", NULL, "N", "one row; row 1 is the bottom", run_row, FOR_BOARD, false},
    {"heights", NULL, NULL, "how full each column is", run_heights, FOR_BOARD, false},
    {"last", NULL, NULL, "the last move", run_last, FOR_BOARD, false},
    {"moves", NULL, NULL, "the columns played this round", run_moves, FOR_BOARD, false},
    {"score", NULL, NULL, "the rounds won", run_score, FOR_BOARD, false},
    {"turn", NULL, NULL, "whose move it is", run_turn, FOR_ANY_TIME, true},
    {0},
};

const struct topic board_topic = {"look", "Look", commands};
