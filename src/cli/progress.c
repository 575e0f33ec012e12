/* A thread that rewrites one line of stderr, with no control code but the carriage return. */
#include "cli/progress.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { LINE_SIZE = 80 };

struct progress {
    const fir_solver *solver;
    const char *subject;
    uint64_t nodes_before;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t ended;
    bool has_ended;
};

/* A line that wrapped could not be rewritten. */
static size_t room_for_line(void)
{
    struct winsize size;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_col < LINE_SIZE)
        return size.ws_col;
    return LINE_SIZE;
}

/* Returns the width of the line. */
static int show_line(const struct progress *progress, int seconds)
{
    char line[LINE_SIZE];
    const uint64_t nodes = fir_solver_nodes(progress->solver) - progress->nodes_before;
    snprintf(line, room_for_line(), "%d s, %.1f M positions: solving %s", seconds,
             (double)nodes / 1e6, progress->subject);
    return fprintf(stderr, "\r%s", line) - 1;
}

static void *show_each_second(void *argument)
{
    struct progress *progress = argument;
    struct timespec start;
    (void)clock_gettime(CLOCK_MONOTONIC, &start);
    struct timespec next = {start.tv_sec + 1, start.tv_nsec};
    int width = 0;
    (void)pthread_mutex_lock(&progress->lock);
    while (!progress->has_ended) {
        if (pthread_cond_timedwait(&progress->ended, &progress->lock, &next) == 0)
            continue;
        width = show_line(progress, (int)(next.tv_sec - start.tv_sec));
        next.tv_sec++;
    }
    (void)pthread_mutex_unlock(&progress->lock);
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
    return NULL;
}

static void release(struct progress *progress)
{
    (void)pthread_cond_destroy(&progress->ended);
    (void)pthread_mutex_destroy(&progress->lock);
    free(progress);
}

struct progress *progress_begin(const fir_solver *solver, const char *subject)
{
    struct progress *progress = isatty(STDERR_FILENO) ? malloc(sizeof *progress) : NULL;
    if (!progress)
        return NULL;
    *progress = (struct progress){
        .solver = solver, .subject = subject, .nodes_before = fir_solver_nodes(solver)};
    pthread_condattr_t steady;
    (void)pthread_condattr_init(&steady);
    (void)pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    (void)pthread_cond_init(&progress->ended, &steady);
    (void)pthread_condattr_destroy(&steady);
    (void)pthread_mutex_init(&progress->lock, NULL);
    if (pthread_create(&progress->thread, NULL, show_each_second, progress) == 0)
        return progress;
    release(progress);
    return NULL;
}

void progress_end(struct progress *progress)
{
    if (!progress)
        return;
    (void)pthread_mutex_lock(&progress->lock);
    progress->has_ended = true;
    (void)pthread_cond_signal(&progress->ended);
    (void)pthread_mutex_unlock(&progress->lock);
    (void)pthread_join(progress->thread, NULL);
    release(progress);
}
