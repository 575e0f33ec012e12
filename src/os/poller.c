/* What the loop is to wait for. */
#include "os/poller.h"

#include <assert.h>
#include <limits.h>

void poller_input(struct poller *poller, int fd)
{
    assert(poller->count < POLLER_MOST);
    poller->sources[poller->count++] = (struct pollfd){.fd = fd, .events = POLLIN};
}

void poller_until(struct poller *poller, millis deadline)
{
    poller->deadline = clock_sooner(poller->deadline, deadline);
}

int poller_wait(struct poller *poller)
{
    if (poller->deadline == NEVER)
        return poll(poller->sources, poller->count, -1);
    const millis left = poller->deadline - clock_now();
    return poll(poller->sources, poller->count,
                left <= 0        ? 0
                : left < INT_MAX ? (int)left
                                 : INT_MAX);
}
