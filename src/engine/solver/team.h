/* One question, "is the score at least beta?", answered by a team of threads. */
#ifndef ENGINE_SOLVER_TEAM_H
#define ENGINE_SOLVER_TEAM_H

#include "engine/solver/book.h"
#include "engine/solver/table.h"

#include <limits.h>
#include <pthread.h>

enum { CACHE_LINE = 64, SCORE_UNKNOWN = FIR_NO_SCORE };
enum { NO_RETREAT = INT_MAX, FULL_RETREAT = -1 };

/* Late positions are many and cheap. Each thread keeps them in a table that fits its cache, and
 * spares itself a trip to memory. */
enum { LATE_EMPTIES = 16, LATE_TABLE_BYTES = 512 << 10 };

/* A node, whatever the size of its bitboards. */
struct root {
    wide_cells own, taken, own_threats, other_threats, moves;
    int count;
};

struct worker {
    /* Others read this: a hash of each early position that it is inside, by disc count. */
    _Alignas(CACHE_LINE) _Atomic uint64_t path[MOST_CELLS - LATE_EMPTIES + 1];
    /* Others lower this: leave every position with this many discs or more. */
    _Alignas(CACHE_LINE) atomic_int retreat;
    _Alignas(CACHE_LINE) struct team *team;
    struct table late_table;
    uint64_t nodes; /* not yet added to the team's */
    uint64_t poll_at;
    uint64_t work; /* nodes, and those that table entries stood in for */
    pthread_t thread;
};

struct team {
    struct table table;
    struct book book;
    const struct kernel *kernel;
    struct worker *workers; /* the first is the caller's own thread */
    int size;
    _Atomic uint64_t nodes;

    /* The board that the tables are about. Arrays are by the bit of a cell. */
    struct shape shape;
    int16_t cell_ranks[2][MOST_BITS]; /* for each role */
    uint8_t mirror_cells[MOST_BITS];

    /* The question at hand. */
    struct root root;
    bool may_mirror; /* whether two positions that follow can be mirror images */
    uint64_t *budget;
    int beta;
    const fir_stop *stop;
    int shared_discs; /* threads divide the moves of positions with fewer discs than this */
    int started;
    bool has_recruited;
    atomic_int answer;
};

/* The tables must hold nothing of another shape. */
void team_set_shape(struct team *team, const struct shape *shape);

/* Returns a bound on the root's score: a lower one that is at least `beta`, or else an upper one.
 * SCORE_UNKNOWN if stopped, or out of a `budget` that is not NULL or 0; nothing unproved is ever
 * stored. The root must have a move. */
int team_search(struct team *team, const struct root *root, int beta, uint64_t *budget,
                const fir_stop *stop);

/* For the search itself. */
void worker_poll(struct worker *worker);
void worker_order_retreat(struct worker *worker, int discs);

/* search_body.h, compiled three times. Each is one thread's part in team_search(). */
int search_standard(struct worker *worker);
int search_narrow(struct worker *worker);
int search_wide(struct worker *worker);

#endif
