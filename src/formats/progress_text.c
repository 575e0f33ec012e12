/* The player's progress as text. */
#include "formats/progress_text.h"

static void write_progress(const void *record, struct text *out)
{
    const struct progress *progress = record;
    text_add(out, "level %d\nsolved %d\nmissed %d\n", progress->level, progress->solved,
             progress->missed);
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

static bool read_lesson(struct span name, bool by_word, struct progress *progress)
{
    int number = 0;
    (void)entry_number(name, LESSON_COUNT, &number);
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
        return entry_number(line, PROGRESS_TOP_LEVEL, &progress->level);
    if (span_is(key, "solved"))
        return entry_number(line, PROGRESS_LARGEST_NUMBER, &progress->solved);
    if (span_is(key, "missed"))
        return entry_number(line, PROGRESS_LARGEST_NUMBER, &progress->missed);
    if (span_is(key, "daily"))
        return entry_number(line, PROGRESS_LARGEST_NUMBER, &progress->daily);
    if (span_is(key, "lesson"))
        return read_lesson(line, false, progress);
    struct own_game game = {.side = span_is(key, "first") ? FIR_FIRST : FIR_SECOND};
    if ((game.side == FIR_SECOND && !span_is(key, "second")) ||
        fir_moves_parse(line.start, line.length, 0, &game.moves, NULL) != FIR_OK)
        return false;
    progress_apply(progress, &(struct progress_change){.kind = PROGRESS_ADD_GAME, .game = game});
    return true;
}

static enum entry_reading read_progress(struct span line, void *record)
{
    return read_entry(line, record) ? ENTRY_READ : ENTRY_DAMAGED;
}

static void clear_progress(void *record)
{
    *(struct progress *)record = (struct progress){0};
}

const struct headed_format progress_text = {.name = "puzzles",
                                            .version = 1,
                                            .no_heading = FAULT_NOT_PROGRESS,
                                            .clear = clear_progress,
                                            .read_entry = read_progress,
                                            .write_entries = write_progress};

static const char *const help_words[] = {
    [HELPED_NOT] = "unaided", [HELPED_BY_NUDGE] = "nudged", [HELPED_BY_ANSWER] = "told"};

static void write_practice(const void *record, struct text *out)
{
    const struct progress *progress = record;
    const struct puzzle_practice *practice = &progress->practice;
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

/* Whether a lesson or a theme could have this name. */
static bool is_token(struct span word)
{
    for (size_t i = 0; i < word.length; i++)
        if (word.start[i] <= ' ' || word.start[i] > '~')
            return false;
    return word.length > 0;
}

static enum entry_reading read_theme(struct span name, struct span line,
                                     struct puzzle_practice *practice)
{
    struct theme_tally tally;
    if (!is_token(name) ||
        !entry_take_number(&line, "solved", PROGRESS_LARGEST_NUMBER, &tally.solved) ||
        !entry_take_number(&line, "missed", PROGRESS_LARGEST_NUMBER, &tally.missed) ||
        line.length > 0)
        return ENTRY_DAMAGED;
    const fir_theme theme = puzzle_theme_of(name);
    if (theme == FIR_THEME_ANY)
        return ENTRY_UNKNOWN;
    practice->themes[theme] = tally;
    return ENTRY_READ;
}

static bool take_dated(struct span key, struct span date, struct span *line,
                       struct puzzle_practice *practice)
{
    enum { MOST = PROGRESS_LARGEST_NUMBER };
    if (span_is(key, "streak"))
        return entry_number(date, MOST, &practice->streak.last) &&
               entry_take_number(line, "days", STREAK_MOST_DAYS, &practice->streak.days) &&
               entry_take_number(line, "best", STREAK_MOST_DAYS, &practice->streak.best);
    return span_is(key, "daily") && entry_number(date, MOST, &practice->daily.date) &&
           entry_take_number(line, "wrong", MOST, &practice->daily.wrong_moves) &&
           take_help(line, &practice->daily.help);
}

static enum entry_reading read_practice(struct span line, void *record)
{
    struct progress *progress = record;
    const struct span key = span_take_word(&line);
    const struct span subject = span_take_word(&line);
    if (span_is(key, "theme"))
        return read_theme(subject, line, &progress->practice);
    if (span_is(key, "lesson") && is_token(subject) && line.length == 0)
        return read_lesson(subject, true, progress) ? ENTRY_READ : ENTRY_UNKNOWN;
    return take_dated(key, subject, &line, &progress->practice) && line.length == 0 ? ENTRY_READ
                                                                                    : ENTRY_DAMAGED;
}

static void clear_practice(void *record)
{
    struct progress *progress = record;
    progress->practice = (struct puzzle_practice){0};
    for (int i = 0; i < LESSON_COUNT; i++)
        if (lessons[i].word)
            progress->lessons[i] = false;
}

const struct headed_format practice_text = {.name = "practice",
                                            .version = 1,
                                            .no_heading = FAULT_NOT_PRACTICE,
                                            .clear = clear_practice,
                                            .read_entry = read_practice,
                                            .write_entries = write_practice};
