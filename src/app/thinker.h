/* Runs the engine's blocking calls on a thread of their own, one job at a time.
 * Call everything here from the main thread. */
#ifndef APP_THINKER_H
#define APP_THINKER_H

#include "session/effects.h"

struct thinker;

/* NULL if memory is short. The thread starts with the first job. The solver gets
 * `threads` and `table_mib`, where 0 is the default. */
struct thinker *thinker_new(int threads, size_t table_mib);
void thinker_free(struct thinker *thinker);

/* Cancels any job before it, and wakes the loop when done. */
void thinker_start(struct thinker *thinker, const struct job *job);
void thinker_cancel(struct thinker *thinker);

/* Collects the result, if one is ready. */
bool thinker_take(struct thinker *thinker, struct job_result *result);

#endif
