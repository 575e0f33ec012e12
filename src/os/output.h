/* The one queue for all that a front end sends to stdout, so that a reader who has stopped holds
 * up nothing else. The loop drains it. Main thread only. */
#ifndef OS_OUTPUT_H
#define OS_OUTPUT_H

#include "base/span.h"

/* How long a terminal is given to take the last of it. */
enum { OUTPUT_GRACE_MS = 400 };

/* Never waits, and never refuses: whoever can leave something out asks output_backlog() first. */
void output_add(struct span bytes);
size_t output_backlog(void);

/* Writes what the reader will take now. */
void output_send(void);

/* Whether the reader has gone. Nothing is queued after that. */
bool output_is_broken(void);

/* Whether all of it went within the grace. The rest stays queued. */
bool output_drain(void);

/* Drops what is queued, and sends what comes next to `descriptor`. */
void output_reset(int descriptor);
int output_descriptor(void);

/* Writes past the queue what the reader will take now, and says if that was all. A signal handler
 * may call it. */
bool output_rescue(struct span bytes);

#endif
