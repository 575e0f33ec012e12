/* A thread that rewrites one line of stderr, with no control code but the carriage return. */
#include "cli/ticker.h"

#include "base/unicode.h"
#include "words/cli.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { LINE_SIZE = 80 };

struct ticker {
    const fir_solver *solver;
    const char *subject;
    uint64_t nodes_before;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t ended;
    bool has_ended;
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
    struct timespec start;
    (void)clock_gettime(CLOCK_MONOTONIC, &start);
    struct timespec next = {start.tv_sec + 1, start.tv_nsec};
    int width = 0;
    (void)pthread_mutex_lock(&ticker->lock);
    while (!ticker->has_ended) {
        if (pthread_cond_timedwait(&ticker->ended, &ticker->lock, &next) == 0)
            continue;
        width = show_line(ticker, (int)(next.tv_sec - start.tv_sec));
        next.tv_sec++;
    }
    (void)pthread_mutex_unlock(&ticker->lock);
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
    return NULL;
}

static void release(struct ticker *ticker)
{
    (void)pthread_cond_destroy(&ticker->ended);
    (void)pthread_mutex_destroy(&ticker->lock);
    free(ticker);
}

struct ticker *ticker_begin(const fir_solver *solver, const char *subject)
{
    struct ticker *ticker = isatty(STDERR_FILENO) ? malloc(sizeof *ticker) : NULL;
    if (!ticker)
        return NULL;
    *ticker = (struct ticker){
        .solver = solver, .subject = subject, .nodes_before = fir_solver_nodes(solver)};
    pthread_condattr_t steady;
    (void)pthread_condattr_init(&steady);
    (void)pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    (void)pthread_cond_init(&ticker->ended, &steady);
    (void)pthread_condattr_destroy(&steady);
    (void)pthread_mutex_init(&ticker->lock, NULL);
    if (pthread_create(&ticker->thread, NULL, show_each_second, ticker) == 0)
        return ticker;
    release(ticker);
    return NULL;
}

void ticker_end(struct ticker *ticker)
{
    if (!ticker)
        return;
    (void)pthread_mutex_lock(&ticker->lock);
    ticker->has_ended = true;
    (void)pthread_cond_signal(&ticker->ended);
    (void)pthread_mutex_unlock(&ticker->lock);
    (void)pthread_join(ticker->thread, NULL);
    release(ticker);
}
