/* Tells moves from a file's name. */
#include "cli/game_input.h"

#include "cli/lines.h"
#include "formats/record.h"
#include "os/files.h"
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

static int read_stream(FILE *stream, struct text *file)
{
    struct lines lines = {.source.file = stream};
    int error = 0;
    while (error == 0 && lines_next(&lines)) {
        const struct span line = lines_as_written(&lines);
        if (lines.cut || file->length + line.length >= LONGEST_TEXT)
            error = EFBIG;
        text_add_span(file, line);
        text_add(file, "\n");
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

static const char *read_text(struct words *words, struct span text, fir_rules rules, unsigned flags,
                             int round_number, struct game_input *game)
{
    game->round_number = round_number;
    const struct position_fault fault =
        position_read_round(text, rules, flags, &game->round_number, &game->round);
    struct record record;
    game->preset =
        record_parse(text, &record).kind == FAULT_NONE ? setup_preset(&record.match.setup) : 0;
    return fault.kind == POSITION_GOOD ? NULL : words_position_fault(words, &fault);
}

/* Plain moves are moves whatever the folder holds, so that scripts can rely on them. */
static bool is_plain_moves(const char *operand, bool is_popout)
{
    return strcmp(operand, "-") == 0 ||
           operand[strspn(operand, is_popout ? "0123456789p=" : "0123456789")] == '\0';
}

/* A word, a slash outside a link, or an ending such as ".txt". */
static bool looks_like_path(const char *operand, fir_rules rules)
{
    const char *dot = strrchr(operand, '.');
    if (strpbrk(operand, "?=\n") ||
        picture_read(span_of(operand), position_size(rules)).state != PICTURE_NONE)
        return false;
    return position_is_title(span_of(operand), rules) ||
           (strchr(operand, '/') && !strstr(operand, "://")) ||
           (dot && strspn(dot + 1, "abcdefghijklmnopqrstuvwxyz") >= 2);
}

bool game_input_read(const char *operand, fir_rules rules, unsigned flags, int round_number,
                     struct game_input *game)
{
    *game = (struct game_input){0};
    struct text file = {0};
    struct stat status;
    struct words words = {0};
    const char *problem;
    if (operand && (is_plain_moves(operand, rules.pops) || stat(operand, &status) != 0)) {
        const int error = errno;
        problem = read_text(&words, span_of(operand), rules, flags, round_number, game);
        if (problem && looks_like_path(operand, rules))
            problem = problem_of(&words, error);
    } else {
        const int error = operand ? read_named(operand, S_ISFIFO(status.st_mode), &file)
                                  : read_stream(stdin, &file);
        problem = error ? problem_of(&words, error)
                        : read_text(&words, text_span(&file), rules, flags, round_number, game);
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
