/* Null-window search. A node looks all its children up in the table before it searches any.
 *
 * Threads all start at the root. Each searches a node's first move, then puts off the moves that
 * another is inside; whoever finishes a position calls the others out of it.
 *
 * The includer defines SEARCH_SHAPE(team), a constant if it can be, and SEARCH_EXPAND(team). */
#include "engine/rules/stop.h"
#include "engine/solver/expand.h"
#include "engine/solver/team.h"

/* A look at another thread's path is a cache miss, which only so much work is worth. */
enum { SHARED_WORK = 256 };

/* One node's moves, while it is searched. Arrays are by move, from the left. */
struct frame {
    struct children children;
    struct slot slots[FIR_MOST_SIDE];
    struct bounds known[FIR_MOST_SIDE]; /* as the child's mover sees them */
    int queue[2 * FIR_MOST_SIDE];       /* rank * EXPAND_SLOTS + move, best first */
    uint8_t cells[FIR_MOST_SIDE];
    int moves, queued;
    int best;
};

static int search(struct worker *worker, const struct node *node, int beta);

static inline int first_cell(bitboard cells)
{
    if (sizeof cells > sizeof(uint64_t) && (uint64_t)cells == 0)
        return 64 + __builtin_ctzll((uint64_t)((wide_cells)cells >> 64));
    return __builtin_ctzll((uint64_t)cells);
}

static inline bitboard mirror(const struct shape *shape, bitboard cells)
{
    if (sizeof cells == sizeof(uint64_t) && shape->across == 8)
        return __builtin_bswap64((uint64_t)cells) >> (64 - 8 * shape->columns);
    const bitboard column = ((bitboard)1 << shape->across) - 1;
    bitboard image = 0;
    for (int i = 0; i < shape->columns; i++, cells >>= shape->across)
        image = image << shape->across | (cells & column);
    return image;
}

/* Tells the compiler where there are never tails, and where always. */
static inline struct slot slot_of(const struct worker *worker, const struct frame *frame, int move)
{
    struct slot slot = frame->slots[move];
    (void)worker;
    if (sizeof(bitboard) > sizeof(uint64_t))
        slot.has_tail = true;
    else if (SEARCH_SHAPE(worker->team)->is_standard)
        slot.has_tail = false;
    return slot;
}

static struct node child_of(const struct node *node, const struct frame *frame, int move)
{
    const bitboard disc = (bitboard)1 << frame->cells[move];
    return (struct node){.own = node->own ^ node->taken,
                         .taken = node->taken | disc,
                         .own_threats = node->other_threats & ~disc,
                         .other_threats = frame->children.threats[move],
                         .moves = frame->children.replies[move],
                         .count = node->count + 1};
}

/* A key is the last mover's discs, under a bit that marks each column's height. */
static inline void prefetch_children(const struct worker *worker, const struct node *node,
                                     struct frame *restrict frame)
{
    const struct team *team = worker->team;
    const struct shape *shape = SEARCH_SHAPE(team);
    const struct table table =
        node->count < shape->cells - LATE_EMPTIES ? team->table : worker->late_table;
    const int key_bits = shape_bits(shape);
    const bitboard base = node->own + node->taken + (bitboard)shape->bottom;
    const bool may_mirror = shape->is_standard || team->may_mirror;
    const bitboard image = may_mirror ? mirror(shape, base) : 0;
    int move = 0;
    for (bitboard moves = node->moves; moves; moves &= moves - 1, move++) {
        const int cell = first_cell(moves);
        const bitboard key = base + 2 * (moves & -moves);
        const bitboard mirrored = image + ((bitboard)2 << team->mirror_cells[cell]);
        frame->cells[move] = (uint8_t)cell;
        frame->slots[move] =
            table_slot(&table, may_mirror && mirrored < key ? mirrored : key, key_bits);
        __builtin_prefetch(frame->slots[move].bucket);
    }
    frame->moves = move;
}

static void consult_book(const struct book *book, const struct node *node, int cell,
                         struct bounds *known)
{
    fir_board board;
    board.discs[node->count % 2] = (fir_cells)(node->own | (bitboard)1 << cell);
    board.discs[1 - node->count % 2] = (fir_cells)(node->own ^ node->taken);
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

static inline void enqueue(struct frame *frame, int move, const int16_t *cell_ranks)
{
    const int rank = (int)frame->children.ranks[move] + cell_ranks[frame->cells[move]];
    const int entry = rank * EXPAND_SLOTS + move;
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
    const struct shape *shape = SEARCH_SHAPE(worker->team);
    const int16_t *cell_ranks = worker->team->cell_ranks[shape_role(shape, node->count)];
    frame->queued = 0;
    frame->best = -SCORE_LIMIT;
    uint64_t saved = 0;
    for (int move = 0; move < frame->moves; move++) {
        const uint64_t entry = slot_entry(slot_of(worker, frame, move));
        frame->known[move] = entry_bounds(entry);
        if (shape->is_standard && node->count < book->most_discs)
            consult_book(book, node, frame->cells[move], &frame->known[move]);
        const int score = settled(frame->known[move], beta);
        if (score == SCORE_UNKNOWN) {
            enqueue(frame, move, cell_ranks);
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
                              struct frame *frame, int move)
{
    const struct node child = child_of(node, frame, move);
    const uint64_t work_before = worker->work;
    const int score = search(worker, &child, 1 - beta);
    if (score == SCORE_UNKNOWN)
        return SCORE_UNKNOWN;
    struct bounds known = frame->known[move];
    if (score >= 1 - beta)
        known.low = score;
    else
        known.high = score;
    slot_store(slot_of(worker, frame, move), known, worker->work - work_before);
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
                              struct frame *frame, int move)
{
    const struct team *team = worker->team;
    const int discs = node->count + 1;
    const uint64_t key = frame->slots[move].rest;
    const uint64_t worth_a_look = worker->work + SHARED_WORK;
    for (;;) {
        frame->known[move] = entry_bounds(slot_entry(slot_of(worker, frame, move)));
        int score = settled(frame->known[move], beta);
        if (score != SCORE_UNKNOWN)
            return score;
        atomic_store_explicit(&worker->path[discs], key, memory_order_relaxed);
        score = search_move(worker, node, beta, frame, move);
        atomic_store_explicit(&worker->path[discs], 0, memory_order_relaxed);
        if (score != SCORE_UNKNOWN) {
            for (int i = 0; i < team->size && worker->work >= worth_a_look; i++)
                if (is_inside(&team->workers[i], discs, key))
                    worker_order_retreat(&team->workers[i], discs);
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
        const int move = frame->queue[i] & (EXPAND_SLOTS - 1);
        if (is_shared && i > 0 && i < first_round && worker->work >= worth_a_look &&
            is_taken(worker, node->count + 1, frame->slots[move].rest)) {
            frame->queue[frame->queued++] = move;
            continue;
        }
        const int score = is_shared ? search_shared_move(worker, node, beta, frame, move)
                                    : search_move(worker, node, beta, frame, move);
        if (score == SCORE_UNKNOWN)
            return SCORE_UNKNOWN;
        frame->best = score > frame->best ? score : frame->best;
    }
    return frame->best;
}

/* The contract is that of team_search(). */
static int search(struct worker *worker, const struct node *node, int beta)
{
    struct team *team = worker->team;
    const struct shape *shape = SEARCH_SHAPE(team);
    const int worst = -shape_win(shape, node->count + 4);
    if (worst >= beta || node->count >= shape->cells - 2)
        return worst;
    if (shape_win(shape, node->count + 3) < beta)
        return shape_win(shape, node->count + 3);
    worker->work++;
    if (++worker->nodes == worker->poll_at)
        worker_poll(worker);
    /* At every node: while the table's pages are first touched, a few nodes can take milliseconds.
     */
    if (stop_is_raised(worker->team->stop))
        worker_order_retreat(worker, FULL_RETREAT);
    if (atomic_load_explicit(&worker->retreat, memory_order_relaxed) <= node->count)
        return SCORE_UNKNOWN;

    struct frame frame;
    const bool is_last_look = shape_win(shape, node->count + 5) < beta;
    if (!is_last_look)
        prefetch_children(worker, node, &frame);
    const int floor = SEARCH_EXPAND(team)(shape, node, beta, &frame.children);
    if (floor >= beta)
        return floor;
    if (is_last_look)
        return shape_win(shape, node->count + 5);
    if (look_up_children(worker, node, beta, &frame))
        return frame.best;
    return search_queue(worker, node, beta, &frame);
}

static int search_root(struct worker *worker)
{
    const struct root *root = &worker->team->root;
    const struct node node = {(bitboard)root->own,         (bitboard)root->taken,
                              (bitboard)root->own_threats, (bitboard)root->other_threats,
                              (bitboard)root->moves,       root->count};
    return search(worker, &node, worker->team->beta);
}
