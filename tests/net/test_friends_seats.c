/* Seats that outlast their players' processes, and the lobby that holds them. */
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "support/people.h"

enum { HOUR = 3600, WEEK = 7 * 24 * HOUR, MONTH = 30 * 24 * HOUR };

static struct pty *ann, *bob;
static const char *code;

/* Leaves the moves 45, with ann to move. */
static void meet(void)
{
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    bob = IN_LINES("bob", "join", code);
    pty_wait_for(ann, "Your turn");
    people_say(ann, "4", bob, "Your turn");
    people_say(bob, "5", ann, "bob: column 5");
    pty_wait_for(bob, "You: column 5");
}

static void expect_recorded(const char *moves)
{
    const char *line = scratch_format("moves %s\n", moves);
    assert_holds(people_records("ann", "unfinished"), line);
    assert_holds(people_records("bob", "unfinished"), line);
    assert_holds(scratch_read(people_lobby_file(code, "match"), NULL), line);
}

static void expect_failure(struct pty *pty, const char *words)
{
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_holds(pty_screen(pty), words);
}

static void age(const char *name, time_t seconds)
{
    const struct timespec then = {.tv_sec = time(NULL) - seconds};
    assert_int_equal(utimensat(AT_FDCWD, scratch_path(name), (struct timespec[]){then, then}, 0),
                     0);
}

static void each_side_is_killed_and_comes_back_by_the_same_command(void **state)
{
    meet();
    people_kill(bob);
    pty_wait_for(ann, "bob is away; the seat is kept");
    people_say(ann, "3", ann, "You: column 3");
    bob = ON_SCREEN("bob", "join", code);
    game_wait(bob, "453", "Your turn");
    pty_wait_for(ann, "bob is back");

    people_kill(ann);
    game_wait(bob, "453", "ann is away");
    ann = ON_SCREEN("ann", "host");
    game_wait(ann, "453", "bob is thinking");
    pty_wait_for(bob, "ann is back");
    game_wait(bob, "453", "Your turn");
    pty_send(bob, "2");
    game_wait(ann, "4532", "Your turn");
    game_wait(bob, "4532", "ann is thinking");
    expect_recorded("4532");
}

static void the_guest_may_come_back_first(void **state)
{
    meet();
    people_kill(bob);
    people_say(ann, "3", ann, "You: column 3");
    people_kill(ann);
    bob = ON_SCREEN("bob", "join", code);
    game_wait(bob, "453", "ann is away");
    ann = IN_LINES("ann", "--resume");
    game_wait(bob, "453", "Your turn");
    expect_recorded("453");
}

static void an_undo_stands_if_the_host_dies_between_its_two_saves(void **state)
{
    meet();
    const char *const folder = scratch_path("ann"), *const copy = scratch_path("earlier");
    process_must(WORDS("cp", "-a", folder, copy));
    people_say(bob, "undo", ann, "asks to undo");
    people_say(ann, "allow", bob, "Took back one disc");
    people_kill(ann);
    process_must(WORDS("cp", "-aT", copy, folder));
    ann = IN_LINES("ann", "host");
    pty_wait_for(bob, "ann is back");
    expect_recorded("4");
}

static void a_new_login_takes_over_from_one_that_lingers(void **state)
{
    meet();
    struct pty *old = bob;
    bob = IN_LINES("bob", "join", code);
    expect_failure(old, "from another terminal");
    old = ann;
    ann = IN_LINES("ann", "host");
    expect_failure(old, "from another terminal");
    pty_wait_for(bob, "ann is back");
    people_say(ann, "3", bob, "ann: column 3");
    expect_recorded("453");
}

static void a_seat_is_for_the_profile_that_took_it(void **state)
{
    meet();
    expect_failure(IN_LINES("cat", "join", code), "taken by someone else");
    expect_failure(IN_LINES("cat", "host", code), "taken by someone else");
    people_kill(bob);
    assert_holds(people_output(AS("cat", "join", code, "--line", "--name", "bob"), 1), "taken");
    people_kill(ann);
    expect_failure(IN_LINES("bob", "host", code), "taken by someone else");
    struct pty *cat = IN_LINES("cat", "join", code);
    pty_wait_for(cat, "Waiting for the host, who is away");
    ann = IN_LINES("ann", "host");
    expect_failure(cat, "taken by someone else");
    assert_false(scratch_exists("cat/fourinarow/unfinished"));
    expect_recorded("45");
}

static void an_open_game_waits_for_its_host_unless_given_up(void **state)
{
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    people_kill(ann);
    assert_holds(people_output(GAME("join"), 0), "No open games");
    struct pty *cat = ON_SCREEN("cat", "watch", code);
    pty_wait_for(cat, "Waiting for the host, who is away");
    ann = IN_LINES("ann", "host");
    assert_string_equal(people_code(ann), code);
    pty_wait_for(cat, "Waiting for game");
    pty_send(ann, "leave\n");
    expect_failure(cat, "There is no game");
    assert_false(scratch_exists(people_lobby_file(code, "")));
}

static void age_game(time_t seconds)
{
    process_must(WORDS("find", scratch_path(people_lobby_file(code, "")), "-exec", "touch", "-h",
                       "-d", scratch_format("@%lld", (long long)(time(NULL) - seconds)), "{}",
                       "+"));
}

static void an_open_game_lasts_a_week_and_a_guest_renews_it_alone(void **state)
{
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    people_kill(ann);
    age_game(WEEK + HOUR);
    assert_holds(people_output(AS("bob", "watch", code, "--line"), 1), "It may have expired");
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    people_kill(ann);
    age_game(WEEK - HOUR);
    bob = IN_LINES("bob", "join", code);
    pty_wait_for(bob, "You are Player 2");
    people_kill(bob);
    age_game(MONTH - HOUR);
    age(people_lobby_file(code, ""), 2 * MONTH);
    pty_wait_for(IN_LINES("ann", "host"), "You are Player 1, against bob");
}

static void a_game_expires_after_thirty_days_and_is_swept_away(void **state)
{
    meet();
    const char *folder = people_lobby_file(code, "");
    age_game(MONTH + HOUR);
    assert_holds(people_output(GAME("watch"), 0), "ann v bob"); /* its host is there */
    people_kill(bob);
    people_kill(ann);
    age_game(MONTH - HOUR);
    bob = IN_LINES("bob", "join", code);
    pty_wait_for(bob, "ann is away");

    /* Only looks like a game. */
    const char *other = strcmp(code, "BBBB") == 0 ? "CCCC" : "BBBB";
    scratch_write(people_lobby_file(other, "notes"), "mine");
    age(people_lobby_file(other, ""), 2 * MONTH);
    age_game(MONTH + HOUR);
    expect_failure(bob, "It may have expired");
    assert_string_not_equal(people_code(IN_LINES("ann", "host")), code);
    assert_false(scratch_exists(folder));
    assert_true(scratch_exists(people_lobby_file(other, "notes")));
    assert_holds(people_records("ann", "unfinished"), "moves 45\n");
}

static void a_folder_in_the_place_of_the_seat_is_put_aside(void **state)
{
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    people_kill(ann);
    scratch_write(people_lobby_file(code, "turns/seat/litter"), "");
    ann = IN_LINES("ann", "host");
    assert_string_equal(people_code(ann), code);
    WAIT_UNTIL(!scratch_exists(people_lobby_file(code, "turns/seat")));
    people_kill(ann);
    pty_wait_for(IN_LINES("bob", "join", code), "You are Player 2");
}

static void litter_neither_renews_a_game_nor_holds_its_code(void **state)
{
    meet();
    people_kill(bob);
    people_kill(ann);
    age_game(MONTH + HOUR);
    scratch_write(people_lobby_file(code, "turns/folder/litter"), "");
    assert_string_equal(people_output(AS("ann", "games"), 0), "");
    assert_false(scratch_exists(people_lobby_file(code, "")));
}

static mode_t mode_of(const char *name)
{
    struct stat status;
    assert_int_equal(stat(scratch_path(name), &status), 0);
    return status.st_mode & 07777;
}

static void only_a_lobby_that_guards_its_games_is_used(void **state)
{
    code = people_code(IN_LINES("ann", "host"));
    assert_int_equal(mode_of("lobby"), 01777);
    assert_int_equal(mode_of(people_lobby_file(code, "")), 0711);
    assert_int_equal(mode_of(people_lobby_file(code, "seats")), 0600);
    assert_int_equal(mode_of(scratch_format("ann/fourinarow/seats/%s", code)), 0600);
    assert_int_equal(chmod(scratch_path("lobby"), 0777), 0);
    assert_holds(people_output(AS("bob", "host", "--line"), 1), "another account could remove");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_side_is_killed_and_comes_back_by_the_same_command),
        SCRATCH_TEST(the_guest_may_come_back_first),
        SCRATCH_TEST(an_undo_stands_if_the_host_dies_between_its_two_saves),
        SCRATCH_TEST(a_new_login_takes_over_from_one_that_lingers),
        SCRATCH_TEST(a_seat_is_for_the_profile_that_took_it),
        SCRATCH_TEST(an_open_game_waits_for_its_host_unless_given_up),
        SCRATCH_TEST(an_open_game_lasts_a_week_and_a_guest_renews_it_alone),
        SCRATCH_TEST(a_folder_in_the_place_of_the_seat_is_put_aside),
        SCRATCH_TEST(litter_neither_renews_a_game_nor_holds_its_code),
        SCRATCH_TEST(a_game_expires_after_thirty_days_and_is_swept_away),
        SCRATCH_TEST(only_a_lobby_that_guards_its_games_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
