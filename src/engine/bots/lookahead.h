/* The bots' search: exact about wins within its horizon, a guess beyond it. */
#ifndef ENGINE_BOTS_LOOKAHEAD_H
#define ENGINE_BOTS_LOOKAHEAD_H

#include "engine/bots/evaluation.h"

struct lookahead_limits {
    int plies; /* sees every four made within this many drops, its own next one included; from 2 */
    int nodes; /* looks no deeper once it has visited this many positions; 0 for no such limit */
    bool minds_rows; /* tells odd threats from even ones */
    int tolerance;   /* a guess this close to the best one may be chosen instead */
};

struct lookahead_choice {
    int column;
    bool decided; /* the search saw who wins */
};

/* Chooses among `allowed`, some playable cells of an unfinished game. With a win in sight it takes
 * the fastest. With only losses it takes the slowest, and of those the one that leaves the fewest
 * winning replies. `rng` settles what is left. */
fir_status fir_lookahead(fir_board board, fir_cells allowed, const struct lookahead_limits *limits,
                         fir_rng *rng, const fir_stop *stop, struct lookahead_choice *choice);

#endif
