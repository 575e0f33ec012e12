/* The one event loop. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"
#include "os/clock.h"

struct front_end {
    void *self;
    /* Bytes from stdin, as one read gave them. */
    void (*input)(void *self, struct span bytes, millis now);
    /* Shows what has changed, and returns when it next needs a call. */
    millis (*refresh)(void *self, millis now);

    /* The rest may be NULL. */

    /* Gives the terminal back before the process stops. */
    void (*suspend)(void *self);
    /* The terminal may have a new size, or have been used by someone else. */
    void (*reclaim)(void *self);
    /* The most bytes that `input` can take now. The others stay unread until it has room. */
    size_t (*room)(void *self);
    /* Stdin has ended, and the front end will quit when it is ready. Without it, the loop quits. */
    void (*end)(void *self);
};

/* Runs until the app quits, a signal asks it to, or the terminal goes away. */
void loop_run(struct app *app, const struct front_end *front);

/* Waits for the reader to take what is still queued, and drops what it does not. A script loses
 * nothing unless a signal or the idle limit ends the wait. A person's terminal gets a moment.
 * From then on the queue leads to stderr. */
void loop_finish_output(struct app *app);

#endif
