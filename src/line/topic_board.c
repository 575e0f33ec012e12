/* The commands that read the board out. */
#include "line/command.h"

static void run_board(const struct request *request)
{
    dialog_say(request->dialog, line_board(request->words, request->view));
}

static void run_column(const struct request *request)
{
    size_t column;
    if (command_index(request, FIR_COLUMNS, &column))
        dialog_say(request->dialog, line_column(request->words, request->view, (int)column));
    else
        dialog_tell(request->dialog, SAY_WHICH_COLUMN);
}

static void run_row(const struct request *request)
{
    size_t row;
    if (command_index(request, FIR_ROWS, &row))
        dialog_say(request->dialog, line_row(request->words, request->view, (int)row));
    else
        dialog_tell(request->dialog, SAY_WHICH_ROW);
}

static void run_heights(const struct request *request)
{
    dialog_say(request->dialog, line_heights(request->words, request->view));
}

static void run_last(const struct request *request)
{
    dialog_say(request->dialog, line_last(request->words, request->view));
}

static void run_moves(const struct request *request)
{
    dialog_say(request->dialog, line_moves(request->words, request->view));
}

static void run_score(const struct request *request)
{
    dialog_say(request->dialog, line_score(request->words, request->view));
}

static void run_turn(const struct request *request)
{
    dialog_prompt(request->dialog);
}

static const struct line_command commands[] = {
    {"board", ALIASES("b"), SAY_COMMAND_BOARD, run_board, .use = FOR_BOARD},
    {"column", ALIASES("col"), SAY_COMMAND_COLUMN, run_column, .use = FOR_BOARD,
     .takes_words = true},
    {"row", NULL, SAY_COMMAND_ROW, run_row, .use = FOR_BOARD, .takes_words = true},
    {"heights", NULL, SAY_COMMAND_HEIGHTS, run_heights, .use = FOR_BOARD},
    {"last", NULL, SAY_COMMAND_LAST, run_last, .use = FOR_BOARD},
    {"moves", NULL, SAY_COMMAND_MOVES, run_moves, .use = FOR_BOARD},
    {"score", NULL, SAY_COMMAND_SCORE, run_score, .use = FOR_BOARD},
    {"turn", NULL, SAY_COMMAND_TURN, run_turn, .is_urgent = true},
    {0},
};

const struct topic board_topic = {"look", SAY_TOPIC_LOOK, commands};
