/* Beside the first release's real program, which the Makefile builds from the git history: each
 * opens what the other stored, both write the same, and they play each other. */
#include "support/people.h"
#include "support/referee.h"
#include "support/server.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *first_release(void)
{
    const char *ours = getenv("FOURINAROW_OPTIMISED");
    const char *program = scratch_format("%.*s/first-release/build/fourinarow",
                                         (int)(strrchr(ours, '/') - ours), ours);
    if (access(program, X_OK) != 0) {
        print_message("The git history with the first release is not here.\n");
        skip();
    }
    return program;
}

/* All that a profile holds after this script was typed over the samples, but for the times. */
static const char *stored_by(const char *program, const char *profile, const char *script)
{
    process_must(WORDS(
        "sh", "-euc",
        "export XDG_CONFIG_HOME=$1 XDG_STATE_HOME=$1; own=$1/fourinarow\n"
        "mkdir -p $own/unfinished $own/finished\n"
        "cp tests/samples/config-1 $own/config; cp tests/samples/puzzles-1.txt $own/puzzles.txt\n"
        "cp tests/samples/match-1.txt $own/unfinished; cp tests/samples/match-remote-1.txt "
        "$own/finished\n"
        "printf \"$2\" | $0 --line --seed 1 >$1.said\n"
        "cd $own; find . -type f | sed 's/[0-9]*-[0-9]*-[0-9a-f]*.txt/new/' | sort >$1.stored\n"
        "cat config puzzles.txt unfinished/* finished/* | grep -v ^played >>$1.stored",
        program, scratch_path(profile), script));
    return scratch_read(scratch_format("%s.stored", profile), NULL);
}

static void the_samples_open_and_are_written_as_they_were(void **state)
{
    const char *script = "set warnings off\\nset theme colorblind\\nresume\\nredo\\nundo\\n"
                         "new pass quick\\n1\\n2\\n1\\n2\\n1\\n2\\n1\\npuzzle\\nskip\\nquit\\n";
    const char *old = stored_by(first_release(), "old", script);
    expect_in_order(old, WORDS("theme = colorblind", "missed 5", "moves 4453\nredo 445366",
                               "moves 1212121\nresult player 1 wins", "remote Zoë"));
    assert_string_equal(stored_by(process_program(), "new", script), old);
}

static struct pty *sit(const char *program, const char *who, const char *verb, const char *code)
{
    const char *profile = scratch_format("XDG_STATE_HOME=%s", scratch_path(who));
    return pty_start(WORDS("env", profile, program, "--line", "--name", who, verb, code),
                     (struct pty_options){.columns = 120, .rows = 120});
}

/* Half way through, each seat goes to the other program. */
static void play_and_change_over(const char *one, const char *other)
{
    struct pty *host = sit(one, "ann", "host", NULL);
    const char *code = people_code(host);
    struct pty *guest = sit(other, "bob", "join", code);
    for (int turn = 1; turn <= 3; turn++) {
        pty_wait_for(host, "Your turn");
        people_say(host, "1", guest, "Your turn");
        people_say(guest, "2", host, "Your turn");
        if (turn != 2)
            continue;
        people_kill(guest);
        people_kill(host);
        host = sit(other, "ann", "host", code);
        pty_wait_for(host, "Your turn");
        guest = sit(one, "bob", "join", code);
        pty_wait_for(guest, "4 discs down");
    }
    people_say(host, "1", guest, "Player 1 takes the match");
    assert_holds(people_records("ann", "finished"), "moves 1212121\nresult player 1 wins");
    assert_holds(people_records("bob", "finished"), "moves 1212121\nresult player 1 wins");
}

static void a_game_that_it_left_goes_on_by_turns_once_we_host_it(void **state)
{
    const char *ours = process_program();
    struct pty *host = sit(first_release(), "ann", "host", NULL);
    const char *code = people_code(host);
    struct pty *guest = sit(ours, "bob", "join", code);
    pty_wait_for(host, "Your turn");
    people_say(host, "1", guest, "Your turn");
    people_kill(host);
    pty_wait_for(guest, "ann is away");
    people_say(guest, "resign", guest, "ann is away");
    people_kill(guest);

    host = sit(ours, "ann", "host", code);
    pty_wait_for(host, "bob is away");
    people_kill(host);
    guest = sit(ours, "bob", "join", code);
    pty_wait_for(guest, "Your turn");
    people_say(guest, "2", guest, "You: column 2");
    people_kill(guest);
    host = sit(ours, "ann", "host", code);
    pty_wait_for(host, "bob: column 2");
    people_say(host, "1", host, "You: column 1");
    guest = sit(first_release(), "bob", "join", code);
    pty_wait_for(guest, "Your turn");
    people_say(guest, "3", host, "bob: column 3");
}

static void we_join_a_game_that_it_opened(void **state)
{
    play_and_change_over(first_release(), process_program());
}

static void it_joins_a_game_that_we_opened(void **state)
{
    play_and_change_over(process_program(), first_release());
}

/* It remarks on the keys that it does not know, and keeps them. */
static void it_keeps_settings_and_matches_that_have_names(void **state)
{
    const char *old = first_release(), *run = "printf \"$1\" | $0 --line";
    process_must(WORDS("sh", "-c", run, process_program(),
                       "set bot hard\\nset name 小林\\nset name-2 Bob\\nnew pass\\n4\\n"));
    const char *said =
        people_output(WORDS("sh", "-c", run, old, "set bot\\nset threats on\\nresume\\n5\\n"), 0);
    expect_in_order(said, WORDS("bot is hard", "threats is on", "1 disc down", "column 5"));
    said = people_output(WORDS("sh", "-c", run, process_program(), "options\\nresume\\n"), 0);
    expect_in_order(said, WORDS("bot is hard", "threats is on", "name is 小林", "name-2 is Bob",
                                "Bob is Player 2", "2 discs down"));
}

static void it_plays_someone_with_the_longest_name(void **state)
{
    char name[16 * 5 + 1] = "";
    for (size_t i = 0; i < 16; i++)
        memcpy(name + 5 * i, "e\u0302\u0303", sizeof "e\u0302\u0303");
    for (int we_host = 0; we_host < 2; we_host++) {
        struct pty *host = we_host ? sit(process_program(), name, "host", NULL)
                                   : sit(first_release(), "ann", "host", NULL);
        const char *code = people_code(host);
        struct pty *guest = we_host ? sit(first_release(), "bob", "join", code)
                                    : sit(process_program(), name, "join", code);
        pty_wait_for(we_host ? guest : host, "against e??e??e??e??e??e");
        pty_wait_for(host, "Your turn");
        people_say(host, "1", guest, "Your turn");
        people_say(guest, "2", host, "Your turn");
    }
}

static const char *said_by(const char *program, const char *script)
{
    return people_output(WORDS("sh", "-c", "printf \"$1\" | $0 --line --seed 1", program, script),
                         0);
}

static void it_keeps_looks_and_sounds_that_it_does_not_know(void **state)
{
    const char *old = first_release();
    for (const char *const *theme = WORDS("light", "auto"); *theme; theme++) {
        scratch_write("config/fourinarow/config", "");
        said_by(process_program(),
                scratch_format("set bot hard\\nset theme %s\\nset graphics sixel\\n"
                               "set sounds on\\nset warnings on\\n",
                               *theme));
        expect_in_order(
            said_by(old, "set bot\\nset warnings\\nset theme\\nset threats on\\n"),
            WORDS("bot is hard", "warnings is on", "theme is classic", "threats is on"));
        expect_in_order(said_by(process_program(), "set bot\\nset theme\\nset graphics\\n"
                                                   "set sounds\\nset threats\\n"),
                        WORDS("bot is hard", scratch_format("theme is %s", *theme),
                              "graphics is sixel", "sounds is on", "threats is on"));
    }
}

static void it_skips_other_boards_and_loses_nothing(void **state)
{
    const char *old = first_release();
    process_must(WORDS("install", "-D", "-m", "600", "tests/samples/puzzles-1.txt",
                       scratch_path("state/fourinarow/puzzles.txt")));
    const char *progress = scratch_read("state/fourinarow/puzzles.txt", NULL);
    said_by(process_program(), "set bot hard\\nnew pass\\n4\\n");
    said_by(process_program(), "set popout on\\nnew pass\\n4\\n5\\np4\\n");
    said_by(process_program(), "set board 10x10\\nset connect 3\\nset popout on\\nnew "
                               "hard\\n0\\n0\\n0\\n0\\n0\\n0\\n0\\n0\\n");
    const char *unfinished = people_records("state", "unfinished"),
               *finished = people_records("state", "finished");
    assert_holds(unfinished, "rules 7x6 popout\n");
    assert_holds(finished, "rules 10x10 connect 3 popout\n");

    const char *said = said_by(old, "set bot\\nset threats on\\nhistory\\nstats\\nresume\\n");
    expect_in_order(said, WORDS("bot is hard", "threats is on", "1 disc down"));
    assert_holds(said, "it is from a newer version");
    assert_int_equal(strlen(people_records("state", "unfinished")), strlen(unfinished));
    assert_string_equal(people_records("state", "finished"), finished);
    assert_string_equal(scratch_read("state/fourinarow/puzzles.txt", NULL), progress);
    said_by(old, "puzzle\\nskip\\n");
    expect_in_order(scratch_read("state/fourinarow/puzzles.txt", NULL),
                    WORDS("solved 15", "missed 5"));
    assert_int_not_equal(access(scratch_path("state/fourinarow/damaged"), F_OK), 0);
    said = said_by(process_program(), "set board\\nset connect\\nset popout\\nset threats\\n");
    expect_in_order(said, WORDS("board is 10x10", "connect is 3", "popout is on", "threats is on"));
}

static void each_watches_a_game_that_the_other_hosts(void **state)
{
    const char *const programs[] = {first_release(), process_program()};
    for (int i = 0; i < 2; i++) {
        struct pty *host = sit(programs[i], i ? "ann" : "amy", "host", NULL);
        const char *code = people_code(host);
        struct pty *watcher = sit(programs[1 - i], "cat", "watch", code);
        sit(programs[i], "bob", "join", code);
        pty_wait_for(host, "Your turn");
        pty_wait_for(watcher, "bob");
        people_say(host, "4", watcher, "column 4");
    }
}

static void it_is_turned_away_from_another_board_and_the_host_learns_why(void **state)
{
    const char *old = first_release();
    for (const char *const *verb = WORDS("join", "watch"); *verb; verb++) {
        struct pty *host = IN_LINES(*verb, "host", "--popout");
        const char *code = people_code(host);
        struct pty *caller = sit(old, "bob", *verb, code);
        assert_int_equal(pty_wait_for_exit(caller), 1);
        assert_holds(pty_screen(caller), "is run by another version of fourinarow");
        pty_wait_for(host, "older fourinarow plays only the standard board");
        pty_wait_for(sit(process_program(), "bob", "join", code), "PopOut");
    }
}

/* Our host's program stays the one that it started as. */
static void install_on_server(const char *program)
{
    const char *library =
        scratch_format("%.*s/libfourinarow.so.1", (int)(strrchr(program, '/') - program), program);
    process_must(WORDS("install", "-m", "755", program, library, server_path("bin")));
}

static void host_wins(struct pty *host, struct pty *guest)
{
    for (int i = 0; i < 3; i++) {
        people_say(host, "1", guest, "Your turn");
        people_say(guest, "2", host, "Your turn");
    }
    people_say(host, "1", guest, "takes the match");
}

static void the_host_starts_a_rematch_with_it(void **state)
{
    for (int we_host = 0; we_host < 2; we_host++) {
        struct pty *host = sit(we_host ? process_program() : first_release(),
                               we_host ? "amy" : "ann", "host", NULL);
        const char *code = people_code(host), *name = we_host ? "ben" : "bob";
        struct pty *guest = sit(process_program(), name, "join", code);
        pty_wait_for(host, "Your turn");
        host_wins(host, guest);
        if (we_host) { /* the guest comes back with the older program */
            people_kill(guest);
            guest = sit(first_release(), name, "join", code);
            pty_wait_for(guest, "takes the match");
        }
        people_say(guest, "rematch", host, "Type next");
        people_say(host, "rematch", host, "Your turn");
        people_say(host, "4", guest, "Your turn");
        people_say(guest, "5", host, "column 5");
    }
}

static void it_watches_until_the_guest_starts_a_match(void **state)
{
    struct pty *host = sit(process_program(), "ann", "host", NULL);
    const char *code = people_code(host);
    struct pty *watcher = sit(first_release(), "cat", "watch", code);
    struct pty *guest = sit(process_program(), "bob", "join", code);
    pty_wait_for(host, "Your turn");
    pty_wait_for(watcher, "bob");
    host_wins(host, guest);
    pty_wait_for(watcher, "takes the match");
    people_say(guest, "rematch", host, "Type next");
    people_say(host, "rematch", guest, "Your turn");
    people_say(guest, "4", host, "Your turn");
    /* The host gives it some seconds to show that it can follow. */
    if (test_count(0, 1) > 0)
        pty_wait_for(watcher, "another version of fourinarow");
}

static struct pty *call_via(const char *program, const char *verb, const char *login,
                            const char *code)
{
    return pty_start(WORDS(program, verb, "--via", login, code, "--line", "--name", "bob"),
                     (struct pty_options){.columns = 200, .rows = 120});
}

static void either_relay_serves_the_standard_board_and_explains_another(void **state)
{
    const char *old = first_release();
    server_prepare();
    const char *account = server_add_account("/bin/sh"), *login = scratch_format("%s@key", account);
    server_authorize(account, server_add_key("key"));
    server_start("");
    struct pty *standard = game_start(SSH("-t", login, "fourinarow host --line --name ann"));
    const char *standard_code = people_code(standard);
    struct pty *large =
        game_start(SSH("-t", login, "fourinarow host --line --name amy --board 8x7"));
    const char *large_code = people_code(large);

    struct pty *caller = call_via(old, "join", login, large_code);
    assert_int_equal(pty_wait_for_exit(caller), 1);
    assert_holds(pty_screen(caller), "is run by another version of fourinarow");
    pty_wait_for(large, "older fourinarow plays only the standard board");
    struct pty *guest = call_via(old, "join", login, standard_code);
    pty_wait_for(standard, "Your turn");
    people_say(standard, "4", guest, "Your turn");

    install_on_server(old);
    caller = call_via(process_program(), "join", login, large_code);
    assert_int_equal(pty_wait_for_exit(caller), 1);
    expect_in_order(pty_screen(caller), WORDS("has another board", login, "too old"));
    guest = call_via(process_program(), "join", login, standard_code);
    pty_wait_for(guest, "Your turn");
    people_say(guest, "5", standard, "column 5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_samples_open_and_are_written_as_they_were),
        SCRATCH_TEST(a_game_that_it_left_goes_on_by_turns_once_we_host_it),
        SCRATCH_TEST(we_join_a_game_that_it_opened),
        SCRATCH_TEST(it_joins_a_game_that_we_opened),
        SCRATCH_TEST(it_keeps_settings_and_matches_that_have_names),
        SCRATCH_TEST(it_plays_someone_with_the_longest_name),
        SCRATCH_TEST(it_keeps_looks_and_sounds_that_it_does_not_know),
        SCRATCH_TEST(it_skips_other_boards_and_loses_nothing),
        SCRATCH_TEST(each_watches_a_game_that_the_other_hosts),
        SCRATCH_TEST(the_host_starts_a_rematch_with_it),
        SCRATCH_TEST(it_watches_until_the_guest_starts_a_match),
        SCRATCH_TEST(it_is_turned_away_from_another_board_and_the_host_learns_why),
        SCRATCH_TEST(either_relay_serves_the_standard_board_and_explains_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
