/* The player's record: what the stored matches add up to. */
#ifndef GAME_STATS_H
#define GAME_STATS_H

#include "game/match.h"

enum { LEVEL_COUNT = FIR_PERFECT + 1, BOT_COUNT = BOT_RIVAL + 1 };

/* As much of a record as a list needs. */
struct summary {
    struct match_setup setup;
    struct timestamp played;
    enum result result;
    int wins[PLAYER_COUNT];
    struct round last_round;
    int discs;  /* on its board */
    bool aided; /* by undo, hints or a given position */
};

struct summary summary_of(const struct match *match, struct timestamp played);

/* Whose record it is. */
enum player summary_owner(const struct summary *summary);

enum outcome { OUTCOME_OPEN, OUTCOME_WON, OUTCOME_DRAWN, OUTCOME_LOST };

/* For that player. */
enum outcome summary_outcome(const struct summary *summary);

enum { TREND_LENGTH = 20 };

/* The latest results against the bots, the oldest first. */
struct trend {
    int count;
    enum outcome outcomes[TREND_LENGTH];
};

struct tally {
    int wins, draws, losses;
    int streak, best_streak; /* wins in a row; a draw ends one too */
};

/* For one board. All zeros to begin with. */
struct stats {
    struct tally unaided[BOT_COUNT], aided[BOT_COUNT];
    struct trend unaided_trend, aided_trend;
    struct tally pass_and_play; /* as Player 1 sees it */
    struct tally friends;       /* at other terminals */
};

/* Add the oldest first. An unfinished match counts for nothing. */
void stats_add(struct stats *stats, const struct summary *summary);

/* Leaves the streaks alone. */
void tally_count(struct tally *tally, enum outcome outcome);
int tally_matches(const struct tally *tally);

enum { MOST_BOARDS = SIDE_COUNT * SIDE_COUNT * (FIR_MOST_LINE - FIR_LEAST_LINE + 1) * 2 };

/* The standard one first, the other presets, and then the rest by size. All zeros is empty. */
struct boards {
    int count;
    fir_rules list[MOST_BOARDS];
};

/* Unless it is there already. The rules must be good. */
void boards_add(struct boards *boards, fir_rules rules);

#endif
