/* What curses writes to in place of the terminal, which it would wait for.
 *
 * It is a pipe, as a file would fail on a full disk. A frame can be larger than a pipe, so a thread
 * keeps emptying it. */
#ifndef TUI_TERM_SPOOL_H
#define TUI_TERM_SPOOL_H

#include "base/text.h"

#include <pthread.h>
#include <stdio.h>

struct spool {
    FILE *inlet;
    int outlet;
    pthread_t collector;
    pthread_mutex_t lock; /* over reading the outlet, and over `collected` */
    struct text collected;
};

/* It must not move while it is open. */
bool spool_open(struct spool *spool);
void spool_close(struct spool *spool);

/* All that has been written since the last call. The caller frees it. */
struct text spool_take(struct spool *spool);

#endif
