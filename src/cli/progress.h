/* Shows on stderr, if that is a terminal, that a long solve is moving. Short ones show nothing. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "engine/fourinarow.h"

struct progress;

/* NULL if nothing will be shown. `solver` and `subject` must last until progress_end(). */
struct progress *progress_begin(const fir_solver *solver, const char *subject);

/* Wipes what was shown. Takes NULL too. */
void progress_end(struct progress *progress);

#endif
