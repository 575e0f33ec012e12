/* How the player is getting on with puzzles and lessons. */
#ifndef GAME_PROGRESS_H
#define GAME_PROGRESS_H

#include "base/span.h"
#include "engine/fourinarow.h"
#include "game/lessons.h"
#include "game/streak.h"

enum {
    PROGRESS_GAMES = 12,
    PROGRESS_LEVELS_A_DEPTH = 3,
    PROGRESS_TOP_LEVEL =
        (FIR_PUZZLE_LONGEST - FIR_PUZZLE_SHORTEST + 1) * PROGRESS_LEVELS_A_DEPTH - 1,
    PROGRESS_LARGEST_NUMBER = 99999999,
    PUZZLE_THEME_COUNT = FIR_THEME_SAVE + 1,
};

/* The most that the player has been told. */
enum puzzle_help { HELPED_NOT, HELPED_BY_NUDGE, HELPED_BY_ANSWER };

/* How the latest daily puzzle went, up to its first solution. */
struct daily_try {
    int date, wrong_moves;
    enum puzzle_help help;
};

struct theme_tally {
    int solved, missed;
};

struct puzzle_practice {
    struct streak streak; /* read it through progress_streak() */
    struct daily_try daily;
    struct theme_tally themes[PUZZLE_THEME_COUNT];
};

/* A round or a failed puzzle, in which the player's mistakes may make a puzzle. */
struct own_game {
    fir_moves moves;
    fir_side side;
};

/* All zeros to begin with. */
struct progress {
    int level, solved, missed;
    int daily; /* the last one solved, as in 20261225 */
    bool lessons[LESSON_COUNT];
    int game_count;
    struct own_game games[PROGRESS_GAMES]; /* the oldest first */
    struct puzzle_practice practice;
};

/* Changes are stored, not states, so that two copies of the game lose nothing of each other's. */
struct progress_change {
    enum {
        PROGRESS_SOLVED,      /* number: the theme that was asked for */
        PROGRESS_MISSED,      /* the same */
        PROGRESS_DAILY,       /* number: the date */
        PROGRESS_DAILY_WRONG, /* the same */
        PROGRESS_DAILY_HELP,  /* the same, and help */
        PROGRESS_LESSON,      /* number: which */
        PROGRESS_ADD_GAME,    /* game */
        PROGRESS_DROP_GAME,   /* game */
    } kind;
    int number;
    struct own_game game;
    enum puzzle_help help;
};

bool own_game_equal(const struct own_game *a, const struct own_game *b);
void progress_apply(struct progress *progress, const struct progress_change *change);

/* The length of win that suits the player now. */
int progress_depth(const struct progress *progress);

/* The days in a row on which the daily puzzle was solved, up to today or yesterday. */
int progress_streak(const struct progress *progress, int today);
int progress_best_streak(const struct progress *progress);

/* The first that is not done; LESSON_COUNT if all are. */
int progress_next_lesson(const struct progress *progress);

/* A theme's word in files and commands. FIR_THEME_ANY has none, and is what any other word gives.
 */
const char *puzzle_theme_word(fir_theme theme);
fir_theme puzzle_theme_of(struct span word);

#endif
