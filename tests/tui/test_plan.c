/* Plans as a player meets them, in both front ends. */
#include "support/game.h"
#include "support/snapshot.h"

#include <string.h>

/* Player 1 is to move, and has a plan that begins in column 6. */
#define ODD_THREAT "444444566532513325"
/* Player 1 is to move, and Player 2 has a plan. */
#define EVEN_THREAT "24544542"

#define EXPECT(text, ...) expect_in_order(text, WORDS(__VA_ARGS__))

static const char *play(const char *moves, const char *script)
{
    struct process_result result =
        process_run(GAME("--line", "--pass", "--quick", "--moves", moves), script);
    const char *out = scratch_format("%s", result.out);
    process_result_free(&result);
    assert_int_equal(result.status, 0);
    return out;
}

static void the_holder_is_kept_to_the_plan_until_it_wins(void **state)
{
    EXPECT(play(ODD_THREAT, "plan\n1\n6\nback\nback\nend\n4\nclose\n"),
           "You play Red: first drop in column 6 to set up this plan.\n"
           "Red answers in the same column, gets the odd rows of column 7 and the even rows "
           "elsewhere, and wins by the threat at column 7, row 3.\n"
           "The next cells of columns 1 and 7 answer each other, as do 3 and 6.\n"
           "Yellow has at most 9 spare moves, and runs out first.\n",
           "That leaves the plan, which drops in column 6.\nRed: column 6, row 3.\nYellow: column",
           "at most 8 spare moves", "You play Red: drop in column", "Plan after move 18.",
           "first drop in column 6", "Nothing to undo", "The plan held: Red wins.\n", "is over",
           "18 discs down.");
}

static void the_other_side_is_answered_in_its_column(void **state)
{
    EXPECT(play(EVEN_THREAT, "plan\n1\n7\nend\n"),
           "Yellow answers in the same column, gets the even rows, and wins by the threat at",
           "You play Red: try to break the plan.",
           "Red: column 1, row 1.\nYellow: column 1, row 2.",
           "Red: column 7, row 1.\nYellow: column 7, row 2.", "The plan held: Yellow wins.");
}

static void a_line_of_several_cells_and_a_draw_have_their_own_words(void **state)
{
    EXPECT(play("455554426244", "plan\n"), "wins by completing a four in columns");
    EXPECT(play("22222634357553443414", "plan\n"), "and so at least draws.",
           "11 moves left, and each has an answer.");
}

static bool is_stored_as_helped(void)
{
    struct process_result result =
        process_run(WORDS("grep", "-rqx", "used hints", scratch_path(".")), "");
    process_result_free(&result);
    return result.status == 0;
}

static void only_a_plan_that_was_shown_counts_as_help(void **state)
{
    assert_holds(play("44", "plan\n"), "No plan yet: play on, or ask for a hint.");
    assert_null(strstr(play(ODD_THREAT, "turn\n"), "plan"));
    assert_false(is_stored_as_helped());
    (void)play(ODD_THREAT, "plan\n");
    assert_true(is_stored_as_helped());
    assert_holds(play(ODD_THREAT, "hint\n"), "A plan holds here.");
    assert_holds(play("44", "new 8x7\nyes\nplan\n"), "Plans are only for the standard board.");
}

static void closing_goes_back_the_way_it_came(void **state)
{
    EXPECT(play("44", "analyse " ODD_THREAT "\nplan\n6\nclose\nplan\n6\nanalyse\nclose\n"),
           "Plan after move 18.", "Analysis after move 18.", "Plan after move 18.",
           "Analysis after move 20.", "2 discs down.");
}

static struct pty *start(const char *const argv[], int columns, int rows)
{
    return pty_start(argv, (struct pty_options){.columns = columns,
                                                .rows = rows,
                                                .environment = WORDS("LC_ALL=C.UTF-8")});
}

static void a_plan_reads_without_colour_and_is_played_by_enter(void **state)
{
    struct pty *pty =
        start(GAME("--no-voice", "--no-color", "--no-animation", "--moves", ODD_THREAT), 80, 24);
    pty_wait_for(pty, "Your turn");
    pty_send(pty, "w");
    snapshot_expect(pty, "plan", "You play");
    pty_send(pty, "\r");
    pty_wait_for(pty, "at most 8");
    pty_send(pty, "ffffffffff");
    pty_wait_for(pty, "The plan held");
    pty_send(pty, "b");
    game_wait(pty, ODD_THREAT, "Your turn");
    game_quit(pty);
}

static void the_smallest_window_gives_all_of_it_to_taps(void **state)
{
    struct pty *pty = start(GAME("--no-voice", "--no-animation", "--moves", ODD_THREAT), 32, 12);
    pty_wait_for(pty, "Your turn");
    pty_send(pty, "i");
    pty_wait_for(pty, "Column 6");
    game_tap(pty, "Menu");
    game_tap(pty, "Plan");
    snapshot_expect(pty, "plan", "first drop");
    for (const char *const *page =
             WORDS("gets each +", "and 6.", "9 spare", "Same letter", "first drop");
         *page; page++) {
        game_tap(pty, "More");
        pty_wait_for(pty, *page);
    }
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_holder_is_kept_to_the_plan_until_it_wins),
        SCRATCH_TEST(the_other_side_is_answered_in_its_column),
        SCRATCH_TEST(a_line_of_several_cells_and_a_draw_have_their_own_words),
        SCRATCH_TEST(only_a_plan_that_was_shown_counts_as_help),
        SCRATCH_TEST(closing_goes_back_the_way_it_came),
        SCRATCH_TEST(a_plan_reads_without_colour_and_is_played_by_enter),
        SCRATCH_TEST(the_smallest_window_gives_all_of_it_to_taps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
