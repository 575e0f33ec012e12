/* Beside the first release's real program, which the Makefile builds from the git history: each
 * opens what the other stored, both write the same, and they play each other. */
#include "support/people.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_samples_open_and_are_written_as_they_were),
        SCRATCH_TEST(we_join_a_game_that_it_opened),
        SCRATCH_TEST(it_joins_a_game_that_we_opened),
        SCRATCH_TEST(it_keeps_settings_and_matches_that_have_names),
        SCRATCH_TEST(it_plays_someone_with_the_longest_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
