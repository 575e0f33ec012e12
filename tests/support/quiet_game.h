/* Random positions of any board that take a search to solve. */
#ifndef SUPPORT_QUIET_GAME_H
#define SUPPORT_QUIET_GAME_H

#include "engine/fourinarow.h"

/* Random drops after which the next cannot win, until `empties` cells are left or there is no such
 * drop. Some columns are much likelier than others, for the shapes where pairing is delicate. */
fir_game quiet_game(fir_rng *rng, fir_rules rules, int empties);

#endif
