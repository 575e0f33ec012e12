/* The rival and resigning, in both front ends and in the stored record. */
#include "game/rival.h"
#include "support/game.h"

#include <stdlib.h>
#include <string.h>

#define EXPECT(text, ...) expect_in_order(text, WORDS(__VA_ARGS__))

/* That of the `nth` match which the text introduces, counted from 0. */
static long rival_in(const char *text, int nth)
{
    for (; nth >= 0; nth--) {
        text = strstr(text, "against Rival ");
        assert_non_null(text);
        text += strlen("against Rival ");
    }
    return strtol(text, NULL, 10);
}

static const char *type(const char *lines)
{
    return process_output(GAME("--line", "--seed", "1"), lines);
}

static void the_rival_follows_the_rating_from_match_to_match_and_run_to_run(void **state)
{
    const char *first = type("new rival\nresign\n4\nresign\nno\nresign\nyes\nrematch\n4\n");
    EXPECT(first, "nothing to resign", "Give up", "Give up", "You resign.");
    assert_int_equal(rival_in(first, 0), 1500);
    const long lower = rival_in(first, 1);
    assert_holds(process_output(GAME("stats", "--json"), NULL),
                 scratch_format("\"value\": %ld,", lower - rival_form_after(0, 0)));
    assert_true(lower < 1500 && rival_form_after(0, 0) < 0);

    /* An unfinished match earns nothing, and is resumed at the strength that it began with. */
    const char *second = type("new\n4\nresign\nyes\nrematch\nresume\n");
    assert_int_equal(rival_in(second, 0), lower);
    assert_true(rival_in(second, 1) < lower);
    assert_int_equal(rival_in(second, 2), lower);
}

static void a_loss_stays_after_an_undo(void **state)
{
    EXPECT(
        process_output(GAME("--line", "--bot", "hard", "--moves", "273747"), "6\nundo\nhistory\n"),
        "Bot wins.", "Took back two discs", "Lost. Hard bot.");
    EXPECT(type("resume\n5\nhistory\n"), "Resumed", "You win.", "Won. Hard bot.",
           "Lost. Hard bot.");
}

static void the_rival_is_for_play_only(void **state)
{
    struct process_result result = process_run(GAME("move", "--bot", "rival", "44"), NULL);
    assert_int_equal(result.status, 2);
    assert_holds(result.err, "for play only");
    process_result_free(&result);
}

static void the_menu_resigns_after_a_question(void **state)
{
    struct pty *pty = game_start(GAME("--bot", "rival", "--no-animation"));
    pty_wait_for(pty, "Rival 1500");
    pty_send(pty, "4");
    game_wait_for_turn(pty, 2);
    game_tap(pty, "Menu");
    game_tap(pty, "Resign");
    pty_wait_for(pty, "count as lost");
    pty_send(pty, "2");
    pty_wait_for(pty, "You resign");
    game_quit(pty);
    assert_holds(type("history\n"), "Lost. Rival 1500.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_rival_follows_the_rating_from_match_to_match_and_run_to_run),
        SCRATCH_TEST(a_loss_stays_after_an_undo),
        SCRATCH_TEST(the_rival_is_for_play_only),
        SCRATCH_TEST(the_menu_resigns_after_a_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
