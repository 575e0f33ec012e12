/* What the loop is to wait for. */
#include "host/watch.h"

#include <assert.h>
#include <limits.h>

void watch_input(struct watch *watch, int fd)
{
    assert(watch->count < WATCH_MOST);
    watch->sources[watch->count++] = (struct pollfd){.fd = fd, .events = POLLIN};
}

void watch_until(struct watch *watch, millis deadline)
{
    watch->deadline = clock_sooner(watch->deadline, deadline);
}

int watch_wait(struct watch *watch)
{
    if (watch->deadline == NEVER)
        return poll(watch->sources, watch->count, -1);
    const millis left = watch->deadline - clock_now();
    return poll(watch->sources, watch->count, left <= 0 ? 0 : left < INT_MAX ? (int)left : INT_MAX);
}
