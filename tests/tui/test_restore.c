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

static void expect_modes_off(const struct pty *pty)
{
    static const enum pty_mode off[] = {
        MODE_CURSOR_KEYS, MODE_MOUSE_CLICKS,     MODE_MOUSE_DRAGS,    MODE_MOUSE_HOVER,
        MODE_MOUSE_SGR,   MODE_ALTERNATE_SCREEN, MODE_BRACKETED_PASTE};
    assert_true(pty_line_settings_are_original(pty));
    assert_true(pty_mode(pty, MODE_CURSOR_VISIBLE));
    for (size_t i = 0; i < sizeof off / sizeof *off; i++)
        if (pty_mode(pty, off[i]))
            fail_msg("mode %d is still on", off[i]);
}

static void expect_restored(struct pty *pty, int status)
{
    assert_int_equal(pty_wait_for_exit(pty), status);
    expect_modes_off(pty);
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

/* Without line editing the shell sets no modes of its own. With -b it reports jobs at once. */
static struct pty *start_shell(void)
{
    struct pty *pty = pty_start(WORDS("bash", "--norc", "--noprofile", "--noediting", "-bi"),
                                (struct pty_options){.environment = WORDS("PS1=ready> ")});
    pty_wait_for(pty, "ready>");
    return pty;
}

static struct pty *suspend_under_a_shell(void)
{
    struct pty *pty = start_shell();
    pty_send(pty, "\"$FOURINAROW_PROGRAM\" --pass --moves 44\n");
    pty_send(pty, mouse_hover(MOUSE_SGR, game_target(pty, 2)));
    game_wait_for_aim(pty, 2);
    pty_send(pty, "\032");
    pty_wait_for(pty, "Stopped");
    expect_modes_off(pty);
    return pty;
}

static void play_on_after_fg(struct pty *pty)
{
    pty_send(pty, "fg; echo \"ended with $?\"\n");
    game_wait(pty, "44", "Player 1 to move");
    assert_true(pty_mode(pty, MODE_MOUSE_HOVER) && pty_mode(pty, MODE_BRACKETED_PASTE));
    assert_false(pty_mode(pty, MODE_CURSOR_VISIBLE));
    pty_send(pty, mouse_hover(MOUSE_SGR, game_target(pty, 6)));
    game_wait_for_aim(pty, 6);
    pty_send(pty, "q");
    pty_wait_for(pty, "ended with 0"); /* until then the game discards what is typed */
    pty_send(pty, "exit\n");
    expect_restored(pty, 0);
}

static void control_z_then_fg_in_a_window_of_another_size(void **state)
{
    struct pty *pty = suspend_under_a_shell();
    pty_resize(pty, 60, 20);
    play_on_after_fg(pty);
}

/* `wait` returns when the job stops. */
static void send_to_the_background(struct pty *pty, const char *command)
{
    pty_send(pty, scratch_format("%s wait %%1; echo \"status $?\"\n", command));
    pty_wait_for(pty, scratch_format("status %d", 128 + SIGTTOU));
    expect_modes_off(pty);
}

/* bash can miss the moment to report a job that dies as it prompts, so it is asked. */
static void kill_the_job(struct pty *pty)
{
    pty_send(pty,
             "job=$(jobs -p %1); kill %1; while kill -0 $job 2>&-; do sleep 0.01; done; jobs\n");
    pty_wait_for(pty, "Terminated");
    expect_modes_off(pty);
}

static void bg_leaves_the_terminal_alone_until_fg(void **state)
{
    struct pty *pty = suspend_under_a_shell();
    send_to_the_background(pty, "bg;");
    play_on_after_fg(pty);
}

static void a_job_that_is_not_in_front_can_be_killed(void **state)
{
    kill_the_job(suspend_under_a_shell());

    struct pty *pty = suspend_under_a_shell();
    send_to_the_background(pty, "bg;");
    kill_the_job(pty);

    pty = start_shell();
    send_to_the_background(pty, "\"$FOURINAROW_PROGRAM\" &");
    kill_the_job(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(after_quitting),
        SCRATCH_TEST(after_control_c),
        SCRATCH_TEST(after_a_signal_or_a_crash),
        SCRATCH_TEST(no_mouse_leaves_the_mouse_alone),
        SCRATCH_TEST(control_z_then_fg_in_a_window_of_another_size),
        SCRATCH_TEST(bg_leaves_the_terminal_alone_until_fg),
        SCRATCH_TEST(a_job_that_is_not_in_front_can_be_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
