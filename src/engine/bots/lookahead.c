/* Iterative deepening alpha-beta search.
 *
 * Every line is followed to the same horizon, with no extensions or reductions. That is what makes
 * the first win found the fastest one, and the last loss found the slowest. */
#include "engine/bots/lookahead.h"

#include "engine/rules/stop.h"

#include <limits.h>
#include <stdlib.h>

/* A line made with the n-th move of the game scores SCORE_WIN - n for its maker. */
enum { SCORE_WIN = EVALUATION_LIMIT + FIR_MOST_MOVES + 2, SCORE_BEYOND = SCORE_WIN + 1 };

enum { SMALL_TABLE_BITS = 10, LARGE_TABLE_BITS = 16 }; /* 16 KiB and 1 MiB */
enum { COUNT_PLACE = GRID_BITS - 8 };                  /* in a key */

struct entry {
    uint64_t key;
    int16_t lower, upper; /* bounds on the score at `horizon` */
    uint8_t horizon;
    uint8_t place; /* of the move that is worth trying first at any horizon */
};

struct search {
    const struct grid *grid;
    const struct lookahead_limits *limits;
    const fir_stop *stop;
    struct entry *table;
    uint64_t *high_keys; /* the rest of each entry's key; NULL where 64 bits hold it all */
    int table_bits;
    int horizon; /* the last move of the game that is seen */
    int nodes, most_nodes;
    bool only_proves; /* every guess is 0 */
};

struct move {
    int place; /* of its cell */
    int score;
};

/* Highest score first. */
struct move_list {
    int count;
    struct move moves[FIR_MOVE_LIMIT];
};

static void list_insert(struct move_list *list, int place, int score)
{
    int at = list->count++;
    for (; at > 0 && list->moves[at - 1].score < score; at--)
        list->moves[at] = list->moves[at - 1];
    list->moves[at] = (struct move){place, score};
}

static bool is_decided(int score)
{
    return abs(score) >= EVALUATION_LIMIT;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* From then on, what the search returns means nothing. */
static bool is_cut_short(const struct search *search)
{
    return search->nodes >= search->most_nodes || stop_is_raised(search->stop);
}

/* Likeliest first: the `favourite` place, then drops by threats made, then from the centre
 * outwards. */
static void order_moves(const struct grid *grid, const struct position *position, wide_cells moves,
                        int favourite, struct move_list *list)
{
    list->count = 0;
    if (cells_lowest(moves) == moves) {
        list_insert(list, cells_place(moves), 0);
        return;
    }
    for (int i = 0; i < grid->rules.columns; i++) {
        for (wide_cells rest = moves & grid->centre_first[i]; rest; rest &= rest - 1) {
            const wide_cells cell = cells_lowest(rest);
            const int place = cells_place(cell);
            if (place == favourite)
                list_insert(list, place, GRID_BITS);
            else if (cell & (position->taken | grid->draw))
                list_insert(list, place, -1);
            else
                list_insert(
                    list, place,
                    cells_count(grid_threats(grid, position->own | cell, position->taken | cell)));
        }
    }
}

/* The mover's score, if it lies between alpha and beta; otherwise a bound on that side.
 * The mover must have no winning move. */
static int negamax(struct search *search, const struct position *position, int alpha, int beta)
{
    const struct grid *grid = search->grid;
    const int reply = position->count + 2;
    search->nodes++;
    if (reply > grid->last || is_cut_short(search))
        return 0;
    const wide_cells moves = grid_surviving_moves(grid, position);
    if (!moves && reply <= search->horizon)
        return reply - SCORE_WIN;
    if (reply >= search->horizon)
        return reply == grid->last || search->only_proves
                   ? 0
                   : evaluate(grid, position, search->limits->minds_rows);

    /* With pops, the discs no longer tell the number of moves. */
    const wide_cells key = grid_key(grid, position) |
                           (wide_cells)(grid->rules.pops ? position->count : 0) << COUNT_PLACE;
    const uint64_t high = (uint64_t)(key >> GRID_HALF), mix = UINT64_C(0x9e3779b97f4a7c15);
    const size_t slot =
        ((uint64_t)key ^ (high * mix + (high >> 32))) * mix >> (64 - search->table_bits);
    struct entry *entry = &search->table[slot];
    const bool known =
        entry->key == (uint64_t)key && (!search->high_keys || search->high_keys[slot] == high);
    if (known && entry->horizon == search->horizon) {
        if (entry->lower >= beta || entry->lower == entry->upper)
            return entry->lower;
        if (entry->upper <= alpha)
            return entry->upper;
    }

    struct move_list list;
    order_moves(grid, position, moves, known ? entry->place : -1, &list);
    const wide_cells drawing = grid->rules.pops ? grid_drawing_moves(grid, position) : 0;
    struct move best = {0, -SCORE_BEYOND};
    for (int i = 0; i < list.count && best.score < beta; i++) {
        const wide_cells cell = cell_at(list.moves[i].place);
        int score = 0;
        if (!(cell & drawing)) {
            const struct position next = grid_after(grid, position, cell);
            score = -negamax(search, &next, -beta, -larger(alpha, best.score));
        }
        if (score > best.score)
            best = (struct move){list.moves[i].place, score};
    }
    *entry = (struct entry){
        .key = (uint64_t)key,
        .lower = (int16_t)(best.score > alpha ? best.score : -SCORE_BEYOND),
        .upper = (int16_t)(best.score < beta ? best.score : SCORE_BEYOND),
        .horizon = (uint8_t)search->horizon,
        .place = (uint8_t)best.place,
    };
    if (search->high_keys)
        search->high_keys[slot] = high;
    return best.score;
}

/* As negamax(), for any one move in any unfinished game. */
static int score_move(struct search *search, const struct position *position, int place, int alpha,
                      int beta)
{
    const struct grid *grid = search->grid;
    const wide_cells cell = cell_at(place);
    if (cell & grid_winning_moves(grid, position))
        return SCORE_WIN - (position->count + 1);
    if (cell & grid_fatal_pops(grid, position))
        return position->count + 1 - SCORE_WIN;
    if (cell & grid_drawing_moves(grid, position))
        return 0;
    const struct position next = grid_after(grid, position, cell);
    if (grid_winning_moves(grid, &next))
        return next.count + 1 - SCORE_WIN;
    return -negamax(search, &next, -beta, -alpha);
}

/* Moves the horizon out by one, if the limits allow it. */
static bool deepen(struct search *search, const struct position *root)
{
    const struct lookahead_limits *limits = search->limits;
    if (search->horizon >= search->grid->last || search->horizon >= root->count + limits->plies ||
        (limits->nodes && search->nodes >= limits->nodes) || is_cut_short(search))
        return false;
    search->horizon++;
    return true;
}

/* Scores are exact down to the tolerance below the best one, and upper bounds below that. */
static void rank_moves(struct search *search, const struct position *root, struct move_list *list)
{
    struct move_list ranked = {0};
    int floor = -SCORE_BEYOND;
    for (int i = 0; i < list->count; i++) {
        const int score = score_move(search, root, list->moves[i].place, floor, SCORE_BEYOND);
        list_insert(&ranked, list->moves[i].place, score);
        floor = larger(floor, score - search->limits->tolerance - 1);
    }
    if (!is_cut_short(search))
        *list = ranked;
}

static void keep_best(struct move_list *list, int tolerance)
{
    while (list->moves[list->count - 1].score < list->moves[0].score - tolerance)
        list->count--;
}

static int count_winning_moves(struct search *search, const struct position *position)
{
    struct move_list list;
    order_moves(search->grid, position, grid_moves(search->grid, position), -1, &list);
    int wins = 0;
    for (int i = 0; i < list.count; i++)
        wins += score_move(search, position, list.moves[i].place, EVALUATION_LIMIT - 1,
                           EVALUATION_LIMIT) >= EVALUATION_LIMIT;
    return wins;
}

/* Ranks moves that lose equally late by how few replies keep the opponent's win. */
static struct move_list rank_losses(struct search *search, const struct position *root,
                                    const struct move_list *losses)
{
    struct move_list settled = *losses;
    do {
        struct move_list ranked = {0};
        for (int i = 0; i < losses->count; i++) {
            const int place = losses->moves[i].place;
            const struct position next = grid_after(search->grid, root, cell_at(place));
            list_insert(&ranked, place, -count_winning_moves(search, &next));
        }
        if (!is_cut_short(search))
            settled = ranked;
    } while (deepen(search, root));
    return settled;
}

/* The better a move scores, the likelier it is; equal ones are equally likely. */
static wide_cells draw_move(const struct move_list *list, int tolerance, fir_rng *rng)
{
    enum { GRAIN = 1024 };
    struct move_list drawn = {0};
    for (int i = 0; i < list->count; i++)
        list_insert(&drawn, list->moves[i].place,
                    list->moves[i].score * GRAIN + fir_rng_below(rng, (tolerance + 1) * GRAIN));
    return cell_at(drawn.moves[0].place);
}

static bool search_open(struct search *search, const struct position *root)
{
    const struct lookahead_limits *limits = search->limits;
    search->table_bits = limits->nodes ? LARGE_TABLE_BITS : SMALL_TABLE_BITS;
    search->horizon = root->count + 2;
    search->most_nodes = limits->most_nodes ? limits->most_nodes : INT_MAX;
    const bool is_wide = search->grid->rules.pops || search->grid->top >> GRID_HALF;
    const size_t slots = (size_t)1 << search->table_bits;
    search->table = calloc(slots, sizeof(struct entry) + (is_wide ? sizeof(uint64_t) : 0));
    if (search->table && is_wide)
        search->high_keys = (uint64_t *)(search->table + slots);
    return search->table;
}

static fir_status search_close(struct search *search)
{
    free(search->table);
    return stop_is_raised(search->stop) ? FIR_STOPPED : FIR_OK;
}

fir_status lookahead_choose(const struct grid *grid, const struct position *root,
                            wide_cells allowed, const struct lookahead_limits *limits, fir_rng *rng,
                            const fir_stop *stop, struct lookahead_choice *choice)
{
    struct search search = {.grid = grid, .limits = limits, .stop = stop};
    if (!search_open(&search, root))
        return FIR_NO_MEMORY;
    struct move_list list = {0};
    order_moves(grid, root, allowed, -1, &list);
    do
        rank_moves(&search, root, &list);
    while (list.count > 1 && !is_decided(list.moves[0].score) && deepen(&search, root));

    const int best = list.moves[0].score;
    const int tolerance = is_decided(best) ? 0 : limits->tolerance;
    keep_best(&list, tolerance);
    if (best <= -EVALUATION_LIMIT && list.count > 1) {
        list = rank_losses(&search, root, &list);
        keep_best(&list, 0);
    }
    *choice = (struct lookahead_choice){draw_move(&list, tolerance, rng), is_decided(best)};
    return search_close(&search);
}

/* A move's score as the library gives it, if this horizon proves it. */
static int proved_score(struct search *search, const struct position *root, wide_cells move)
{
    const int last = search->grid->last;
    const int score = score_move(search, root, cells_place(move), -SCORE_BEYOND, SCORE_BEYOND);
    if (is_decided(score))
        return (score > 0 ? 1 : -1) * ((last + 2 - (SCORE_WIN - abs(score))) / 2);
    return search->horizon >= last || move & grid_drawing_moves(search->grid, root)
               ? 0
               : FIR_NOT_PROVED;
}

fir_status lookahead_prove(const struct grid *grid, const struct position *root, int nodes,
                           const fir_stop *stop, int scores[FIR_MOVE_LIMIT])
{
    const struct lookahead_limits limits = {
        .plies = FIR_MOST_MOVES, .nodes = nodes, .most_nodes = nodes};
    struct search search = {.grid = grid, .limits = &limits, .stop = stop, .only_proves = true};
    if (!search_open(&search, root))
        return FIR_NO_MEMORY;
    wide_cells open = grid_moves(grid, root);
    for (wide_cells rest = open; rest; rest &= rest - 1)
        scores[grid_move_number(grid, root, cells_lowest(rest))] = FIR_NOT_PROVED;
    do {
        for (wide_cells rest = open; rest; rest &= rest - 1) {
            const wide_cells move = cells_lowest(rest);
            const int score = proved_score(&search, root, move);
            if (score != FIR_NOT_PROVED && !is_cut_short(&search)) {
                scores[grid_move_number(grid, root, move)] = score;
                open ^= move;
            }
        }
    } while (open && deepen(&search, root));
    return search_close(&search);
}
