/* Chooses the opening course, and prints it as game/repertoire_rows.h.
 *
 * The starter needs one winning move for each position that its own moves and any replies lead to.
 * Which move is chosen decides how many positions follow, and lines that meet share theirs, so the
 * choices are annealed together. All is in integers and seeded: every machine prints the same. */
#include "engine/solver/book.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LAST_DISCS = 8, /* before the starter's fifth move */
    CENTRE = FIR_COLUMNS / 2,
    SLOTS = 1 << 17, /* over the positions of up to 8 discs that the starter can be to move in */
    MOST_ROWS = 1024,
    CHAPTER_SIZE = 13,
    /* A position costs more than anything that its move can. */
    POSITION_COST = 100,
    IRREGULAR_COST = 40,
    SLOWER_COST = 1,
    FIRST_HEAT = 150,
    STEPS_A_DEGREE = 4000,
    RUNS = 6,
};

/* A position with the starter to move, standing also for its mirror image. */
struct node {
    fir_board board;
    bool is_known;
    int scores[FIR_COLUMNS];
    struct node
        *next[FIR_COLUMNS][FIR_COLUMNS]; /* by move and reply; NULL if nothing is to learn */
    int tree_cost, tree_column;          /* at best, if no lines were to meet */
    int column, best_column;
    int users, place; /* in the repertoire: the replies that lead here, and its place in `used` */
};

struct row {
    fir_moves moves;
    int column, scores[FIR_COLUMNS];
};

struct work {
    fir_solver *solver;
    struct node *nodes;
    struct node *used[SLOTS];
    int used_count, cost;
    struct row rows[MOST_ROWS];
    int row_count;
};

static void require(bool holds, const char *problem)
{
    if (holds)
        return;
    fprintf(stderr, "repertoire: %s\n", problem);
    exit(EXIT_FAILURE);
}

static fir_board after(fir_board board, int column)
{
    (void)fir_board_drop(&board, column);
    return board;
}

static fir_board board_of(const fir_moves *moves)
{
    fir_board board;
    (void)fir_moves_play(moves, &board);
    return board;
}

static fir_moves extended(fir_moves moves, int column)
{
    moves.columns[moves.count++] = (uint8_t)column;
    return moves;
}

/* Whether the round is over, or the mover wins with the next disc. */
static bool needs_no_teaching(fir_board board)
{
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (fir_board_state(after(board, column)) != FIR_PLAYING)
            return true;
    return false;
}

static bool has_room(fir_board board, int column)
{
    return fir_board_height(board, column) < FIR_ROWS;
}

static int best_of(const int scores[FIR_COLUMNS])
{
    int best = FIR_NO_SCORE;
    for (int column = 0; column < FIR_COLUMNS; column++)
        best = scores[column] > best ? scores[column] : best;
    return best;
}

static void solve(const struct work *work, fir_board board, int scores[FIR_COLUMNS])
{
    require(fir_solve_columns(work->solver, board, NULL, scores) == FIR_OK, "the solver failed");
}

/* Easy to remember: the centre, or on top of a disc of the opponent's. */
static bool is_regular(fir_board board, int column)
{
    const fir_cells below = fir_cell(column, fir_board_height(board, column) - 1);
    return column == CENTRE || (board.discs[FIR_SECOND] & below) != 0;
}

static int own_cost(const struct node *node, int column)
{
    return POSITION_COST + (is_regular(node->board, column) ? 0 : IRREGULAR_COST) +
           SLOWER_COST * (best_of(node->scores) - node->scores[column]);
}

static struct node *slot_of(const struct work *work, fir_board board)
{
    const book_key key = book_key_of(board);
    size_t slot = fir_rng_next(&(fir_rng){key}) % SLOTS;
    while (work->nodes[slot].is_known && book_key_of(work->nodes[slot].board) != key)
        slot = (slot + 1) % SLOTS;
    return &work->nodes[slot];
}

/* Finds all that any winning moves lead to. */
static struct node *explore(struct work *work, fir_board board)
{
    struct node *node = slot_of(work, board);
    if (node->is_known)
        return node;
    *node = (struct node){.board = board, .is_known = true};
    solve(work, board, node->scores);
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (node->scores[column] <= 0)
            continue;
        int cost = own_cost(node, column);
        const fir_board moved = after(board, column);
        for (int reply = 0; reply < FIR_COLUMNS && fir_board_count(board) < LAST_DISCS; reply++) {
            if (!has_room(moved, reply) || needs_no_teaching(after(moved, reply)))
                continue;
            node->next[column][reply] = explore(work, after(moved, reply));
            cost += node->next[column][reply]->tree_cost;
        }
        if (node->tree_cost == 0 || cost < node->tree_cost) {
            node->tree_cost = cost;
            node->tree_column = column;
        }
    }
    return node;
}

static void count_user(struct work *work, struct node *node, int change);

/* Adds the node's move and what follows from it, for a `change` of 1; for -1, takes them away. */
static void count_move(struct work *work, const struct node *node, int change)
{
    work->cost += change * own_cost(node, node->column);
    for (int reply = 0; reply < FIR_COLUMNS; reply++)
        if (node->next[node->column][reply])
            count_user(work, node->next[node->column][reply], change);
}

static void count_user(struct work *work, struct node *node, int change)
{
    node->users += change;
    if (change > 0 && node->users == 1) {
        node->place = work->used_count;
        work->used[work->used_count++] = node;
    } else if (node->users == 0) {
        work->used[node->place] = work->used[--work->used_count];
        work->used[node->place]->place = node->place;
    } else {
        return;
    }
    count_move(work, node, change);
}

static void choose(struct work *work, struct node *node, int column)
{
    count_move(work, node, -1);
    node->column = column;
    count_move(work, node, 1);
}

/* Tries another move somewhere, and keeps it unless it costs more than the heat allows. */
static void try_change(struct work *work, fir_rng *rng, int heat)
{
    struct node *node = work->used[fir_rng_below(rng, work->used_count)];
    const int column = fir_rng_below(rng, FIR_COLUMNS), old = node->column;
    if (node->scores[column] <= 0 || column == old)
        return;
    int allowed = work->cost + fir_rng_below(rng, heat);
    while (fir_rng_below(rng, 2) == 0)
        allowed += heat;
    choose(work, node, column);
    if (work->cost > allowed)
        choose(work, node, old);
}

static void anneal(struct work *work, struct node *root)
{
    int least = 0;
    for (int run = 0; run < RUNS; run++) {
        fir_rng rng = {(uint64_t)run};
        for (int slot = 0; slot < SLOTS; slot++)
            work->nodes[slot].column = work->nodes[slot].tree_column;
        count_user(work, root, 1);
        for (int heat = FIRST_HEAT; heat >= 0; heat--)
            for (int step = 0; step < STEPS_A_DEGREE; step++)
                try_change(work, &rng, heat);
        fprintf(stderr, "run %d: %d positions\n", run + 1, work->used_count);
        if (run == 0 || work->cost < least) {
            least = work->cost;
            for (int i = 0; i < work->used_count; i++)
                work->used[i]->best_column = work->used[i]->column;
        }
        count_user(work, root, -1);
    }
}

/* NULL if the position or its mirror image has a row already. */
static struct row *add_row(struct work *work, const fir_moves *moves)
{
    const fir_board board = board_of(moves);
    for (int i = 0; i < work->row_count; i++)
        if (book_key_of(board_of(&work->rows[i].moves)) == book_key_of(board))
            return NULL;
    require(work->row_count < MOST_ROWS, "too many positions");
    struct row *row = &work->rows[work->row_count++];
    row->moves = *moves;
    solve(work, board, row->scores);
    return row;
}

/* The opponent's moves that leave something to learn: the best first, and then the central. */
static int toughest_replies(const struct work *work, fir_board board, int replies[FIR_COLUMNS],
                            int scores[FIR_COLUMNS])
{
    static const int outwards[FIR_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    solve(work, board, scores);
    int count = 0;
    for (int i = 0; i < FIR_COLUMNS; i++) {
        const int reply = outwards[i];
        if (!has_room(board, reply) || needs_no_teaching(after(board, reply)))
            continue;
        int place = count++;
        for (; place > 0 && scores[replies[place - 1]] < scores[reply]; place--)
            replies[place] = replies[place - 1];
        replies[place] = reply;
    }
    return count;
}

static void list_attack(struct work *work, fir_moves moves)
{
    struct row *row = add_row(work, &moves);
    if (!row)
        return;
    const fir_board board = board_of(&moves);
    const struct node *node = slot_of(work, board);
    const bool is_mirrored = memcmp(&node->board, &board, sizeof board) != 0;
    row->column = is_mirrored ? FIR_COLUMNS - 1 - node->best_column : node->best_column;
    if (moves.count == LAST_DISCS)
        return;
    int replies[FIR_COLUMNS] = {0}, scores[FIR_COLUMNS];
    const int count = toughest_replies(work, after(board, row->column), replies, scores);
    for (int i = 0; i < count; i++)
        list_attack(work, extended(extended(moves, row->column), replies[i]));
}

/* Of the best moves, that which leaves the starter the fewest ways to keep the result. */
static int toughest_defence(const struct work *work, const struct row *row)
{
    const fir_board board = board_of(&row->moves);
    const int best = best_of(row->scores);
    int chosen = 0, least = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (row->scores[column] != best)
            continue;
        int scores[FIR_COLUMNS], cost = 1 + abs(column - CENTRE);
        solve(work, after(board, column), scores);
        for (int reply = 0; reply < FIR_COLUMNS; reply++)
            cost += scores[reply] > 0 || scores[reply] == -best ? FIR_COLUMNS : 0;
        if (least == 0 || cost < least) {
            least = cost;
            chosen = column;
        }
    }
    return chosen;
}

/* Follows the starter for as long as it keeps its win, and answers each slip once. */
static void list_defences(struct work *work, fir_moves moves)
{
    int attacks[FIR_COLUMNS] = {0}, scores[FIR_COLUMNS];
    const int count = toughest_replies(work, board_of(&moves), attacks, scores);
    for (int i = 0; i < count; i++) {
        const fir_moves attacked = extended(moves, attacks[i]);
        struct row *row = add_row(work, &attacked);
        if (!row)
            continue;
        row->column = toughest_defence(work, row);
        if (scores[attacks[i]] > 0 && moves.count < LAST_DISCS)
            list_defences(work, extended(attacked, row->column));
    }
}

/* How many rows from `first` on must stay together: a line down to its last positions. */
static int passage(const struct work *work, int first)
{
    int end = first + 1;
    while (end < work->row_count && work->rows[end].moves.count % 2 == 0 &&
           (work->rows[end].moves.count > work->rows[end - 1].moves.count ||
            work->rows[end].moves.count == LAST_DISCS))
        end++;
    return end - first;
}

static void print_row(const struct row *row, int chapter)
{
    char moves[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(&row->moves, moves);
    printf("ROW(%d, \"%s\", %d", chapter, moves, row->column + 1);
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (row->scores[column] == FIR_NO_SCORE)
            printf(", FIR_NO_SCORE");
        else
            printf(", %d", row->scores[column]);
    }
    printf(")\n");
}

static void print_rows(const struct work *work)
{
    printf("/* Printed by tools/repertoire.c: the chapter, the position, its move, and the "
           "columns' scores. */\n");
    int chapter = 1, size = 0;
    for (int first = 0; first < work->row_count;) {
        const int length = passage(work, first), discs = work->rows[first].moves.count;
        /* Each first reply begins a chapter, and so do the defences. */
        const bool is_new_subject =
            discs == 2 || (discs == 1 && work->rows[first - 1].moves.count % 2 == 0);
        if (size > 0 && (is_new_subject || size + length > CHAPTER_SIZE)) {
            chapter++;
            size = 0;
        }
        for (int i = 0; i < length; i++, size++)
            print_row(&work->rows[first++], chapter);
    }
}

int main(void)
{
    struct work *work = calloc(1, sizeof *work);
    require(work != NULL, "out of memory");
    work->solver = fir_solver_new(1, 0, 0);
    work->nodes = calloc(SLOTS, sizeof *work->nodes);
    require(work->solver && work->nodes, "out of memory");
    anneal(work, explore(work, (fir_board){0}));
    list_attack(work, (fir_moves){0});
    const int attacks = work->row_count;
    int regular = 0;
    for (int i = 0; i < attacks; i++)
        regular += is_regular(board_of(&work->rows[i].moves), work->rows[i].column);
    list_defences(work, (fir_moves){0});
    print_rows(work);
    fprintf(stderr, "%d positions for the starter, %d of them regular; %d defences\n", attacks,
            regular, work->row_count - attacks);
    fir_solver_free(work->solver);
    free(work->nodes);
    free(work);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
