/* Exact play, for the levels that use the solver. */
#ifndef ENGINE_BOTS_EXACT_H
#define ENGINE_BOTS_EXACT_H

#include "engine/fourinarow.h"

/* Chooses a drop of the best score among `allowed`, playable cells that must include one. When
 * lost, it takes one that leaves the fewest winning replies. `rng` alone settles what is left.
 * With no `solver` it makes a temporary one. */
fir_status exact_choose(fir_solver *solver, fir_board board, fir_cells allowed, fir_rng *rng,
                        const fir_stop *stop, int *column);

#endif
