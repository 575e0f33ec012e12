/* Seeded positions, as the engine and the referee each hold them. */
#ifndef SUPPORT_RANDOM_GAME_H
#define SUPPORT_RANDOM_GAME_H

#include "support/referee.h"

struct game {
    fir_board board;
    struct referee referee;
};

/* An unfinished game of `count` discs, dropped at random but never so as to win. `with_blocks`
 * also keeps each drop from letting the opponent win at once. */
struct game random_game(fir_rng *rng, int count, bool with_blocks);

#endif
