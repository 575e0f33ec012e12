/* A run of puzzles, or the steps of the lessons, as the session holds them. */
#ifndef GAME_QUIZ_H
#define GAME_QUIZ_H

#include "game/match.h"
#include "game/progress.h"

enum quiz_kind { QUIZ_ENDLESS, QUIZ_DAILY, QUIZ_LESSON };

struct quiz_request {
    enum quiz_kind kind;
    uint64_t seed;
    bool has_depth; /* otherwise it follows the player's results */
    int depth;
    int date; /* UTC, as in 20261225 */
    int lesson;
    fir_theme theme;
};

enum quiz_stage { QUIZ_PREPARING, QUIZ_ASKING, QUIZ_DEFENDING, QUIZ_REFUTING, QUIZ_SOLVED };

struct quiz_task {
    fir_puzzle puzzle;
    bool is_own; /* from the first of the player's games */
    bool takes_any_win;
    fir_theme theme;
};

struct quiz {
    struct quiz_request request;
    struct progress progress;
    enum quiz_stage stage;
    int served; /* tasks so far, or the steps of this lesson */
    struct quiz_task task, next;
    bool has_next;
    struct round round;
    bool is_scored; /* only the first try at a task counts */
    int wrong_move; /* while refuting: its number in the round, and the score that it left */
    int wrong_score;
    bool is_nudged; /* at this position, so the next hint tells the move */
};

/* What fir_puzzle_make() takes. */
struct quiz_recipe {
    uint64_t seed;
    int depth;
};

struct quiz_recipe quiz_daily(int date);

/* The seed of one puzzle in the run that `seed` starts. */
uint64_t quiz_seed(uint64_t seed, int index);

/* Whether this is the daily puzzle and has been solved, now or earlier. */
bool quiz_has_daily_result(const struct quiz *quiz);

#endif
