/* The commands that read the board out. */
#include "line/command.h"
#include "words/clocks.h"
#include "words/fair.h"

#include <ctype.h>

static void run_board(const struct request *request)
{
    dialog_say(request->dialog, line_board(request->words, request->view));
}

static void run_column(const struct request *request)
{
    size_t column = FIR_MOST_SIDE - 1;
    const size_t count = (size_t)request->view->rules.columns;
    if (command_index(request, count, &column) ||
        (span_is(request->operands, "0") && column < count))
        dialog_say(request->dialog, line_column(request->words, request->view, (int)column));
    else
        dialog_say(request->dialog, line_which_column(request->words, request->view->rules));
}

static void run_row(const struct request *request)
{
    size_t row;
    if (command_index(request, (size_t)request->view->rules.rows, &row))
        dialog_say(request->dialog, line_row(request->words, request->view, (int)row));
    else
        dialog_say(request->dialog, line_which_row(request->words, request->view->rules));
}

/* "d3", "4 3", "4,3" or "10 10" */
static bool read_cell(struct span text, fir_rules rules, int *column, int *row)
{
    if (text.length < 2)
        return false;
    const size_t width = span_is((struct span){text.start, 2}, "10") ? 2 : 1;
    if (!read_column((struct span){text.start, width}, column))
        *column = tolower((unsigned char)text.start[0]) - 'a';
    const bool has_comma = text.length > width && text.start[width] == ',';
    return read_column(span_trim(span_after(text, width + has_comma)), row) && *column >= 0 &&
           *column < rules.columns && *row < rules.rows;
}

static void run_cell(const struct request *request)
{
    int column, row;
    if (read_cell(request->operands, request->view->rules, &column, &row))
        dialog_say(request->dialog, line_cell(request->words, request->view, column, row));
    else
        dialog_tell(request->dialog, SAY_WHICH_CELL);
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
    dialog_say(request->dialog, line_series(request->words, &request->view->match));
}

static void run_time(const struct request *request)
{
    dialog_say(request->dialog, line_clocks(request->words, request->view));
}

static void run_turn(const struct request *request)
{
    dialog_prompt_as_asked(request->dialog);
}

static void run_repeat(const struct request *request)
{
    dialog_say_aside(request->dialog, text_string(&request->dialog->answer),
                     text_string(&request->dialog->spoken_answer));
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
    {"time", ALIASES("clock"), SAY_COMMAND_TIME, run_time, .is_urgent = true},
    {"cell", NULL, SAY_COMMAND_CELL, run_cell, .use = FOR_BOARD, .takes_words = true},
    {"repeat", NULL, SAY_COMMAND_REPEAT, run_repeat, .is_urgent = true, .is_aside = true},
    {0},
};

const struct topic board_topic = {"look", SAY_TOPIC_LOOK, commands};
