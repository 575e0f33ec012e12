/* What advice asks of the ladder. */
#ifndef ENGINE_BOTS_BOT_H
#define ENGINE_BOTS_BOT_H

#include "engine/bots/grid.h"

/* Master's choice among `moves`, by sight alone and within so many `nodes`. */
fir_status bot_guess(const struct grid *grid, const struct position *position, wide_cells moves,
                     int nodes, const fir_stop *stop, int *move);

#endif
