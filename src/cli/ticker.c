/* A thread that rewrites one line of stderr, with no control code but the carriage return. */
#include "cli/ticker.h"

#include "base/unicode.h"
#include "os/poller.h"
#include "os/system.h"
#include "words/cli.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { LINE_SIZE = 80 };

struct ticker {
    const fir_solver *solver;
    const char *subject;
    uint64_t nodes_before;
    pthread_t thread;
    int ending[2]; /* a pipe, closed to end the thread */
};

/* A line that wrapped could not be rewritten. */
static int room_for_line(void)
{
    struct winsize size;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_col < LINE_SIZE)
        return size.ws_col;
    return LINE_SIZE;
}

/* Returns the width of the line. */
static int show_line(const struct ticker *ticker, int seconds)
{
    struct words words = {0};
    const uint64_t nodes = fir_solver_nodes(ticker->solver) - ticker->nodes_before;
    const char *whole = say(&words, SAY_CLI_SOLVING, seconds, (double)nodes / 1e6, ticker->subject);
    const struct span line = span_within(span_of(whole), room_for_line() - 1);
    const int width = fprintf(stderr, "\r%.*s", (int)line.length, line.start) - 1;
    arena_clear(&words.arena);
    return width;
}

static void *show_each_second(void *argument)
{
    struct ticker *ticker = argument;
    const millis start = clock_now();
    int width = 0;
    for (int seconds = 1;;) {
        struct poller poller = {.deadline = start + (millis)seconds * 1000};
        poller_input(&poller, ticker->ending[0]);
        const int ready = poller_wait(&poller);
        if (ready == 0)
            width = show_line(ticker, seconds++);
        else if (ready > 0 || errno != EINTR)
            break;
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
    return NULL;
}

struct ticker *ticker_begin(const fir_solver *solver, const char *subject)
{
    struct ticker *ticker = isatty(STDERR_FILENO) ? malloc(sizeof *ticker) : NULL;
    if (!ticker)
        return NULL;
    *ticker = (struct ticker){
        .solver = solver, .subject = subject, .nodes_before = fir_solver_nodes(solver)};
    if (system_pipe(ticker->ending)) {
        if (pthread_create(&ticker->thread, NULL, show_each_second, ticker) == 0)
            return ticker;
        close(ticker->ending[0]);
        close(ticker->ending[1]);
    }
    free(ticker);
    return NULL;
}

void ticker_end(struct ticker *ticker)
{
    if (!ticker)
        return;
    close(ticker->ending[1]);
    (void)pthread_join(ticker->thread, NULL);
    close(ticker->ending[0]);
    free(ticker);
}
