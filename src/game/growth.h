/* How the player is coming on, and what would help most. */
#ifndef GAME_GROWTH_H
#define GAME_GROWTH_H

#include "game/accuracy.h"
#include "game/standing.h"

enum { TRAIL_LENGTH = 41 };

/* Begin with growth_new(). */
struct growth {
    struct standing standing;
    /* The rating after each of the latest rated matches, the oldest first. */
    int trail_count;
    int trail[TRAIL_LENGTH];

    int judged_rounds;
    struct performance performance; /* in those together */
    int solved, missed;             /* without the daily puzzles */
    int daily_streak, best_daily_streak;
    bool has_solved_today;
};

struct growth growth_new(void);

/* Add the oldest first. */
void growth_add(struct growth *growth, const struct summary *summary);

/* The points gained since the first rating of the trail, which must have one. */
int growth_gain(const struct growth *growth);

enum practice {
    PRACTICE_UNKNOWN, /* too few rounds have been judged */
    PRACTICE_BLOCKS,
    PRACTICE_WINS,
    PRACTICE_OPENING,
    PRACTICE_MIDDLE,
    PRACTICE_ENDING,
    PRACTICE_NOTHING, /* no weakness shows against these opponents */
};

enum practice growth_practice(const struct growth *growth);

#endif
