/* The solver against the referee, and against itself under everything that must not matter. */
#include "engine/solver/solver.h"
#include "support/check.h"
#include "support/random_game.h"
#include "support/scratch.h"

static void free_solver(void *solver)
{
    fir_solver_free(solver);
}

static fir_solver *new_solver(size_t memory_mib, unsigned flags)
{
    fir_solver *solver = fir_solver_new(1, memory_mib, flags);
    assert_non_null(solver);
    scratch_defer(free_solver, solver);
    return solver;
}

static int solve(fir_solver *solver, fir_board board)
{
    int score = FIR_NO_SCORE;
    assert_int_equal(fir_solve(solver, board, NULL, &score), FIR_OK);
    return score;
}

/* Plain minimax to the end of the game, and the score by its definition. */
static int naive_score(const struct referee *referee, int column)
{
    if (referee->heights[column] == FIR_ROWS)
        return FIR_NO_SCORE;
    const int value = referee_score_drop(referee, column, FIR_CELLS);
    if (value == 0)
        return 0;
    const int last_disc = referee->count + REFEREE_WIN - (value > 0 ? value : -value);
    const int winners_discs = (last_disc + 1) / 2;
    return value > 0 ? 22 - winners_discs : winners_discs - 22;
}

static void check_column(fir_solver *solver, fir_board board, int column, int expected)
{
    int score = 0;
    assert_int_equal(fir_solve_column(solver, board, column, NULL, &score),
                     expected == FIR_NO_SCORE ? FIR_COLUMN_FULL : FIR_OK);
    assert_int_equal(score, expected);
    for (int bar = expected; bar <= expected + 1 && expected != FIR_NO_SCORE; bar++) {
        bool reaches = false;
        assert_int_equal(solver_drop_reaches(solver, board, column, bar, NULL, &reaches), FIR_OK);
        assert_int_equal(reaches, bar == expected);
    }
}

static void every_answer_agrees_with_a_naive_minimax(void **state)
{
    fir_solver *solver = new_solver(1, 0);
    fir_rng rng = {1};
    int outcomes_seen[3] = {0};
    for (int round = 0; round < test_count(600, 20000); round++) {
        const struct game game = random_game(&rng, 29 + round % 13, round % 4 != 0);
        int expected[FIR_COLUMNS], scores[FIR_COLUMNS];
        int best = FIR_NO_SCORE;
        for (int column = 0; column < FIR_COLUMNS; column++) {
            expected[column] = naive_score(&game.referee, column);
            best = expected[column] > best ? expected[column] : best;
        }
        int outcome = FIR_NO_SCORE;
        assert_int_equal(fir_solve_outcome(solver, game.board, NULL, &outcome), FIR_OK);
        assert_int_equal(outcome, (best > 0) - (best < 0));
        outcomes_seen[outcome + 1]++;
        assert_int_equal(solve(solver, game.board), best);
        assert_int_equal(fir_solve_columns(solver, game.board, NULL, scores), FIR_OK);
        assert_memory_equal(scores, expected, sizeof scores);
        for (int column = 0; column < FIR_COLUMNS; column++)
            check_column(solver, game.board, column, expected[column]);
    }
    assert_true(outcomes_seen[0] > 20 && outcomes_seen[1] > 20 && outcomes_seen[2] > 20);
}

static void known_positions_get_their_scores(void **state)
{
    static const int expected[FIR_COLUMNS] = {-1, 0, -1, 7, 6, -2, 0};
    for (unsigned flags = 0; flags <= FIR_SOLVER_NO_BOOK; flags++) {
        fir_solver *solver = new_solver(16, flags);
        int scores[FIR_COLUMNS];
        assert_int_equal(fir_solve_columns(solver, board_after("226744515337"), NULL, scores),
                         FIR_OK);
        assert_memory_equal(scores, expected, sizeof scores);
        assert_int_equal(solve(solver, board_after("475772722323")), 4);
        assert_int_equal(solve(solver, board_after("4455")), 18);
    }
}

/* Two solvers, or the table would hand one side's answer to the other. */
static void a_mirror_image_has_the_mirrored_scores(void **state)
{
    fir_solver *left = new_solver(4, 0), *right = new_solver(4, 0);
    fir_rng rng = {2};
    for (int round = 0; round < test_count(60, 2000); round++) {
        const fir_board board = random_game(&rng, 16 + round % 12, true).board;
        const fir_board image = {{bits_mirror(board.discs[0]), bits_mirror(board.discs[1])}};
        int scores[FIR_COLUMNS], mirrored[FIR_COLUMNS];
        assert_int_equal(fir_solve_columns(left, board, NULL, scores), FIR_OK);
        assert_int_equal(fir_solve_columns(right, image, NULL, mirrored), FIR_OK);
        for (int column = 0; column < FIR_COLUMNS; column++)
            assert_int_equal(scores[column], mirrored[FIR_COLUMNS - 1 - column]);
    }
}

static void neither_the_book_nor_the_table_size_changes_a_score(void **state)
{
    fir_solver *usual = new_solver(0, 0), *bare = new_solver(1, FIR_SOLVER_NO_BOOK);
    fir_rng rng = {3};
    for (int round = 0; round < test_count(18, 900); round++) {
        const fir_board board = random_game(&rng, BOOK_FULL_DISCS + round % 6, true).board;
        assert_int_equal(solve(usual, board), solve(bare, board));
    }
}

/* A four in the top row must not be taken to cover one at the bottom of the next column. */
static void tall_lopsided_positions_get_their_scores(void **state)
{
    static const struct {
        const char *moves;
        int score;
    } known[] = {{"2112211121", 4},
                 {"71711777671", -3},
                 {"17177111217", -3},
                 {"77712272211277121", -5},
                 {"122113312344331342514", -3}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        assert_int_equal(solve(new_solver(4, i > 2), board_after(known[i].moves)), known[i].score);
}

/* Even play fills the board evenly, and seldom reaches the shapes where pairing is delicate. */
static fir_board lopsided_board(fir_rng *rng, int count)
{
    int weights[FIR_COLUMNS];
    for (int column = 0; column < FIR_COLUMNS; column++)
        weights[column] = 1 << fir_rng_below(rng, 6);
    const int bare = 1 + fir_rng_below(rng, 12); /* half of the time, four columns stay low */
    fir_board board = {{0, 0}};
    for (int tries = 0; tries < 5000 && fir_board_count(board) < count; tries++) {
        const int column = fir_rng_below(rng, FIR_COLUMNS);
        const bool is_bare = column >= bare / 2 && column < bare / 2 + 4 && bare < 8;
        fir_board next = board;
        if (fir_rng_below(rng, is_bare ? 512 : 32) >= weights[column] ||
            fir_board_drop(&next, column) != FIR_OK)
            continue;
        const struct node node = node_of(next);
        if (node.moves && !(node.own_threats & bits_playable(node.taken)))
            board = next;
    }
    return board;
}

static void pairing_never_claims_more_than_a_search_proves(void **state)
{
    fir_solver *judge = new_solver(16, FIR_SOLVER_NO_BOOK);
    solver_use_kernel(judge, &kernel_without_pairing);
    fir_rng rng = {6};
    for (int claims = 0; claims < test_count(400, 200000);) {
        const fir_board board = lopsided_board(&rng, 19 + fir_rng_below(&rng, 20));
        const struct node node = node_of(board);
        struct children children;
        const int claim = expand_portable(&standard_shape, &node, -SCORE_MAX + 1, &children);
        if (claim == -SCORE_LIMIT || claim == score_of_win(node.count + 3) || node.count < 19)
            continue;
        claims++;
        assert_true(claim <= solve(judge, board));
    }
}

/* Returns how many children were compared. */
static int compare_children(const struct kernel *kernel, const struct node *node, int beta)
{
    struct children expected = {0}, found = {0};
    const int bound = expand_portable(&standard_shape, node, beta, &expected);
    assert_int_equal(kernel->expand(&standard_shape, node, beta, &found), bound);
    if (bound >= beta || beta >= score_of_win(node->count + 3))
        return 0;
    for (int move = 0; move < bits_count(node->moves); move++) {
        assert_int_equal(found.threats[move], expected.threats[move]);
        assert_int_equal(found.replies[move], expected.replies[move]);
        assert_int_equal(found.ranks[move], expected.ranks[move]);
    }
    return bits_count(node->moves);
}

static const struct kernel *vector_kernels(size_t *count)
{
    const struct kernel *kernels = expand_kernels(count);
    assert_true(kernels[--*count].expand == expand_portable);
    if (*count == 0) {
        print_message("This processor runs only the portable kernel.\n");
        skip();
    }
    return kernels;
}

static void every_kernel_sees_the_same_children(void **state)
{
    size_t count;
    const struct kernel *kernels = vector_kernels(&count);
    fir_rng rng = {4};
    int compared = 0;
    for (int round = 0; round < test_count(3000, 100000); round++) {
        const struct node node = node_of(random_game(&rng, round % 38, true).board);
        if (!node.moves)
            continue;
        for (size_t i = 0; i < count; i++)
            for (int beta = -4; beta <= 4; beta++)
                compared += compare_children(&kernels[i], &node, beta);
    }
    assert_true(compared > 10000);
}

static void every_kernel_searches_the_same_nodes(void **state)
{
    size_t count;
    const struct kernel *kernels = vector_kernels(&count);
    for (size_t i = 0; i < count; i++) {
        fir_solver *vector = new_solver(2, FIR_SOLVER_NO_BOOK);
        fir_solver *portable = new_solver(2, FIR_SOLVER_NO_BOOK);
        solver_use_kernel(vector, &kernels[i]);
        solver_use_kernel(portable, &kernels[count]);
        fir_rng rng = {5};
        for (int round = 0; round < test_count(40, 2000); round++) {
            const fir_board board = random_game(&rng, 14 + round % 16, true).board;
            assert_int_equal(solve(vector, board), solve(portable, board));
            assert_int_equal(fir_solver_nodes(vector), fir_solver_nodes(portable));
        }
        assert_true(fir_solver_nodes(vector) > 1000);
    }
}

static void a_failure_leaves_no_score(void **state)
{
    fir_solver *solver = new_solver(1, 0);
    int scores[FIR_COLUMNS] = {0};
    assert_int_equal(fir_solve(solver, board_after("7171717"), NULL, scores), FIR_GAME_OVER);
    assert_int_equal(scores[0], FIR_NO_SCORE);
    assert_int_equal(fir_solve_outcome(solver, board_after("7171717"), NULL, scores),
                     FIR_GAME_OVER);
    assert_int_equal(fir_solve_column(solver, board_after("44"), 7, NULL, scores), FIR_BAD_COLUMN);
    assert_int_equal(fir_solve(NULL, board_after("44"), NULL, scores), FIR_BAD_ARGUMENT);
    const fir_board floating = {{fir_cell(3, 2), 0}};
    assert_int_equal(fir_solve(solver, floating, NULL, scores), FIR_BAD_ARGUMENT);

    fir_stop *stop = fir_stop_new();
    fir_stop_raise(stop);
    const fir_status status = fir_solve_columns(solver, board_after("44"), stop, scores);
    fir_stop_free(stop);
    assert_int_equal(status, FIR_STOPPED);
    for (int column = 0; column < FIR_COLUMNS; column++)
        assert_int_equal(scores[column], FIR_NO_SCORE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_answer_agrees_with_a_naive_minimax),
        SCRATCH_TEST(known_positions_get_their_scores),
        SCRATCH_TEST(tall_lopsided_positions_get_their_scores),
        SCRATCH_TEST(pairing_never_claims_more_than_a_search_proves),
        SCRATCH_TEST(a_mirror_image_has_the_mirrored_scores),
        SCRATCH_TEST(neither_the_book_nor_the_table_size_changes_a_score),
        SCRATCH_TEST(every_kernel_sees_the_same_children),
        SCRATCH_TEST(every_kernel_searches_the_same_nodes),
        SCRATCH_TEST(a_failure_leaves_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
