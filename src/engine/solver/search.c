/* Null-window search. A node looks all its children up in the table before it searches any.
 *
 * Threads all start at the root. Each searches a node's first move, then puts off the moves that
 * another is inside; whoever finishes a position calls the others out of it. */
#include "engine/solver/search.h"

#include "engine/rules/stop.h"
#include "engine/solver/move_order.h"

#include <limits.h>

enum { POLL_NODES = 2048, NO_RETREAT = INT_MAX, FULL_RETREAT = -1 };

/* A look at another thread's path is a cache miss, which only so much work is worth. */
enum { SHARED_PLIES = 18, SHARED_WORK = 256 };

/* One node's moves, while it is searched. Arrays are by column. */
struct frame {
    struct children children;
    uint64_t keys[FIR_COLUMNS];
    struct slot slots[FIR_COLUMNS];
    struct bounds known[FIR_COLUMNS]; /* as the child's mover sees them */
    int queue[2 * FIR_COLUMNS];       /* rank * EXPAND_SLOTS + column, best first */
    int queued;
    int best;
};

static int search(struct worker *worker, const struct node *node, int beta);
static void recruit(struct team *team);

static void order_retreat(struct worker *worker, int discs)
{
    int now = atomic_load(&worker->retreat);
    while (now > discs && !atomic_compare_exchange_weak(&worker->retreat, &now, discs))
        continue;
}

static void report_nodes(struct worker *worker)
{
    atomic_fetch_add_explicit(&worker->team->nodes, worker->nodes, memory_order_relaxed);
    worker->nodes = 0;
}

static void poll_team(struct worker *worker)
{
    struct team *team = worker->team;
    report_nodes(worker);
    /* Not sooner: most questions are answered in less time than a thread takes to start. */
    if (worker == team->workers && !team->has_recruited)
        recruit(team);
}

static struct node child_of(const struct node *node, const struct frame *frame, int column)
{
    const fir_cells move = node->moves & bits_column(column);
    return (struct node){.own = node->own ^ node->taken,
                         .taken = node->taken | move,
                         .own_threats = node->other_threats & ~move,
                         .other_threats = frame->children.threats[column],
                         .moves = frame->children.replies[column],
                         .count = node->count + 1};
}

/* A key is the last mover's discs, under a bit that marks each column's height. */
static inline void prefetch_children(const struct table *table, const struct node *node,
                                     struct frame *frame)
{
    const uint64_t base = node->own + node->taken + BITS_BOTTOM;
    for (fir_cells moves = node->moves; moves; moves &= moves - 1) {
        const int column = bits_first_column(moves);
        const uint64_t key = base + 2 * (moves & -moves);
        const uint64_t mirrored = bits_mirror(key);
        frame->keys[column] = key < mirrored ? key : mirrored;
        frame->slots[column] = table_slot(table, frame->keys[column]);
        __builtin_prefetch(frame->slots[column].bucket);
    }
}

static void consult_book(const struct book *book, const struct node *node, int column,
                         struct bounds *known)
{
    fir_board board;
    board.discs[node->count % 2] = node->own | (node->moves & bits_column(column));
    board.discs[1 - node->count % 2] = node->own ^ node->taken;
    int score;
    if (book_find(book, board, &score))
        *known = (struct bounds){score, score};
}

/* Our bound by a move, if what is known of the child settles the question; else SCORE_UNKNOWN. */
static inline int settled(struct bounds child, int beta)
{
    if (-child.high >= beta)
        return -child.high;
    return -child.low < beta ? -child.low : SCORE_UNKNOWN;
}

static inline void enqueue(struct frame *frame, const struct node *node, int column, int cell)
{
    const int from_edge = column <= FIR_COLUMNS / 2 ? column : FIR_COLUMNS - 1 - column;
    const int rank = (int)frame->children.ranks[column] +
                     order_cells[node->count % 2][from_edge][cell % STEP_ACROSS];
    const int entry = rank * EXPAND_SLOTS + column;
    int place = frame->queued++;
    for (; place > 0 && frame->queue[place - 1] < entry; place--)
        frame->queue[place] = frame->queue[place - 1];
    frame->queue[place] = entry;
}

/* Queues the moves that need a search. True if a known one already reaches beta. */
static inline bool look_up_children(struct worker *worker, const struct node *node, int beta,
                                    struct frame *frame)
{
    const struct book *book = &worker->team->book;
    frame->queued = 0;
    frame->best = -SCORE_MAX;
    uint64_t saved = 0;
    for (fir_cells moves = node->moves; moves; moves &= moves - 1) {
        const int cell = __builtin_ctzll(moves);
        const int column = cell / STEP_ACROSS;
        const uint64_t entry = slot_entry(frame->slots[column]);
        frame->known[column] = entry_bounds(entry);
        if (node->count < book->most_discs)
            consult_book(book, node, column, &frame->known[column]);
        const int score = settled(frame->known[column], beta);
        if (score == SCORE_UNKNOWN) {
            enqueue(frame, node, column, cell);
            continue;
        }
        frame->best = score > frame->best ? score : frame->best;
        if (score >= beta) {
            worker->work += entry_work(entry);
            return true;
        }
        saved += entry_work(entry);
    }
    worker->work += saved;
    return false;
}

/* Returns our bound by this move, and stores it. */
static inline int search_move(struct worker *worker, const struct node *node, int beta,
                              struct frame *frame, int column)
{
    const struct node child = child_of(node, frame, column);
    const uint64_t work_before = worker->work;
    const int score = search(worker, &child, 1 - beta);
    if (score == SCORE_UNKNOWN)
        return SCORE_UNKNOWN;
    struct bounds known = frame->known[column];
    if (score >= 1 - beta)
        known.low = score;
    else
        known.high = score;
    slot_store(frame->slots[column], known, worker->work - work_before);
    return -score;
}

static bool is_inside(const struct worker *worker, int discs, uint64_t key)
{
    return atomic_load_explicit(&worker->path[discs], memory_order_relaxed) == key;
}

static bool is_taken(const struct worker *worker, int discs, uint64_t key)
{
    const struct team *team = worker->team;
    for (int i = 0; i < team->size; i++)
        if (&team->workers[i] != worker && is_inside(&team->workers[i], discs, key))
            return true;
    return false;
}

/* As search_move(), where another thread may get there first. */
static int search_shared_move(struct worker *worker, const struct node *node, int beta,
                              struct frame *frame, int column)
{
    const struct team *team = worker->team;
    const int discs = node->count + 1;
    const uint64_t key = frame->keys[column];
    const uint64_t worth_a_look = worker->work + SHARED_WORK;
    for (;;) {
        frame->known[column] = entry_bounds(slot_entry(frame->slots[column]));
        int score = settled(frame->known[column], beta);
        if (score != SCORE_UNKNOWN)
            return score;
        atomic_store_explicit(&worker->path[discs], key, memory_order_relaxed);
        score = search_move(worker, node, beta, frame, column);
        atomic_store_explicit(&worker->path[discs], 0, memory_order_relaxed);
        if (score != SCORE_UNKNOWN) {
            for (int i = 0; i < team->size && worker->work >= worth_a_look; i++)
                if (is_inside(&team->workers[i], discs, key))
                    order_retreat(&team->workers[i], discs);
            return score;
        }
        /* Called out of just this child, whose answer should now be in the table. */
        int expected = discs;
        if (!atomic_compare_exchange_strong(&worker->retreat, &expected, NO_RETREAT))
            return SCORE_UNKNOWN;
    }
}

static inline int search_queue(struct worker *worker, const struct node *node, int beta,
                               struct frame *frame)
{
    const bool is_shared = node->count < worker->team->shared_discs;
    const int first_round = frame->queued;
    const uint64_t worth_a_look = worker->work + SHARED_WORK;
    for (int i = 0; i < frame->queued && frame->best < beta; i++) {
        const int column = frame->queue[i] & (EXPAND_SLOTS - 1);
        if (is_shared && i > 0 && i < first_round && worker->work >= worth_a_look &&
            is_taken(worker, node->count + 1, frame->keys[column])) {
            frame->queue[frame->queued++] = column;
            continue;
        }
        const int score = is_shared ? search_shared_move(worker, node, beta, frame, column)
                                    : search_move(worker, node, beta, frame, column);
        if (score == SCORE_UNKNOWN)
            return SCORE_UNKNOWN;
        frame->best = score > frame->best ? score : frame->best;
    }
    return frame->best;
}

/* The contract is that of team_search(). */
static int search(struct worker *worker, const struct node *node, int beta)
{
    const int worst = -score_of_win(node->count + 4);
    if (worst >= beta || node->count >= FIR_CELLS - 2)
        return worst;
    if (score_of_win(node->count + 3) < beta)
        return score_of_win(node->count + 3);
    worker->work++;
    if (++worker->nodes == POLL_NODES)
        poll_team(worker);
    /* At every node: while the table's pages are first touched, a few nodes can take milliseconds.
     */
    if (stop_is_raised(worker->team->stop))
        order_retreat(worker, FULL_RETREAT);
    if (atomic_load_explicit(&worker->retreat, memory_order_relaxed) <= node->count)
        return SCORE_UNKNOWN;

    struct team *team = worker->team;
    struct frame frame;
    prefetch_children(node->count < LATE_DISCS ? &team->table : &worker->late_table, node, &frame);
    const int floor = team->expand(node, beta, &frame.children);
    if (floor >= beta)
        return floor;
    if (score_of_win(node->count + 5) < beta)
        return score_of_win(node->count + 5);
    if (look_up_children(worker, node, beta, &frame))
        return frame.best;
    return search_queue(worker, node, beta, &frame);
}

static void *answer_question(void *argument)
{
    struct worker *worker = argument;
    struct team *team = worker->team;
    const int score = search(worker, &team->root, team->beta);
    report_nodes(worker);
    if (score != SCORE_UNKNOWN)
        atomic_store(&team->answer, score);
    for (int i = 0; i < team->size; i++)
        order_retreat(&team->workers[i], FULL_RETREAT);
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

int team_search(struct team *team, const struct node *node, int beta, const fir_stop *stop)
{
    const int deepest = node->count + SHARED_PLIES;
    team->root = *node;
    team->beta = beta;
    team->stop = stop;
    team->shared_discs = team->size == 1 ? 0 : deepest < LATE_DISCS ? deepest : LATE_DISCS;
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
