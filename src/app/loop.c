/* The one event loop. */
#include "app/loop.h"

#include "os/wake.h"
#include "voice/speech.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { READ_SIZE = 4096, MAX_READS_BETWEEN_FRAMES = 64 };

struct loop {
    struct app *app;
    const struct front_end *front;
    bool reads_terminal;
    bool input_has_ended;
};

static size_t input_room(const struct loop *loop)
{
    if (loop->input_has_ended)
        return 0;
    const size_t room = loop->front->room ? loop->front->room(loop->front->self) : READ_SIZE;
    return room < READ_SIZE ? room : READ_SIZE;
}

static bool has_hung_up(const struct pollfd *source)
{
    return (source->revents & (POLLHUP | POLLERR)) != 0;
}

static void wait_until(const struct loop *loop, millis deadline)
{
    /* A terminal is always watched, for its hang-up. A pipe that has hung up may still hold
     * input, and would not let us sleep. */
    const bool wants_input = input_room(loop) > 0;
    const struct app *app = loop->app;
    struct poller poller = {
        .count = 2,
        .sources = {{.fd = wants_input || loop->reads_terminal ? STDIN_FILENO : -1,
                     .events = wants_input ? POLLIN : 0},
                    {.fd = STDOUT_FILENO}},
        .deadline = deadline};
    const struct pollfd *sources = poller.sources;
    poller_input(&poller, wake_descriptor());
    poller_until(&poller, clock_after(app->last_life, app->idle_seconds));
    if (app->link)
        app->link->enlist(app->link, &poller);
    if (app->quitting || poller_wait(&poller) <= 0)
        return;
    if ((loop->reads_terminal && has_hung_up(&sources[0])) || has_hung_up(&sources[1]))
        loop->app->quitting = true;
}

static void end_input(struct loop *loop)
{
    loop->input_has_ended = true;
    if (loop->front->end)
        loop->front->end(loop->front->self);
    else
        loop->app->quitting = true;
}

/* Reads all that is waiting before the next frame, so type-ahead is seen as such. */
static void read_input(struct loop *loop)
{
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    for (int i = 0; i < MAX_READS_BETWEEN_FRAMES && !loop->app->quitting; i++) {
        const size_t room = input_room(loop);
        if (room == 0 || poll(&source, 1, 0) <= 0)
            return;
        char bytes[READ_SIZE];
        const ssize_t count = read(STDIN_FILENO, bytes, room);
        if (count > 0) {
            app_note_life(loop->app);
            loop->front->input(loop->front->self, (struct span){bytes, (size_t)count}, clock_now());
        } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            end_input(loop);
        }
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
    const bool suspended = wake_take(WAKE_SUSPEND) && !app->is_kiosk;
    if (suspended) {
        speech_hush(app->speech);
        if (front->suspend)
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
    if (front->reclaim && (suspended || resumed || resized))
        front->reclaim(front->self);
}

static void end_if_idle(struct app *app)
{
    if (app->quitting || clock_now() < clock_after(app->last_life, app->idle_seconds))
        return;
    app->failure = phrase_of("Closed after %d idle second%s.", app->idle_seconds,
                             app->idle_seconds == 1 ? "" : "s");
    app->quitting = true;
}

void loop_run(struct app *app, const struct front_end *front)
{
    struct loop loop = {.app = app, .front = front, .reads_terminal = isatty(STDIN_FILENO) != 0};
    read_input(&loop);
    while (!app->quitting) {
        wait_until(&loop, front->refresh(front->self, clock_now()));
        wake_drain();
        answer_signals(app, front);
        read_input(&loop);
        app_collect(app);
        app_serve_link(app);
        end_if_idle(app);
    }
}

void loop_write(struct app *app, struct span bytes)
{
    struct pollfd sources[] = {{.fd = STDOUT_FILENO, .events = POLLOUT},
                               {.fd = wake_descriptor(), .events = POLLIN}};
    bool drained = false;
    while (bytes.length > 0 && !app->quitting) {
        if (poll(sources, 2, -1) > 0 && sources[0].revents != 0) {
            const ssize_t count = write(STDOUT_FILENO, bytes.start, bytes.length);
            if (count >= 0)
                bytes = span_after(bytes, (size_t)count);
            else
                app->quitting = errno != EINTR && errno != EAGAIN;
        } else {
            wake_drain();
            drained = true;
            app->quitting = wake_take(WAKE_QUIT);
        }
    }
    if (drained) /* the loop has yet to hear of it */
        wake_loop();
}
