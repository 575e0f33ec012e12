/* The one event loop. */
#include "app/loop.h"

#include "app/state.h"
#include "app/thinker.h"
#include "os/output.h"
#include "os/wake.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { READ_SIZE = 4096, MAX_READS_BETWEEN_FRAMES = 64 };

/* Only a friend's news can pile up so far. The reader then counts as gone. */
enum { BACKLOG_LIMIT = 16 << 20 };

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
                    {.fd = STDOUT_FILENO, .events = output_backlog() > 0 ? POLLOUT : 0}},
        .deadline = deadline};
    const struct pollfd *sources = poller.sources;
    poller_input(&poller, wake_descriptor());
    poller_until(&poller, clock_after(app->last_life, app->launch->idle_seconds));
    poller_until(&poller, app->wake_at);
    if (app->link)
        app->link->enlist(app->link, &poller);
    seeker_enlist(&app->seeker, &poller);
    if (app->engine)
        ugi_client_enlist(app->engine, &poller);
    if (app_is_quitting(app) || poller_wait(&poller) <= 0)
        return;
    if ((loop->reads_terminal && has_hung_up(&sources[0])) || has_hung_up(&sources[1]))
        loop->app->is_cut_off = true;
}

static void end_input(struct loop *loop)
{
    loop->input_has_ended = true;
    if (loop->front->end)
        loop->front->end(loop->front->self);
    else
        app_quit(loop->app);
}

/* Reads all that is waiting before the next frame, so type-ahead is seen as such. */
static void read_input(struct loop *loop)
{
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    for (int i = 0; i < MAX_READS_BETWEEN_FRAMES && !app_is_quitting(loop->app); i++) {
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
        app->is_cut_off = true;
        return;
    }
    if (wake_take(WAKE_CHILD) && app->speech)
        app_reap_speech(app);
    const bool suspended = wake_take(WAKE_SUSPEND) && !app_is_kiosk(app);
    if (suspended) {
        if (app->speech)
            app_hush(app);
        if (front->suspend)
            front->suspend(front->self);
        wake_suspend_process();
        /* `kill %1` continues a stopped job only to end it: touching the terminal would stop it
         * again. */
        app->is_cut_off = wake_take(WAKE_QUIT);
        if (app_is_quitting(app))
            return;
    }
    const bool resumed = wake_take(WAKE_RESUME);
    const bool resized = wake_take(WAKE_RESIZE);
    if (front->reclaim && (suspended || resumed || resized))
        front->reclaim(front->self);
}

static void pass_on_results(struct app *app)
{
    struct job_result result;
    if (thinker_take(app->thinker, &result))
        (void)app_step(app, (struct event){EVENT_JOB_DONE, .result = result});
    app_serve_engine(app);
    app_serve_link(app);
    if (clock_now() >= app->wake_at)
        (void)app_step(app, (struct event){.kind = EVENT_TIME});
    const int seconds = app->launch->idle_seconds;
    if (!app_is_quitting(app) && clock_now() >= clock_after(app->last_life, seconds))
        app_fail(app, words_closed_idle(&app->words, seconds));
}

static void send_output(struct app *app)
{
    output_send();
    if (output_is_broken() || output_backlog() > BACKLOG_LIMIT)
        app->is_cut_off = true;
}

void loop_run(struct app *app, const struct front_end *front)
{
    struct loop loop = {.app = app, .front = front, .reads_terminal = isatty(STDIN_FILENO) != 0};
    read_input(&loop);
    for (send_output(app); !app_is_quitting(app); send_output(app)) {
        const bool was_behind = output_backlog() > 0;
        const millis deadline = front->refresh(front->self, clock_now());
        /* What a front end has held back is due when the backlog goes, so that must wake us. */
        if (!was_behind)
            send_output(app);
        wait_until(&loop, deadline);
        wake_drain();
        answer_signals(app, front);
        read_input(&loop);
        pass_on_results(app);
        arena_clear(&app->words.arena);
    }
    app_keep_clocks(app);
}

void loop_finish_output(struct app *app)
{
    const bool is_script = !isatty(STDIN_FILENO) || !isatty(output_descriptor());
    struct poller poller = {.count = 1,
                            .sources = {{.fd = output_descriptor(), .events = POLLOUT}},
                            .deadline = clock_after(app->last_life, app->launch->idle_seconds)};
    poller_input(&poller, wake_descriptor());
    while (is_script && output_backlog() > 0 && !app->is_cut_off && clock_now() < poller.deadline) {
        (void)poller_wait(&poller);
        wake_drain();
        answer_signals(app, &(struct front_end){0});
        output_send();
    }
    (void)output_drain();
    output_reset(STDERR_FILENO);
}
