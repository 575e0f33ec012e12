/* Real clocks in the real program. No move here has to be made in a hurry. */
#include "support/people.h"

#include <stdlib.h>
#include <string.h>

static void a_flag_falls_at_every_terminal(void **state)
{
    struct pty *host = IN_LINES("ann", "host", "--clock", "1s");
    const char *code = people_code(host);
    assert_holds(people_output(GAME("join"), 0), "clock 1s");
    struct pty *watcher = IN_LINES("cat", "watch", code), *guest = ON_SCREEN("bob", "join", code);
    pty_wait_for(host, "Clock: 1 second a round.");
    pty_wait_for(watcher, "bob");
    pty_wait_for(guest, "0:01");
    pty_send(host, "4\n");
    pty_wait_for(guest, "Your turn");
    pty_send(guest, "3");
    pty_wait_for(host, "You lose on time.");
    pty_wait_for(guest, "Player 1 loses on time.");
    pty_wait_for(guest, "0:00");
    pty_wait_for(watcher, "Player 1 loses on time.");
    const char *const *record =
        WORDS("match 2\n", "clock 1s\n", "moves 43\ntimeout\ntime 1 left 0 ",
              "time 2 left 1000 away 0 started\nresult player 2 wins");
    expect_in_order(people_records("ann", "finished"), record);
    expect_in_order(people_records("bob", "finished"), record);
}

static void quitting_saves_the_time_that_has_run(void **state)
{
    struct pty *game = IN_LINES("ann", "--pass", "--clock", "60");
    people_say(game, "4", game, "has 60 minutes");
    people_say(game, "3", game, "has 60 minutes");
    people_say(game, "time", game, "Yellow has 60 minutes");
    pty_send(game, "quit\n");
    assert_int_equal(pty_wait_for_exit(game), 0);

    game = ON_SCREEN("ann", "--resume");
    pty_wait_for(game, "59:");
    pty_send(game, "q");
    assert_int_equal(pty_wait_for_exit(game), 0);
    const char *time = strstr(people_records("ann", "unfinished"), "time 1 left ");
    assert_non_null(time);
    assert_in_range(strtol(time + strlen("time 1 left "), NULL, 10), 3000000, 3599000);
}

static void a_host_who_quits_before_the_first_move_is_absent_only_from_then(void **state)
{
    struct pty *host = IN_LINES("ann", "host", "--clock", "60");
    const char *code = people_code(host), *match = people_lobby_file(code, "match");
    struct pty *guest = IN_LINES("bob", "join", code);
    pty_wait_for(host, "Your turn");
    people_say(guest, "say 1", host, "Hello!");
    process_must(WORDS("sed", "-i", "s/^played ..../played 2001/", scratch_path(match)));
    assert_holds(scratch_read(match, NULL), "played 2001");
    pty_send(host, "quit\n");
    assert_int_equal(pty_wait_for_exit(host), 0);
    assert_null(strstr(scratch_read(match, NULL), "played 2001"));
}

static void a_bad_time_is_refused_with_the_good_ones(void **state)
{
    assert_holds(people_output(GAME("--clock", "3:00"), 2), "a time such as 3+2 or 30s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_flag_falls_at_every_terminal),
        SCRATCH_TEST(quitting_saves_the_time_that_has_run),
        SCRATCH_TEST(a_host_who_quits_before_the_first_move_is_absent_only_from_then),
        SCRATCH_TEST(a_bad_time_is_refused_with_the_good_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
