/* The one event loop. */
#include "host/loop.h"

#include "host/speech.h"
#include "host/wake.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { READ_SIZE = 4096, MAX_READS_BETWEEN_FRAMES = 64 };

static void wait_until(millis deadline)
{
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = wake_descriptor(), .events = POLLIN}};
    int timeout = -1;
    if (deadline != NEVER) {
        const millis left = deadline - clock_now();
        timeout = left > 0 ? (int)left : 0;
    }
    (void)poll(sources, 2, timeout);
}

/* Reads all that is waiting before the next frame, so type-ahead is seen as such. */
static void read_input(struct app *app, const struct front_end *front)
{
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    for (int i = 0; i < MAX_READS_BETWEEN_FRAMES && !app->quitting && poll(&source, 1, 0) > 0;
         i++) {
        char bytes[READ_SIZE];
        const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count > 0)
            front->input(front->self, (struct span){bytes, (size_t)count}, clock_now());
        else if (count == 0 || (errno != EINTR && errno != EAGAIN))
            app->quitting = true;
    }
}

static void answer_signals(struct app *app, const struct front_end *front)
{
    if (wake_take(WAKE_QUIT)) {
        app->quitting = true;
        return;
    }
    if (wake_take(WAKE_CHILD))
        app_reap_speech(app);
    const bool suspended = wake_take(WAKE_SUSPEND);
    if (suspended) {
        speech_hush(app->speech);
        front->suspend(front->self);
        wake_suspend_process();
        /* `kill %1` continues a stopped job only to end it: touching the terminal would stop it
         * again. */
        app->quitting = wake_take(WAKE_QUIT);
        if (app->quitting)
            return;
    }
    const bool resumed = wake_take(WAKE_RESUME);
    const bool resized = wake_take(WAKE_RESIZE);
    if (suspended || resumed || resized)
        front->reclaim(front->self);
}

void loop_run(struct app *app, const struct front_end *front)
{
    read_input(app, front);
    while (!app->quitting) {
        wait_until(front->refresh(front->self, clock_now()));
        wake_drain();
        answer_signals(app, front);
        read_input(app, front);
        app_collect(app);
    }
}
