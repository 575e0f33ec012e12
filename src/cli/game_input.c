/* Tells moves from a file's name, and a stored match from a pasted game. */
#include "cli/game_input.h"

#include "cli/lines.h"
#include "formats/position_text.h"
#include "formats/record.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_TEXT = 1 << 16, LONGEST_NAME_SHOWN = 80 };

/* Each function here that returns a phrase returns what is wrong, or else an empty one. */

static struct phrase problem_of(int error)
{
    if (error == EFBIG)
        return phrase_of("too long to be a game");
    return phrase_of("%s", error ? files_problem(error) : "");
}

/* Lines keep their numbers, which messages quote. */
static int read_stream(FILE *stream, struct file_text *file)
{
    file->bytes = malloc(LONGEST_TEXT);
    if (!file->bytes)
        return ENOMEM;
    struct lines lines = {.file = stream};
    for (unsigned long long number = 1; lines_next(&lines); number = lines.number) {
        const unsigned long long breaks = lines.number - number;
        if (lines.cut || breaks + lines.length > LONGEST_TEXT - file->length)
            return EFBIG;
        memset(file->bytes + file->length, '\n', (size_t)breaks);
        memcpy(file->bytes + file->length + breaks, lines.text, lines.length);
        file->length += (size_t)breaks + lines.length;
    }
    return ferror(stream) ? errno : 0;
}

static int read_named(const char *name, bool is_pipe, struct file_text *file)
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

static struct phrase read_match(struct span text, int number, struct game_input *game)
{
    struct record record;
    struct phrase problem;
    if (record_parse(text, &record, &problem) != RECORD_GOOD)
        return phrase_of("cannot read this match: %s", problem.text);
    const int count = record.match.round_count;
    if (number > count)
        return phrase_of("there is no round %d; the match has %d", number, count);
    if (number == 0) {
        const bool is_open = !match_round_is_over(&record.match, count - 1);
        number = is_open && count > 1 ? count - 1 : count;
    }
    *game = (struct game_input){record.match.rounds[number - 1], number};
    return problem_of(0);
}

static struct phrase read_text(struct span text, unsigned flags, int round_number,
                               struct game_input *game)
{
    if (is_stored_match(text))
        return read_match(text, round_number, game);
    const struct phrase problem = position_read(text, flags, &game->round.moves);
    if (!problem.text[0] && round_number > 0)
        return phrase_of("--round needs a stored match, and this is a single game");
    return problem;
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
    struct file_text file = {0};
    struct stat status;
    struct phrase problem;
    if (operand && (is_plain_moves(operand) || stat(operand, &status) != 0)) {
        const int error = errno;
        problem = read_text(span_of(operand), flags, round_number, game);
        if (problem.text[0] && looks_like_path(operand))
            problem = problem_of(error);
    } else {
        const int error = operand ? read_named(operand, S_ISFIFO(status.st_mode), &file)
                                  : read_stream(stdin, &file);
        problem =
            error ? problem_of(error) : read_text(file_span(&file), flags, round_number, game);
    }
    free(file.bytes);
    if (problem.text[0])
        fprintf(
            stderr, "fourinarow: %s: %s\n",
            span_printable(span_of(operand ? operand : "standard input"), LONGEST_NAME_SHOWN).text,
            problem.text);
    return !problem.text[0];
}
