/* What the loop is to wait for: some descriptors, and a time. */
#ifndef OS_POLLER_H
#define OS_POLLER_H

#include "os/clock.h"

#include <poll.h>

enum { POLLER_MOST = 48 };

struct poller {
    nfds_t count;
    struct pollfd sources[POLLER_MOST];
    millis deadline;
};

void poller_input(struct poller *poller, int fd);
void poller_until(struct poller *poller, millis deadline);

/* Returns what poll() does. */
int poller_wait(struct poller *poller);

#endif
