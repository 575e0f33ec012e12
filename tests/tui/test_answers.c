/* The game asks its terminal what it can do. Here the test answers: late, in pieces or never. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "support/game.h"

#define LAST_QUESTION "\033[c"
#define WHITE "\033]11;rgb:ffff/ffff/ffff\033\\"
#define CELL "\033[6;16;8t"
#define VT220 "\033[?62;22c"
#define VT340 "\033[?63;1;4c"
#define KITTY "\033_Gi=31;OK\033\\"
#define SYNC "\033[?2026;2$y"
#define TRUE_COLOR "\033P1$r0;48:2::1:2:3m\033\\"
#define KITTY_REMOVAL "\033_Ga=d,"

static int times_sent(const struct pty *pty, const char *bytes)
{
    int count = 0;
    for (const char *at = pty_output(pty); (at = strstr(at, bytes)); at++)
        count++;
    return count;
}

static struct pty *start_as(const char *term, const char *variable)
{
    struct pty *pty = pty_start(
        GAME("--pass", "--no-animation", "--moves", "44"),
        (struct pty_options){term, .environment = WORDS(variable), .withholds_answers = true});
    game_wait(pty, "44", "Player 1 to move");
    return pty;
}

static struct pty *start(void)
{
    return start_as("xterm-256color", NULL);
}

static void answer_round(struct pty *pty, int round, const char *answers)
{
    PTY_WAIT(pty, times_sent(pty, LAST_QUESTION) == round);
    pty_send(pty, answers);
}

static bool is_light(const struct pty *pty)
{
    return pty_bare_cells(pty) <= 1 && pty_background(pty, 0, 0) > 0xc00000;
}

/* The frame for this key comes after all that earlier input set off. */
static void expect_no_key_was_taken(struct pty *pty)
{
    pty_send(pty, "l");
    game_wait_for_aim(pty, 5);
    game_wait(pty, "44", "Player 1 to move");
    assert_false(pty_find(pty, "Pasted", NULL));
}

static void a_silent_terminal_gets_cells_and_one_round_of_questions(void **state)
{
    struct pty *pty = start();
    pty_resize(pty, 90, 24);
    expect_no_key_was_taken(pty);
    assert_int_equal(pty_colors(pty), PTY_256_COLORS);
    game_quit(pty);
    assert_int_equal(times_sent(pty, LAST_QUESTION), 1);
    assert_int_equal(times_sent(pty, "\033_") + times_sent(pty, "\033P") + times_sent(pty, "2026"),
                     0);
}

static void a_late_answer_turns_the_screen_light(void **state)
{
    struct pty *pty = start();
    pty_watch(pty, 0.6);
    assert_false(is_light(pty));
    pty_send(pty, WHITE CELL VT220);
    PTY_WAIT(pty, is_light(pty));
    expect_no_key_was_taken(pty);
}

static void answers_may_come_a_byte_at_a_time(void **state)
{
    struct pty *pty = start();
    for (const char *byte = WHITE CELL VT220; *byte; byte++) {
        pty_send(pty, (const char[]){*byte, '\0'});
        /* Where a pause is longer than a key's, what follows would be one. */
        pty_watch(pty, strchr("\033]?", *byte) ? 0.13 : 0.001);
    }
    answer_round(pty, 2, "\033P1$r0;48:");
    pty_watch(pty, 0.13);
    pty_send(pty, "2");
    pty_watch(pty, 0.13);
    pty_send(pty, "::1:2:3m\033\\" VT220);
    PTY_WAIT(pty, is_light(pty) && pty_colors(pty) == PTY_DIRECT_COLOR);
    expect_no_key_was_taken(pty);
}

static void keys_among_the_answers_still_count(void **state)
{
    struct pty *pty = start();
    pty_send(pty, WHITE "h" CELL "h" VT220 "\r");
    game_wait(pty, "442", "Pass to Player 2");
}

static void terminals_that_would_print_a_question_are_not_asked_it(void **state)
{
    static const struct {
        const char *term, *attributes;
        int rounds;
    } kinds[] = {{"linux", "\033[?6c", 0},
                 {"vt100", "\033[?1;2c", 0},
                 {"xterm-256color", "\033[?1;2c", 1}, /* Terminal.app */
                 {"screen.xterm-256color", VT340, 1},
                 {"tmux-256color", "\033[?1;2;4c", 1}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        struct pty *pty = start_as(kinds[i].term, NULL);
        pty_send(pty, scratch_format(CELL "%s", kinds[i].attributes));
        expect_no_key_was_taken(pty);
        game_quit(pty);
        assert_int_equal(times_sent(pty, LAST_QUESTION), kinds[i].rounds);
        assert_int_equal(times_sent(pty, "\033]11"), kinds[i].rounds);
        assert_int_equal(
            times_sent(pty, "\033_") + times_sent(pty, "\033P") + times_sent(pty, "$p"), 0);
    }
}

static void colorterm_gives_true_colour_but_not_behind_screen(void **state)
{
    assert_int_equal(pty_colors(start_as("xterm-256color", "COLORTERM=truecolor")),
                     PTY_DIRECT_COLOR);
    assert_int_equal(pty_colors(start_as("screen.xterm-256color", "COLORTERM=truecolor")),
                     PTY_256_COLORS);
}

static void frames_are_synchronized_and_idling_sends_nothing(void **state)
{
    struct pty *pty = start();
    answer_round(pty, 1, VT220);
    answer_round(pty, 2, SYNC VT220);
    expect_no_key_was_taken(pty);
    PTY_WAIT(pty, times_sent(pty, "\033[?2026l") == 1);
    const size_t before = pty_byte_count(pty);
    pty_send(pty, "\033[0n"); /* wakes it, and changes nothing */
    pty_watch(pty, 0.1);
    assert_int_equal(pty_byte_count(pty), before);
    assert_int_equal(times_sent(pty, "\033[?2026h"), 1);
}

static void a_resize_asks_for_the_cell_again(void **state)
{
    struct pty *pty = start();
    answer_round(pty, 1, CELL "\033[?1;2c");
    expect_no_key_was_taken(pty);
    pty_resize(pty, 100, 30);
    PTY_WAIT(pty, times_sent(pty, "\033[16t") == 2);
}

static void sixel_needs_the_size_of_a_cell(void **state)
{
    for (const char *const *cell = WORDS("", "\033[6;0;0t", "\033[6;9000;9000t", CELL); *cell;
         cell++) {
        struct pty *pty = start();
        answer_round(pty, 1, scratch_format("%s" VT340, *cell));
        answer_round(pty, 2, VT340 "o");
        pty_wait_for(pty, "Back to the game");
        pty_send(pty, "b");
        PTY_WAIT(pty, !pty_find(pty, "Back to the game", NULL));
        game_quit(pty);
        assert_int_equal(times_sent(pty, "\033P") > times_sent(pty, "\033P$q"), !cell[1]);
    }
}

static void a_guest_with_huge_cells_gets_no_pictures(void **state)
{
    for (const char *const *cell = WORDS("\033[6;128;64t", CELL); *cell; cell++) {
        struct pty *pty =
            pty_start(GAME("--kiosk"), (struct pty_options){.withholds_answers = true});
        answer_round(pty, 1, scratch_format("%s" VT340, *cell));
        answer_round(pty, 2, VT340 "1");
        pty_wait_for(pty, "Your turn");
        game_quit(pty);
        assert_int_equal(times_sent(pty, "\033P") > times_sent(pty, "\033P$q"), !cell[1]);
    }
}

static void sixel_is_sent_again_when_the_window_comes_back(void **state)
{
    enum { MODE_FOCUS = 1004 };
    struct pty *pty = start();
    answer_round(pty, 1, CELL VT340);
    answer_round(pty, 2, VT340);
    PTY_WAIT(pty, pty_mode(pty, (enum pty_mode)MODE_FOCUS));
    const int clearings = times_sent(pty, "\033[2J");
    pty_send(pty, "\033[O\033[I");
    PTY_WAIT(pty, times_sent(pty, "\033[2J") > clearings);
    game_quit(pty);
    const char *last = strstr(pty_output(pty), "\033[2J");
    for (int i = 0; i < clearings; i++)
        last = strstr(last + 1, "\033[2J");
    assert_holds(last, "\033P");
    assert_false(pty_mode(pty, (enum pty_mode)MODE_FOCUS));
}

static void no_picture_outlives_the_game(void **state)
{
    static const int signals[] = {SIGTERM, SIGABRT, SIGTSTP};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct pty *pty = start();
        answer_round(pty, 1, CELL VT220);
        answer_round(pty, 2, KITTY TRUE_COLOR VT220);
        PTY_WAIT(pty, times_sent(pty, "\033_G") > 2);
        const size_t before = pty_byte_count(pty);
        pty_signal(pty, signals[i]);
        PTY_WAIT(pty, times_sent(pty, "\033[?1049l") > 0);
        expect_in_order(pty_output(pty) + before, WORDS(KITTY_REMOVAL, "\033[?1049l"));
    }
}

static void an_answer_that_comes_after_quitting_is_not_left_for_the_shell(void **state)
{
    struct pty *pty = pty_start(
        WORDS("sh", "-c", "\"$0\" --pass; echo over; read x; echo \"[$x]\"", process_program()),
        (struct pty_options){.withholds_answers = true});
    answer_round(pty, 1, VT220);
    answer_round(pty, 2, "q");
    PTY_WAIT(pty, times_sent(pty, "\033[?1049l") > 0);
    pty_send(pty, SYNC VT220);
    pty_wait_for(pty, "over");
    pty_send(pty, "typed\n");
    pty_wait_for(pty, "[typed]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_silent_terminal_gets_cells_and_one_round_of_questions),
        SCRATCH_TEST(a_late_answer_turns_the_screen_light),
        SCRATCH_TEST(answers_may_come_a_byte_at_a_time),
        SCRATCH_TEST(keys_among_the_answers_still_count),
        SCRATCH_TEST(terminals_that_would_print_a_question_are_not_asked_it),
        SCRATCH_TEST(colorterm_gives_true_colour_but_not_behind_screen),
        SCRATCH_TEST(frames_are_synchronized_and_idling_sends_nothing),
        SCRATCH_TEST(a_resize_asks_for_the_cell_again),
        SCRATCH_TEST(sixel_needs_the_size_of_a_cell),
        SCRATCH_TEST(a_guest_with_huge_cells_gets_no_pictures),
        SCRATCH_TEST(sixel_is_sent_again_when_the_window_comes_back),
        SCRATCH_TEST(no_picture_outlives_the_game),
        SCRATCH_TEST(an_answer_that_comes_after_quitting_is_not_left_for_the_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
