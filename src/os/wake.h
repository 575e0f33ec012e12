/* The wake pipe: signals and the thinker rouse the loop through it. One for the process. */
#ifndef OS_WAKE_H
#define OS_WAKE_H

#include <stdbool.h>

enum wake_reason {
    WAKE_QUIT,
    WAKE_RESIZE,
    WAKE_SUSPEND,
    WAKE_RESUME,
    WAKE_CHILD,
    WAKE_REASON_COUNT
};

/* Makes the pipe and takes over the signals. Call it before curses starts, which then leaves
 * them alone. */
bool wake_start(void);
int wake_descriptor(void);

/* From any thread. */
void wake_loop(void);

/* Empties the pipe. Call it before looking at the reasons. */
void wake_drain(void);

/* Whether this signal has come since the last call. */
bool wake_take(enum wake_reason reason);

/* Stops the process as Ctrl-Z does, and returns after `fg`. */
void wake_suspend_process(void);

/* If a signal asked for the quit, dies of it, so that the parent can tell. */
void wake_die_of_quit_signal(void);

#endif
