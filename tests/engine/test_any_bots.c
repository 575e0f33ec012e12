/* The bots' promises and the advice on other boards, as the referee judges them. */
#include "support/any_referee.h"
#include "support/check.h"
#include "support/referee.h"

#include <string.h>

static const fir_rules popout = {7, 6, 4, true};

static fir_solver *solver;

static fir_game game_after(fir_rules rules, const char *moves)
{
    fir_game game;
    assert_int_equal(fir_game_begin(&game, rules), FIR_OK);
    assert_int_equal(fir_game_parse(&game, moves, strlen(moves), 0, NULL), FIR_OK);
    return game;
}

static fir_rules random_rules(fir_rng *rng, int most_side, bool pops)
{
    for (;;) {
        const fir_rules rules = {FIR_LEAST_SIDE + fir_rng_below(rng, most_side - 3),
                                 FIR_LEAST_SIDE + fir_rng_below(rng, most_side - 3),
                                 FIR_LEAST_LINE + fir_rng_below(rng, 4), pops};
        if (rules.line <= rules.columns || rules.line <= rules.rows)
            return rules;
    }
}

static bool has_winning_drop(const struct any_referee *referee)
{
    for (int column = 0; column < referee->rules.columns; column++) {
        const int row = any_referee_height(referee, column);
        if (row < referee->rules.rows &&
            any_referee_makes_line(referee, column, row, any_referee_mover(referee)))
            return true;
    }
    return false;
}

/* An unfinished game of `count` moves, or fewer where random ones keep failing. A quiet one has
 * no winning drop, which would hide everything else. */
static struct any_referee random_position(fir_rng *rng, fir_rules rules, int count, bool is_quiet)
{
    struct any_referee referee = {.rules = rules};
    for (int failures = 0; referee.count < count && failures < 50;) {
        struct any_referee next = referee;
        assert_int_equal(any_referee_play(&next, any_referee_random_move(&next, rng)), FIR_OK);
        if (next.state == FIR_PLAYING && !(is_quiet && has_winning_drop(&next)))
            referee = next;
        else
            failures++;
    }
    return referee;
}

static int bot_move(fir_level level, const struct any_referee *referee, uint64_t seed)
{
    const fir_game game = any_referee_game(referee);
    int move = -1;
    assert_int_equal(fir_game_bot_move(solver, level, &game, seed, NULL, &move), FIR_OK);
    struct any_referee after = *referee;
    assert_int_equal(any_referee_play(&after, move), FIR_OK);
    return move;
}

/* Whether the opponent has a line to make `lift` cells above where this drop lands. */
static bool meets_threat(const struct any_referee *referee, int move, int lift)
{
    if (move >= FIR_POP)
        return false;
    const int row = any_referee_height(referee, move) + lift;
    return row < referee->rules.rows &&
           any_referee_makes_line(referee, move, row, 3 - any_referee_mover(referee));
}

static void every_always_and_never_holds(void **state)
{
    fir_rng rng = {1};
    int winning_pops = 0, saving_pops = 0, blocks_seen = 0, traps_seen = 0;
    for (int round = 0; round < test_count(600, 20000); round++) {
        const fir_rules rules = random_rules(&rng, round % 5 ? 6 : FIR_MOST_SIDE, round % 2);
        const int count = fir_rng_below(&rng, rules.columns * rules.rows * (rules.pops ? 2 : 1));
        const struct any_referee referee = random_position(&rng, rules, count, round % 3 > 0);
        int moves[FIR_MOVE_LIMIT];
        bool can_block = false, can_keep_out = false, has_trap = false, can_lose = false;
        for (int i = any_referee_moves(&referee, moves) - 1; i >= 0; i--) {
            const bool is_trap = meets_threat(&referee, moves[i], 1);
            can_block |= meets_threat(&referee, moves[i], 0);
            can_keep_out |= !is_trap && moves[i] < FIR_POP;
            has_trap |= is_trap;
            can_lose |= any_referee_score_move(&referee, moves[i], 2) < 0;
        }
        const int best = any_referee_score(&referee, 2);
        const fir_level top = round % 200 < 2 ? FIR_MASTER : has_trap ? FIR_STRONG : FIR_NORMAL;
        for (fir_level level = FIR_NORMAL; level <= top; level++) {
            const int move = bot_move(level, &referee, fir_rng_next(&rng));
            if (best > 0 || (best == 0 && rules.pops)) {
                assert_int_equal(any_referee_score_move(&referee, move, 2), best);
                winning_pops += best > 0 && move >= FIR_POP;
                saving_pops += best == 0 && can_lose && move >= FIR_POP;
            } else if (can_block) {
                assert_true(meets_threat(&referee, move, 0));
                blocks_seen++;
            }
            if (best <= 0 && !can_block && has_trap && can_keep_out && level >= FIR_STRONG) {
                assert_false(meets_threat(&referee, move, 1));
                traps_seen++;
            }
        }
    }
    assert_true(winning_pops > 5 && saving_pops > 5 && blocks_seen > 5 && traps_seen > 5);
}

static void exact_levels_never_give_up_a_point(void **state)
{
    fir_rng rng = {2};
    for (int round = 0; round < test_count(40, 1000); round++) {
        const fir_rules rules = random_rules(&rng, round % 2 ? 5 : FIR_MOST_SIDE, false);
        const fir_level level = fir_level_plays(FIR_PERFECT, rules) ? FIR_PERFECT : FIR_MASTER;
        const int count = rules.columns * rules.rows - (round % 8 == 0 ? 26 : 14);
        const struct any_referee referee = random_position(&rng, rules, count, true);
        if (referee.count < count)
            continue;
        fir_game game = any_referee_game(&referee);
        int score = 0, reply = 0;
        assert_int_equal(fir_game_solve(solver, &game, false, NULL, &score), FIR_OK);
        assert_int_equal(fir_game_play(&game, bot_move(level, &referee, 0)), FIR_OK);
        assert_int_equal(fir_game_solve(solver, &game, false, NULL, &reply), FIR_OK);
        assert_int_equal(-reply, score);
    }
}

static fir_advice advice_on(const fir_game *game)
{
    fir_advice advice;
    assert_int_equal(fir_game_advise(solver, game, NULL, &advice), FIR_OK);
    assert_in_range(advice.move, 0, FIR_MOVE_LIMIT - 1);
    assert_int_not_equal(advice.scores[advice.move], FIR_NO_SCORE);
    if (advice.score != FIR_NOT_PROVED)
        assert_int_equal(advice.scores[advice.move], advice.score);
    return advice;
}

/* What the referee sees within `plies` must be proved, and nothing else may claim to end so soon.
 * Returns the number of moves that the referee saw through. */
static int check_advice(const struct any_referee *referee, int plies)
{
    const fir_game game = any_referee_game(referee);
    const fir_advice advice = advice_on(&game);
    const fir_rules rules = referee->rules;
    const int left = (rules.pops ? FIR_MOST_MOVES : rules.columns * rules.rows) - referee->count;
    int decided = 0;
    for (int move = 0; move < FIR_MOVE_LIMIT; move++) {
        struct any_referee after = *referee;
        const int score = advice.scores[move];
        if (any_referee_play(&after, move) != FIR_OK) {
            assert_int_equal(score, FIR_NO_SCORE);
            continue;
        }
        const int seen = any_referee_score_move(referee, move, plies);
        if (seen != 0 || left <= plies || after.state != FIR_PLAYING) {
            assert_int_equal(score, seen);
            decided++;
        } else if (score != 0 && score != FIR_NOT_PROVED) {
            assert_true(2 * fir_game_score_depth(&game, score) - (score > 0) > plies);
        }
        assert_true(advice.score == FIR_NOT_PROVED || score <= advice.score);
    }
    return decided;
}

static void advice_agrees_with_the_referee(void **state)
{
    fir_rng rng = {3};
    int decided = 0;
    for (int round = 0; round < test_count(8, 600); round++) {
        const fir_rules rules = random_rules(&rng, round % 4 < 2 ? 5 : FIR_MOST_SIDE, round % 2);
        const int count = rules.columns * rules.rows - 1 - fir_rng_below(&rng, 12);
        const struct any_referee referee = random_position(&rng, rules, count, true);
        decided += check_advice(&referee, rules.columns > 5 ? 3 : 5);
    }
    assert_true(decided > 10);
}

/* Both drop and pop again, until the next move would bring a position for the third time. */
static bool shuffle(struct any_referee *referee, fir_rng *rng)
{
    const int columns[] = {fir_rng_below(rng, referee->rules.columns),
                           fir_rng_below(rng, referee->rules.columns)};
    struct any_referee next = *referee;
    for (int i = 0; i < 8; i++) {
        *referee = next;
        if (any_referee_play(&next, columns[i % 2] + (i % 4 < 2 ? 0 : FIR_POP)) != FIR_OK)
            return false;
    }
    return next.state == FIR_DRAWN;
}

static void advice_minds_repetition(void **state)
{
    fir_rng rng = {4};
    for (int saved = 0; saved < test_count(3, 100);) {
        struct any_referee referee = random_position(&rng, (fir_rules){5, 4, 3, true}, 5, true);
        if (!shuffle(&referee, &rng))
            continue;
        assert_true(check_advice(&referee, 5) > 0);
        const int best = any_referee_score(&referee, 4);
        const int move = bot_move(FIR_STRONG, &referee, 0);
        assert_true(any_referee_score_move(&referee, move, 4) >= best);
        saved += any_referee_play(&referee, move) == FIR_OK && referee.state == FIR_DRAWN;
    }
}

static void advice_minds_the_move_limit(void **state)
{
    fir_rng rng = {6};
    for (int checked = 0; checked < test_count(10, 300);) {
        const int count = FIR_MOST_MOVES - 1 - checked % 5;
        const struct any_referee referee =
            random_position(&rng, (fir_rules){5, 5, 5, true}, count, true);
        if (referee.count < count)
            continue;
        assert_true(check_advice(&referee, 5) > 0);
        checked++;
    }
}

static void advice_gives_plain_reasons(void **state)
{
    static const struct {
        fir_rules rules;
        const char *moves;
        int move;
        fir_reason reason;
        bool is_proved;
        fir_area cells;
    } cases[] = {
        {{9, 6, 5, false}, "11223344", 4, FIR_REASON_WINS, true, {{1, 1, 1, 1, 1}}},
        {{10, 10, 4, false}, "01010", 9, FIR_REASON_BLOCKS, false, {{[9] = 15}}},
        {{10, 10, 4, false}, "2233", 3, FIR_REASON_TWO_THREATS, true, {{1, 0, 0, 0, 1}}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const fir_game game = game_after(cases[i].rules, cases[i].moves);
        const fir_advice advice = advice_on(&game);
        assert_int_equal(advice.move, cases[i].move);
        assert_int_equal(advice.reason, cases[i].reason);
        assert_int_equal(advice.score != FIR_NOT_PROVED, cases[i].is_proved);
        assert_memory_equal(&advice.cells, &cases[i].cells, sizeof advice.cells);
    }
}

static void an_only_move_is_the_only_one(void **state)
{
    fir_rng rng = {5};
    int seen = 0;
    for (int round = 0; round < test_count(40, 3000); round++) {
        const struct any_referee referee =
            random_position(&rng, (fir_rules){5, 4, 4, false}, 10, true);
        const fir_game game = any_referee_game(&referee);
        const fir_advice advice = advice_on(&game);
        assert_int_not_equal(advice.score, FIR_NOT_PROVED);
        if (advice.reason != FIR_REASON_ONLY_MOVE)
            continue;
        seen++;
        for (int move = 0; move < FIR_MOVE_LIMIT; move++)
            assert_int_equal(advice.scores[move] >= (advice.score > 0), move == advice.move);
    }
    assert_true(seen > 0);
}

static void a_guess_is_marked_as_one(void **state)
{
    const fir_game game = game_after(popout, "-");
    const fir_advice advice = advice_on(&game);
    assert_int_equal(advice.score, FIR_NOT_PROVED);
    assert_int_equal(advice.scores[advice.move], FIR_NOT_PROVED);
    assert_int_equal(advice.reason, FIR_REASON_PROVED);
}

static void the_standard_game_gets_the_hint(void **state)
{
    const char *moves = "4453323441";
    const fir_game game = game_after((fir_rules){FIR_COLUMNS, FIR_ROWS, 4, false}, moves);
    const fir_advice advice = advice_on(&game);
    fir_hint hint;
    assert_int_equal(fir_hint_find(solver, board_after(moves), NULL, &hint), FIR_OK);
    assert_memory_equal(advice.scores, hint.scores, sizeof hint.scores);
    assert_int_equal(advice.move, hint.column);
    assert_int_equal(advice.reason, hint.reason);
}

static void bad_requests_and_stops_give_no_move(void **state)
{
    assert_true(fir_level_plays(FIR_PERFECT, (fir_rules){6, 5, 5, false}));
    assert_true(fir_level_plays(FIR_PERFECT, (fir_rules){7, 6, 4, false}));
    assert_false(fir_level_plays(FIR_PERFECT, (fir_rules){7, 6, 5, false}));
    assert_false(fir_level_plays(FIR_PERFECT, (fir_rules){4, 4, 4, true}));
    assert_true(fir_level_plays(FIR_MASTER, (fir_rules){10, 10, 6, true}));

    const fir_game game = game_after(popout, "44"), over = game_after(popout, "1212121");
    fir_stop *stop = fir_stop_new();
    assert_non_null(stop);
    fir_stop_raise(stop);
    int move = -1;
    fir_advice advice;
    assert_int_equal(fir_game_bot_move(solver, FIR_PERFECT, &game, 0, NULL, &move),
                     FIR_BAD_ARGUMENT);
    assert_int_equal(fir_game_bot_move(solver, FIR_EASY, &over, 0, NULL, &move), FIR_GAME_OVER);
    assert_int_equal(fir_game_bot_move(solver, FIR_HARD, &game, 0, stop, &move), FIR_STOPPED);
    assert_int_equal(move, -1);
    assert_int_equal(fir_game_advise(solver, &over, NULL, &advice), FIR_GAME_OVER);
    assert_int_equal(fir_game_advise(solver, &game, stop, &advice), FIR_STOPPED);
    fir_stop_free(stop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_always_and_never_holds),
        cmocka_unit_test(exact_levels_never_give_up_a_point),
        cmocka_unit_test(advice_agrees_with_the_referee),
        cmocka_unit_test(advice_minds_repetition),
        cmocka_unit_test(advice_minds_the_move_limit),
        cmocka_unit_test(advice_gives_plain_reasons),
        cmocka_unit_test(an_only_move_is_the_only_one),
        cmocka_unit_test(a_guess_is_marked_as_one),
        cmocka_unit_test(the_standard_game_gets_the_hint),
        cmocka_unit_test(bad_requests_and_stops_give_no_move),
    };
    solver = fir_solver_new(1, 8, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    return failures;
}
