/* How well a player played: in one round, and in the latest ones together. */
#ifndef GAME_ACCURACY_H
#define GAME_ACCURACY_H

#include "game/board.h"

/* The thirds of a board's cells, as they fill. */
enum third { THIRD_OPENING, THIRD_MIDDLE, THIRD_ENDING };

enum { THIRD_COUNT = 3, ACCURACY_UNKNOWN = -1, ACCURACY_ROUNDS_KEPT = 50 };

/* `choices` counts the moves where the columns' scores differed. */
struct accuracy {
    int best, choices;
};

struct performance {
    struct accuracy thirds[THIRD_COUNT];
    int mistakes, blunders, missed_wins, missed_blocks;
};

struct judged_round {
    uint64_t key; /* tells a round that is judged again from a new one */
    struct performance performance;
};

/* The player's own unaided rounds on the standard board, the oldest first. All zeros is empty. */
struct accuracy_log {
    int count;
    struct judged_round rounds[ACCURACY_ROUNDS_KEPT];
};

/* The third in which the next move falls. */
enum third game_third(const fir_game *game);

/* Its name in files and JSON. */
const char *third_token(enum third third);

/* Rounded; ACCURACY_UNKNOWN if there was never a choice. */
int accuracy_percent(struct accuracy accuracy);
struct accuracy performance_accuracy(const struct performance *performance);

/* A round that is there already is not counted twice. When full, it forgets the oldest. */
void accuracy_log_add(struct accuracy_log *log, const struct judged_round *round);
struct performance accuracy_log_total(const struct accuracy_log *log);

#endif
