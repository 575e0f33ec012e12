/* The loop that the commands share: read a position, answer it or say what is wrong. */
#include "cli/positions.h"

#include "cli/lines.h"
#include "core/position_text.h"
#include "core/text.h"

#include <errno.h>
#include <string.h>

/* One position as it was given. */
struct input {
    const char *kind; /* "line" or "argument" */
    unsigned long long number;
    const char *text;
    size_t length;
    bool cut;
};

bool output_flush(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    fprintf(stderr, "fourinarow: cannot write the output: %s\n", strerror(errno));
    return false;
}

static bool refuse(const struct input *input, const char *problem)
{
    (void)fflush(stdout); /* an answer comes before the complaint about it */
    fprintf(stderr, "fourinarow: %s %llu: %s\n", input->kind, input->number, problem);
    return false;
}

static bool is_separator(char c)
{
    return c == ' ' || c == ',' || c == ';' || (c >= '\t' && c <= '\r');
}

static size_t trim_separators(const char *text, size_t length)
{
    while (length > 0 && is_separator(text[length - 1]))
        length--;
    return length;
}

/* Reads a score of one or two digits off the end, and shortens `length` to what precedes it. */
static bool split_score(const char *text, size_t *length, int *score)
{
    size_t start = trim_separators(text, *length);
    int size = 0;
    int place = 1;
    for (; start > 0 && place <= 10 && text[start - 1] >= '0' && text[start - 1] <= '9';
         place *= 10)
        size += place * (text[--start] - '0');
    const bool negative = start > 0 && text[start - 1] == '-';
    if (negative || (start > 0 && text[start - 1] == '+'))
        start--;
    const size_t before = trim_separators(text, start);
    if (place == 1 || before == start)
        return false;
    *length = before;
    *score = negative ? -size : size;
    return true;
}

static bool answer_input(const struct position_task *task, const struct input *input)
{
    struct cli_position position = {0};
    size_t length = input->length;
    const bool lacks_score =
        task->reads_scores && !split_score(input->text, &length, &position.score);
    fir_text_error error;
    char problem[POSITION_PROBLEM_SIZE];
    const fir_status status = fir_moves_parse(input->text, length, 0, &position.moves, &error);
    if (status != FIR_OK) {
        position_problem(status, input->text, error, problem);
        if (status == FIR_AMBIGUOUS && task->advice_if_ambiguous)
            return refuse(input, phrase_of("%s (%s)", problem, task->advice_if_ambiguous).text);
        return refuse(input, problem);
    }
    if (input->cut)
        return refuse(input, "too long to be a position");
    if (lacks_score)
        return refuse(input, "no score follows the moves, as in 4455 18");

    (void)fir_moves_play(&position.moves, &position.board);
    const fir_state state = fir_board_state(position.board);
    if (state != FIR_PLAYING && !task->accepts_finished) {
        snprintf(problem, sizeof problem, "move %d: the game is over: %s", position.moves.count,
                 state == FIR_DRAWN ? "the board is full" : "this move made four in a row");
        return refuse(input, problem);
    }
    fir_moves_format(&position.moves, position.text);
    const char *failure = task->answer(&position, task->context);
    return failure ? refuse(input, failure) : true;
}

/* A title holds a word and does not open like moves, so that a mistyped game is still an error.
 * Nor is a link a title. */
static bool is_title(const struct input *input)
{
    enum { SHORTEST_WORD = 3 };
    if (strchr("0123456789[", input->text[0]))
        return false;
    bool has_word = false;
    int letters = 0;
    for (size_t i = 0; i < input->length; i++) {
        const unsigned char c = (unsigned char)input->text[i];
        if (input->length - i >= 3 && memcmp(input->text + i, "://", 3) == 0)
            return false;
        if (((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c >= 0xc0)
            letters++;
        else if (c < 0x80)
            letters = 0;
        has_word = has_word || letters >= SHORTEST_WORD;
    }
    return has_word;
}

static enum exit_status answer_lines(const struct position_task *task, FILE *file)
{
    enum exit_status status = EXIT_DONE;
    struct lines lines = {.file = file};
    bool only_title = false;
    for (bool first = true; lines_next(&lines); first = false) {
        const struct input input = {"line", lines.number, lines.text, lines.length, lines.cut};
        only_title = first && is_title(&input);
        if (only_title)
            fprintf(stderr, "fourinarow: line %llu: skipped as a title\n", lines.number);
        else if (!answer_input(task, &input))
            status = EXIT_FAILED;
        if (!output_flush())
            return EXIT_FAILED;
    }
    if (ferror(file)) {
        fprintf(stderr, "fourinarow: cannot read the input: %s\n", strerror(errno));
        return EXIT_FAILED;
    }
    if (only_title) {
        fputs("fourinarow: no position follows the title; write moves as in 4453\n", stderr);
        return EXIT_FAILED;
    }
    return status;
}

enum exit_status positions_answer(const struct position_task *task, const char *const operands[])
{
    if (!operands[0])
        return answer_lines(task, stdin);
    enum exit_status status = EXIT_DONE;
    for (size_t i = 0; operands[i]; i++) {
        const struct input input = {"argument", i + 1, operands[i], strlen(operands[i]), false};
        if (!answer_input(task, &input))
            status = EXIT_FAILED;
        if (!output_flush())
            return EXIT_FAILED;
    }
    return status;
}
