/* The solver's inside, for the bots, the book builder, benchmarks and tests. */
#ifndef ENGINE_SOLVER_SOLVER_H
#define ENGINE_SOLVER_SOLVER_H

#include "engine/solver/book.h"
#include "engine/solver/expand.h"

/* Whether the mover's score after a legal drop is at least `score`: one search, where an exact
 * score takes several. */
fir_status solver_drop_reaches(fir_solver *solver, fir_board board, int column, int score,
                               const fir_stop *stop, bool *reaches);

/* Replaces the embedded book. `book` must outlive its use. */
void solver_use_book(fir_solver *solver, struct book book);

/* Replaces the fastest kernel with another from expand_kernels(). */
void solver_use_kernel(fir_solver *solver, const struct kernel *kernel);

/* Lets two solvers work at once on one table. `owner` must outlive `solver`. */
bool solver_share_table(fir_solver *solver, fir_solver *owner);

/* What the last solve would have cost with no table: log2 of its nodes. Unlike a time or a count,
 * this hardly depends on what was solved before. */
int solver_last_cost(const fir_solver *solver);

#endif
