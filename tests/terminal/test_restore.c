/* The terminal is left as it was found, however the game ends. */
#include <signal.h>
#include <stdlib.h>

#include "support/game.h"

static struct pty *start_and_hover(void)
{
    /* The crashes here are staged, so the sanitizer is to leave them to the game. */
    const char *options = getenv("ASAN_OPTIONS");
    const char *crashes = scratch_format("ASAN_OPTIONS=%s:handle_segv=0:handle_sigbus=0:"
                                         "handle_sigfpe=0",
                                         options ? options : "");
    struct pty *pty =
        pty_start(GAME("--pass"), (struct pty_options){.environment = WORDS(crashes)});
    pty_send(pty, mouse_hover(MOUSE_SGR, game_target(pty, 2)));
    game_wait_for_aim(pty, 2);
    assert_false(pty_line_settings_are_original(pty));
    assert_true(pty_mode(pty, MODE_MOUSE_HOVER));
    assert_true(pty_mode(pty, MODE_ALTERNATE_SCREEN));
    return pty;
}

static void expect_restored(struct pty *pty, int status)
{
    static const enum pty_mode off[] = {
        MODE_CURSOR_KEYS, MODE_MOUSE_CLICKS,     MODE_MOUSE_DRAGS,    MODE_MOUSE_HOVER,
        MODE_MOUSE_SGR,   MODE_ALTERNATE_SCREEN, MODE_BRACKETED_PASTE};
    assert_int_equal(pty_wait_for_exit(pty), status);
    assert_true(pty_line_settings_are_original(pty));
    assert_true(pty_mode(pty, MODE_CURSOR_VISIBLE));
    for (size_t i = 0; i < sizeof off / sizeof *off; i++)
        if (pty_mode(pty, off[i]))
            fail_msg("mode %d is still on after status %d", off[i], status);
}

static void after_quitting(void **state)
{
    struct pty *pty = start_and_hover();
    pty_send(pty, "q");
    expect_restored(pty, 0);
}

static void after_control_c(void **state)
{
    struct pty *pty = start_and_hover();
    pty_send(pty, "\003");
    expect_restored(pty, 128 + SIGINT);
}

static void after_a_signal_or_a_crash(void **state)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT, SIGBUS, SIGFPE};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct pty *pty = start_and_hover();
        pty_signal(pty, signals[i]);
        expect_restored(pty, 128 + signals[i]);
    }
}

static void no_mouse_leaves_the_mouse_alone(void **state)
{
    struct pty *pty = game_start(GAME("--pass", "--no-mouse"));
    game_wait(pty, "", "Player 1 to move");
    pty_send(pty, "4");
    game_wait(pty, "4", "Pass to Player 2");
    assert_false(pty_mode(pty, MODE_MOUSE_CLICKS) || pty_mode(pty, MODE_MOUSE_HOVER));
    pty_send(pty, "q");
    expect_restored(pty, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(after_quitting),
        SCRATCH_TEST(after_control_c),
        SCRATCH_TEST(after_a_signal_or_a_crash),
        SCRATCH_TEST(no_mouse_leaves_the_mouse_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
