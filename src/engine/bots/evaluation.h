/* A guess at who stands better, for searches that cannot see to the end. */
#ifndef ENGINE_BOTS_EVALUATION_H
#define ENGINE_BOTS_EVALUATION_H

#include "engine/fourinarow.h"

/* No guess is this large, for either side. */
enum { EVALUATION_LIMIT = 10000 };

/* Positive if the first mover stands better. A disc is worth 3 in a corner and 13 at the centre.
 * With `minds_rows`, it matters whether a threat is on an odd or an even row. */
int fir_evaluate(fir_board board, bool minds_rows);

#endif
