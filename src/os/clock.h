/* The time. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include "base/instant.h"

int64_t clock_microseconds(void);
millis clock_now(void);

static inline millis clock_sooner(millis a, millis b)
{
    return a < b ? a : b;
}

/* That many seconds later; NEVER for 0. */
millis clock_after(millis start, int seconds);

/* UTC, as in 20261225. */
int clock_date(void);
struct instant clock_instant(void);

/* A seed that differs from run to run, and between two copies that start together. */
uint64_t clock_seed(void);

#endif
