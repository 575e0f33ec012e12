/* The help's pictures say what its words say, on every board. */
#include "game/examples.h"
#include "game/stats.h"
#include "support/check.h"

static int count_cells(fir_area area)
{
    int count = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        for (int row = 0; row < FIR_MOST_SIDE; row++)
            count += area_has(area, column, row);
    return count;
}

/* The marked cells that lie so far above the top of their column. */
static int count_marks(const struct example *example, int gap)
{
    int count = 0;
    for (int column = 0; column < fir_game_rules(&example->game).columns; column++)
        count += area_has(example->marked, column, game_height(&example->game, column) + gap);
    return count;
}

static void expect_threats_of(const struct example *example, fir_side side, int count)
{
    const fir_area threats = fir_game_threats(&example->game, side);
    assert_memory_equal(&threats, &example->marked, sizeof threats);
    assert_int_equal(count_cells(threats), count);
    assert_int_equal(game_mover(&example->game), side == FIR_FIRST ? FIR_SECOND : FIR_FIRST);
    assert_true(area_is_empty(fir_game_threats(&example->game, game_mover(&example->game))));
}

static void check_rules(fir_rules rules)
{
    struct example example = example_of(SHOWS_LINE, rules);
    assert_true(example.exists);
    assert_int_equal(fir_game_state(&example.game), FIR_FIRST_WON);
    example = example_of(SHOWS_DROP, rules);
    assert_int_equal(count_marks(&example, 0), 1);
    example = example_of(SHOWS_POP, rules);
    assert_int_equal(count_cells(example.marked), 2);
    for (int column = 0; column < rules.columns && rules.pops; column++)
        assert_int_equal(area_has(example.marked, column, 0),
                         game_check(&example.game, FIR_POP + column) == FIR_OK);
    example = example_of(SHOWS_FULL_BOARD, rules);
    if (example.exists) {
        assert_int_equal(game_disc_count(&example.game), rules.columns * rules.rows);
        assert_int_equal(fir_game_state(&example.game), rules.pops ? FIR_PLAYING : FIR_DRAWN);
    }
}

static void check_tips(fir_rules rules)
{
    struct example example = example_of(SHOWS_TWO_THREATS, rules);
    if (example.exists) {
        expect_threats_of(&example, FIR_FIRST, 2);
        assert_int_equal(count_marks(&example, 0), 2);
    }
    example = example_of(SHOWS_ODD_THREAT, rules);
    if (example.exists) {
        expect_threats_of(&example, FIR_FIRST, 1);
        assert_int_equal(count_marks(&example, 2), 1);
        assert_true(area_has(example.marked, rules.line - 1, 2));
    }
    example = example_of(SHOWS_THREAT_ABOVE, rules);
    if (example.exists) {
        expect_threats_of(&example, FIR_SECOND, 1);
        assert_int_equal(count_marks(&example, 1), 1);
    }
}

static void every_picture_is_true(void **state)
{
    for (int columns = FIR_LEAST_SIDE; columns <= FIR_MOST_SIDE; columns++)
        for (int rows = FIR_LEAST_SIDE; rows <= FIR_MOST_SIDE; rows++)
            for (int i = 2 * FIR_LEAST_LINE; i < 2 * (FIR_MOST_LINE + 1); i++) {
                const fir_rules rules = {columns, rows, i / 2, i % 2 == 1};
                if (rules_check(rules) != FIR_OK)
                    continue;
                check_rules(rules);
                check_tips(rules);
            }
}

static void the_named_boards_lack_none(void **state)
{
    static const enum preset presets[] = {PRESET_STANDARD, PRESET_SMALL, PRESET_LARGE, PRESET_FIVE,
                                          PRESET_POPOUT};
    static const enum topic_shown tips[] = {SHOWS_CENTRE, SHOWS_TWO_THREATS, SHOWS_ODD_THREAT,
                                            SHOWS_THREAT_ABOVE};
    for (int i = 0; i < COUNT_OF(presets); i++)
        for (int j = 0; j < COUNT_OF(tips); j++)
            assert_true(example_of(tips[j], preset_rules(presets[i])).exists);
    assert_true(example_of(SHOWS_FULL_BOARD, preset_rules(PRESET_POPOUT)).exists);
}

static void a_trend_keeps_the_latest_results(void **state)
{
    struct stats stats = {0};
    struct summary summary = {.setup.seats = {{SEAT_BOT, FIR_EASY}, {SEAT_LOCAL, FIR_EASY}}};
    static const enum result results[] = {RESULT_PLAYER_2, RESULT_OPEN, RESULT_DRAW,
                                          RESULT_PLAYER_1};
    for (int i = 0; i < TREND_LENGTH * COUNT_OF(results); i++) {
        summary.result = results[i % COUNT_OF(results)];
        stats_add(&stats, &summary);
    }
    const enum outcome latest[] = {OUTCOME_WON, OUTCOME_DRAWN, OUTCOME_LOST};
    assert_int_equal(stats.unaided_trend.count, TREND_LENGTH);
    assert_memory_equal(&stats.unaided_trend.outcomes[TREND_LENGTH - 3], latest, sizeof latest);
    assert_int_equal(stats.aided_trend.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_picture_is_true),
        cmocka_unit_test(the_named_boards_lack_none),
        cmocka_unit_test(a_trend_keeps_the_latest_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
