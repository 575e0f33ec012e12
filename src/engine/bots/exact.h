/* Exact play, for the levels that use the solver. */
#ifndef ENGINE_BOTS_EXACT_H
#define ENGINE_BOTS_EXACT_H

#include "engine/fourinarow.h"

/* Chooses a drop of the best score among `allowed`, columns as bits that must include one. When
 * lost, it takes one that leaves the fewest winning replies; with over 7 columns, the better
 * of two. `rng` alone settles what is left.
 * With no `solver` it makes a temporary one. */
fir_status exact_choose(fir_solver *solver, const fir_game *game, unsigned allowed, fir_rng *rng,
                        const fir_stop *stop, int *column);

/* As solver_game_within(), for the mover's score after a legal drop. */
fir_status exact_drop_within(fir_solver *solver, const fir_game *game, int column, int low,
                             int high, uint64_t *budget, const fir_stop *stop, int *score);

#endif
