/* The player's progress with puzzles and lessons. */
#include "game/progress.h"

#include <string.h>

/* A miss costs two levels and a success gains one, so about two puzzles in three get solved. */
enum { COST_OF_A_MISS = 2 };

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

/* The first release notes a solved daily puzzle, but keeps no streak. */
static struct streak whole_streak(const struct progress *progress)
{
    const struct streak streak = progress->practice.streak;
    return progress->daily > streak.last ? streak_with(streak, progress->daily) : streak;
}

static void count_one(int *count)
{
    *count += *count < PROGRESS_LARGEST_NUMBER;
}

static void note_daily(struct progress *progress, const struct progress_change *change)
{
    struct daily_try *daily = &progress->practice.daily;
    if (progress->daily == change->number)
        return;
    if (daily->date != change->number)
        *daily = (struct daily_try){.date = change->number};
    if (change->kind == PROGRESS_DAILY_WRONG) {
        count_one(&daily->wrong_moves);
    } else if (change->kind == PROGRESS_DAILY_HELP) {
        daily->help = daily->help == HELPED_BY_ANSWER ? daily->help : change->help;
    } else {
        progress->practice.streak = streak_with(whole_streak(progress), change->number);
        progress->daily = change->number;
    }
}

void progress_apply(struct progress *progress, const struct progress_change *change)
{
    switch (change->kind) {
    case PROGRESS_SOLVED:
        count_one(&progress->solved);
        if (change->number != FIR_THEME_ANY)
            count_one(&progress->practice.themes[change->number].solved);
        progress->level += progress->level < PROGRESS_TOP_LEVEL;
        break;
    case PROGRESS_MISSED:
        count_one(&progress->missed);
        if (change->number != FIR_THEME_ANY)
            count_one(&progress->practice.themes[change->number].missed);
        progress->level = progress->level > COST_OF_A_MISS ? progress->level - COST_OF_A_MISS : 0;
        break;
    case PROGRESS_DAILY:
    case PROGRESS_DAILY_WRONG:
    case PROGRESS_DAILY_HELP:
        note_daily(progress, change);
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
    return FIR_PUZZLE_SHORTEST + progress->level / PROGRESS_LEVELS_A_DEPTH;
}

int progress_streak(const struct progress *progress, int today)
{
    return streak_days(whole_streak(progress), today);
}

int progress_best_streak(const struct progress *progress)
{
    return whole_streak(progress).best;
}

int progress_next_lesson(const struct progress *progress)
{
    int lesson = 0;
    while (lesson < LESSON_COUNT && progress->lessons[lesson])
        lesson++;
    return lesson;
}

static const char *const theme_words[PUZZLE_THEME_COUNT] = {
    [FIR_THEME_DOUBLE] = "double",
    [FIR_THEME_STACKED] = "stacked",
    [FIR_THEME_ZUGZWANG] = "zugzwang",
    [FIR_THEME_SAVE] = "save",
};

const char *puzzle_theme_word(fir_theme theme)
{
    return theme_words[theme];
}

fir_theme puzzle_theme_of(struct span word)
{
    for (fir_theme theme = 0; theme < (fir_theme)PUZZLE_THEME_COUNT; theme++)
        if (theme_words[theme] && span_is(word, theme_words[theme]))
            return theme;
    return FIR_THEME_ANY;
}
