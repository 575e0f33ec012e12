/* The wake pipe and the signal handlers that write to it. */
#include "os/wake.h"

#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>
#include <unistd.h>

static const struct {
    int number;
    enum wake_reason reason;
} watched[] = {
    {SIGINT, WAKE_QUIT},     {SIGTERM, WAKE_QUIT},   {SIGHUP, WAKE_QUIT},   {SIGWINCH, WAKE_RESIZE},
    {SIGTSTP, WAKE_SUSPEND}, {SIGCONT, WAKE_RESUME}, {SIGCHLD, WAKE_CHILD},
};
enum { WATCHED_COUNT = sizeof watched / sizeof *watched };

static int pipe_ends[2] = {-1, -1};
static atomic_bool pending[WAKE_REASON_COUNT];
static atomic_int quit_signal;

void wake_loop(void)
{
    /* A full pipe wakes the loop just as well. */
    const ssize_t ignored = write(pipe_ends[1], "", 1);
    (void)ignored;
}

static void on_signal(int number)
{
    const int saved_errno = errno;
    for (int i = 0; i < WATCHED_COUNT; i++) {
        if (watched[i].number != number)
            continue;
        if (watched[i].reason == WAKE_QUIT)
            quit_signal = number;
        pending[watched[i].reason] = true;
    }
    wake_loop();
    errno = saved_errno;
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    (void)sigaction(number, &action, NULL);
}

bool wake_start(void)
{
    if (!system_pipe(pipe_ends))
        return false;
    for (int i = 0; i < 2; i++)
        (void)fcntl(pipe_ends[i], F_SETFL, O_NONBLOCK);
    for (int i = 0; i < WATCHED_COUNT; i++)
        set_handler(watched[i].number, on_signal);
    /* Both then come back as errors from write(). */
    set_handler(SIGPIPE, SIG_IGN);
    set_handler(SIGXFSZ, SIG_IGN);
    return true;
}

int wake_descriptor(void)
{
    return pipe_ends[0];
}

void wake_drain(void)
{
    char bytes[64];
    while (read(pipe_ends[0], bytes, sizeof bytes) > 0)
        continue;
}

bool wake_take(enum wake_reason reason)
{
    return atomic_exchange(&pending[reason], false);
}

void wake_suspend_process(void)
{
    set_handler(SIGTSTP, SIG_DFL);
    (void)raise(SIGTSTP);
    set_handler(SIGTSTP, on_signal);
}

void wake_die_of_quit_signal(void)
{
    if (quit_signal == 0)
        return;
    set_handler(quit_signal, SIG_DFL);
    (void)raise(quit_signal);
}
