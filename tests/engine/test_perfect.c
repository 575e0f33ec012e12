/* Perfect from the first move, which only the whole opening book makes quick. */
#include "support/check.h"
#include "support/referee.h"

enum { RANDOM_PLAY = -1 };

static fir_solver *solver;

static int move_of(int player, fir_board board, fir_rng *rng)
{
    int column = -1;
    if (player != RANDOM_PLAY)
        assert_int_equal(
            fir_bot_move(solver, (fir_level)player, board, fir_rng_next(rng), NULL, &column),
            FIR_OK);
    while (column < 0 || (player == RANDOM_PLAY && fir_board_height(board, column) == FIR_ROWS))
        column = fir_rng_below(rng, FIR_COLUMNS);
    return column;
}

/* Checks on the way that Perfect never gives up a point. */
static fir_state play(int opponent, fir_side perfects_side, fir_rng *rng)
{
    fir_board board = {{0, 0}};
    while (fir_board_state(board) == FIR_PLAYING) {
        const bool perfects_turn = fir_board_mover(board) == perfects_side;
        const int column = move_of(perfects_turn ? FIR_PERFECT : opponent, board, rng);
        if (perfects_turn) {
            int best, kept;
            assert_int_equal(fir_solve(solver, board, NULL, &best), FIR_OK);
            assert_int_equal(fir_solve_column(solver, board, column, NULL, &kept), FIR_OK);
            assert_int_equal(kept, best);
        }
        assert_int_equal(fir_board_drop(&board, column), FIR_OK);
    }
    return fir_board_state(board);
}

static void only_the_centre_wins_from_the_empty_board(void **state)
{
    static const int published[FIR_COLUMNS] = {-2, -1, 0, 1, 0, -1, -2};
    int scores[FIR_COLUMNS];
    assert_int_equal(fir_solve_columns(solver, board_after(""), NULL, scores), FIR_OK);
    assert_memory_equal(scores, published, sizeof scores);
}

static void moving_first_it_wins_every_game(void **state)
{
    fir_rng rng = {1};
    for (int opponent = RANDOM_PLAY; opponent <= FIR_PERFECT; opponent++) {
        const int games = opponent < FIR_HARD ? test_count(8, 200) : test_count(2, 50);
        for (int game = 0; game < games; game++)
            assert_int_equal(play(opponent, FIR_FIRST, &rng), FIR_FIRST_WON);
    }
}

static void moving_second_it_beats_master_sooner_or_later(void **state)
{
    fir_rng rng = {2};
    int games = 0;
    while (games < 20 && play(FIR_MASTER, FIR_SECOND, &rng) != FIR_SECOND_WON)
        games++;
    assert_true(games < 20);
}

static void it_keeps_out_from_under_a_threat(void **state)
{
    fir_rng rng = {3};
    for (int round = 0; round < 20; round++)
        assert_int_not_equal(move_of(FIR_PERFECT, board_after("4221471"), &rng), 2);
}

/* Where its discs stand after it has answered the same few human moves. */
static fir_cells opening_for(uint64_t seed)
{
    fir_rng rng = {seed};
    fir_board board = {{0, 0}};
    for (const char *human = "435"; *human; human++) {
        assert_int_equal(fir_board_drop(&board, *human - '1'), FIR_OK);
        assert_int_equal(fir_board_drop(&board, move_of(FIR_PERFECT, board, &rng)), FIR_OK);
    }
    return board.discs[FIR_SECOND];
}

static void its_games_vary_and_a_seed_repeats_them(void **state)
{
    const fir_cells first = opening_for(0);
    assert_int_equal(opening_for(0), first);
    uint64_t seed = 1;
    while (seed < 20 && opening_for(seed) == first)
        seed++;
    assert_true(seed < 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_centre_wins_from_the_empty_board),
        cmocka_unit_test(moving_first_it_wins_every_game),
        cmocka_unit_test(moving_second_it_beats_master_sooner_or_later),
        cmocka_unit_test(it_keeps_out_from_under_a_threat),
        cmocka_unit_test(its_games_vary_and_a_seed_repeats_them),
    };
    solver = fir_solver_new(1, 0, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    return failures;
}
