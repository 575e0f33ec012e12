/* The solver's inside, for the bots, the book builder, benchmarks and tests. */
#ifndef ENGINE_SOLVER_SOLVER_H
#define ENGINE_SOLVER_SOLVER_H

#include "engine/solver/book.h"
#include "engine/solver/expand.h"

/* Whether the mover's score after a legal drop is at least `score`: one search, where an exact
 * score takes several. */
fir_status solver_drop_reaches(fir_solver *solver, fir_board board, int column, int score,
                               const fir_stop *stop, bool *reaches);

/* The mover's score, or the edge of `window` that it lies beyond. Refuses as fir_game_solve() does.
 * With a `budget` it runs on one thread, takes the nodes that it used from there, and returns
 * FIR_NOT_FOUND once they are spent. How far they go depends on what the table holds; a change of
 * rules empties it. */
fir_status solver_game_within(fir_solver *solver, const fir_game *game, struct bounds window,
                              uint64_t *budget, const fir_stop *stop, int *score);

/* Replaces the fastest kernel with another from expand_kernels(). */
void solver_use_kernel(fir_solver *solver, const struct kernel *kernel);

/* Lets two solvers work at once on one table, for the standard game only. `owner` must outlive
 * `solver`. */
bool solver_share_table(fir_solver *solver, fir_solver *owner);

/* What the last solve would have cost with no table: log2 of its nodes. Unlike a time or a count,
 * this hardly depends on what was solved before. */
int solver_last_cost(const fir_solver *solver);

#endif
