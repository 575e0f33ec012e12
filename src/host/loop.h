/* The one event loop. */
#ifndef HOST_LOOP_H
#define HOST_LOOP_H

#include "host/app.h"
#include "host/clock.h"

struct front_end {
    void *self;
    /* Bytes from stdin, as one read gave them. */
    void (*input)(void *self, struct span bytes, millis now);
    /* Shows what has changed, and returns when it next needs a call. */
    millis (*refresh)(void *self, millis now);
    /* Gives the terminal back before the process stops. */
    void (*suspend)(void *self);
    /* The terminal may have a new size, or have been used by someone else. */
    void (*reclaim)(void *self);
};

/* Runs until the app quits, a signal asks it to, or the terminal goes away. */
void loop_run(struct app *app, const struct front_end *front);

#endif
