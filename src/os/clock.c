/* The time. */
#include "os/clock.h"

#include <time.h>
#include <unistd.h>

int64_t clock_microseconds(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

millis clock_now(void)
{
    return clock_microseconds() / 1000;
}

uint64_t clock_seed(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30) ^ (uint64_t)now.tv_nsec ^ ((uint64_t)getpid() << 42);
}

int clock_date(void)
{
    const time_t seconds = time(NULL);
    struct tm now = {0};
    (void)gmtime_r(&seconds, &now);
    return (now.tm_year + 1900) * 10000 + (now.tm_mon + 1) * 100 + now.tm_mday;
}

struct instant clock_instant(void)
{
    return (struct instant){.steady = clock_now(), .date = clock_date()};
}

millis clock_after(millis start, int seconds)
{
    return seconds > 0 ? start + (millis)seconds * 1000 : NEVER;
}
