/* Finds a game that leads to a board, by taking back its moves, the last one first. */
#include "engine/rules/move_finder.h"

#include "engine/rules/bits.h"
#include "engine/rules/game.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A search that goes wrong early stays wrong for long, so a large board gets many short tries. */
enum { FIRST_TRY_STEPS = 20000, TRY_STEPS = 1000, DROP_TRIES = 150, POP_TRIES = 100 };

/* A prime. The standard board has 7^7 shapes at most, and fits. */
enum { MOST_SLOTS = 131071 };

struct finder {
    struct game board; /* the rules and the discs to reach */
    fir_area discs[2];
    int total;
    uint8_t heights[FIR_MOST_SIDE];     /* of what is left */
    uint8_t edges_first[FIR_MOST_SIDE]; /* people start in the centre */
    uint8_t moves[FIR_MOST_MOVES];      /* the last one first */
    int count;                          /* of the moves, once found */

    /* One try */
    bool is_shuffled;
    fir_rng rng;
    int steps_left;
    bool is_cut_short; /* so that finding nothing proves nothing */

    /* Without pops, what is left is known by its heights, which are the digits of its "shape". */
    uint64_t place_values[FIR_MOST_SIDE];
    uint8_t *dead_ends; /* a bit for each shape */
    uint16_t *owners;   /* if shapes must share the slots of `dead_ends`: who has each one now */
};

static bool is_over(const struct game *rules, const wide_cells discs[2])
{
    return game_has_line(rules, discs[FIR_FIRST]) || game_has_line(rules, discs[FIR_SECOND]);
}

static bool take_step(struct finder *finder)
{
    finder->is_cut_short |= finder->steps_left == 0;
    return finder->steps_left > 0 && finder->steps_left-- > 0;
}

/* Roughly the highest first, which keeps the most columns to choose from. */
static void shuffle_columns(struct finder *finder, uint8_t order[FIR_MOST_SIDE])
{
    int ranks[FIR_MOST_SIDE];
    uint64_t noise = fir_rng_next(&finder->rng);
    for (int column = 0; column < finder->board.columns; column++, noise >>= 6) {
        const int rank = 16 * finder->heights[column] + (int)(noise % 64);
        int place = column;
        for (; place > 0 && ranks[place - 1] < rank; place--) {
            ranks[place] = ranks[place - 1];
            order[place] = order[place - 1];
        }
        ranks[place] = rank;
        order[place] = (uint8_t)column;
    }
}

/* Drops alone */

static uint8_t *slot_of(const struct finder *finder, uint64_t shape)
{
    const uint64_t number = shape / CHAR_BIT;
    if (!finder->owners)
        return &finder->dead_ends[number];
    const size_t slot = number % MOST_SLOTS;
    if (finder->owners[slot] != number / MOST_SLOTS) {
        finder->owners[slot] = (uint16_t)(number / MOST_SLOTS);
        finder->dead_ends[slot] = 0;
    }
    return &finder->dead_ends[slot];
}

/* Only the last disc may make a line. */
static bool may_be_last(const struct finder *finder, int side, int column)
{
    wide_cells before[] = {finder->board.discs[FIR_FIRST], finder->board.discs[FIR_SECOND]};
    before[side] ^= game_cell(&finder->board, column, finder->heights[column] - 1);
    return !is_over(&finder->board, before);
}

static bool take_off(struct finder *finder, int count, uint64_t shape)
{
    if (count == 0)
        return true;
    if (!take_step(finder))
        return false;
    uint8_t shuffled[FIR_MOST_SIDE] = {0};
    if (finder->is_shuffled)
        shuffle_columns(finder, shuffled);
    const uint8_t *order = finder->is_shuffled ? shuffled : finder->edges_first;
    const int side = (count - 1) % 2;
    for (int i = 0; i < finder->board.columns && !finder->is_cut_short; i++) {
        const uint8_t column = order[i];
        if (!(finder->discs[side].columns[column] << 1 >> finder->heights[column] & 1))
            continue;
        const uint64_t next = shape - finder->place_values[column];
        if (*slot_of(finder, next) >> next % CHAR_BIT & 1 ||
            (count == finder->total && !may_be_last(finder, side, column)))
            continue;
        finder->moves[finder->total - count] = column;
        finder->heights[column]--;
        const bool reached = take_off(finder, count - 1, next);
        finder->heights[column]++;
        if (reached)
            return true;
    }
    if (!finder->is_cut_short)
        *slot_of(finder, shape) |= (uint8_t)(1U << shape % CHAR_BIT);
    return false;
}

static fir_status find_drops(struct finder *finder)
{
    const int columns = finder->board.columns;
    uint64_t shapes = 1;
    for (int i = 0; i < columns; i++) {
        finder->edges_first[i] = (uint8_t)(i % 2 ? i / 2 : columns - 1 - i / 2);
        finder->place_values[i] = shapes;
        shapes *= finder->heights[i] + 1U;
    }
    const bool is_small = shapes / CHAR_BIT < MOST_SLOTS;
    finder->dead_ends = calloc(is_small ? shapes / CHAR_BIT + 1 : MOST_SLOTS, 1);
    finder->owners = is_small ? NULL : calloc(MOST_SLOTS, sizeof *finder->owners);
    fir_status status =
        finder->dead_ends && (is_small || finder->owners) ? FIR_NOT_FOUND : FIR_NO_MEMORY;
    finder->steps_left = is_small ? INT_MAX : FIRST_TRY_STEPS;
    finder->count = finder->total;
    for (int i = 0; i < DROP_TRIES && status == FIR_NOT_FOUND; i++) {
        finder->is_shuffled = i > 0;
        finder->is_cut_short = false;
        if (take_off(finder, finder->total, shapes - 1))
            status = FIR_OK;
        else if (!finder->is_cut_short)
            status = FIR_UNREACHABLE;
        finder->steps_left = TRY_STEPS;
    }
    free(finder->dead_ends);
    free(finder->owners);
    return status;
}

/* With pops */

static fir_status replay(const struct finder *finder, struct game *game)
{
    *game = game_emptied(&finder->board);
    fir_status status = FIR_OK;
    for (int i = finder->count - 1; i >= 0 && status == FIR_OK; i--)
        status = game_play(game, finder->moves[i]);
    return status;
}

/* Takes back a move of `side`, if it can have been the last one. */
static bool undo(const struct finder *finder, wide_cells discs[2], int side, int move)
{
    const struct game *rules = &finder->board;
    const int column = move % FIR_POP;
    const int height = finder->heights[column];
    if (move < FIR_POP) {
        const wide_cells top = height > 0 ? discs[side] & game_cell(rules, column, height - 1) : 0;
        discs[side] ^= top;
        return top != 0;
    }
    for (int each = 0; each < 2; each++)
        discs[each] += discs[each] & game_column(rules, column);
    discs[side] |= game_cell(rules, column, 0);
    return height < rules->rows;
}

/* Every move adds or removes a disc, so the number that are `left` tells who moved last. */
static bool take_back(struct finder *finder, const wide_cells discs[2], int left, int done,
                      int pops)
{
    if (left == 0) {
        finder->count = done;
        finder->is_cut_short = true;
        return replay(finder, &(struct game){0}) == FIR_OK; /* unless a repetition draws it */
    }
    if (done + left > FIR_MOST_MOVES || !take_step(finder))
        return false;
    uint8_t order[FIR_MOST_SIDE] = {0};
    shuffle_columns(finder, order);
    const int columns = finder->board.columns;
    for (int i = 0; i < 2 * columns && finder->steps_left > 0; i++) {
        const bool is_pop = i >= columns;
        const int column = order[is_pop ? 2 * columns - 1 - i : i];
        const int move = is_pop ? FIR_POP + column : column;
        const int change = is_pop ? 1 : -1;
        wide_cells before[] = {discs[FIR_FIRST], discs[FIR_SECOND]};
        if (!undo(finder, before, (left - 1) % 2, move) ||
            ((is_pop || done == 0) && is_over(&finder->board, before)))
            continue;
        if (is_pop && pops == 0) {
            finder->is_cut_short = true;
            break;
        }
        finder->moves[done] = (uint8_t)move;
        finder->heights[column] = (uint8_t)(finder->heights[column] + change);
        const bool reached = take_back(finder, before, left + change, done + 1, pops - is_pop);
        finder->heights[column] = (uint8_t)(finder->heights[column] - change);
        if (reached)
            return true;
    }
    finder->is_cut_short |= finder->steps_left == 0;
    return false;
}

/* Allows more pops with each try, beginning with the fewest that explain the starter's lead. */
static fir_status find_with_pops(struct finder *finder, int lead)
{
    const int fewest = abs(lead - finder->total % 2) / 2;
    if (finder->total + 2 * fewest > FIR_MOST_MOVES)
        return FIR_WRONG_COUNTS;
    for (int i = 0; i < POP_TRIES; i++) {
        finder->steps_left = TRY_STEPS;
        finder->is_cut_short = false;
        if (take_back(finder, finder->board.discs, finder->total, 0, fewest + i / 4 * 2))
            return FIR_OK;
        if (!finder->is_cut_short)
            return FIR_UNREACHABLE;
    }
    return FIR_NOT_FOUND;
}

/* Any rules */

static fir_status find(struct finder *finder, const fir_area discs[2])
{
    struct game *board = &finder->board;
    bool floats = false;
    int lead = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++) {
        const unsigned first = discs[FIR_FIRST].columns[column];
        const unsigned second = discs[FIR_SECOND].columns[column];
        const unsigned taken = first | second;
        if (first & second || taken >> (column < board->columns ? board->rows : 0))
            return FIR_BAD_ARGUMENT;
        floats |= (taken & (taken + 1)) != 0;
        finder->heights[column] = (uint8_t)bits_count(taken);
        finder->total += finder->heights[column];
        lead += 2 * bits_count(first) - finder->heights[column];
        board->discs[FIR_FIRST] |= first * game_cell(board, column, 0);
        board->discs[FIR_SECOND] |= second * game_cell(board, column, 0);
    }
    if (floats)
        return FIR_FLOATING_DISC;
    memcpy(finder->discs, discs, sizeof finder->discs);
    const fir_status status = lead == 0 || lead == 1 ? find_drops(finder) : FIR_WRONG_COUNTS;
    const bool is_settled = !board->pops || status == FIR_OK || status == FIR_NO_MEMORY;
    return is_settled ? status : find_with_pops(finder, lead);
}

fir_status fir_game_find(fir_game *game, const fir_area discs[2])
{
    struct game open = game_open(game);
    open = game_emptied(&open);
    struct finder finder = {.board = open};
    fir_status status = find(&finder, discs);
    if (status == FIR_OK)
        status = replay(&finder, &open);
    game_close(&open, game);
    return status;
}

fir_status fir_moves_find(fir_board board, fir_moves *moves)
{
    fir_area discs[2] = {0};
    for (int side = 0; side < 2; side++)
        for (int column = 0; column < (int)sizeof(fir_cells); column++)
            discs[side].columns[column] = (uint8_t)(board.discs[side] >> STEP_ACROSS * column);
    struct finder finder = {.board = game_open(&(fir_game){{0}})};
    const fir_status status = find(&finder, discs);
    *moves = (fir_moves){.count = status == FIR_OK ? finder.count : 0};
    for (int i = 0; i < moves->count; i++)
        moves->columns[i] = finder.moves[moves->count - 1 - i];
    return status;
}

/* The check on a standard board */

/* Whether discs stand on one another, in the numbers that taking turns gives. */
static bool is_plausible(fir_board board)
{
    const fir_cells taken = board.discs[FIR_FIRST] | board.discs[FIR_SECOND];
    const int lead = bits_count(board.discs[FIR_FIRST]) - bits_count(board.discs[FIR_SECOND]);
    return !(board.discs[FIR_FIRST] & board.discs[FIR_SECOND]) && !(taken & ~BITS_BOARD) &&
           !(taken & (taken + BITS_BOTTOM)) && (lead == 0 || lead == 1);
}

static fir_cells preferring(fir_cells cells, fir_cells wanted)
{
    return cells & wanted ? cells & wanted : cells;
}

/* Always taking the highest disc empties nearly every board of a real game, in an eighth of the
 * time of a search. That counts where a solve takes a microsecond. */
static bool empties_from_the_top(fir_board board)
{
    fir_cells left = board.discs[FIR_FIRST] | board.discs[FIR_SECOND];
    for (fir_cells own = ~board.discs[fir_board_mover(board)]; left; own = ~own) {
        fir_cells tops = own & left & ~(left >> STEP_UP);
        if (!tops)
            return false;
        tops = preferring(preferring(tops, BITS_BOTTOM * 0x30), BITS_BOTTOM * 0x0c);
        tops = preferring(tops, BITS_EVEN_ROWS);
        left ^= tops & -tops;
    }
    return true;
}

fir_status board_check_playing(fir_board board)
{
    if (!is_plausible(board))
        return FIR_BAD_ARGUMENT;
    if (fir_board_state(board) != FIR_PLAYING)
        return FIR_GAME_OVER;
    if (empties_from_the_top(board))
        return FIR_OK;
    fir_moves moves;
    const fir_status status = fir_moves_find(board, &moves);
    return status == FIR_UNREACHABLE ? FIR_BAD_ARGUMENT : status;
}
