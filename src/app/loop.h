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

/* Writes to stdout, and quits if nobody reads it any more. A signal to quit ends the wait for a
 * slow reader. */
void loop_write(struct app *app, struct span bytes);

#endif
