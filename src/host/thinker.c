/* The thinking thread. */
#include "host/thinker.h"

#include "host/wake.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

/* From thinker_start() until `done`, the job and its result belong to the thread. */
struct thinker {
    pthread_t thread;
    bool has_thread;
    fir_stop *stop;
    struct job job;
    struct job_result result;
    atomic_bool done;
};

static void *think(void *argument)
{
    struct thinker *thinker = argument;
    const struct job *job = &thinker->job;
    thinker->result.id = job->id;
    if (fir_bot_move(job->level, job->board, job->seed, thinker->stop, &thinker->result.column) ==
        FIR_OK) {
        thinker->done = true;
        wake_loop();
    }
    return NULL;
}

struct thinker *thinker_new(void)
{
    return calloc(1, sizeof(struct thinker));
}

void thinker_cancel(struct thinker *thinker)
{
    if (thinker->stop)
        fir_stop_raise(thinker->stop);
    /* A stopped search returns within milliseconds. */
    if (thinker->has_thread)
        (void)pthread_join(thinker->thread, NULL);
    fir_stop_free(thinker->stop);
    thinker->stop = NULL;
    thinker->has_thread = false;
    thinker->done = false;
}

void thinker_free(struct thinker *thinker)
{
    if (thinker)
        thinker_cancel(thinker);
    free(thinker);
}

void thinker_start(struct thinker *thinker, const struct job *job)
{
    thinker_cancel(thinker);
    thinker->job = *job;
    thinker->stop = fir_stop_new();

    /* Signals are for the main thread. */
    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV);
    sigdelset(&all, SIGBUS);
    sigdelset(&all, SIGFPE);
    sigdelset(&all, SIGILL);
    (void)pthread_sigmask(SIG_SETMASK, &all, &before);
    thinker->has_thread = pthread_create(&thinker->thread, NULL, think, thinker) == 0;
    (void)pthread_sigmask(SIG_SETMASK, &before, NULL);

    /* At a limit on processes, a pause is better than no game. */
    if (!thinker->has_thread)
        (void)think(thinker);
}

bool thinker_take(struct thinker *thinker, struct job_result *result)
{
    if (!thinker->done)
        return false;
    *result = thinker->result;
    thinker_cancel(thinker);
    return true;
}
