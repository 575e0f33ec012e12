/* Starts, counts and stops the threads of a search. */
#include "engine/solver/team.h"

#include "engine/solver/move_order.h"

enum { POLL_NODES = 2048, SHARED_PLIES = 18 };

void team_set_shape(struct team *team, const struct shape *shape)
{
    team->shape = *shape;
    for (int column = 0; column < shape->columns; column++) {
        for (int row = 0; row < shape->rows; row++) {
            const int cell = column * shape->across + row;
            team->mirror_cells[cell] =
                (uint8_t)((shape->columns - 1 - column) * shape->across + row);
            team->cell_ranks[FIR_FIRST][cell] =
                (int16_t)order_of_cell(shape, FIR_FIRST, column, row);
            team->cell_ranks[FIR_SECOND][cell] =
                (int16_t)order_of_cell(shape, FIR_SECOND, column, row);
        }
    }
}

void worker_order_retreat(struct worker *worker, int discs)
{
    int now = atomic_load(&worker->retreat);
    while (now > discs && !atomic_compare_exchange_weak(&worker->retreat, &now, discs))
        continue;
}

static void report_nodes(struct worker *worker)
{
    uint64_t *budget = worker->team->budget;
    atomic_fetch_add_explicit(&worker->team->nodes, worker->nodes, memory_order_relaxed);
    if (budget)
        *budget -= worker->nodes;
    worker->nodes = 0;
    worker->poll_at = budget && *budget < POLL_NODES ? *budget : POLL_NODES;
}

static void *answer_question(void *argument)
{
    struct worker *worker = argument;
    struct team *team = worker->team;
    report_nodes(worker);
    const int score = team->shape.is_standard          ? search_standard(worker)
                      : shape_bits(&team->shape) <= 64 ? search_narrow(worker)
                                                       : search_wide(worker);
    report_nodes(worker);
    if (score != SCORE_UNKNOWN)
        atomic_store(&team->answer, score);
    for (int i = 0; i < team->size; i++)
        worker_order_retreat(&team->workers[i], FULL_RETREAT);
    return NULL;
}

/* If a thread cannot be had, the others do its share. */
static void recruit(struct team *team)
{
    team->has_recruited = true;
    while (team->started < team->size) {
        struct worker *worker = &team->workers[team->started];
        if (pthread_create(&worker->thread, NULL, answer_question, worker) != 0)
            break;
        team->started++;
    }
}

void worker_poll(struct worker *worker)
{
    struct team *team = worker->team;
    report_nodes(worker);
    if (worker->poll_at == 0)
        worker_order_retreat(worker, FULL_RETREAT);
    /* Not sooner: most questions are answered in less time than a thread takes to start. */
    if (worker == team->workers && !team->has_recruited && !team->budget)
        recruit(team);
}

/* Not once a disc faces one of the other side's. */
static bool may_mirror(const struct team *team, const struct root *root)
{
    const wide_cells other = root->own ^ root->taken;
    for (int cell = 0; cell < MOST_BITS; cell++)
        if (root->own >> cell & other >> team->mirror_cells[cell] & 1)
            return false;
    return true;
}

int team_search(struct team *team, const struct root *root, int beta, uint64_t *budget,
                const fir_stop *stop)
{
    const int deepest = root->count + SHARED_PLIES, late = team->shape.cells - LATE_EMPTIES;
    team->root = *root;
    team->may_mirror = team->shape.is_standard || may_mirror(team, root);
    team->budget = budget;
    team->beta = beta;
    team->stop = stop;
    team->shared_discs = team->size == 1 || budget ? 0 : deepest < late ? deepest : late;
    team->started = 1;
    team->has_recruited = false;
    atomic_store(&team->answer, SCORE_UNKNOWN);
    for (int i = 0; i < team->size; i++)
        atomic_store(&team->workers[i].retreat, NO_RETREAT);

    (void)answer_question(team->workers);
    for (int i = 1; i < team->started; i++)
        (void)pthread_join(team->workers[i].thread, NULL);
    return atomic_load(&team->answer);
}
