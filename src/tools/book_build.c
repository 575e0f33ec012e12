/* Solves the positions of the opening book, and appends them to a log.
 *
 * First every position with 10 discs, on one large table; the shallower ones follow from those.
 * Then the children of the costliest positions, and theirs in turn, down to a floor of cost.
 * Stop it at any time: a new run skips what its logs hold. */
#include "engine/solver/solver.h"
#include "tools/book_log.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

static const char usage[] =
    "[-t THREADS] [-m MIB] [-s SHARD/SHARDS] [-c COST] [-l LIMIT] LOG [OTHER_LOG...]\n"
    "  -s  solve one share of the positions, counted from 0; then run once with every log\n"
    "  -c  go on below positions that cost at least this (log2 of nodes; default 25)\n"
    "  -l  stop after this many positions";

enum { MAX_THREADS = 64, REPORT_SECONDS = 10, HIGHEST_COST = 40 };

struct builder {
    fir_solver *solvers[MAX_THREADS];
    int threads, memory_mib, shard, shards, least_cost;
    size_t limit;
    struct records known;
    FILE *log;

    /* The batch at hand. Threads fill in its records. */
    struct records batch;
    const char *title;
    atomic_size_t next;
    atomic_int seats;
    pthread_mutex_t lock; /* for the log and what follows */
    size_t done;
    time_t started, reported;
};

static void checkpoint(struct builder *builder)
{
    if (fflush(builder->log) != 0 || fsync(fileno(builder->log)) != 0)
        fail("the log", strerror(errno));
    builder->reported = time(NULL);
    const double seconds = difftime(builder->reported, builder->started);
    const double left = (double)(builder->batch.count - builder->done) / (double)builder->done;
    (void)fprintf(stderr, "%s: %zu of %zu in %.0f s, about %.0f s to go\n", builder->title,
                  builder->done, builder->batch.count, seconds, seconds * left);
}

static uint64_t solve(const struct builder *builder, fir_solver *solver, book_key key)
{
    const fir_board board = book_key_board(key);
    int score;
    if (fir_board_count(board) < BOOK_FULL_DISCS &&
        score_from_children(&builder->known, board, &score))
        return record_of(key, 0, score);
    if (fir_solve(solver, board, NULL, &score) != FIR_OK)
        fail("book", "out of memory");
    return record_of(key, solver_last_cost(solver), score);
}

static void *work(void *argument)
{
    struct builder *builder = argument;
    fir_solver *solver = builder->solvers[builder->seats++];
    for (size_t i = builder->next++; i < builder->batch.count; i = builder->next++) {
        uint64_t *record = &builder->batch.items[i];
        *record = solve(builder, solver, record_key(*record));
        pthread_mutex_lock(&builder->lock);
        write_number(builder->log, *record, RECORD_BYTES);
        if (++builder->done == builder->batch.count ||
            time(NULL) - builder->reported >= REPORT_SECONDS)
            checkpoint(builder);
        pthread_mutex_unlock(&builder->lock);
    }
    return NULL;
}

static bool is_wanted(const struct builder *builder, book_key key)
{
    /* By the left columns' heights: neighbours share the most work. */
    const uint64_t neighbourhood = key >> (BOOK_MAX_DISCS + 6);
    int score;
    return neighbourhood % (uint64_t)builder->shards == (uint64_t)builder->shard &&
           !obvious_score(book_key_board(key), &score) && !records_find(&builder->known, key);
}

/* Solves those of the sorted `positions` that are still wanted, and frees them. Returns how many.
 */
static size_t run_batch(struct builder *builder, struct records positions, const char *title)
{
    size_t count = 0;
    for (size_t i = 0; i < positions.count && count < builder->limit; i++)
        if (is_wanted(builder, record_key(positions.items[i])))
            positions.items[count++] = positions.items[i];
    positions.count = count;
    builder->limit -= count;
    builder->batch = positions;
    builder->title = title;
    builder->next = builder->done = 0;
    builder->seats = 0;
    builder->started = builder->reported = time(NULL);

    pthread_t threads[MAX_THREADS];
    const int thread_count = builder->threads;
    for (int i = 0; i < thread_count; i++)
        if (pthread_create(&threads[i], NULL, work, builder) != 0)
            fail("book", "cannot start a thread");
    for (int i = 0; i < thread_count; i++)
        pthread_join(threads[i], NULL);
    for (size_t i = 0; i < count; i++)
        records_add(&builder->known, positions.items[i]);
    if (count > 0)
        records_sort(&builder->known);
    free(positions.items);
    return count;
}

static struct records children_of_costly(const struct records *known, int cost)
{
    struct records children = {0};
    for (size_t i = 0; i < known->count; i++) {
        const uint64_t record = known->items[i];
        if (record_cost(record) >= cost && record_discs(record) >= BOOK_FULL_DISCS &&
            record_discs(record) < BOOK_MAX_DISCS)
            add_children(&children, record_key(record));
    }
    records_sort(&children);
    return children;
}

static void build(struct builder *builder)
{
    char title[40];
    /* One shard lacks the children that the shallower positions follow from. */
    const int shallowest = builder->shards == 1 ? 0 : BOOK_FULL_DISCS;
    for (int discs = BOOK_FULL_DISCS; discs >= shallowest && builder->limit > 0; discs--) {
        (void)snprintf(title, sizeof title, "%d discs", discs);
        (void)run_batch(builder, positions_with(discs), title);
    }
    for (int cost = HIGHEST_COST; cost >= builder->least_cost && builder->limit > 0; cost--) {
        (void)snprintf(title, sizeof title, "below cost %d", cost);
        while (run_batch(builder, children_of_costly(&builder->known, cost), title) > 0)
            continue;
    }
}

static int number(const char *text, char ending, int least, int most)
{
    char *end;
    const long value = strtol(text, &end, 10);
    if (end == text || *end != ending || value < least || value > most)
        fail("usage: book_build", usage);
    return (int)value;
}

static void read_options(struct builder *builder, int argc, char *argv[])
{
    for (int option; (option = getopt(argc, argv, "t:m:s:c:l:")) != -1;) {
        if (option == 't') {
            builder->threads = number(optarg, '\0', 1, MAX_THREADS);
        } else if (option == 'm') {
            builder->memory_mib = number(optarg, '\0', 1, INT32_MAX);
        } else if (option == 'c') {
            builder->least_cost = number(optarg, '\0', 1, HIGHEST_COST + 1);
        } else if (option == 'l') {
            builder->limit = (size_t)number(optarg, '\0', 1, INT32_MAX);
        } else if (option == 's' && strchr(optarg, '/')) {
            builder->shards = number(strchr(optarg, '/') + 1, '\0', 1, INT32_MAX);
            builder->shard = number(optarg, '/', 0, builder->shards - 1);
        } else {
            fail("usage: book_build", usage);
        }
    }
    if (optind == argc)
        fail("usage: book_build", usage);
}

int main(int argc, char *argv[])
{
    static struct builder builder = {.threads = 2,
                                     .memory_mib = 4096,
                                     .shards = 1,
                                     .least_cost = 25,
                                     .limit = SIZE_MAX,
                                     .lock = PTHREAD_MUTEX_INITIALIZER};
    read_options(&builder, argc, argv);
    builder.log = fopen(argv[optind], "ab");
    if (!builder.log ||
        ftruncate(fileno(builder.log),
                  (off_t)(records_read(&builder.known, argv[optind]) * RECORD_BYTES)) != 0)
        fail(argv[optind], strerror(errno));
    for (int i = optind + 1; i < argc; i++)
        (void)records_read(&builder.known, argv[i]);
    records_sort(&builder.known);

    for (int i = 0; i < builder.threads; i++) {
        builder.solvers[i] = fir_solver_new(1, (size_t)builder.memory_mib, FIR_SOLVER_NO_BOOK);
        if (!builder.solvers[i] ||
            (i > 0 && !solver_share_table(builder.solvers[i], builder.solvers[0])))
            fail("book", "out of memory");
    }
    build(&builder);
    for (int i = builder.threads - 1; i >= 0; i--)
        fir_solver_free(builder.solvers[i]);
    free(builder.known.items);
    return fclose(builder.log) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
