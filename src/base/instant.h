/* Time, as a value. os/clock.h reads it. */
#ifndef BASE_INSTANT_H
#define BASE_INSTANT_H

#include <stdint.h>

/* Milliseconds on a clock that never goes back. */
typedef int64_t millis;
#define NEVER INT64_MAX

struct instant {
    millis steady;
    int date; /* UTC, as in 20261225 */
};

#endif
