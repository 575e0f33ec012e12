/* Shows on stderr, if that is a terminal, that a long solve is moving. Short ones show nothing. */
#ifndef CLI_TICKER_H
#define CLI_TICKER_H

#include "engine/fourinarow.h"

struct ticker;

/* NULL if nothing will be shown. `solver` and `subject` must last until ticker_end(). */
struct ticker *ticker_begin(const fir_solver *solver, const char *subject);

/* Wipes what was shown. Takes NULL too. */
void ticker_end(struct ticker *ticker);

#endif
