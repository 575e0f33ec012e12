/* The player's progress with puzzles and lessons. */
#include "game/progress.h"

#include <stdio.h>
#include <string.h>

/* A miss costs two levels and a success gains one, so about two puzzles in three get solved. */
enum {
    LEVELS_A_DEPTH = 3,
    TOP_LEVEL = (FIR_PUZZLE_LONGEST - FIR_PUZZLE_SHORTEST + 1) * LEVELS_A_DEPTH - 1,
    COST_OF_A_MISS = 2,
    LARGEST_NUMBER = 99999999,
};

bool own_game_equal(const struct own_game *a, const struct own_game *b)
{
    return a->side == b->side && a->moves.count == b->moves.count &&
           memcmp(a->moves.columns, b->moves.columns, (size_t)a->moves.count) == 0;
}

static void drop_game(struct progress *progress, struct own_game game)
{
    int kept = 0;
    for (int i = 0; i < progress->game_count; i++)
        if (!own_game_equal(&progress->games[i], &game))
            progress->games[kept++] = progress->games[i];
    progress->game_count = kept;
}

static void add_game(struct progress *progress, struct own_game game)
{
    drop_game(progress, game);
    if (progress->game_count == PROGRESS_GAMES)
        drop_game(progress, progress->games[0]);
    progress->games[progress->game_count++] = game;
}

void progress_apply(struct progress *progress, const struct progress_change *change)
{
    switch (change->kind) {
    case PROGRESS_SOLVED:
        progress->solved += progress->solved < LARGEST_NUMBER;
        progress->level += progress->level < TOP_LEVEL;
        break;
    case PROGRESS_MISSED:
        progress->missed += progress->missed < LARGEST_NUMBER;
        progress->level = progress->level > COST_OF_A_MISS ? progress->level - COST_OF_A_MISS : 0;
        break;
    case PROGRESS_DAILY:
        progress->daily = change->number;
        break;
    case PROGRESS_LESSON:
        progress->lessons[change->number] = true;
        break;
    case PROGRESS_ADD_GAME:
        add_game(progress, change->game);
        break;
    case PROGRESS_DROP_GAME:
        drop_game(progress, change->game);
        break;
    }
}

int progress_depth(const struct progress *progress)
{
    return FIR_PUZZLE_SHORTEST + progress->level / LEVELS_A_DEPTH;
}

static void add_line(struct progress_text *out, struct phrase line)
{
    text_add_line(out->text, sizeof out->text, line);
}

void progress_format(const struct progress *progress, struct progress_text *out)
{
    out->text[0] = '\0';
    add_line(out, phrase_of("fourinarow puzzles %d\nlevel %d\nsolved %d\nmissed %d",
                            PROGRESS_VERSION, progress->level, progress->solved, progress->missed));
    if (progress->daily > 0)
        add_line(out, phrase_of("daily %d", progress->daily));
    for (int i = 0; i < LESSON_COUNT; i++)
        if (progress->lessons[i])
            add_line(out, phrase_of("lesson %d", i + 1));
    for (int i = 0; i < progress->game_count; i++) {
        char moves[FIR_MOVES_TEXT_SIZE];
        fir_moves_format(&progress->games[i].moves, moves);
        add_line(out, phrase_of("%s %s", progress->games[i].side == FIR_FIRST ? "first" : "second",
                                moves));
    }
}

static bool read_number(struct span word, int most, int *number)
{
    uint64_t value;
    if (!span_to_number(word, &value) || value > (uint64_t)most)
        return false;
    *number = (int)value;
    return true;
}

static bool read_entry(struct span line, struct progress *progress)
{
    const struct span key = span_take_word(&line);
    if (span_is(key, "level"))
        return read_number(line, TOP_LEVEL, &progress->level);
    if (span_is(key, "solved"))
        return read_number(line, LARGEST_NUMBER, &progress->solved);
    if (span_is(key, "missed"))
        return read_number(line, LARGEST_NUMBER, &progress->missed);
    if (span_is(key, "daily"))
        return read_number(line, LARGEST_NUMBER, &progress->daily);
    int lesson = 0;
    if (span_is(key, "lesson") && read_number(line, LESSON_COUNT, &lesson) && lesson > 0) {
        progress->lessons[lesson - 1] = true;
        return true;
    }
    struct own_game game = {.side = span_is(key, "first") ? FIR_FIRST : FIR_SECOND};
    if ((game.side == FIR_SECOND && !span_is(key, "second")) ||
        fir_moves_parse(line.start, line.length, 0, &game.moves, NULL) != FIR_OK)
        return false;
    add_game(progress, game);
    return true;
}

/* The version, or 0 if this is not the heading. */
static int read_heading(struct span line)
{
    int version = 0;
    if (span_is(span_take_word(&line), "fourinarow") && span_is(span_take_word(&line), "puzzles"))
        (void)read_number(line, LARGEST_NUMBER, &version);
    return version;
}

enum record_status progress_parse(struct span text, struct progress *progress,
                                  struct phrase *problem)
{
    enum { HEADING_WITHIN = 2 }; /* someone may have given the file a title */
    struct progress read = {0};
    *progress = read;
    *problem = phrase_of("it does not begin with 'fourinarow puzzles' and a version");
    int version = 0, seen = 0;
    text = span_without_bom(text);
    for (int number = 1; text.length > 0 && version <= PROGRESS_VERSION; number++) {
        const struct span line = span_trim(span_take_line(&text));
        if (line.length == 0 || line.start[0] == '#')
            continue;
        if (version == 0 && ++seen <= HEADING_WITHIN) {
            version = read_heading(line);
        } else if (version > 0 && !read_entry(line, &read)) {
            *problem = phrase_of("line %d is not understood", number);
            return RECORD_DAMAGED;
        }
    }
    if (version == 0)
        return RECORD_DAMAGED;
    *problem = phrase_of("%s", version > PROGRESS_VERSION ? "it is from a newer version" : "");
    if (version > PROGRESS_VERSION)
        return RECORD_NEWER;
    *progress = read;
    return RECORD_GOOD;
}
