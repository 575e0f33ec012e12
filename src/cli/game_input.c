/* Tells moves from a file's name, and a stored match from a pasted game. */
#include "cli/game_input.h"

#include "cli/lines.h"
#include "formats/record.h"
#include "os/files.h"
#include "words/faults.h"
#include "words/positions.h"
#include "words/troubles.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_TEXT = 1 << 16, LONGEST_NAME_SHOWN = 80 };

/* Each function here that takes words returns what is wrong, or NULL. */

static const char *problem_of(struct words *words, int error)
{
    return error == EFBIG ? say(words, SAY_INPUT_LONG_GAME) : words_file_problem(words, error);
}

/* Lines keep their numbers, which messages quote. */
static int read_stream(FILE *stream, struct text *file)
{
    struct lines lines = {.source.file = stream};
    int error = 0;
    for (unsigned long long number = 1; error == 0 && lines_next(&lines);) {
        if (lines.cut || lines.number - number + lines.length > LONGEST_TEXT - file->length)
            error = EFBIG;
        for (; error == 0 && number < lines.number; number++)
            text_add(file, "\n");
        text_add_span(file, (struct span){lines.text, lines.length});
    }
    if (ferror(stream))
        error = errno;
    unicode_end(&lines.source);
    return error;
}

static int read_named(const char *name, bool is_pipe, struct text *file)
{
    if (!is_pipe) {
        struct path path;
        (void)snprintf(path.text, sizeof path.text, "%s", name);
        return files_read(&path, LONGEST_TEXT, file);
    }
    FILE *stream = fopen(name, "r");
    if (!stream)
        return errno;
    const int error = read_stream(stream, file);
    (void)fclose(stream);
    return error;
}

static bool is_stored_match(struct span text)
{
    for (text = span_without_bom(text); text.length > 0;) {
        struct span line = span_take_line(&text);
        uint64_t version;
        if (span_is(span_take_word(&line), "fourinarow") &&
            span_is(span_take_word(&line), "match") &&
            span_to_number(span_take_word(&line), &version))
            return true;
    }
    return false;
}

static const char *read_match(struct words *words, struct span text, int number,
                              struct game_input *game)
{
    struct record record;
    const struct fault fault = record_parse(text, &record);
    if (fault.kind != FAULT_NONE)
        return say(words, SAY_INPUT_BAD_MATCH, words_fault(words, &fault));
    const int count = record.match.round_count;
    if (number > count)
        return say(words, SAY_INPUT_NO_ROUND, number, count);
    if (number == 0) {
        const bool is_open = !match_round_is_over(&record.match, count - 1);
        number = is_open && count > 1 ? count - 1 : count;
    }
    *game = (struct game_input){record.match.rounds[number - 1], number};
    return NULL;
}

static const char *read_text(struct words *words, struct span text, unsigned flags,
                             int round_number, struct game_input *game)
{
    if (is_stored_match(text))
        return read_match(words, text, round_number, game);
    const struct position_fault fault = position_read(text, flags, &game->round.moves);
    if (fault.kind != POSITION_GOOD)
        return words_position_fault(words, &fault);
    return round_number > 0 ? say(words, SAY_INPUT_NO_ROUNDS) : NULL;
}

/* Plain digits are moves whatever the folder holds, so that scripts can rely on them. */
static bool is_plain_moves(const char *operand)
{
    return strcmp(operand, "-") == 0 || operand[strspn(operand, "0123456789")] == '\0';
}

/* A word, a slash outside a link, or an ending such as ".txt". */
static bool looks_like_path(const char *operand)
{
    const char *dot = strrchr(operand, '.');
    if (strpbrk(operand, "?=\n"))
        return false;
    return position_is_title(span_of(operand)) ||
           (strchr(operand, '/') && !strstr(operand, "://")) ||
           (dot && strspn(dot + 1, "abcdefghijklmnopqrstuvwxyz") >= 2);
}

bool game_input_read(const char *operand, unsigned flags, int round_number, struct game_input *game)
{
    *game = (struct game_input){0};
    struct text file = {0};
    struct stat status;
    struct words words = {0};
    const char *problem;
    if (operand && (is_plain_moves(operand) || stat(operand, &status) != 0)) {
        const int error = errno;
        problem = read_text(&words, span_of(operand), flags, round_number, game);
        if (problem && looks_like_path(operand))
            problem = problem_of(&words, error);
    } else {
        const int error = operand ? read_named(operand, S_ISFIFO(status.st_mode), &file)
                                  : read_stream(stdin, &file);
        problem = error ? problem_of(&words, error)
                        : read_text(&words, text_span(&file), flags, round_number, game);
    }
    const char *name = operand ? words_quote(&words, span_of(operand), LONGEST_NAME_SHOWN)
                               : say(&words, SAY_INPUT_STANDARD);
    const bool is_good = !problem;
    if (problem)
        fprintf(stderr, "fourinarow: %s: %s\n", name, problem);
    text_free(&file);
    arena_clear(&words.arena);
    return is_good;
}
