/* Plans, followed on the array referee against random replies, the solver's, and all there are. */
#include "game/plan.h"
#include "support/check.h"
#include "support/random_game.h"

enum { POSITIONS = 1000 };

static fir_solver *solver;

struct trial {
    struct game game;
    fir_plan plan;  /* as first found: it is never asked for again */
    int holder;     /* as the referee numbers players */
    int safe_drops; /* of the other side's so far */
};

/* The next seeded position of `least` discs or more that has a plan. */
static struct trial next_trial(fir_rng *rng, int least)
{
    struct trial trial = {0};
    do
        trial.game = random_game(rng, least + fir_rng_below(rng, 35 - least), true);
    while (fir_plan_find(trial.game.board, &trial.plan) != FIR_OK);
    trial.holder = 3 - referee_mover(&trial.game.referee);
    assert_int_equal(trial.plan.side, trial.holder - 1);
    return trial;
}

static fir_cells drop(struct game *game, int column)
{
    assert_in_range(column, 0, FIR_COLUMNS - 1);
    const fir_cells cell = fir_cell(column, game->referee.heights[column]);
    assert_true(referee_drop(&game->referee, column));
    assert_int_equal(fir_board_drop(&game->board, column), FIR_OK);
    return cell;
}

/* One drop and its answer, each of which must land on a cell that the plan gave to that side. */
static void exchange(struct trial *trial, int column)
{
    const fir_plan *plan = &trial->plan;
    const fir_cells taken = drop(&trial->game, column);
    assert_false(referee_is_over(&trial->game.referee));
    assert_true(taken & (plan->other | plan->loose));
    if (taken & plan->loose)
        assert_true(drop(&trial->game, plan->answers[column]) & plan->loose);
    else
        assert_true(drop(&trial->game, column) & plan->own);
    trial->safe_drops += trial->game.referee.winner == 0;
    assert_in_range(trial->safe_drops, 0, plan->spare);
    if (trial->game.referee.winner != 0 || (plan->threat && referee_is_over(&trial->game.referee)))
        assert_int_equal(trial->game.referee.winner, trial->holder);
}

static bool is_open(const struct trial *trial, int column)
{
    return trial->game.referee.heights[column] < FIR_ROWS;
}

/* Each cell of the threat is part of a four, once the holder has them all. */
static void check_threat(const struct trial *trial)
{
    struct referee filled = trial->game.referee;
    for (int cell = 0; cell < FIR_CELLS; cell++)
        if (trial->plan.threat & fir_cell(cell / FIR_ROWS, cell % FIR_ROWS))
            filled.cells[cell / FIR_ROWS][cell % FIR_ROWS] = trial->holder;
    for (int cell = 0; cell < FIR_CELLS; cell++)
        if (trial->plan.threat & fir_cell(cell / FIR_ROWS, cell % FIR_ROWS))
            assert_true(
                referee_makes_four(&filled, cell / FIR_ROWS, cell % FIR_ROWS, trial->holder));
    assert_int_equal(trial->plan.threat & ~trial->plan.own, 0);
}

static void a_plan_holds_against_random_replies(void **state)
{
    fir_rng rng = {1};
    int wins[2] = {0}, draws = 0, loose = 0, races = 0;
    for (int i = 0; i < test_count(300, POSITIONS); i++) {
        const struct trial start = next_trial(&rng, 12);
        check_threat(&start);
        wins[start.plan.side] += start.plan.threat != 0;
        draws += start.plan.threat == 0;
        loose += start.plan.loose != 0;
        races += start.plan.is_race;
        for (int game = 0; game < test_count(3, 100); game++)
            for (struct trial trial = start; !referee_is_over(&trial.game.referee);) {
                const int column = fir_rng_below(&rng, FIR_COLUMNS);
                if (is_open(&trial, column))
                    exchange(&trial, column);
            }
    }
    print_message("wins %d and %d, draws %d; %d with loose cells, %d races\n", wins[FIR_FIRST],
                  wins[FIR_SECOND], draws, loose, races);
    assert_true(wins[FIR_FIRST] > 50 && wins[FIR_SECOND] > 50 && draws > 10);
    assert_true(loose > 50 && races > 3);
}

static void a_plan_holds_against_best_replies(void **state)
{
    fir_rng rng = {2};
    for (int i = 0; i < test_count(60, POSITIONS); i++) {
        struct trial trial = next_trial(&rng, test_count(20, 12));
        while (!referee_is_over(&trial.game.referee)) {
            int scores[FIR_COLUMNS], best = 0;
            assert_int_equal(fir_solve_columns(solver, trial.game.board, NULL, scores), FIR_OK);
            for (int column = 0; column < FIR_COLUMNS; column++)
                best = scores[column] > scores[best] ? column : best;
            assert_true(scores[best] < 0 || (scores[best] == 0 && !trial.plan.threat));
            exchange(&trial, best);
        }
    }
}

/* The most safe drops that any order of replies gives. */
static int try_all(const struct trial *trial)
{
    int most = trial->safe_drops;
    for (int column = 0; column < FIR_COLUMNS && !referee_is_over(&trial->game.referee); column++) {
        if (!is_open(trial, column))
            continue;
        struct trial next = *trial;
        exchange(&next, column);
        const int count = try_all(&next);
        most = count > most ? count : most;
    }
    return most;
}

static void a_late_plan_holds_against_every_reply(void **state)
{
    fir_rng rng = {3};
    for (int i = 0; i < test_count(60, POSITIONS); i++) {
        const struct trial trial = next_trial(&rng, test_count(30, 26));
        const int most = try_all(&trial);
        /* A loose cell may give the holder a four that the count does not foresee. */
        if (!trial.plan.loose)
            assert_int_equal(most, trial.plan.spare);
    }
}

static void a_board_with_no_plan_is_refused_by_name(void **state)
{
    fir_plan plan;
    assert_int_equal(fir_plan_find((fir_board){0}, &plan), FIR_NOT_FOUND);
    assert_int_equal(fir_plan_find(board_after("4455667"), &plan), FIR_GAME_OVER);
    assert_int_equal(fir_plan_find((fir_board){0}, NULL), FIR_BAD_ARGUMENT);
    const fir_board bad[] = {{{fir_cell(0, 1), 0}},
                             {{fir_cell(0, 0), fir_cell(0, 0)}},
                             {{0, fir_cell(0, 0)}},
                             {{UINT64_C(1) << 56, 0}}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_int_equal(fir_plan_find(bad[i], &plan), FIR_BAD_ARGUMENT);
}

/* As the game plays one out: found afresh after each drop, and taking any four that is offered. */
static void a_plan_that_is_played_out_keeps_its_promise(void **state)
{
    fir_rng rng = {4};
    for (int played = 0; played < test_count(80, POSITIONS);) {
        struct game game = random_game(&rng, 12 + fir_rng_below(&rng, 25), true);
        fir_moves moves;
        assert_int_equal(fir_moves_find(game.board, &moves), FIR_OK);
        fir_game shown = game_from_moves(&moves);
        struct plan plan;
        if (!plan_find(&shown, &plan))
            continue;
        const struct plan first = plan;
        int spare = plan.pairing.spare;
        while (!referee_is_over(&game.referee)) {
            int column = fir_rng_below(&rng, FIR_COLUMNS);
            if (plan.drop != PLAN_NO_DROP || played % 2 || game_check(&shown, column) != FIR_OK)
                column = plan_next_drop(&plan, &shown, fir_rng_next(&rng));
            spare -= plan.drop == PLAN_NO_DROP;
            assert_true(plan_play(&plan, &shown, column));
            (void)drop(&game, column);
            assert_true(plan.is_last || plan.pairing.spare <= spare);
        }
        assert_true(plan.is_last);
        if (first.pairing.threat || game.referee.winner != 0)
            assert_int_equal(game.referee.winner, first.side + 1);
        played++;
    }
}

int main(void)
{
    solver = fir_solver_new(1, 8, 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_holds_against_random_replies),
        cmocka_unit_test(a_plan_holds_against_best_replies),
        cmocka_unit_test(a_late_plan_holds_against_every_reply),
        cmocka_unit_test(a_board_with_no_plan_is_refused_by_name),
        cmocka_unit_test(a_plan_that_is_played_out_keeps_its_promise),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    return failed;
}
