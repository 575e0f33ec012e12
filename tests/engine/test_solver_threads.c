/* The solver on several threads, and stopped from another. Runs under ThreadSanitizer too. */
#include "support/check.h"
#include "support/quiet_game.h"
#include "support/random_game.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

static void several_threads_give_the_scores_of_one(void **state)
{
    fir_solver *one = fir_solver_new(1, 4, FIR_SOLVER_NO_BOOK);
    fir_rng rng = {1};
    for (int threads = 2; threads <= 4; threads++) {
        fir_solver *several = fir_solver_new(threads, (size_t)5 - threads, FIR_SOLVER_NO_BOOK);
        for (int round = 0; round < test_count(6, 300); round++) {
            const fir_board board = random_game(&rng, 12 + round % 6, true).board;
            int expected, found;
            assert_int_equal(fir_solve(one, board, NULL, &expected), FIR_OK);
            assert_int_equal(fir_solve(several, board, NULL, &found), FIR_OK);
            assert_int_equal(found, expected);
        }
        fir_solver_free(several);
    }
    fir_solver_free(one);
}

/* In so small a table the keys of these boards have tails, which the threads take turns at. */
static void several_threads_give_the_scores_of_one_on_large_boards(void **state)
{
    fir_solver *one = fir_solver_new(1, 4, 0), *several = fir_solver_new(3, 1, 0);
    fir_rng rng = {2};
    for (int round = 0; round < test_count(10, 1000); round++) {
        const fir_game game = quiet_game(&rng, (fir_rules){8 + round % 2, 7, 4, false}, 30);
        int expected, found;
        assert_int_equal(fir_game_solve(one, &game, false, NULL, &expected), FIR_OK);
        assert_int_equal(fir_game_solve(several, &game, false, NULL, &found), FIR_OK);
        assert_int_equal(found, expected);
    }
    assert_true(fir_solver_nodes(several) > 20000);
    fir_solver_free(several);
    fir_solver_free(one);
}

/* A thread that raises a stop once the solver has searched so many nodes. */
struct stopper {
    const fir_solver *solver;
    uint64_t nodes;
    fir_stop *stop;
    atomic_bool too_late;
    pthread_t thread;
};

static void *stop_in_time(void *argument)
{
    struct stopper *stopper = argument;
    while (!stopper->too_late && fir_solver_nodes(stopper->solver) < stopper->nodes)
        sched_yield();
    fir_stop_raise(stopper->stop);
    return NULL;
}

static void stopper_start(struct stopper *stopper, const fir_solver *solver, uint64_t nodes)
{
    *stopper = (struct stopper){
        .solver = solver, .nodes = fir_solver_nodes(solver) + nodes, .stop = fir_stop_new()};
    assert_int_equal(pthread_create(&stopper->thread, NULL, stop_in_time, stopper), 0);
}

static void stopper_end(struct stopper *stopper)
{
    stopper->too_late = true;
    assert_int_equal(pthread_join(stopper->thread, NULL), 0);
    fir_stop_free(stopper->stop);
}

static void another_thread_stops_a_solve_and_a_bot(void **state)
{
    for (int threads = 1; threads <= 3; threads++) {
        fir_solver *solver = fir_solver_new(threads, 4, FIR_SOLVER_NO_BOOK);
        struct stopper stopper;
        int score = 0, column = -1;
        stopper_start(&stopper, solver, 30000);
        const fir_status solved = fir_solve(solver, board_after(""), stopper.stop, &score);
        stopper_end(&stopper);
        stopper_start(&stopper, solver, 30000);
        const fir_status moved =
            fir_bot_move(solver, FIR_PERFECT, board_after("4"), 1, stopper.stop, &column);
        stopper_end(&stopper);
        fir_solver_free(solver);
        assert_int_equal(solved, FIR_STOPPED);
        assert_int_equal(score, FIR_NO_SCORE);
        assert_int_equal(moved, FIR_STOPPED);
        assert_int_equal(column, -1);
    }
}

/* Whatever a stopped search left in the table is met again by the next one. */
static void a_full_solve_after_a_stopped_one_is_right(void **state)
{
    fir_solver *judge = fir_solver_new(1, 4, FIR_SOLVER_NO_BOOK);
    fir_rng rng = {2};
    int stops = 0;
    for (int round = 0; round < 5000 && stops < test_count(6, 200); round++) {
        const fir_board board = random_game(&rng, 12, true).board;
        const uint64_t before = fir_solver_nodes(judge);
        int expected, found;
        assert_int_equal(fir_solve(judge, board, NULL, &expected), FIR_OK);

        fir_solver *solver = fir_solver_new(1 + round % 2, 4, FIR_SOLVER_NO_BOOK);
        struct stopper stopper;
        stopper_start(&stopper, solver, (fir_solver_nodes(judge) - before) / (2 + round % 3));
        const fir_status status = fir_solve(solver, board, stopper.stop, &found);
        stopper_end(&stopper);
        assert_true(status == FIR_STOPPED || (status == FIR_OK && found == expected));
        stops += status == FIR_STOPPED && fir_solver_nodes(solver) > 0;
        assert_int_equal(fir_solve(solver, board, NULL, &found), FIR_OK);
        assert_int_equal(found, expected);
        fir_solver_free(solver);
    }
    fir_solver_free(judge);
    assert_int_equal(stops, test_count(6, 200));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_threads_give_the_scores_of_one),
        cmocka_unit_test(several_threads_give_the_scores_of_one_on_large_boards),
        cmocka_unit_test(another_thread_stops_a_solve_and_a_bot),
        cmocka_unit_test(a_full_solve_after_a_stopped_one_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
