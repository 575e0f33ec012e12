/* Several games at once: where it is your move, going to one, and claiming or closing it. */
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "support/people.h"
#include "support/referee.h"

enum { HOUR = 3600, DAY = 24 * HOUR };

static struct pty *host, *guest;

/* Leaves the first `count` of the moves 45, with both still at the board. */
static const char *meet(const char *hosts_name, const char *guests_name, int count)
{
    host = IN_LINES(hosts_name, "host", "--new");
    const char *code = people_code(host);
    guest = IN_LINES(guests_name, "join", code);
    pty_wait_for(host, "Your turn");
    people_say(host, "4", guest, "Your turn");
    people_say(guest, "say 1", host, "Hello!");
    if (count == 2) {
        people_say(guest, "5", host, "Your turn");
        pty_wait_for(guest, "You: column 5");
    }
    return code;
}

static const char *left_game(const char *hosts_name, const char *guests_name, int count)
{
    const char *code = meet(hosts_name, guests_name, count);
    people_kill(guest);
    people_kill(host);
    return code;
}

static const char *own_record(const char *code)
{
    const char *found = people_output(
        WORDS("find", scratch_path("ann"), "-name", scratch_format("game-%s-*", code), "-print"),
        0);
    const char *name = strstr(found, "ann/fourinarow/");
    return scratch_format("%.*s", (int)strcspn(name, "\n"), name);
}

/* Makes a game of ann's this old, all but a note, whose time nobody can set back. */
static void age(const char *code, time_t seconds)
{
    const time_t then = time(NULL) - seconds;
    struct tm parts;
    char stamp[32];
    assert_true(strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&then, &parts)) > 0);
    /* A host takes its own record for the later one, if it says so. */
    const char *const records[] = {people_lobby_file(code, "match"), own_record(code)};
    for (int i = 0; i < 2; i++) {
        const char *text = scratch_read(records[i], NULL);
        const char *played = strstr(text, "played ") + strlen("played ");
        scratch_write(records[i], scratch_format("%.*s%s%s", (int)(played - text), text, stamp,
                                                 played + strlen(stamp)));
    }
    process_must(WORDS("find", scratch_path(people_lobby_file(code, "")), "-exec", "touch", "-h",
                       "-d", stamp, "{}", "+"));
}

static void assert_both_records_end(const char *ending)
{
    assert_holds(people_records("ann", "finished"), ending);
    assert_holds(people_records("bob", "finished"), ending);
    assert_string_equal(people_output(AS("ann", "games", "--json"), 0), "[]\n");
    assert_string_equal(people_output(AS("bob", "games"), 0), "");
}

static void assert_ending_is_told(const char *const argv[], const char *out, const char *opponent,
                                  const char *outcome, const char *command, const char *code)
{
    struct process_result result = process_run(argv, NULL);
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, out);
    assert_string_equal(result.err,
                        scratch_format("fourinarow: Game %s against %s ended while you were away: "
                                       "%s. To see it: fourinarow %s %s\n",
                                       code, opponent, outcome, command, code));
    process_result_free(&result);
}

static void a_script_is_told_that_its_move_waits_for_a_guest(void **state)
{
    host = pty_start(WORDS("sh", "-c", "echo 4 | \"$0\" host --line", process_program()),
                     (struct pty_options){.columns = 120, .rows = 120});
    const char *code = people_code(host);
    pty_wait_for(host, "Your move is held until a guest joins.");
    pty_wait_for(IN_LINES("bob", "join", code), "column 4");
    pty_wait_for(host, "You: column 4");
    assert_null(strstr(strstr(pty_screen(host), "is held") + 1, "is held"));
}

static void every_game_is_listed_and_can_be_gone_to(void **state)
{
    const char *theirs = left_game("ann", "bob", 1), *ours = left_game("c\"t", "ann", 1);
    host = IN_LINES("ann", "host", "--new", "--private");
    const char *open = people_code(host);
    people_kill(host);
    assert_string_equal(
        people_output(AS("ann", "games"), 0),
        scratch_format("%s c\"t your move\n%s bob their move\n%s - open\n", ours, theirs, open));
    assert_string_equal(
        people_output(AS("ann", "games", "--json"), 0),
        scratch_format("[{\"code\": \"%s\", \"opponent\": \"c\\\"t\", \"state\": \"your move\"}, "
                       "{\"code\": \"%s\", \"opponent\": \"bob\", \"state\": \"their move\"}, "
                       "{\"code\": \"%s\", \"opponent\": null, \"state\": \"open\"}]\n",
                       ours, theirs, open));
    assert_string_equal(people_output(AS("ann", "games", "--name", "dan"), 0), "");

    struct pty *ann = IN_LINES("ann", "--mute");
    pty_wait_for(ann, "It is your move in 1 game.");
    people_say(ann, "games", ann, "2. Waiting for bob");
    people_say(ann, "games 1", ann, "You are Player 2, against c\"t");
    people_say(ann, "5", ann, "You: column 5");
    assert_string_equal(people_output(AS("c\"t", "games"), 0),
                        scratch_format("%s ann your move\n", ours));
    people_say(ann, "games", ann, "Waiting for c\"t");
    people_say(ann, scratch_format("games %s\nyes", theirs), ann, "You are Player 1, against bob");
}

static void the_title_learns_of_a_move_and_leads_to_the_game(void **state)
{
    const char *code = left_game("ann", "bob", 1);
    /* A title that is up already takes two seconds to look again. */
    struct pty *ann = test_count(0, 1) == 1 ? ON_SCREEN("ann", "--mute") : NULL;
    if (ann)
        pty_wait_for(ann, "Host, join");
    guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "ann is away");
    people_say(guest, "5", guest, "You: column 5");
    ann = ann ? ann : ON_SCREEN("ann", "--mute");
    game_tap(ann, "Your move: 1 game");
    pty_wait_for(ann, "Host a game");
    game_tap(ann, "Your move");
    game_wait(ann, "45", "Your turn");
}

static void a_host_claims_after_seven_days(void **state)
{
    const char *code = left_game("ann", "bob", 1);
    age(code, 7 * DAY - HOUR);
    host = IN_LINES("ann", "host", code);
    people_say(host, "claim", host, "has not moved for 7 days");
    people_kill(host);
    age(code, 7 * DAY + HOUR);
    host = ON_SCREEN("ann", "host", code);
    pty_wait_for(host, "You may claim");
    pty_send(host, "o");
    game_tap(host, "Claim the match");
    game_tap(host, "Claim it");
    pty_wait_for(host, "You claim the match");
    game_quit(host);
    assert_ending_is_told(AS("bob", "games"), "", "ann", "Lost", "join", code);
    guest = IN_LINES("bob", "--mute");
    pty_wait_for(guest, "1 game ended while you were away");
    people_say(guest, "games 1", guest, "ann claims the match");
    assert_both_records_end("claimed 1\nresult player 1 wins\n");
}

static void a_guest_claims_from_a_host_who_is_away(void **state)
{
    const char *code = left_game("ann", "bob", 2);
    age(code, 7 * DAY + HOUR);
    guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "Type claim");
    people_say(guest, "claim\nyes", guest, "You claim the match");
    people_kill(guest);
    assert_ending_is_told(AS("ann", "games", "--json"), "[]\n", "bob", "Lost", "host", code);
    pty_wait_for(IN_LINES("ann", "host", code), "bob claims the match");
    assert_both_records_end("claimed 2\nresult player 2 wins\n");
}

static void a_match_is_closed_only_while_the_other_is_away(void **state)
{
    const char *code = meet("ann", "bob", 2);
    people_say(guest, "close", guest, "To close the match, type abandon.");
    people_say(guest, "abandon", guest, "only while your friend is away");
    people_kill(guest);
    people_kill(host);
    guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "ann is away");
    people_say(guest, "abandon\nyes", guest, "The match has no result");
    pty_wait_for(IN_LINES("ann", "host", code), "bob closes the match");
    assert_both_records_end("closed 2\nresult none\n");
    assert_holds(people_output(AS("ann", "stats"), 0), "Friends: 0 won, 0 drawn, 0 lost");
}

static void the_days_count_from_a_move_that_was_left(void **state)
{
    const char *code = left_game("ann", "bob", 1);
    age(code, 30 * DAY - HOUR);
    guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "ann is away");
    people_say(guest, "5", guest, "You: column 5");
    people_say(guest, "claim", guest, "has not moved for 7 days");
    people_kill(guest);
    const struct timespec then = {.tv_sec = time(NULL) - 31L * DAY};
    assert_int_equal(utimensat(AT_FDCWD, scratch_path(people_lobby_file(code, "")),
                               (struct timespec[]){then, then}, 0),
                     0);
    assert_holds(people_output(AS("ann", "games"), 0), "bob your move");
    age(code, 30 * DAY + HOUR);
    assert_string_equal(people_output(AS("ann", "games"), 0), "");
    assert_false(scratch_exists(people_lobby_file(code, "")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_script_is_told_that_its_move_waits_for_a_guest),
        SCRATCH_TEST(every_game_is_listed_and_can_be_gone_to),
        SCRATCH_TEST(the_title_learns_of_a_move_and_leads_to_the_game),
        SCRATCH_TEST(a_host_claims_after_seven_days),
        SCRATCH_TEST(a_guest_claims_from_a_host_who_is_away),
        SCRATCH_TEST(a_match_is_closed_only_while_the_other_is_away),
        SCRATCH_TEST(the_days_count_from_a_move_that_was_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
