/* One question, "is the score at least beta?", answered by a team of threads. */
#ifndef ENGINE_SOLVER_SEARCH_H
#define ENGINE_SOLVER_SEARCH_H

#include "engine/solver/book.h"
#include "engine/solver/expand.h"
#include "engine/solver/table.h"

#include <pthread.h>

enum { CACHE_LINE = 64, SCORE_UNKNOWN = FIR_NO_SCORE };

/* Late positions are many and cheap. Each thread keeps them in a table that fits its cache, and
 * spares itself a trip to memory. */
enum { LATE_DISCS = 26, LATE_TABLE_BYTES = 512 << 10 };

struct worker {
    /* Others read this: the key of each early position that it is inside, by disc count. */
    _Alignas(CACHE_LINE) _Atomic uint64_t path[LATE_DISCS + 1];
    /* Others lower this: leave every position with this many discs or more. */
    _Alignas(CACHE_LINE) atomic_int retreat;
    _Alignas(CACHE_LINE) struct team *team;
    struct table late_table;
    uint64_t nodes; /* not yet added to the team's */
    uint64_t work;  /* nodes, and those that table entries stood in for */
    pthread_t thread;
};

struct team {
    struct table table;
    struct book book;
    expand_function *expand;
    struct worker *workers; /* the first is the caller's own thread */
    int size;
    _Atomic uint64_t nodes;

    /* The question at hand. */
    struct node root;
    int beta;
    const fir_stop *stop;
    int shared_discs; /* threads divide the moves of positions with fewer discs than this */
    int started;
    bool has_recruited;
    atomic_int answer;
};

/* Returns a bound on the node's score: a lower one that is at least `beta`, or else an upper one.
 * SCORE_UNKNOWN if stopped; nothing unproved is ever stored. The node must have a move. */
int team_search(struct team *team, const struct node *node, int beta, const fir_stop *stop);

#endif
