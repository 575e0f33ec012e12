/* The solver on other boards and lines: against a plain minimax, published results and itself. */
#include "engine/solver/solver.h"
#include "support/any_referee.h"
#include "support/check.h"
#include "support/quiet_game.h"
#include "support/random_game.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SETS "../shared/positions/boards"

static const struct bounds any_score = {-SCORE_LIMIT, SCORE_LIMIT};

static void free_solver(void *solver)
{
    fir_solver_free(solver);
}

static fir_solver *new_solver(size_t memory_mib)
{
    fir_solver *solver = fir_solver_new(1, memory_mib, 0);
    assert_non_null(solver);
    scratch_defer(free_solver, solver);
    return solver;
}

static fir_game game_after(fir_rules rules, const char *moves)
{
    fir_game game;
    assert_int_equal(fir_game_begin(&game, rules), FIR_OK);
    assert_int_equal(fir_game_parse(&game, moves, strcspn(moves, " "), 0, NULL), FIR_OK);
    return game;
}

static int solve(fir_solver *solver, const fir_game *game, bool is_weak)
{
    int score = FIR_NO_SCORE;
    assert_int_equal(fir_game_solve(solver, game, is_weak, NULL, &score), FIR_OK);
    return score;
}

static fir_rules random_rules(fir_rng *rng)
{
    for (;;) {
        fir_rules rules = {0};
        rules.columns = FIR_LEAST_SIDE + fir_rng_below(rng, FIR_MOST_SIDE - FIR_LEAST_SIDE + 1);
        rules.rows = FIR_LEAST_SIDE + fir_rng_below(rng, FIR_MOST_SIDE - FIR_LEAST_SIDE + 1);
        rules.line = FIR_LEAST_LINE + fir_rng_below(rng, FIR_MOST_LINE - FIR_LEAST_LINE + 1);
        if (rules.line <= rules.columns || rules.line <= rules.rows)
            return rules;
    }
}

static int empties(const fir_game *game)
{
    const fir_rules rules = fir_game_rules(game);
    return rules.columns * rules.rows - fir_game_count(game);
}

/* One solver throughout, so each position meets whatever the last rules left behind. */
static void endings_agree_with_a_naive_minimax(void **state)
{
    fir_solver *solver = new_solver(1);
    fir_rng rng = {1};
    int seen[FIR_MOST_LINE + 1][3] = {{0}};
    for (int round = 0; round < test_count(1000, 10000); round++) {
        fir_rules rules = random_rules(&rng);
        if (rules.line == FIR_LEAST_LINE) /* larger boards seldom fill without one */
            rules = (fir_rules){4 + round % 2, 4 + round / 2 % 2, FIR_LEAST_LINE, false};
        const fir_game game = quiet_game(&rng, rules, 1 + round % 11);
        if (empties(&game) > 11)
            continue;
        const struct any_referee referee = any_referee_of(&game);
        const int expected = any_referee_score(&referee, empties(&game));
        const int outcome = (expected > 0) - (expected < 0);
        assert_int_equal(solve(solver, &game, true), outcome);
        assert_int_equal(solve(solver, &game, false), expected);
        seen[rules.line][outcome + 1]++;
    }
    for (int line = FIR_LEAST_LINE; line <= FIR_MOST_LINE; line++)
        assert_true(seen[line][0] > 10 && seen[line][2] > 10);
    assert_true(seen[4][1] > 10 && seen[5][1] > 10 && seen[6][1] > 10);
}

/* Early wins on large boards have the highest scores that the table must hold. */
static void quick_wins_agree_with_a_naive_minimax(void **state)
{
    enum { PLIES = 5 };
    fir_solver *solver = new_solver(1);
    fir_rng rng = {2};
    int high_scores = 0;
    for (int round = 0; round < test_count(60, 1000); round++) {
        const fir_rules rules = random_rules(&rng);
        const int cells = rules.columns * rules.rows;
        const fir_game game = quiet_game(&rng, rules, cells - round % 5 * (rules.line - 2));
        const struct any_referee referee = any_referee_of(&game);
        const int expected = any_referee_score(&referee, PLIES);
        const int too_slow = (cells - fir_game_count(&game) - PLIES) / 2;
        int score;
        assert_int_equal(solver_game_within(solver, &game, (struct bounds){too_slow, SCORE_LIMIT},
                                            NULL, NULL, &score),
                         FIR_OK);
        assert_int_equal(score, expected > too_slow ? expected : too_slow);
        high_scores += expected > 32;
    }
    assert_true(high_scores > 0);
}

/* Positions too long for the referee, on the boards that the other kernels hold. */
static void every_kernel_agrees_with_the_one_without_pairing(void **state)
{
    size_t count;
    const struct kernel *kernels = expand_kernels(&count);
    fir_solver *judge = new_solver(1), *solver = new_solver(1);
    solver_use_kernel(judge, &kernel_without_pairing);
    fir_rng rng = {3};
    for (int round = 0; round < test_count(120, 20000);) {
        const fir_rules rules = random_rules(&rng);
        if (rules.columns * (rules.rows + 1) > 64)
            continue;
        const fir_game game = quiet_game(&rng, rules, 12 + round++ % 9);
        const int expected = solve(judge, &game, false);
        uint64_t nodes[2] = {0};
        for (size_t i = 0; i < count; i++) {
            fir_solver_clear(solver);
            solver_use_kernel(solver, &kernels[i]);
            const uint64_t before = fir_solver_nodes(solver);
            assert_int_equal(solve(solver, &game, false), expected);
            nodes[i > 0] = fir_solver_nodes(solver) - before;
            assert_int_equal(nodes[i > 0], nodes[0]);
        }
    }
}

static void the_public_sets_get_their_scores(void **state)
{
    static const int sizes[][2] = {{6, 5}, {6, 6}, {9, 5}, {8, 7}, {10, 6}, {9, 7}};
    /* Whether the keys of 8x7 have tails depends on the table's size. */
    fir_solver *solvers[] = {new_solver(4), new_solver(16)};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        char line[128];
        snprintf(line, sizeof line, SETS "/%dx%d.txt", sizes[i][0], sizes[i][1]);
        FILE *file = fopen(line, "r");
        if (!file) {
            print_message("There is no %s.\n", line);
            skip();
        }
        for (int n = 0; n < test_count(2, 100); n++) {
            assert_non_null(fgets(line, sizeof line, file));
            const fir_game game = game_after((fir_rules){sizes[i][0], sizes[i][1], 4, false}, line);
            assert_int_equal(solve(solvers[n % 2], &game, false),
                             strtol(strchr(line, ' '), NULL, 10));
        }
        fclose(file);
    }
}

static void empty_boards_have_their_published_results(void **state)
{
    /* John Tromp's: the disc with which the second player wins, or 0 for a draw. */
    static const struct {
        int columns, rows, last_disc;
    } results[] = {{4, 4, 0},  {5, 4, 0}, {6, 4, 24}, {7, 4, 0}, {8, 4, 32},
                   {9, 4, 36}, {4, 5, 0}, {5, 5, 0},  {6, 5, 0}, {7, 5, 0},
                   {4, 6, 0},  {5, 6, 0}, {6, 6, 36}, {4, 7, 0}, {5, 7, 0}};
    fir_solver *solver = new_solver(0);
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        const int cells = results[i].columns * results[i].rows, last = results[i].last_disc;
        if (cells > test_count(25, 36))
            continue;
        const fir_game game =
            game_after((fir_rules){results[i].columns, results[i].rows, 4, false}, "-");
        assert_int_equal(solve(solver, &game, false), last ? -(cells + 2 - last) / 2 : 0);
    }
}

static void a_budget_is_never_overspent(void **state)
{
    const fir_game game = game_after((fir_rules){6, 4, 4, false}, "-");
    fir_solver *solver = fir_solver_new(2, 1, 0);
    scratch_defer(free_solver, solver);
    static const uint64_t too_few[] = {0, 1, 100, 2048, 2500};
    int score;
    for (size_t i = 0; i < sizeof too_few / sizeof *too_few; i++) {
        fir_solver_clear(solver);
        uint64_t budget = too_few[i];
        const uint64_t before = fir_solver_nodes(solver);
        assert_int_equal(solver_game_within(solver, &game, any_score, &budget, NULL, &score),
                         FIR_NOT_FOUND);
        assert_int_equal(score, FIR_NO_SCORE);
        assert_int_equal(budget, 0);
        assert_int_equal(fir_solver_nodes(solver) - before, too_few[i]);
    }
    uint64_t budget = UINT32_MAX;
    const uint64_t before = fir_solver_nodes(solver);
    assert_int_equal(solver_game_within(solver, &game, any_score, &budget, NULL, &score), FIR_OK);
    assert_int_equal(score, -1);
    assert_int_equal(fir_solver_nodes(solver) - before, UINT32_MAX - budget);
}

/* The same cells mean something else under other rules. */
static void one_solver_serves_one_rules_after_another(void **state)
{
    fir_solver *solver = new_solver(1);
    for (int round = 0; round < 2; round++) {
        const fir_game four = game_after((fir_rules){6, 4, 4, false}, "-");
        const fir_game five = game_after((fir_rules){6, 4, 5, false}, "-");
        const fir_game standard = game_after((fir_rules){7, 6, 4, false}, "475772722323");
        assert_int_equal(solve(solver, &four, false), -1);
        assert_int_equal(solve(solver, &five, false), 0);
        assert_int_equal(solve(solver, &standard, false), 4);
    }
}

static void a_refusal_leaves_no_score(void **state)
{
    fir_solver *solver = new_solver(1);
    const fir_game popout = game_after((fir_rules){7, 6, 4, true}, "44");
    const fir_game won = game_after((fir_rules){9, 7, 3, false}, "12121");
    const fir_game open = game_after((fir_rules){10, 10, 4, false}, "-");
    int score = 0;
    assert_int_equal(fir_game_solve(solver, &popout, false, NULL, &score), FIR_BAD_ARGUMENT);
    assert_int_equal(score, FIR_NO_SCORE);
    assert_int_equal(fir_game_solve(solver, &won, false, NULL, &score), FIR_GAME_OVER);
    assert_int_equal(fir_game_solve(NULL, &open, false, NULL, &score), FIR_BAD_ARGUMENT);
    fir_stop *stop = fir_stop_new();
    fir_stop_raise(stop);
    const fir_status status = fir_game_solve(solver, &open, false, stop, &score);
    fir_stop_free(stop);
    assert_int_equal(status, FIR_STOPPED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(endings_agree_with_a_naive_minimax),
        SCRATCH_TEST(quick_wins_agree_with_a_naive_minimax),
        SCRATCH_TEST(every_kernel_agrees_with_the_one_without_pairing),
        SCRATCH_TEST(the_public_sets_get_their_scores),
        SCRATCH_TEST(empty_boards_have_their_published_results),
        SCRATCH_TEST(a_budget_is_never_overspent),
        SCRATCH_TEST(one_solver_serves_one_rules_after_another),
        SCRATCH_TEST(a_refusal_leaves_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
