/* The player's progress as text. */
#include "formats/progress_text.h"

void progress_format(const struct progress *progress, struct text *out)
{
    text_add(out, "fourinarow puzzles %d\nlevel %d\nsolved %d\nmissed %d\n", PROGRESS_VERSION,
             progress->level, progress->solved, progress->missed);
    if (progress->daily > 0)
        text_add(out, "daily %d\n", progress->daily);
    for (int i = 0; i < LESSON_COUNT; i++)
        if (progress->lessons[i] && !lessons[i].word)
            text_add(out, "lesson %d\n", lessons[i].number);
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

static bool read_lesson(struct span name, bool by_word, struct progress *progress)
{
    int number = 0;
    (void)read_number(name, LESSON_COUNT, &number);
    for (int i = 0; i < LESSON_COUNT; i++) {
        const char *word = lessons[i].word;
        if (by_word ? word && span_is(name, word) : !word && number == lessons[i].number) {
            progress->lessons[i] = true;
            return true;
        }
    }
    return false;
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
    if (span_is(key, "lesson"))
        return read_lesson(line, false, progress);
    struct own_game game = {.side = span_is(key, "first") ? FIR_FIRST : FIR_SECOND};
    if ((game.side == FIR_SECOND && !span_is(key, "second")) ||
        fir_moves_parse(line.start, line.length, 0, &game.moves, NULL) != FIR_OK)
        return false;
    progress_apply(progress, &(struct progress_change){.kind = PROGRESS_ADD_GAME, .game = game});
    return true;
}

/* The version, or 0 if this is not the heading. */
static int read_heading(struct span line, const char *name)
{
    int version = 0;
    if (span_is(span_take_word(&line), "fourinarow") && span_is(span_take_word(&line), name))
        (void)read_number(line, PROGRESS_LARGEST_NUMBER, &version);
    return version;
}

/* A fault leaves `progress` as it was. */
static struct fault parse(struct span text, const char *name, enum fault_kind no_heading,
                          bool (*read_line)(struct span line, struct progress *progress),
                          struct progress *progress)
{
    enum { HEADING_WITHIN = 2 }; /* someone may have given the file a title */
    struct progress read = *progress;
    int version = 0, seen = 0;
    text = span_without_bom(text);
    for (int number = 1; text.length > 0 && version <= PROGRESS_VERSION; number++) {
        const struct span line = span_trim(span_take_line(&text));
        if (line.length == 0 || line.start[0] == '#')
            continue;
        if (version == 0 && ++seen <= HEADING_WITHIN)
            version = read_heading(line, name);
        else if (version > 0 && !read_line(line, &read))
            return (struct fault){.kind = FAULT_PROGRESS_LINE, .line = number};
    }
    if (version == 0 || version > PROGRESS_VERSION)
        return (struct fault){.kind = version == 0 ? no_heading : FAULT_NEWER};
    *progress = read;
    return (struct fault){0};
}

struct fault progress_parse(struct span text, struct progress *progress)
{
    *progress = (struct progress){0};
    return parse(text, "puzzles", FAULT_NOT_PROGRESS, read_entry, progress);
}

static const char *const help_words[] = {
    [HELPED_NOT] = "unaided", [HELPED_BY_NUDGE] = "nudged", [HELPED_BY_ANSWER] = "told"};

void practice_format(const struct progress *progress, struct text *out)
{
    const struct puzzle_practice *practice = &progress->practice;
    text_add(out, "fourinarow practice %d\n", PROGRESS_VERSION);
    if (practice->streak.last > 0)
        text_add(out, "streak %d days %d best %d\n", practice->streak.last, practice->streak.days,
                 practice->streak.best);
    if (practice->daily.date > 0)
        text_add(out, "daily %d wrong %d %s\n", practice->daily.date, practice->daily.wrong_moves,
                 help_words[practice->daily.help]);
    for (int theme = 0; theme < PUZZLE_THEME_COUNT; theme++) {
        const struct theme_tally tally = practice->themes[theme];
        if (tally.solved + tally.missed > 0)
            text_add(out, "theme %s solved %d missed %d\n", puzzle_theme_word((fir_theme)theme),
                     tally.solved, tally.missed);
    }
    for (int i = 0; i < LESSON_COUNT; i++)
        if (progress->lessons[i] && lessons[i].word)
            text_add(out, "lesson %s\n", lessons[i].word);
}

static bool take_count(struct span *line, const char *label, int most, int *count)
{
    return span_is(span_take_word(line), label) && read_number(span_take_word(line), most, count);
}

static bool take_help(struct span *line, enum puzzle_help *help)
{
    const struct span word = span_take_word(line);
    for (int i = 0; i < COUNT_OF(help_words); i++) {
        if (span_is(word, help_words[i])) {
            *help = (enum puzzle_help)i;
            return true;
        }
    }
    return false;
}

static bool take_practice(struct span key, struct span *line, struct puzzle_practice *practice)
{
    enum { MOST = PROGRESS_LARGEST_NUMBER };
    const struct span subject = span_take_word(line);
    if (span_is(key, "streak"))
        return read_number(subject, MOST, &practice->streak.last) &&
               take_count(line, "days", STREAK_MOST_DAYS, &practice->streak.days) &&
               take_count(line, "best", STREAK_MOST_DAYS, &practice->streak.best);
    if (span_is(key, "daily"))
        return read_number(subject, MOST, &practice->daily.date) &&
               take_count(line, "wrong", MOST, &practice->daily.wrong_moves) &&
               take_help(line, &practice->daily.help);
    const fir_theme theme = puzzle_theme_of(subject);
    return span_is(key, "theme") && theme != FIR_THEME_ANY &&
           take_count(line, "solved", MOST, &practice->themes[theme].solved) &&
           take_count(line, "missed", MOST, &practice->themes[theme].missed);
}

static bool read_practice(struct span line, struct progress *progress)
{
    const struct span key = span_take_word(&line);
    if (span_is(key, "lesson"))
        return read_lesson(span_trim(line), true, progress);
    return take_practice(key, &line, &progress->practice) && span_trim(line).length == 0;
}

struct fault practice_parse(struct span text, struct progress *progress)
{
    return parse(text, "practice", FAULT_NOT_PRACTICE, read_practice, progress);
}
