/* Finding an opponent without a code, and the invitation. */
#define _DEFAULT_SOURCE /* flock */
#include "net/lobby.h"
#include "support/people.h"
#include "support/referee.h"

#include <pwd.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define NEXT_JOINS "Whoever asks next"
#define AS_GUEST(words)                                                                            \
    WORDS("env", scratch_format("SSH_ORIGINAL_COMMAND=%s", words), process_program(), "--kiosk")

static const char *address(void)
{
    char host[256] = "";
    assert_int_equal(gethostname(host, sizeof host - 1), 0);
    return scratch_format("%s@%s", getpwuid(geteuid())->pw_name, host);
}

static struct code parsed(const char *text)
{
    struct code code;
    assert_true(code_parse(span_of(text), &code));
    return code;
}

static bool has_guest(const char *text, const char *name)
{
    const struct code code = parsed(text);
    struct record record;
    return lobby_read(&code, &record) &&
           strcmp(record.match.setup.seats[PLAYER_2].name.text, name) == 0;
}

struct census {
    int games, seated;
    struct text names; /* each between brackets */
};

static void count_game(void *context, const struct code *code)
{
    struct census *census = context;
    struct record record;
    assert_true(lobby_read(code, &record));
    const struct seat *seats = record.match.setup.seats;
    census->games++;
    census->seated += lobby_is_seated(&record.match.setup);
    text_add(&census->names, "[%s][%s]", seats[PLAYER_1].name.text, seats[PLAYER_2].name.text);
}

/* A third each are a kiosk's guests, have a profile of their own, and share one. */
static struct pty *seeker(int number)
{
    const char *name = scratch_format("p%d", number);
    const char *const *lines[] = {AS_GUEST(scratch_format("join --any --line --name %s", name)),
                                  AS(name, "join", "--any", "--line", "--name", name),
                                  AS("all", "join", "--any", "--line", "--name", name)};
    return pty_start(lines[number % COUNT_OF(lines)], (struct pty_options){0});
}

static void a_crowd_is_paired_exactly_once(void **state)
{
    enum { MOST = 50 };
    const int count = test_count(6, MOST);
    struct pty *crowd[MOST];
    for (int i = 0; i < count; i++)
        crowd[i] = seeker(i);
    for (int i = 0; i < count; i++)
        PTY_WAIT(crowd[i], strstr(pty_output(crowd[i]), "Quick match"));
    struct census census = {0};
    lobby_visit(count_game, &census);
    const char *names = scratch_format("%s", text_string(&census.names));
    text_free(&census.names);
    assert_int_equal(census.games, count / 2);
    assert_int_equal(census.seated, count / 2);
    for (int i = 0; i < count; i++)
        assert_holds(names, scratch_format("[p%d]", i));
}

static void the_oldest_open_game_by_the_same_rules_is_taken(void **state)
{
    const char *classic = people_code(IN_LINES("classic", "host", "--classic"));
    const char *wide = people_code(IN_LINES("wide", "host", "--board", "8x7"));
    const char *fair = people_code(IN_LINES("fair", "host", "--fair"));
    const char *timed = people_code(IN_LINES("timed", "host", "--clock", "3+2"));
    const char *secret = people_code(IN_LINES("secret", "host", "--private"));
    struct pty *gone = IN_LINES("gone", "host");
    const char *deserted = people_code(gone);
    people_kill(gone);
    const char *older = people_code(IN_LINES("older", "host"));
    const char *newer = people_code(IN_LINES("newer", "host"));

    pty_wait_for(IN_LINES("ann", "join", "--any"), "Quick match");
    assert_true(has_guest(older, "ann"));
    const char *const *others = WORDS(classic, wide, fair, timed, secret, deserted, newer);
    for (; *others; others++)
        assert_true(has_guest(*others, ""));

    struct pty *bob = pty_start(AS("bob", "--line", "--name", "bob"), (struct pty_options){0});
    people_say(bob, "join any private", bob, "Type join any");
    people_say(bob, "join any classic", bob, "Classic match");
    assert_true(has_guest(classic, "bob"));
    pty_wait_for(IN_LINES("eve", "join", "--any", "--board", "8x7"), "Quick match");
    assert_true(has_guest(wide, "eve"));
    pty_wait_for(IN_LINES("tim", "join", "--any", "--clock", "3+2"), "Quick match");
    assert_true(has_guest(timed, "tim"));
}

static void a_seeker_who_loses_the_seat_looks_again(void **state)
{
    struct pty *host = IN_LINES("host", "host");
    const char *code = people_code(host);
    pty_signal(host, SIGSTOP);
    pty_wait_for(IN_LINES("friend", "join", code), "Joining game");
    struct pty *ann = IN_LINES("ann", "join", "--any");
    pty_wait_for(ann, scratch_format("Joining game %s", code));
    pty_signal(host, SIGCONT);
    const char *own = people_code(ann);
    assert_true(has_guest(code, "friend"));

    pty_wait_for(ann, NEXT_JOINS);
    pty_send(ann, "quit\n");
    assert_int_equal(pty_wait_for_exit(ann), 0);
    assert_false(scratch_exists(people_lobby_file(own, "")));
}

static void neither_a_held_lock_nor_a_silent_host_stops_a_seeker(void **state)
{
    struct pty *host = IN_LINES("host", "host");
    const char *code = people_code(host);
    pty_signal(host, SIGSTOP);
    const int lobby = lobby_open();
    assert_int_equal(flock(lobby, LOCK_EX), 0);
    struct pty *ann = IN_LINES("ann", "join", "--any");
    pty_wait_for(ann, "Joining game");
    close(lobby);
    const char *own = people_code(ann);

    /* While she waits, the next one is spared the silent host. */
    pty_wait_for(IN_LINES("bob", "join", "--any"), "Quick match");
    assert_true(has_guest(own, "bob"));
    people_say(ann, "4", ann, "column 4");
    pty_signal(host, SIGCONT);
    pty_wait_for(IN_LINES("eve", "join", "--any"), "Quick match");
    assert_true(has_guest(code, "eve"));
}

static void a_key_ends_the_wait_in_a_queue_that_keeps_moving(void **state)
{
    const int lobby = lobby_open();
    assert_int_equal(flock(lobby, LOCK_EX), 0);
    struct pty *ann = IN_LINES("ann", "join", "--any");
    pty_send(ann, "quit\n");
    PTY_WAIT(ann, futimens(lobby, NULL) == 0 && pty_find(ann, NEXT_JOINS, NULL));
    assert_int_equal(pty_wait_for_exit(ann), 0);
    close(lobby);
}

static void the_menu_finds_an_opponent_by_taps(void **state)
{
    struct pty *ann = ON_SCREEN("ann", "join", "--any");
    pty_wait_for(ann, "Waiting for an opponent");
    pty_wait_for(ann, scratch_format("%.40s", address()));
    struct pty *bob = pty_start(AS("bob", "--name", "bob", "--no-animation", "--no-voice"),
                                (struct pty_options){.columns = 32, .rows = 12});
    game_tap(bob, "Friends");
    game_tap(bob, "Find an opponent");
    game_wait(ann, "", "Your turn");
    pty_send(ann, "4");
    game_wait(bob, "4", "Your turn");
}

static void an_invitation_names_this_account_and_machine(void **state)
{
    struct pty *ann = IN_LINES("ann", "host");
    const char *far = scratch_format("fourinarow join --via %s %s", address(), people_code(ann));
    PTY_WAIT(ann, strstr(pty_output(ann), far));
    struct pty *guest = pty_start(AS_GUEST("host --line"), (struct pty_options){.columns = 120});
    const char *login = scratch_format("ssh -t %s join %s", address(), people_code(guest));
    PTY_WAIT(guest, strstr(pty_output(guest), login));
}

static void what_cannot_be_sought_is_refused(void **state)
{
    assert_holds(people_output(GAME("join", "--any", "K7QM"), 2), "takes no code");
    assert_holds(people_output(GAME("join", "--any", "--via", "nowhere.invalid"), 2),
                 "ssh -t nowhere.invalid fourinarow join --any");
    assert_holds(people_output(GAME("join", "--classic", "K7QM"), 2), "unless you add --any");
    scratch_write("file", "");
    const char *lobby = scratch_format("FOURINAROW_LOBBY=%s", scratch_path("file"));
    assert_holds(people_output(WORDS("env", lobby, process_program(), "join", "--any"), 1),
                 "the lobby cannot be read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_crowd_is_paired_exactly_once),
        SCRATCH_TEST(the_oldest_open_game_by_the_same_rules_is_taken),
        SCRATCH_TEST(a_seeker_who_loses_the_seat_looks_again),
        SCRATCH_TEST(a_key_ends_the_wait_in_a_queue_that_keeps_moving),
        SCRATCH_TEST(the_menu_finds_an_opponent_by_taps),
        SCRATCH_TEST(an_invitation_names_this_account_and_machine),
        SCRATCH_TEST(what_cannot_be_sought_is_refused),
    };
    /* These take the seconds for which a seeker is patient. */
    const struct CMUnitTest long_tests[] = {
        SCRATCH_TEST(neither_a_held_lock_nor_a_silent_host_stops_a_seeker),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + (test_count(0, 1) > 0 ? cmocka_run_group_tests(long_tests, NULL, NULL) : 0);
}
