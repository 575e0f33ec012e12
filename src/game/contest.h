/* A series of games between two bots: its openings, and what its score says of their strength. */
#ifndef GAME_CONTEST_H
#define GAME_CONTEST_H

#include "game/board.h"

/* Every sequence of four drops. */
enum { OPENING_CODES = FIR_MOST_SIDE * FIR_MOST_SIDE * FIR_MOST_SIDE * FIR_MOST_SIDE };

/* Start with the first two set, and all else zero. */
struct openings {
    fir_rules rules;
    fir_rng rng;
    bool is_used[OPENING_CODES];
};

/* A fair start in the standard game, and otherwise four random drops. Bots with no chance in them
 * would only repeat a game, so an opening comes again only when most have been used. */
fir_game openings_next(struct openings *openings);

/* Of one side. */
struct contest_score {
    int wins, draws, losses;
};

static inline int contest_games(struct contest_score score)
{
    return score.wins + score.draws + score.losses;
}

/* Of the points, from 0 to 1. This and the next need at least one game. */
double contest_share(struct contest_score score);

/* How far that side is ahead, with a 95% interval. After a clean sweep the value, and one end of
 * the interval, are infinite. */
struct elo {
    double value, low, high;
};

struct elo contest_elo(struct contest_score score);

#endif
