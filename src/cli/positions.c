/* The loop that the commands share: read a position, answer it or say what is wrong. */
#include "cli/positions.h"

#include "base/span.h"
#include "cli/lines.h"
#include "formats/position_text.h"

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

/* On a line that ends in no score: what stands in its place after good moves, or else nothing. */
static struct span bad_score(struct span line, unsigned flags, const struct position_fault *fault)
{
    size_t start = fault->offset;
    if (start == 0) /* brackets or quotes that close before the end */
        start = trim_separators(line.start, line.length);
    while (start > 0 && !is_separator(line.start[start - 1]))
        start--;
    fir_moves moves;
    const bool found = (fault->status == FIR_BAD_TEXT || fault->status == FIR_AMBIGUOUS) &&
                       fir_moves_parse(line.start, trim_separators(line.start, start), flags,
                                       &moves, NULL) == FIR_OK;
    return span_trim(span_after(line, found ? start : line.length));
}

/* Fills in the moves and any score. Returns what is wrong, or else an empty phrase. */
static struct phrase read_input(const struct position_task *task, const struct input *input,
                                struct cli_position *position)
{
    enum { LONGEST_QUOTE = 24 };
    const unsigned flags = task->zero_based ? FIR_MOVES_ZERO_BASED : 0;
    struct span text = {input->text, input->length};
    const bool lacks_score =
        task->reads_scores && !split_score(text.start, &text.length, &position->score);
    const struct position_fault fault = position_parse(text, flags, &position->moves);
    if (fault.status == FIR_OK) {
        if (input->cut)
            return phrase_of("too long to be a position");
        return phrase_of("%s", lacks_score ? "no score follows the moves, as in 4455 18" : "");
    }
    if (lacks_score) {
        const struct span score = bad_score(text, flags, &fault);
        if (score.length > 0)
            return phrase_of("'%s' is not a score; write a whole number, as in 4455 18",
                             span_printable(score, LONGEST_QUOTE).text);
    }
    int score = 0;
    if (fault.status == FIR_AMBIGUOUS && task->advice_if_ambiguous &&
        split_score(text.start, &text.length, &score) && fault.offset >= text.length)
        return phrase_of("%s (%s)", fault.words.text, task->advice_if_ambiguous);
    return fault.words;
}

static bool answer_input(const struct position_task *task, const struct input *input)
{
    struct cli_position position = {0};
    struct phrase problem = read_input(task, input, &position);
    if (problem.text[0])
        return refuse(input, problem.text);

    (void)fir_moves_play(&position.moves, &position.board);
    const fir_state state = fir_board_state(position.board);
    if (state != FIR_PLAYING && !task->accepts_finished) {
        problem =
            phrase_of("move %d: the game is over: %s", position.moves.count,
                      state == FIR_DRAWN ? "the board is full" : "this move made four in a row");
        return refuse(input, problem.text);
    }
    fir_moves_format(&position.moves, position.text);
    const char *failure = task->answer(&position, task->context);
    return failure ? refuse(input, failure) : true;
}

static enum exit_status answer_lines(const struct position_task *task, FILE *file)
{
    enum exit_status status = EXIT_DONE;
    struct lines lines = {.file = file};
    bool only_title = false;
    for (bool first = true; lines_next(&lines); first = false) {
        const struct input input = {"line", lines.number, lines.text, lines.length, lines.cut};
        only_title = first && position_is_title((struct span){lines.text, lines.length});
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
