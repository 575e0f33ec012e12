/* What the loop is to wait for: some descriptors, and a time. */
#ifndef HOST_WATCH_H
#define HOST_WATCH_H

#include "host/clock.h"

#include <poll.h>

enum { WATCH_MOST = 48 };

struct watch {
    nfds_t count;
    struct pollfd sources[WATCH_MOST];
    millis deadline;
};

void watch_input(struct watch *watch, int fd);
void watch_until(struct watch *watch, millis deadline);

/* Returns what poll() does. */
int watch_wait(struct watch *watch);

#endif
