/* The loop that the commands share: read a position, answer it or say what is wrong. */
#include "cli/positions.h"

#include "cli/lines.h"
#include "formats/gatherer.h"
#include "words/positions.h"

#include <errno.h>
#include <string.h>

static void complain(const char *problem)
{
    (void)fflush(stdout); /* an answer comes before the complaint about it */
    fprintf(stderr, "fourinarow: %s\n", problem);
}

bool output_flush(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    struct words words = {0};
    complain(say(&words, SAY_OUTPUT_UNWRITTEN, strerror(errno)));
    arena_clear(&words.arena);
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
    const bool quoted = start > 0 && text[start - 1] == '"';
    start -= quoted;
    int size = 0;
    int place = 1;
    for (; start > 0 && place <= 10 && char_is_digit(text[start - 1]); place *= 10)
        size += place * (text[--start] - '0');
    const bool negative = start > 0 && text[start - 1] == '-';
    if (negative || (start > 0 && text[start - 1] == '+'))
        start--;
    if (quoted && (start == 0 || text[--start] != '"'))
        return false;
    const size_t before = trim_separators(text, start);
    if (place == 1 || before == start)
        return false;
    *length = before;
    *score = negative ? -size : size;
    return true;
}

/* On a line that ends in no score: what stands in its place after good moves, or else nothing. */
static struct span bad_score(struct span line, const struct position_task *task,
                             const struct position_fault *fault)
{
    size_t start = fault->offset;
    if (start == 0) /* brackets or quotes that close before the end */
        start = trim_separators(line.start, line.length);
    while (start > 0 && !is_separator(line.start[start - 1]))
        start--;
    fir_game game = game_empty(task->rules);
    const bool found = (fault->status == FIR_BAD_TEXT || fault->status == FIR_AMBIGUOUS) &&
                       fir_game_parse(&game, line.start, trim_separators(line.start, start),
                                      task->flags, NULL) == FIR_OK;
    return span_trim(span_after(line, found ? start : line.length));
}

/* Alone, one row is a mistyped game. */
static bool is_board(struct span text, const struct position_task *task)
{
    const enum picture_state state = picture_read(text, position_size(task->rules)).state;
    return state != PICTURE_NONE && state != PICTURE_WRONG_ROWS;
}

/* Moves; or else a board, or a text of several lines. */
static struct position_fault read_moves(struct span text, const struct position_task *task,
                                        fir_game *game)
{
    const bool is_one_line = !memchr(text.start, '\n', text.length);
    const struct position_fault fault = position_parse(text, task->rules, task->flags, game);
    const bool is_good = fault.kind == POSITION_GOOD;
    if (is_good && is_one_line)
        return fault;
    return is_board(text, task) || (!is_good && !is_one_line)
               ? position_read(text, task->rules, task->flags, game)
               : fault;
}

/* An empty cell before a score is the empty board. */
static bool read_row(struct span row, const struct position_task *task,
                     struct cli_position *position)
{
    if (!split_score(row.start, &row.length, &position->score))
        return false;
    if (row.length == 0 || span_is(row, "\"\""))
        row = span_of("-");
    return read_moves(row, task, &position->game).kind == POSITION_GOOD;
}

/* Whether a row goes on as separated moves do, as in 4,4,9,5: then it is a list with a mistake. */
static bool is_list(struct span row, struct span rest)
{
    bool digits = false;
    for (size_t i = 0; i < rest.length; i++)
        digits = digits || char_is_digit(rest.start[i]);
    return digits && row.length > 1 && char_is_digit(row.start[0]) && is_separator(row.start[1]);
}

/* Reads moves, a score and maybe further cells, which are passed over. */
static bool read_cells(struct span line, const struct position_task *task,
                       struct cli_position *position)
{
    if (read_row(line, task, position))
        return true;
    for (struct span rest = line; rest.length > 0;) {
        const struct span cell = span_take_until(&rest, ",;\t");
        const struct span row = {line.start, (size_t)(cell.start - line.start) + cell.length};
        if (read_row(row, task, position) && !is_list(span_trim(row), rest))
            return true;
    }
    return false;
}

/* Fills in the moves and any score. Returns what is wrong, or NULL. */
static const char *read_position(struct words *words, const struct position_task *task,
                                 struct span text, bool is_cut, struct cli_position *position)
{
    if (task->reads_scores &&
        picture_read(text, position_size(task->rules)).state == PICTURE_WHOLE &&
        !read_row(text, task, position))
        return say(words, SAY_INPUT_NO_SCORE);
    if (task->reads_scores && !is_cut && read_cells(text, task, position))
        return NULL;
    const bool lacks_score =
        task->reads_scores && !split_score(text.start, &text.length, &position->score);
    struct position_fault fault = read_moves(text, task, &position->game);
    if (fault.kind == POSITION_GOOD && !is_cut)
        return lacks_score ? say(words, SAY_INPUT_NO_SCORE) : NULL;
    if (fault.kind == POSITION_GOOD)
        fault.kind = POSITION_TOO_LONG;
    const struct span stray = bad_score(text, task, &fault);
    if (lacks_score && stray.length > 0)
        return say(words, SAY_INPUT_BAD_SCORE, words_quote(words, stray, QUOTE_LIMIT));
    const char *problem = words_position_fault(words, &fault);
    int score = 0;
    if (fault.status == FIR_AMBIGUOUS && task->advice_if_ambiguous &&
        split_score(text.start, &text.length, &score) && fault.offset >= text.length)
        return say(words, SAY_INPUT_WITH_ADVICE, problem, task->advice_if_ambiguous);
    return problem;
}

/* Returns what is wrong, or NULL. The words last until the next answer. */
static const char *answer(struct words *words, const struct position_task *task, struct span text,
                          bool is_cut, struct span error)
{
    arena_clear(&words->arena);
    struct cli_position position = {0};
    const char *problem = read_position(words, task, text, is_cut, &position);
    if (problem && error.length > 0)
        return say(words, SAY_INPUT_ERROR_CELL, words_quote(words, error, QUOTE_LIMIT));
    if (problem)
        return problem;
    if (fir_game_state(&position.game) != FIR_PLAYING && !task->accepts_finished)
        return words_position_over(words, &position.game);
    fir_game_format(&position.game, position.text);
    return task->answer(&position, task->context);
}

struct stream {
    struct words *words;
    const struct position_task *task;
    struct gatherer gatherer;
    unsigned long long held_since; /* the number of the first line that it holds */
    bool has_title, has_position, has_failed;
    /* What is wrong with a second title, unless a board follows and so makes it a caption. */
    struct text doubt;
    unsigned long long doubted; /* its line */
};

static void refuse_line(struct stream *stream, unsigned long long number, const char *problem)
{
    if (stream->task->refuse)
        stream->task->refuse(number, problem, stream->task->context);
    complain(say(stream->words, SAY_INPUT_AT_LINE, number, problem));
    stream->has_failed = true;
}

static void settle_doubt(struct stream *stream, bool is_caption)
{
    if (stream->doubt.length > 0 && !is_caption)
        refuse_line(stream, stream->doubted, text_string(&stream->doubt));
    text_free(&stream->doubt);
}

static void answer_at(struct stream *stream, unsigned long long number, struct span text,
                      bool is_cut, struct span error)
{
    stream->has_position = true;
    const char *problem = answer(stream->words, stream->task, text, is_cut, error);
    if (problem)
        refuse_line(stream, number, problem);
}

static void answer_held(struct stream *stream)
{
    settle_doubt(stream, true);
    answer_at(stream, stream->held_since, text_span(&stream->gatherer.held), false,
              (struct span){0});
    gatherer_clear(&stream->gatherer);
}

static void answer_alone(struct stream *stream, const struct lines *lines)
{
    const struct position_task *task = stream->task;
    struct span text = {lines->text, lines->length};
    if (stream->has_position || lines->error.length > 0 || !position_is_title(text, task->rules)) {
        settle_doubt(stream, stream->doubt.length > 0 && is_board(text, task));
        /* A # among the cells is a mark. */
        const struct span written = lines_as_written(lines);
        if (memchr(written.start, '#', written.length) && !is_board(text, task) &&
            is_board(written, task))
            text = written;
        answer_at(stream, lines->number, text, lines->cut, lines->error);
    } else if (!stream->has_title) {
        stream->has_title = true;
        complain(say(stream->words, SAY_INPUT_TITLE, lines->number));
    } else {
        const bool is_first = stream->doubt.length == 0;
        const char *problem = answer(stream->words, stream->task, text, lines->cut, lines->error);
        if (problem && is_first) {
            text_set(&stream->doubt, problem);
            stream->doubted = lines->number;
        }
    }
}

static bool stands_alone(const struct position_task *task, const struct lines *lines)
{
    const struct span text = {lines->text, lines->length};
    struct cli_position position;
    const bool is_game =
        position_parse(text, task->rules, task->flags, &position.game).kind == POSITION_GOOD;
    /* A row of blanks, [' ', ' ', ...], would pass for a list of no moves. */
    const bool is_blank_row =
        is_game && fir_game_count(&position.game) == 0 &&
        picture_line_kind(lines_as_written(lines), position_size(task->rules)) == PICTURE_LINE_RULE;
    return lines->cut || lines->error.length > 0 || (is_game && !is_blank_row) ||
           (task->reads_scores && read_cells(text, task, &position));
}

static void take_line(struct stream *stream, const struct lines *lines)
{
    const struct span line = lines_as_written(lines);
    const bool is_alone = stands_alone(stream->task, lines);
    enum gathered step = gatherer_offer(&stream->gatherer, line, stream->task->rules, is_alone);
    if (step == GATHERED_WITHOUT) {
        answer_held(stream);
        step = gatherer_offer(&stream->gatherer, line, stream->task->rules, is_alone);
    }
    if (step == GATHERED_WHOLE)
        answer_held(stream);
    else if (step == GATHERED_NOT && !lines_is_blank(lines))
        answer_alone(stream, lines);
    else if (stream->gatherer.lines == 1)
        stream->held_since = lines->number;
}

static bool answer_lines(struct words *words, const struct position_task *task, struct lines *lines)
{
    struct stream stream = {.words = words, .task = task};
    bool is_written = true;
    while (is_written && lines_next(lines)) {
        take_line(&stream, lines);
        is_written = output_flush();
    }
    const int error = ferror(lines->source.file) ? errno : 0;
    if (is_written && stream.gatherer.has_content) {
        answer_held(&stream);
        is_written = output_flush();
    }
    settle_doubt(&stream, false);
    is_written = is_written && output_flush();
    gatherer_clear(&stream.gatherer);
    if (error != 0)
        complain(say(words, SAY_INPUT_UNREAD, strerror(error)));
    else if (stream.has_title && !stream.has_position)
        complain(say(words, SAY_INPUT_ONLY_TITLE));
    else
        return is_written && !stream.has_failed;
    return false;
}

static bool answer_operands(struct words *words, const struct position_task *task,
                            const char *const operands[])
{
    bool all_good = true;
    for (unsigned long long i = 0; operands[i]; i++) {
        const char *problem = answer(words, task, span_of(operands[i]), false, (struct span){0});
        if (problem && task->refuse)
            task->refuse(i + 1, problem, task->context);
        if (problem)
            complain(say(words, SAY_INPUT_AT_ARGUMENT, i + 1, problem));
        all_good = all_good && !problem;
        if (!output_flush())
            return false;
    }
    return all_good;
}

enum exit_status positions_answer(const struct position_task *task, const char *const operands[])
{
    struct words words = {0};
    struct lines lines = {.source.file = stdin, .is_table = task->reads_scores};
    const bool all_good =
        operands[0] ? answer_operands(&words, task, operands) : answer_lines(&words, task, &lines);
    unicode_end(&lines.source);
    arena_clear(&words.arena);
    return all_good ? EXIT_DONE : EXIT_FAILED;
}
