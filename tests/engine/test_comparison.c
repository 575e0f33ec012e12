/* A hint that compares the columns, against their scores. */
#include <string.h>

#include "engine/solver/book.h"
#include "game/comparison.h"
#include "support/check.h"
#include "support/referee.h"
#include "support/seeded_game.h"
#include "tui/draw/canvas.h"
#include "words/coach.h"

enum { NARROW_SCREEN = 32, HINT_ROWS = 2 };

static fir_solver *solver;
static struct words words = {.runs_on = true};

static fir_game game_of(fir_rules rules, const char *moves)
{
    fir_game game = game_empty(rules);
    if (*moves)
        assert_int_equal(fir_game_parse(&game, moves, strlen(moves), 0, NULL), FIR_OK);
    return game;
}

static fir_advice advice_for(const fir_game *game)
{
    fir_advice advice;
    assert_int_equal(fir_game_advise(solver, game, NULL, &advice), FIR_OK);
    return advice;
}

static void hints_are_worded(void **state)
{
    static const char *const cases[][3] = {
        {"", "Only column 4 wins, in 21. Tempting column 3 only draws.", ""},
        {"434", "Only column 4 draws. Tempting column 3 loses in 15.", ""},
        {"41", "Columns 3, 4, 5, 6 and 7 win. Tempting column 2 loses in 19.",
         "Column 4 wins soonest, in 17."},
        {"42", "Columns 2 and 6 win. Tempting column 4 only draws.",
         "Column 2 wins soonest, in 19."},
        {"3", "Columns 3, 4, 5 and 6 draw. Tempting column 2 loses in 19.", ""},
        {"4141", "Every column but 7 wins. Tempting column 7 only draws.",
         "Column 4 wins soonest, in 9."},
        {"4", "Column 4 holds out longest, but loses in 20.", "Every column loses."},
        {"44444", "Column 4 loses in 18. All columns are equal.", ""},
        {"445", "Column 3 prevents a double threat, and wins in 19.",
         "Columns 3 and 6 win. Tempting column 4 loses in 2."},
        {"414141", "Column 4 wins with four in a row.", ""},
        {"2417244442214312165236", "Column 7 prevents a double threat, and draws.", ""},
        {"4555554444425226222666667", "Column 1 holds out, but the threat in column 7 wins in 5.",
         "All columns are equal."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const fir_game game = game_of(STANDARD_RULES, cases[i][0]);
        const fir_advice advice = advice_for(&game);
        const struct coach_hint hint = coach_hint(&words, &game, &advice);
        assert_string_equal(hint.gist, cases[i][1]);
        assert_string_equal(hint.detail, cases[i][2]);
    }
}

static int sign(int score)
{
    return (score > 0) - (score < 0);
}

static void confirm_comparison(const fir_game *game)
{
    const fir_advice advice = advice_for(game);
    const struct comparison comparison = comparison_of(game, &advice);
    int open = 0, equal = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        const int score = advice.scores[column];
        const bool is_other = score != FIR_NO_SCORE && column != advice.move;
        assert_int_equal(comparison.holding >> column & 1,
                         is_other && sign(score) == sign(advice.score));
        assert_int_equal(comparison.failing >> column & 1,
                         is_other && sign(score) < sign(advice.score));
        open += score != FIR_NO_SCORE;
        equal += score == advice.score;
    }
    assert_int_equal(comparison.is_level, open > 1 && equal == open);
    assert_true(comparison.tempting == COMPARISON_NO_COLUMN
                    ? !comparison.failing
                    : comparison.failing >> comparison.tempting & 1);
    const struct coach_hint hint = coach_hint(&words, game, &advice);
    assert_in_range(wrapped_height(hint.gist, NARROW_SCREEN), 1, HINT_ROWS);
    if (advice.reason == FIR_REASON_PROVED && open > 1)
        assert_true(comparison.is_level
                        ? strstr(hint.gist, "All columns are equal.") != NULL
                        : *hint.detail ||
                              strcmp(hint.gist, coach_reason(&words, game, &advice)) != 0);
    arena_clear(&words.arena);
}

static void every_opening_hint_compares_truly_and_fits(void **state)
{
    for (int seed = 1; seed <= test_count(15, 1000); seed++) {
        const fir_moves moves = seeded_game((uint64_t)seed);
        fir_game game = game_from_moves(&moves);
        for (int ply = moves.count - 1; ply >= 0; ply--) {
            fir_game_rewind(&game, ply);
            if (ply < BOOK_FULL_DISCS || ply >= test_count(24, BOOK_FULL_DISCS))
                confirm_comparison(&game);
        }
    }
}

static int tempting_of(const char *moves, int best)
{
    const fir_game game = game_of(STANDARD_RULES, moves);
    fir_advice advice = {.score = 1, .move = best};
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        advice.scores[move] = move == best ? 1 : move < FIR_COLUMNS ? -1 : FIR_NO_SCORE;
    return comparison_of(&game, &advice).tempting;
}

static void a_threat_tempts_most_then_the_centre_and_a_trap_least(void **state)
{
    assert_int_equal(tempting_of("", 0), 3);
    assert_int_equal(tempting_of("7172", 0), 6);
    assert_int_equal(tempting_of("12317213", 0), 2); /* the other has three on the second row */
}

static void nothing_is_compared_unless_all_is_proved(void **state)
{
    const fir_game game = game_of((fir_rules){10, 10, 4, false}, "55");
    fir_advice advice = {.score = 1, .move = 4};
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        advice.scores[move] = move_is_drop(move) ? 1 : FIR_NO_SCORE;
    assert_true(comparison_of(&game, &advice).is_level);
    advice.scores[9] = FIR_NOT_PROVED;
    struct comparison comparison = comparison_of(&game, &advice);
    assert_false(comparison.is_level || comparison.holding || comparison.failing);
    advice.scores[9] = 1;
    advice.scores[FIR_POP + 4] = -1;
    comparison = comparison_of(&game, &advice);
    assert_false(comparison.is_level || comparison.holding || comparison.failing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_are_worded),
        cmocka_unit_test(every_opening_hint_compares_truly_and_fits),
        cmocka_unit_test(a_threat_tempts_most_then_the_centre_and_a_trap_least),
        cmocka_unit_test(nothing_is_compared_unless_all_is_proved),
    };
    solver = fir_solver_new(1, 0, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    arena_clear(&words.arena);
    return failures;
}
