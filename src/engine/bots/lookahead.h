/* The bots' search: exact about wins within its horizon, a guess beyond it. */
#ifndef ENGINE_BOTS_LOOKAHEAD_H
#define ENGINE_BOTS_LOOKAHEAD_H

#include "engine/bots/evaluation.h"

struct lookahead_limits {
    int plies; /* sees every line made within this many moves, its own next one included; from 2 */
    int nodes; /* looks no deeper once it has visited this many positions; 0 for no such limit */
    int most_nodes;  /* gives up a depth half way at this many; 0 for never */
    bool minds_rows; /* tells odd threats from even ones */
    int tolerance;   /* a guess this close to the best one may be chosen instead */
};

struct lookahead_choice {
    wide_cells move;
    bool decided; /* the search saw who wins */
};

/* Chooses among `allowed`, some moves of an unfinished game. With a win in sight it takes the
 * fastest. With only losses it takes the slowest, and of those the one that leaves the fewest
 * winning replies. `rng` settles what is left. */
fir_status lookahead_choose(const struct grid *grid, const struct position *root,
                            wide_cells allowed, const struct lookahead_limits *limits, fir_rng *rng,
                            const fir_stop *stop, struct lookahead_choice *choice);

/* Sets each legal move's score, to the exact one or to FIR_NOT_PROVED, within so many `nodes`.
 * No move that is left unproved wins sooner than one that is proved. */
fir_status lookahead_prove(const struct grid *grid, const struct position *root, int nodes,
                           const fir_stop *stop, int scores[FIR_MOVE_LIMIT]);

#endif
