/* Iterative deepening alpha-beta search.
 *
 * Every line is followed to the same horizon, with no extensions or reductions. That is what makes
 * the first win found the fastest one, and the last loss found the slowest. */
#include "engine/bots/lookahead.h"

#include "engine/rules/bits.h"
#include "engine/rules/stop.h"

#include <stdlib.h>

/* A four made with the n-th disc of the game scores SCORE_WIN - n for its maker. */
enum { SCORE_WIN = EVALUATION_LIMIT + FIR_CELLS + 2, SCORE_BEYOND = SCORE_WIN + 1 };

enum { SMALL_TABLE_BITS = 10, LARGE_TABLE_BITS = 16 }; /* 16 KiB and 1 MiB */

static const int centre_first[FIR_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};

struct position {
    fir_cells own, taken; /* `own` is the mover's */
    int count;
};

struct entry {
    uint64_t key;
    int16_t lower, upper; /* bounds on the score at `horizon` */
    uint8_t horizon;
    uint8_t column; /* worth trying first at any horizon */
};

struct search {
    const struct lookahead_limits *limits;
    const fir_stop *stop;
    struct entry *table;
    int table_bits;
    int horizon; /* the last disc of the game that is seen */
    int nodes;
};

struct move {
    fir_cells cell;
    int score;
};

/* Highest score first. */
struct move_list {
    int count;
    struct move moves[FIR_COLUMNS];
};

static void list_insert(struct move_list *list, fir_cells cell, int score)
{
    int at = list->count++;
    for (; at > 0 && list->moves[at - 1].score < score; at--)
        list->moves[at] = list->moves[at - 1];
    list->moves[at] = (struct move){cell, score};
}

static struct position after(struct position position, fir_cells cell)
{
    return (struct position){position.own ^ position.taken, position.taken | cell,
                             position.count + 1};
}

static bool is_decided(int score)
{
    return abs(score) >= EVALUATION_LIMIT;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* The drops after which the opponent cannot win at once. */
static fir_cells surviving_drops(struct position position)
{
    const fir_cells threats = bits_threats(position.own ^ position.taken, position.taken);
    const fir_cells playable = bits_playable(position.taken);
    const fir_cells blocks = playable & threats;
    if (blocks & (blocks - 1))
        return 0;
    return (blocks ? blocks : playable) & ~(threats >> STEP_UP);
}

static int guess(const struct search *search, struct position position)
{
    const fir_cells other = position.own ^ position.taken;
    if (position.count % 2 == 0)
        return fir_evaluate((fir_board){{position.own, other}}, search->limits->minds_rows);
    return -fir_evaluate((fir_board){{other, position.own}}, search->limits->minds_rows);
}

/* Likeliest first: the `favourite` column, then by threats made, then from the centre outwards. */
static struct move_list order_drops(struct position position, fir_cells drops, int favourite)
{
    struct move_list list;
    list.count = 0;
    for (int i = 0; i < FIR_COLUMNS; i++) {
        const fir_cells cell = drops & bits_column(centre_first[i]);
        if (cell && centre_first[i] == favourite)
            list_insert(&list, cell, FIR_CELLS);
        else if (cell)
            list_insert(&list, cell,
                        bits_count(bits_threats(position.own | cell, position.taken | cell)));
    }
    return list;
}

/* The mover's score, if it lies between alpha and beta; otherwise a bound on that side.
 * The mover must have no winning drop. Once the stop is raised the result means nothing. */
static int negamax(struct search *search, struct position position, int alpha, int beta)
{
    search->nodes++;
    if (position.count == FIR_CELLS || stop_is_raised(search->stop))
        return 0;
    const fir_cells drops = surviving_drops(position);
    const int reply_disc = position.count + 2;
    if (!drops && reply_disc <= search->horizon)
        return reply_disc - SCORE_WIN;
    if (reply_disc >= search->horizon)
        return reply_disc >= FIR_CELLS ? 0 : guess(search, position);

    const uint64_t key = position.own + position.taken + BITS_BOTTOM;
    struct entry *entry =
        &search->table[(key * UINT64_C(0x9e3779b97f4a7c15)) >> (64 - search->table_bits)];
    const bool known = entry->key == key;
    if (known && entry->horizon == search->horizon) {
        if (entry->lower >= beta || entry->lower == entry->upper)
            return entry->lower;
        if (entry->upper <= alpha)
            return entry->upper;
    }

    const struct move_list list = order_drops(position, drops, known ? entry->column : -1);
    struct move best = {drops, -SCORE_BEYOND};
    for (int i = 0; i < list.count && best.score < beta; i++) {
        const fir_cells cell = list.moves[i].cell;
        const int score =
            -negamax(search, after(position, cell), -beta, -larger(alpha, best.score));
        if (score > best.score)
            best = (struct move){cell, score};
    }
    *entry = (struct entry){
        .key = key,
        .lower = (int16_t)(best.score > alpha ? best.score : -SCORE_BEYOND),
        .upper = (int16_t)(best.score < beta ? best.score : SCORE_BEYOND),
        .horizon = (uint8_t)search->horizon,
        .column = (uint8_t)bits_first_column(best.cell),
    };
    return best.score;
}

/* As negamax(), for any one drop in any unfinished game. */
static int score_drop(struct search *search, struct position position, fir_cells cell, int alpha,
                      int beta)
{
    if (bits_has_four(position.own | cell))
        return SCORE_WIN - (position.count + 1);
    const struct position next = after(position, cell);
    if (bits_threats(next.own, next.taken) & bits_playable(next.taken))
        return next.count + 1 - SCORE_WIN;
    return -negamax(search, next, -beta, -alpha);
}

/* Moves the horizon out by one disc, if the limits allow it. */
static bool deepen(struct search *search, struct position root)
{
    const struct lookahead_limits *limits = search->limits;
    if (search->horizon >= FIR_CELLS || search->horizon >= root.count + limits->plies ||
        (limits->nodes && search->nodes >= limits->nodes) || stop_is_raised(search->stop))
        return false;
    search->horizon++;
    return true;
}

/* Scores are exact down to the tolerance below the best one, and upper bounds below that. */
static struct move_list rank_drops(struct search *search, struct position root,
                                   const struct move_list *order)
{
    struct move_list ranked = {0};
    int floor = -SCORE_BEYOND;
    for (int i = 0; i < order->count; i++) {
        const fir_cells cell = order->moves[i].cell;
        const int score = score_drop(search, root, cell, floor, SCORE_BEYOND);
        list_insert(&ranked, cell, score);
        floor = larger(floor, score - search->limits->tolerance - 1);
    }
    return ranked;
}

static void keep_best(struct move_list *list, int tolerance)
{
    while (list->moves[list->count - 1].score < list->moves[0].score - tolerance)
        list->count--;
}

static int count_winning_drops(struct search *search, struct position position)
{
    const struct move_list list = order_drops(position, bits_playable(position.taken), -1);
    int wins = 0;
    for (int i = 0; i < list.count; i++)
        wins += score_drop(search, position, list.moves[i].cell, EVALUATION_LIMIT - 1,
                           EVALUATION_LIMIT) >= EVALUATION_LIMIT;
    return wins;
}

/* Ranks drops that lose equally late by how few replies keep the opponent's win. */
static struct move_list rank_losses(struct search *search, struct position root,
                                    const struct move_list *losses)
{
    struct move_list ranked;
    do {
        ranked.count = 0;
        for (int i = 0; i < losses->count; i++) {
            const fir_cells cell = losses->moves[i].cell;
            list_insert(&ranked, cell, -count_winning_drops(search, after(root, cell)));
        }
    } while (deepen(search, root));
    return ranked;
}

/* The better a drop scores, the likelier it is; equal ones are equally likely. */
static int draw_column(const struct move_list *list, int tolerance, fir_rng *rng)
{
    enum { GRAIN = 1024 };
    struct move_list drawn = {0};
    for (int i = 0; i < list->count; i++)
        list_insert(&drawn, list->moves[i].cell,
                    list->moves[i].score * GRAIN + fir_rng_below(rng, (tolerance + 1) * GRAIN));
    return bits_first_column(drawn.moves[0].cell);
}

static struct lookahead_choice choose(struct search *search, struct position root,
                                      fir_cells allowed, fir_rng *rng)
{
    struct move_list list = order_drops(root, allowed, -1);
    do
        list = rank_drops(search, root, &list);
    while (list.count > 1 && !is_decided(list.moves[0].score) && deepen(search, root));

    const int best = list.moves[0].score;
    const int tolerance = is_decided(best) ? 0 : search->limits->tolerance;
    keep_best(&list, tolerance);
    if (best <= -EVALUATION_LIMIT && list.count > 1) {
        list = rank_losses(search, root, &list);
        keep_best(&list, 0);
    }
    return (struct lookahead_choice){draw_column(&list, tolerance, rng), is_decided(best)};
}

fir_status fir_lookahead(fir_board board, fir_cells allowed, const struct lookahead_limits *limits,
                         fir_rng *rng, const fir_stop *stop, struct lookahead_choice *choice)
{
    const struct position root = {board.discs[fir_board_mover(board)],
                                  board.discs[FIR_FIRST] | board.discs[FIR_SECOND],
                                  fir_board_count(board)};
    struct search search = {
        .limits = limits,
        .stop = stop,
        .table_bits = limits->nodes ? LARGE_TABLE_BITS : SMALL_TABLE_BITS,
        .horizon = root.count + 2,
    };
    search.table = calloc((size_t)1 << search.table_bits, sizeof *search.table);
    if (!search.table)
        return FIR_NO_MEMORY;
    const struct lookahead_choice chosen = choose(&search, root, allowed, rng);
    free(search.table);
    if (stop_is_raised(stop))
        return FIR_STOPPED;
    *choice = chosen;
    return FIR_OK;
}
