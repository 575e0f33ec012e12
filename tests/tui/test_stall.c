/* A reader who has stopped holds up nothing, in either front end. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "support/people.h"

/* Each is the option that picks a front end. */
static const char *const front_ends[] = {"--no-animation", "--line"};
static const struct pty_options tall = {.columns = 120, .rows = 120};

static struct pty *ann, *bob;
static const char *code;

/* Leaves the process to be collected, and its output unread. */
static bool has_come_to(const struct pty *pty, int change)
{
    siginfo_t news = {0};
    assert_int_equal(waitid(P_PID, (id_t)pty_process(pty), &news, change | WNOHANG | WNOWAIT), 0);
    return news.si_pid != 0;
}

static void expect_exit_unread(struct pty *pty, int status)
{
    WAIT_UNTIL(has_come_to(pty, WEXITED));
    assert_int_equal(pty_wait_for_exit(pty), status);
    assert_true(pty_line_settings_are_original(pty));
    assert_true(pty_mode(pty, MODE_CURSOR_VISIBLE));
    assert_false(pty_mode(pty, MODE_ALTERNATE_SCREEN) || pty_mode(pty, MODE_MOUSE_HOVER));
}

/* Leaves the moves 45, of which the host has had no room to show the second. */
static void stall_the_host(const char *front_end, const char *idle)
{
    ann = pty_start(
        AS("ann", "host", "--new", "--name", "ann", "--no-voice", "--idle", idle, front_end), tall);
    code = people_code(ann);
    bob = ON_SCREEN("bob", "join", code);
    pty_wait_for(ann, "Your turn");
    pty_send(ann, "4\r");
    game_wait(bob, "4", "Your turn");
    pty_clog(ann);
    for (int column = 1; column <= 7; column++) {
        pty_send(bob, mouse_hover(MOUSE_SGR, game_target(bob, column)));
        game_wait_for_aim(bob, column);
    }
    pty_send(bob, "5");
    game_wait(bob, "45", "ann");
}

static void the_game_goes_on_and_the_screen_catches_up(void **state)
{
    stall_the_host("--no-animation", "0");
    pty_send(ann, "3");
    game_wait(bob, "453", "Your turn");
    pty_send(bob, "2");
    game_wait(bob, "4532", "ann");
    game_wait(ann, "4532", "Your turn");
}

static void the_game_goes_on_and_no_line_is_skipped(void **state)
{
    stall_the_host("--line", "0");
    pty_send(ann, "3\n");
    game_wait(bob, "453", "Your turn");
    pty_wait_for(ann, "You: column 3");
    expect_in_order(pty_screen(ann), WORDS("You: column 4", "bob: column 5", "You: column 3"));
}

static void the_seat_can_be_taken_over(void **state)
{
    for (int i = 0; i < 2; i++) {
        stall_the_host(front_ends[i], "0");
        struct pty *again = ON_SCREEN("ann", "--resume");
        game_wait(again, "45", "Your turn");
        expect_exit_unread(ann, 1);
    }
}

static void a_signal_ends_it(void **state)
{
    static const int signals[] = {SIGTERM, SIGQUIT};
    for (int i = 0; i < 4; i++) {
        stall_the_host(front_ends[i % 2], "0");
        pty_signal(ann, signals[i / 2]);
        expect_exit_unread(ann, 128 + signals[i / 2]);
    }
}

static void idling_ends_it(void **state)
{
    struct pty *games[2];
    for (int i = 0; i < 2; i++) {
        games[i] = game_start(GAME("--pass", "--idle", "1", front_ends[i]));
        pty_wait_for(games[i], "to move");
        pty_clog(games[i]);
        pty_send(games[i], "4\r");
    }
    for (int i = 0; i < 2; i++)
        expect_exit_unread(games[i], 1);
}

static void quitting_ends_it(void **state)
{
    for (int i = 0; i < 2; i++) {
        struct pty *pty = game_start(GAME("--pass", front_ends[i]));
        pty_wait_for(pty, "to move");
        pty_clog(pty);
        pty_send(pty, i == 0 ? "q" : "quit\n");
        expect_exit_unread(pty, 0);
    }
}

/* The first line of a file in /proc that starts with `label`, from there on. */
static const char *fact_of(const char *process, const char *file, const char *label)
{
    const char *path = scratch_format("/proc/%s/%s", process, file);
    return strstr(people_output(WORDS("cat", path), 0), label) + strlen(label);
}

/* The key itself would make the kernel empty the terminal, so its signal is sent. */
static void control_z_stops_it_and_leaves_the_shell_a_blocking_terminal(void **state)
{
    static const char script[] = "set -m; sh -c 'echo $$ >\"$0\"; exec \"$@\"' \"$@\"; read x; fg";
    for (int i = 0; i < 2; i++) {
        struct pty *pty = game_start(WORDS("sh", "-c", script, "sh", scratch_path("pid"),
                                           process_program(), "--pass", front_ends[i]));
        pty_wait_for(pty, "to move");
        const long game = strtol(people_output(WORDS("cat", scratch_path("pid")), 0), NULL, 10);
        const char *process = scratch_format("%ld", game);
        pty_clog(pty);
        assert_int_equal(kill((pid_t)game, SIGTSTP), 0);
        WAIT_UNTIL(fact_of(process, "status", "State:\t")[0] == 'T');
        assert_false(strtol(fact_of(process, "fdinfo/1", "flags:"), NULL, 8) & O_NONBLOCK);
        assert_true(pty_line_settings_are_original(pty));
        PTY_WAIT(pty, !pty_mode(pty, MODE_ALTERNATE_SCREEN));
        pty_send(pty, "\n");
        PTY_WAIT(pty, i == 1 || game_board(pty).visible);
        pty_send(pty, i == 0 ? "4" : "4\n");
        pty_wait_for(pty, "Pass to Player 2");
    }
}

/* The reader dawdles for longer than a terminal may. By then the shorter script has ended with its
 * last answers queued, and the longer one waits for room. */
static void a_script_with_a_late_reader_loses_no_line(void **state)
{
    static const char script[] =
        "play() { yes board | head -n $1 | \"$0\" --line --pass --moves 4; }\n"
        "play $1 >\"$2.at-once\"\n"
        "rm -rf \"$XDG_STATE_HOME/fourinarow\"; play $1 | { sleep 0.7; cat; } >\"$2\"\n"
        "cmp \"$2\" \"$2.at-once\" && [ $(wc -c <\"$2\") -gt 70000 ]";
    for (const char *const *count = WORDS("1200", "5000"); *count; count++)
        process_must(WORDS("sh", "-c", script, process_program(), *count, scratch_path("out")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_game_goes_on_and_the_screen_catches_up),
        SCRATCH_TEST(the_game_goes_on_and_no_line_is_skipped),
        SCRATCH_TEST(the_seat_can_be_taken_over),
        SCRATCH_TEST(a_signal_ends_it),
        SCRATCH_TEST(idling_ends_it),
        SCRATCH_TEST(quitting_ends_it),
        SCRATCH_TEST(control_z_stops_it_and_leaves_the_shell_a_blocking_terminal),
        SCRATCH_TEST(a_script_with_a_late_reader_loses_no_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
