/* How the player is getting on with puzzles and lessons. */
#ifndef GAME_PROGRESS_H
#define GAME_PROGRESS_H

#include "engine/fourinarow.h"
#include "game/lessons.h"

enum {
    PROGRESS_GAMES = 12,
    PROGRESS_LEVELS_A_DEPTH = 3,
    PROGRESS_TOP_LEVEL =
        (FIR_PUZZLE_LONGEST - FIR_PUZZLE_SHORTEST + 1) * PROGRESS_LEVELS_A_DEPTH - 1,
    PROGRESS_LARGEST_NUMBER = 99999999,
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
};

/* Changes are stored, not states, so that two copies of the game lose nothing of each other's. */
struct progress_change {
    enum {
        PROGRESS_SOLVED,
        PROGRESS_MISSED,
        PROGRESS_DAILY,     /* number: the date */
        PROGRESS_LESSON,    /* number: which */
        PROGRESS_ADD_GAME,  /* game */
        PROGRESS_DROP_GAME, /* game */
    } kind;
    int number;
    struct own_game game;
};

bool own_game_equal(const struct own_game *a, const struct own_game *b);
void progress_apply(struct progress *progress, const struct progress_change *change);

/* The length of win that suits the player now. */
int progress_depth(const struct progress *progress);

#endif
