/* The player's progress as text. */
#include "formats/progress_text.h"

void progress_format(const struct progress *progress, struct text *out)
{
    text_add(out, "fourinarow puzzles %d\nlevel %d\nsolved %d\nmissed %d\n", PROGRESS_VERSION,
             progress->level, progress->solved, progress->missed);
    if (progress->daily > 0)
        text_add(out, "daily %d\n", progress->daily);
    for (int i = 0; i < LESSON_COUNT; i++)
        if (progress->lessons[i])
            text_add(out, "lesson %d\n", i + 1);
    for (int i = 0; i < progress->game_count; i++) {
        char moves[FIR_MOVES_TEXT_SIZE];
        fir_moves_format(&progress->games[i].moves, moves);
        text_add(out, "%s %s\n", progress->games[i].side == FIR_FIRST ? "first" : "second", moves);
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
        return read_number(line, PROGRESS_TOP_LEVEL, &progress->level);
    if (span_is(key, "solved"))
        return read_number(line, PROGRESS_LARGEST_NUMBER, &progress->solved);
    if (span_is(key, "missed"))
        return read_number(line, PROGRESS_LARGEST_NUMBER, &progress->missed);
    if (span_is(key, "daily"))
        return read_number(line, PROGRESS_LARGEST_NUMBER, &progress->daily);
    int lesson = 0;
    if (span_is(key, "lesson") && read_number(line, LESSON_COUNT, &lesson) && lesson > 0) {
        progress->lessons[lesson - 1] = true;
        return true;
    }
    struct own_game game = {.side = span_is(key, "first") ? FIR_FIRST : FIR_SECOND};
    if ((game.side == FIR_SECOND && !span_is(key, "second")) ||
        fir_moves_parse(line.start, line.length, 0, &game.moves, NULL) != FIR_OK)
        return false;
    progress_apply(progress, &(struct progress_change){.kind = PROGRESS_ADD_GAME, .game = game});
    return true;
}

/* The version, or 0 if this is not the heading. */
static int read_heading(struct span line)
{
    int version = 0;
    if (span_is(span_take_word(&line), "fourinarow") && span_is(span_take_word(&line), "puzzles"))
        (void)read_number(line, PROGRESS_LARGEST_NUMBER, &version);
    return version;
}

struct fault progress_parse(struct span text, struct progress *progress)
{
    enum { HEADING_WITHIN = 2 }; /* someone may have given the file a title */
    struct progress read = {0};
    *progress = read;
    int version = 0, seen = 0;
    text = span_without_bom(text);
    for (int number = 1; text.length > 0 && version <= PROGRESS_VERSION; number++) {
        const struct span line = span_trim(span_take_line(&text));
        if (line.length == 0 || line.start[0] == '#')
            continue;
        if (version == 0 && ++seen <= HEADING_WITHIN)
            version = read_heading(line);
        else if (version > 0 && !read_entry(line, &read))
            return (struct fault){.kind = FAULT_PROGRESS_LINE, .line = number};
    }
    if (version == 0 || version > PROGRESS_VERSION)
        return (struct fault){.kind = version == 0 ? FAULT_NOT_PROGRESS : FAULT_NEWER};
    *progress = read;
    return (struct fault){0};
}
