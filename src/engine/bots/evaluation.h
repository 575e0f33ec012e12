/* A guess at who stands better, for searches that cannot see to the end. */
#ifndef ENGINE_BOTS_EVALUATION_H
#define ENGINE_BOTS_EVALUATION_H

#include "engine/bots/grid.h"

/* No guess is this large, for either side. */
enum { EVALUATION_LIMIT = 10000 };

/* Positive if the mover stands better. A disc is worth the lines through it: on 7x6, 3 in a corner
 * and 13 at the centre. With `minds_rows`, it matters whether a threat is on an odd or an even row.
 */
int evaluate(const struct grid *grid, const struct position *position, bool minds_rows);

#endif
