/* A stranger's program, in a process group of its own, with a pipe for each of its streams. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include "base/span.h"

#include <sys/types.h>

/* All zeros is none. No descriptor blocks. */
struct child {
    pid_t process; /* also its group */
    int input, output, errors;
    int input_keeper; /* the reading end, which stays open so that no write raises SIGPIPE */
};

/* Looks argv[0] up in PATH. Returns 0, or an errno value. */
int child_start(struct child *child, char *const argv[]);

/* What a child has left no room for is lost. */
void child_send(const struct child *child, struct span bytes);

bool child_has_ended(const struct child *child);

/* Closes its input, gives it so long to end by itself, and kills all that is left of its group. */
void child_end(struct child *child, int grace_millis);

#endif
