/* The thinking thread. */
#include "app/thinker.h"

#include "game/rival.h"
#include "os/wake.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

/* From thinker_start() until `done`, the solver, the job and its result belong to the thread. */
struct thinker {
    pthread_t thread;
    bool has_thread;
    fir_stop *stop;
    int threads;
    size_t table_mib;
    fir_solver *solver; /* kept for the run, from the first job that needs it */
    struct job job;
    struct job_result result;
    atomic_bool done;
};

static fir_solver *solver(struct thinker *thinker)
{
    if (!thinker->solver)
        thinker->solver = fir_solver_new(thinker->threads, thinker->table_mib, 0);
    return thinker->solver;
}

static fir_status ask_bot(struct thinker *thinker, fir_level level)
{
    return fir_game_bot_move(level_needs_solver(level) ? solver(thinker) : NULL, level,
                             &thinker->job.position, thinker->job.seed, thinker->stop,
                             &thinker->result.move);
}

/* Unless it is stopped, this always ends in a move: weaker levels need less memory. */
static fir_status choose_move(struct thinker *thinker)
{
    thinker->result.move = careless_move(&thinker->job.position, thinker->job.seed);
    if (thinker->job.is_careless)
        return FIR_OK;
    for (int level =
             (int)level_for_rules(thinker->job.level, fir_game_rules(&thinker->job.position));
         level >= 0; level--) {
        const fir_status status = ask_bot(thinker, (fir_level)level);
        if (status != FIR_NO_MEMORY)
            return status;
        thinker->result.weakened = true;
    }
    return FIR_OK;
}

static fir_status work(struct thinker *thinker)
{
    const struct job *job = &thinker->job;
    struct job_result *result = &thinker->result;
    if (job->kind == JOB_BOT)
        return choose_move(thinker);
    if (!solver(thinker))
        return FIR_NO_MEMORY;
    if (job->kind == JOB_HINT)
        return fir_game_advise(thinker->solver, &job->position, thinker->stop, &result->advice);
    if (job->kind == JOB_PUZZLE)
        return fir_puzzle_on_theme(thinker->solver, job->seed, job->theme, job->depth,
                                   thinker->stop, &result->puzzle);
    return fir_puzzle_from_game(thinker->solver, &job->game.moves, job->game.side, thinker->stop,
                                &result->puzzle);
}

static void *think(void *argument)
{
    struct thinker *thinker = argument;
    thinker->result = (struct job_result){.id = thinker->job.id};
    const fir_status status = thinker->result.status = work(thinker);
    if (status != FIR_STOPPED) {
        thinker->done = true;
        wake_loop();
    }
    return NULL;
}

struct thinker *thinker_new(int threads, size_t table_mib)
{
    struct thinker *thinker = calloc(1, sizeof *thinker);
    if (thinker) {
        thinker->threads = threads;
        thinker->table_mib = table_mib;
    }
    return thinker;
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
    if (!thinker)
        return;
    thinker_cancel(thinker);
    fir_solver_free(thinker->solver);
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
