/* Each level's promises, on known positions and on seeded ones that the referee judges. */
#include "support/check.h"
#include "support/random_game.h"

/* How many drops ahead a level must see every four. Hard sees much further. */
static const int sight[] = {[FIR_EASY] = 2,  [FIR_NORMAL] = 4,         [FIR_STRONG] = 9,
                            [FIR_HARD] = 10, [FIR_MASTER] = FIR_CELLS, [FIR_PERFECT] = FIR_CELLS};

enum { MASTER_EXACT_FROM = 16 };

/* Kept for all the tests, as a program keeps it. Perfect's openings are in test_perfect.c. */
static fir_solver *solver;

static int bot_move(fir_level level, fir_board board, uint64_t seed)
{
    int column = -1;
    assert_int_equal(fir_bot_move(solver, level, board, seed, NULL, &column), FIR_OK);
    assert_in_range(fir_board_height(board, column), 0, FIR_ROWS - 1);
    return column;
}

static int seeds_for(fir_level level)
{
    return level >= FIR_HARD ? test_count(3, 30) : test_count(40, 1000);
}

/* A set of columns, as bits. */
static unsigned columns_played(fir_level level, const char *moves)
{
    unsigned columns = 0;
    for (int seed = 0; seed < seeds_for(level); seed++)
        columns |= 1U << bot_move(level, board_after(moves), (uint64_t)seed);
    return columns;
}

static void known_positions_get_the_one_right_move(void **state)
{
    (void)state;
    static const struct {
        const char *moves;
        fir_level from;
        int column;
    } cases[] = {
        {"25777131474464721415461763362331365655522", FIR_EASY, 2},
        {"12121", FIR_NORMAL, 1},
        {"17273", FIR_NORMAL, 4},
        {"1122445", FIR_NORMAL, 3},
        {"1212124", FIR_EASY, 2},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (fir_level level = cases[i].from; level <= FIR_PERFECT; level++)
            assert_int_equal(columns_played(level, cases[i].moves), 1U << (cases[i].column - 1));
    }
}

static void strong_levels_keep_out_from_under_a_threat(void **state)
{
    (void)state;
    for (fir_level level = FIR_STRONG; level <= FIR_MASTER; level++)
        assert_false(columns_played(level, "4221471") & 1U << 2);
}

static void easy_mostly_blocks_but_sometimes_wanders(void **state)
{
    (void)state;
    int blocks = 0;
    for (uint64_t seed = 0; seed < 200; seed++)
        blocks += bot_move(FIR_EASY, board_after("12121"), seed) == 0;
    assert_in_range(blocks, 120, 190);
}

static void hard_and_up_open_in_the_centre(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++)
        for (fir_level level = FIR_HARD; level <= FIR_PERFECT; level++)
            assert_int_equal(bot_move(level, board_after(""), seed), 3);
}

/* The columns where a disc of `player`, `lift` cells above the landing one, would make four. */
static unsigned columns_with_four(const struct referee *referee, int player, int lift)
{
    unsigned columns = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        const int row = referee->heights[column] + lift;
        if (row < FIR_ROWS && referee_makes_four(referee, column, row, player))
            columns |= 1U << column;
    }
    return columns;
}

static void every_always_and_never_holds(void **state)
{
    (void)state;
    fir_rng rng = {5};
    int wins_seen = 0, blocks_seen = 0, traps_seen = 0;
    for (int round = 0; round < test_count(1500, 30000); round++) {
        const struct game game = random_game(&rng, 4 + round % 36, round % 5 < 2);
        const int mover = referee_mover(&game.referee);
        const unsigned wins = columns_with_four(&game.referee, mover, 0);
        const unsigned blocks = columns_with_four(&game.referee, 3 - mover, 0);
        const unsigned traps = columns_with_four(&game.referee, 3 - mover, 1);
        unsigned safe = 0;
        for (int column = 0; column < FIR_COLUMNS; column++)
            safe |= game.referee.heights[column] < FIR_ROWS ? (1U << column) & ~traps : 0;

        for (fir_level level = FIR_EASY; level <= FIR_PERFECT; level++) {
            const bool slow = level == FIR_HARD || (level > FIR_HARD && game.referee.count < 24);
            const bool too_slow = level > FIR_HARD && game.referee.count < MASTER_EXACT_FROM;
            if (!wins && !blocks && (too_slow || (slow && (!traps || round % 7))))
                continue; /* long searches would take most of the time */
            const unsigned played = 1U << bot_move(level, game.board, fir_rng_next(&rng));
            if (wins) {
                assert_true(played & wins);
                wins_seen++;
            } else if (blocks && level >= FIR_NORMAL) {
                assert_true(played & blocks);
                blocks_seen++;
            } else if (traps && safe && level >= FIR_STRONG) {
                assert_true(played & safe);
                traps_seen++;
            }
        }
    }
    assert_true(wins_seen > 100 && blocks_seen > 100 && traps_seen > 100);
}

static int winning_replies(struct referee referee, int column, int plies)
{
    assert_true(referee_drop(&referee, column));
    int count = 0;
    for (int reply = 0; reply < FIR_COLUMNS; reply++)
        count +=
            referee.heights[reply] < FIR_ROWS && referee_score_drop(&referee, reply, plies) > 0;
    return count;
}

struct decisions {
    int slow_wins, losses, ties_broken;
};

static void check_decided_play(fir_level level, const struct game *game, uint64_t seed,
                               struct decisions *seen)
{
    const struct referee *referee = &game->referee;
    int scores[FIR_COLUMNS];
    int best = -REFEREE_WIN;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        scores[column] = referee->heights[column] < FIR_ROWS
                             ? referee_score_drop(referee, column, sight[level])
                             : -REFEREE_WIN;
        best = scores[column] > best ? scores[column] : best;
    }
    if (best == 0 && level <= FIR_NORMAL)
        return; /* free to wander */
    const int played = bot_move(level, game->board, seed);
    assert_int_equal(scores[played], best);
    seen->slow_wins += best > 0 && best < REFEREE_WIN - 1;
    seen->losses += best < 0;

    const unsigned blocks = columns_with_four(referee, 3 - referee_mover(referee), 0);
    for (int column = 0; column < FIR_COLUMNS && best < 0; column++) {
        if (scores[column] != best || (blocks && !(blocks & 1U << column)))
            continue;
        const int fewest = winning_replies(*referee, played, sight[level] - 1);
        const int others = winning_replies(*referee, column, sight[level] - 1);
        assert_true(fewest <= others);
        seen->ties_broken += fewest < others;
    }
}

static void wins_come_soonest_and_losses_latest_and_hardest(void **state)
{
    (void)state;
    /* Late enough for the referee to be quick, and for Hard's sight to end with the board. */
    static const int earliest[] = {[FIR_NORMAL] = 12,
                                   [FIR_STRONG] = 28,
                                   [FIR_HARD] = 32,
                                   [FIR_MASTER] = 32,
                                   [FIR_PERFECT] = 32};
    fir_rng rng = {6};
    for (fir_level level = FIR_NORMAL; level <= FIR_PERFECT; level++) {
        struct decisions seen = {0};
        for (int round = 0; round < test_count(800, 10000); round++) {
            const struct game game = random_game(&rng, earliest[level] + round % 6, true);
            check_decided_play(level, &game, fir_rng_next(&rng), &seen);
        }
        assert_true(seen.slow_wins > 0 && seen.losses > 0 && seen.ties_broken > 0);
    }
}

/* Fills `scores` and returns the best of them. */
static int solve_columns(fir_board board, int scores[FIR_COLUMNS])
{
    assert_int_equal(fir_solve_columns(solver, board, NULL, scores), FIR_OK);
    int best = FIR_NO_SCORE;
    for (int column = 0; column < FIR_COLUMNS; column++)
        best = scores[column] > best ? scores[column] : best;
    return best;
}

static void exact_levels_never_give_up_a_point(void **state)
{
    fir_rng rng = {7};
    for (int round = 0; round < test_count(12, 400); round++) {
        fir_board board = random_game(&rng, MASTER_EXACT_FROM, true).board;
        while (fir_board_state(board) == FIR_PLAYING) {
            int scores[FIR_COLUMNS];
            const int best = solve_columns(board, scores);
            const int column = bot_move(FIR_MASTER, board, fir_rng_next(&rng));
            assert_int_equal(scores[column], best);
            assert_int_equal(scores[bot_move(FIR_PERFECT, board, fir_rng_next(&rng))], best);
            assert_int_equal(fir_board_drop(&board, column), FIR_OK);
        }
    }
}

/* From a position that it need not lose, and against exact play. */
static void master_can_be_beaten_before_it_is_exact(void **state)
{
    fir_rng rng = {8};
    bool beaten = false;
    for (int round = 0; round < 500 && !beaten; round++) {
        fir_board board = random_game(&rng, MASTER_EXACT_FROM - 1, true).board;
        int score = 0;
        assert_int_equal(fir_solve(solver, board, NULL, &score), FIR_OK);
        if (score < 0 || score > 2)
            continue; /* lost already, or won within its sight */
        while (fir_board_state(board) == FIR_PLAYING) {
            const fir_level level = fir_board_mover(board) == FIR_FIRST ? FIR_PERFECT : FIR_MASTER;
            assert_int_equal(fir_board_drop(&board, bot_move(level, board, 1)), FIR_OK);
        }
        beaten = fir_board_state(board) == FIR_FIRST_WON;
    }
    assert_true(beaten);
}

static void perfect_varies_among_all_the_best_moves(void **state)
{
    fir_rng rng = {9};
    int ties = 0;
    for (int round = 0; round < test_count(60, 1000); round++) {
        const fir_board board = random_game(&rng, 24 + round % 8, true).board;
        int scores[FIR_COLUMNS];
        const int best = solve_columns(board, scores);
        if (best < 0)
            continue;
        unsigned equals = 0, played = 0;
        for (int column = 0; column < FIR_COLUMNS; column++)
            equals |= (unsigned)(scores[column] == best) << column;
        for (uint64_t seed = 0; seed < 500 && played != equals; seed++)
            played |= 1U << bot_move(FIR_PERFECT, board, seed);
        assert_int_equal(played, equals);
        ties += (equals & (equals - 1)) != 0;
    }
    assert_true(ties > 3);
}

static void an_exact_move_does_not_depend_on_the_solver(void **state)
{
    fir_solver *small = fir_solver_new(3, 1, FIR_SOLVER_NO_BOOK);
    assert_non_null(small);
    fir_rng rng = {10};
    for (int round = 0; round < test_count(30, 500); round++) {
        const fir_board board = random_game(&rng, 18 + round % 8, true).board;
        const uint64_t seed = fir_rng_next(&rng);
        int column = -1;
        assert_int_equal(
            fir_bot_move(round % 3 ? small : NULL, FIR_PERFECT, board, seed, NULL, &column),
            FIR_OK);
        assert_int_equal(column, bot_move(FIR_PERFECT, board, seed));
    }
    fir_solver_free(small);
}

/* Where the bot's discs stand after it has answered the same few human moves. */
static fir_cells replies_to_fixed_moves(fir_level level, uint64_t seed)
{
    fir_board board = {{0, 0}};
    for (const char *human = "435"; *human; human++) {
        assert_int_equal(fir_board_drop(&board, *human - '1'), FIR_OK);
        assert_int_equal(fir_board_drop(&board, bot_move(level, board, seed)), FIR_OK);
    }
    return board.discs[FIR_SECOND];
}

static void games_vary_and_a_seed_repeats_them(void **state)
{
    (void)state;
    for (fir_level level = FIR_EASY; level <= FIR_MASTER; level++) {
        const fir_cells first = replies_to_fixed_moves(level, 0);
        assert_int_equal(replies_to_fixed_moves(level, 0), first);
        uint64_t seed = 1;
        while (seed < 20 && replies_to_fixed_moves(level, seed) == first)
            seed++;
        assert_true(seed < 20);
    }
}

static void a_raised_stop_gives_no_move(void **state)
{
    (void)state;
    fir_stop *stop = fir_stop_new();
    assert_non_null(stop);
    int column = -1;
    assert_int_equal(fir_bot_move(NULL, FIR_STRONG, board_after("44"), 1, stop, &column), FIR_OK);
    assert_int_equal(column, bot_move(FIR_STRONG, board_after("44"), 1));
    fir_stop_raise(stop);
    for (fir_level level = FIR_EASY; level <= FIR_PERFECT; level++) {
        column = -1;
        assert_int_equal(fir_bot_move(solver, level, board_after("44"), 1, stop, &column),
                         FIR_STOPPED);
        assert_int_equal(column, -1);
    }
    fir_stop_free(stop);
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    int column = -1;
    assert_int_equal(fir_bot_move(NULL, FIR_EASY, board_after("7171717"), 0, NULL, &column),
                     FIR_GAME_OVER);
    assert_int_equal(fir_bot_move(NULL, (fir_level)99, board_after(""), 0, NULL, &column),
                     FIR_BAD_ARGUMENT);
    assert_null(fir_level_name((fir_level)-1));
    assert_string_equal(fir_level_name(FIR_NORMAL), "normal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_positions_get_the_one_right_move),
        cmocka_unit_test(strong_levels_keep_out_from_under_a_threat),
        cmocka_unit_test(easy_mostly_blocks_but_sometimes_wanders),
        cmocka_unit_test(hard_and_up_open_in_the_centre),
        cmocka_unit_test(every_always_and_never_holds),
        cmocka_unit_test(wins_come_soonest_and_losses_latest_and_hardest),
        cmocka_unit_test(exact_levels_never_give_up_a_point),
        cmocka_unit_test(master_can_be_beaten_before_it_is_exact),
        cmocka_unit_test(perfect_varies_among_all_the_best_moves),
        cmocka_unit_test(an_exact_move_does_not_depend_on_the_solver),
        cmocka_unit_test(games_vary_and_a_seed_repeats_them),
        cmocka_unit_test(a_raised_stop_gives_no_move),
        cmocka_unit_test(bad_requests_are_refused),
    };
    solver = fir_solver_new(1, 16, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    return failures;
}
